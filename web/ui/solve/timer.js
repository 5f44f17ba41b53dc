import { clockText } from '../game/clock.js';
import { byId, setText, show, whenPressed } from '../shell/dom.js';
import { readStored, store } from '../shell/storage.js';
import { currentTab } from '../shell/tabs.js';
import { say } from '../words/words.js';

const KEY = 'sudoku.timer';
const TICK_MILLISECONDS = 250;

/**
 * Runs the clock while the game is in view, and shows it unless the person has hidden it.
 * @param {import('./session.js').Session} session
 * @returns {() => void} draws it
 */
export function startTimer(session) {
  const { table } = session;
  let hidden = readStored(KEY) === 'hidden';

  function draw() {
    if (session.underway && !document.hidden && currentTab() === 'solve') table.clock.start();
    else table.clock.stop();
    show('timer', table.playing);
    setText('time', hidden ? '' : clockText(table.clock.seconds));
    setText('timer-action', say(hidden ? 'showTimer' : 'hideTimer'));
    byId('timer').title = say(hidden ? 'showTimer' : 'hideTimer');
  }

  whenPressed(byId('timer'), () => {
    hidden = !hidden;
    store(KEY, hidden ? 'hidden' : 'shown');
    draw();
  });
  setInterval(() => table.playing && draw(), TICK_MILLISECONDS);
  document.addEventListener('visibilitychange', draw);
  return draw;
}
