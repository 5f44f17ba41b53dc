// The card that a finished game leaves: how it went, and what to do next.

import { playDaily, standingOn, todayOf } from '../daily/state.js';
import { dailyName } from '../daily/view.js';
import { clockText } from '../game/clock.js';
import { listOf } from '../jobs/results.js';
import { lessonLink } from '../learn/state.js';
import { playAnother } from '../play/new-game.js';
import { announce, bindButtons, byId, setText, show, whenChanged } from '../shell/dom.js';
import { playedSeconds, shownSeconds } from '../table/table.js';
import { isFinished } from '../verdict/analysis.js';
import { say } from '../words/words.js';
import { isHelped } from './result.js';
import { resultOf } from './state.js';
import { groupOf, streaksOf, timesOf, winsIn } from './statistics.js';
import { openStatistics } from './view.js';

/** @import { State, View } from '../state/types.js' */
/** @import { Result } from './result.js' */

/**
 * After a daily, the next that is still open: today's, unless the player is catching up on a day.
 * @param {State} state
 */
function nextDaily(state) {
  const result = resultOf(state);
  if (result?.origin !== 'daily') return undefined;
  const standing = standingOn(
    state,
    result.startedOn === result.topic ? todayOf(state) : result.topic,
  );
  const later = standing.slice(standing.findIndex((each) => each.result === result) + 1);
  return [...later, ...standing].find((each) => !each.result?.end)?.daily;
}

/**
 * @param {State} state
 * @param {Result} result
 * @param {number} seconds
 */
function factsOfWin(state, result, seconds) {
  const [wins, helped] = [winsIn(state.history.results), isHelped(result)];
  const { count, best } = timesOf(wins, { group: groupOf(result), level: result.level, helped });
  const compares = count > 1 && state.settings.timer === 'shown' && result.origin !== 'brought';
  const { current } = streaksOf(wins, todayOf(state));
  return listOf(
    say(helped ? 'withHelp' : 'withoutHelp'),
    compares && say(seconds === best ? 'newBest' : 'yourBest', { time: clockText(best) }),
    current > 1 && say('daysInARow', { n: current }),
  );
}

/**
 * @param {State} state
 * @returns {[seconds: number, facts: string]}
 */
function outcomeOf(state) {
  const [result, shown] = [resultOf(state), shownSeconds(state.table)];
  if (!result?.end) return [shown, ''];
  const { won, seconds } = result.end;
  if (!won) return [shown, say('noWin')];
  if (seconds !== playedSeconds(state.table)) return [shown, say('solvedBefore')];
  return [seconds, factsOfWin(state, result, seconds)];
}

/** @param {State} state */
function draw(state) {
  const [seconds, facts] = outcomeOf(state);
  const time = clockText(seconds);
  const title = say(state.settings.timer === 'shown' ? 'solvedIn' : 'won', { time });
  setText('finish-title', title);
  setText('finish-facts', facts);
  announce(listOf(title, facts));
  const daily = nextDaily(state);
  setText('finish-next', daily ? say('nextOne', { name: dailyName(daily) }) : say('playAnother'));

  const { hints = {} } = resultOf(state) ?? {};
  const hardest = state.coach.techniques.list.filter(({ id }) => id in hints).at(-1);
  show('finish-lesson', hardest);
  setText('finish-lesson', hardest ? say('learnThis', { name: hardest.name }) : '');
  byId('finish-lesson').setAttribute('href', `#${lessonLink(hardest?.id ?? null)}`);
}

/** @type {View} */
export function finishView(page) {
  bindButtons({
    'finish-next'() {
      const daily = nextDaily(page.state);
      page.dispatch(daily ? playDaily(daily) : playAnother);
    },
    'finish-statistics': () => page.dispatch(openStatistics),
  });
  const onNews = whenChanged();

  return (state) => {
    const { history, table, settings, coach, shell } = state;
    const finished = isFinished(state);
    show('finish', finished);
    byId('solve-panel').classList.toggle('finished', finished);
    const news = [history.results, table.game, settings, coach.techniques, shell.language];
    if (finished) onNews([...news, todayOf(state)], () => draw(state));
  };
}
