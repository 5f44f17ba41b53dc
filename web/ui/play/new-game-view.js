import { LEVELS } from '../../engine/names.js';
import { isBrowsing } from '../batch/browsing.js';
import { clockText } from '../game/clock.js';
import { isEmpty } from '../game/game.js';
import { jobView } from '../jobs/job-view.js';
import { runningRequest } from '../jobs/job.js';
import { byId, setText, show, whenPressed } from '../shell/dom.js';
import { shownSeconds } from '../table/table.js';
import { isFinished } from '../verdict/analysis.js';
import { say } from '../words/words.js';
import { startNewGame } from './new-game.js';

/** @type {import('../state/types.js').View} */
export function newGameView(page) {
  for (const level of LEVELS) {
    whenPressed(byId(`new-${level}`), () => page.dispatch(startNewGame(level)));
  }
  const drawJob = jobView(page, 'newGame', 'new-game-job');

  return (state) => {
    const { table, settings } = state;
    const finished = isFinished(state);
    const awaited = isBrowsing(state) || runningRequest(state, 'read')?.link;
    const praise = settings.timer === 'hidden' ? 'playAgainUntimed' : 'playAgain';
    show('new-game', finished || (isEmpty(table.game) && !awaited));
    byId('new-game').classList.toggle('finished', finished);
    const time = clockText(shownSeconds(table));
    setText('new-game-title', finished ? say(praise, { time }) : say('newGame'));
    drawJob(state);
  };
}
