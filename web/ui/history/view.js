// The dialog of statistics.

import { EVERY_LEVEL } from '../../engine/names.js';
import { dayText } from '../daily/days.js';
import { todayOf } from '../daily/state.js';
import { clockText } from '../game/clock.js';
import { listOf } from '../jobs/results.js';
import { lessonLink } from '../learn/state.js';
import { kindText } from '../rules/kind.js';
import {
  bindButtons,
  byId,
  enable,
  fill,
  html,
  show,
  typedById,
  whenChanged,
} from '../shell/dom.js';
import { openDialog } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { numberText, say } from '../words/words.js';
import { namesOf, techniqueName } from './names.js';
import { isHelped } from './result.js';
import { clearHistory, giveUp, LISTED_AT_ONCE } from './state.js';
import { endedIn, groupOf, hintsIn, streaksOf, timesOf, winsIn } from './statistics.js';

/** @import { Action, State, View } from '../state/types.js' */
/** @import { Word } from '../words/words.js' */
/** @import { Ended } from './result.js' */

/**
 * @param {Partial<State['history']['view']>} changes
 * @returns {Action}
 */
const look = (changes) => (state) =>
  change('history', { view: { ...state.history.view, ...changes } })(state);

/**
 * They open where the latest win is counted.
 * @type {Action}
 */
export function openStatistics(state) {
  const [latest] = winsIn(state.history.results);
  const where = latest && { group: groupOf(latest), helped: isHelped(latest) };
  return inTurn(look({ ...where, listed: LISTED_AT_ONCE }), openDialog('statistics'))(state);
}

/** @type {(word: Word, count: number) => HTMLElement} */
const figure = (word, count) =>
  html('div', {}, html('dt', {}, say(word)), html('dd', {}, numberText(count)));

/** @param {Ended} win */
function groupName({ origin, kind }) {
  if (origin === 'brought') return say('broughtPuzzles');
  return origin === 'practice' ? say('practicePuzzles') : kindText(kind);
}

/**
 * @param {State} state
 * @param {Ended[]} wins
 */
function drawTimes({ history: { view } }, wins) {
  const groups = new Map(wins.map((win) => [groupOf(win), win]));
  const group = view.group && groups.has(view.group) ? view.group : [...groups.keys()][0];
  const options = [...groups].map(([value, win]) => html('option', { value }, groupName(win)));
  fill(typedById('times-group', HTMLSelectElement), ...options).value = group;
  typedById(view.helped ? 'times-helped' : 'times-alone', HTMLInputElement).checked = true;
  const rows = EVERY_LEVEL.map((level) => {
    const { count, best, median } = timesOf(wins, { group, level, helped: view.helped });
    const cells = count > 0 ? [numberText(count), clockText(best), clockText(median)] : '–––';
    const name = html('th', { scope: 'row' }, say(level));
    return html('tr', {}, name, ...[...cells].map((text) => html('td', {}, text)));
  });
  fill(byId('times-rows'), ...rows);
}

/**
 * @param {string} link after the "#"
 * @param {[string, string]} left each a line and the muted one under it
 * @param {[string, string]} right
 */
function line(link, left, right) {
  const sides = [left, right].map(([text, note]) =>
    html('span', {}, text, note && html('small', {}, note)),
  );
  return html('li', {}, html('a', { href: `#${link}` }, ...sides));
}

/**
 * @param {State} state
 * @param {Ended} ended
 */
function endedLine(state, ended) {
  const { won, day, seconds } = ended.end;
  const outcome = won ? clockText(seconds) : say('solutionShown');
  const help = won && say(isHelped(ended) ? 'withHelp' : 'withoutHelp');
  return line(ended.link, namesOf(state, ended), [outcome, listOf(help, dayText(day))]);
}

/** @param {State} state */
function draw(state) {
  const { results, view } = state.history;
  const [ended, wins] = [endedIn(results), winsIn(results)];
  const { current, longest } = streaksOf(wins, todayOf(state));
  fill(
    byId('figures'),
    figure('wins', wins.length),
    figure('withoutHelp', wins.filter((win) => !isHelped(win)).length),
    figure('dayStreak', current),
    figure('longestStreak', longest),
  );
  show('no-results', wins.length === 0);
  show('times-form', wins.length > 0);
  drawTimes(state, wins);

  const hinted = hintsIn(Object.values(results)).map(([id, n]) =>
    line(lessonLink(id), [techniqueName(state, id) || id, ''], [say('hintCount', { n }), '']),
  );
  show('hinted', fill(byId('hinted-list'), ...hinted).hasChildNodes());
  const listed = ended.slice(0, view.listed).map((each) => endedLine(state, each));
  show('ended', fill(byId('ended-list'), ...listed).hasChildNodes());
  enable('ended-more', ended.length > view.listed);
  show('ended-more', ended.length > LISTED_AT_ONCE);
  show('clear-history', ended.length > 0);
}

/** @type {View} */
export function historyView(page) {
  const { dispatch } = page;
  const group = typedById('times-group', HTMLSelectElement);
  const helped = typedById('times-helped', HTMLInputElement);
  byId('times-form').addEventListener('change', () =>
    dispatch(look({ group: group.value, helped: helped.checked })),
  );
  bindButtons({
    'ended-more': () => dispatch(look({ listed: page.state.history.view.listed * 3 })),
    'clear-history': () => confirm(say('confirmClearHistory')) && dispatch(clearHistory),
    'give-up': () => dispatch(giveUp),
  });
  const onNews = whenChanged();

  return (state) => {
    const { history, coach, shell } = state;
    if (shell.dialog === 'statistics') onNews([history, coach.techniques], () => draw(state));
  };
}
