import { clockText } from '../game/clock.js';
import { setSetting } from '../settings/state.js';
import { byId, setText, show, whenPressed } from '../shell/dom.js';
import { openDialog } from '../shell/state.js';
import { say } from '../words/words.js';
import { clockRuns } from './keeping.js';
import { isPlaying, shownSeconds } from './table.js';

const pauseGame = openDialog('paused');

/** @type {import('../state/types.js').Feature['key']} */
export const pauseKey = ({ key, control }, state) =>
  key === 'p' && !control && clockRuns(state) && pauseGame;

/** @type {import('../state/types.js').View} */
export function timerView(page) {
  const hidden = () => page.state.settings.timer === 'hidden';
  whenPressed(byId('timer'), () =>
    page.dispatch(setSetting('timer', hidden() ? 'shown' : 'hidden')),
  );
  whenPressed(byId('pause'), () => page.dispatch(pauseGame));

  return (state) => {
    const action = say(hidden() ? 'showTimer' : 'hideTimer');
    show('timer', isPlaying(state));
    for (const id of ['time', 'paused-time'])
      setText(id, hidden() ? '' : clockText(shownSeconds(state.table)));
    byId('timer').classList.toggle('counting', !hidden());
    byId('board').classList.toggle('paused', state.shell.dialog === 'paused');
    setText('timer-action', action);
    byId('timer').title = action;
  };
}
