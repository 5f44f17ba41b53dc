// The card of a day's puzzles, the week under it, and the calendar.

import { clockText } from '../game/clock.js';
import { blanksOf, countFilled } from '../game/game.js';
import { puzzleLink } from '../game/link.js';
import { isHelped } from '../history/result.js';
import { isAtHome } from '../home/state.js';
import { meter } from '../jobs/level.js';
import { kindText } from '../rules/kind.js';
import {
  bindButtons,
  byId,
  enable,
  html,
  refill,
  setText,
  whenChanged,
  whenPressed,
} from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { say } from '../words/words.js';
import { daysAfter, dayText, monthOf, weekdayOf, weekdayText } from './days.js';
import {
  chooseDay,
  chosenDay,
  openCalendar,
  playDaily,
  standingOn,
  todayOf,
  turnMonth,
} from './state.js';

/** @import { Page, State, View } from '../state/types.js' */
/** @import { Daily } from './dailies.js' */

/** @typedef {ReturnType<typeof standingOn>[number]} Standing */

const SIGNS = /** @type {const} */ ({
  diagonal: 'close',
  windoku: 'select',
  jigsaw: 'region',
  killer: 'cage',
});
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** @param {Daily} daily */
export const dailyName = ({ kind, level }) => (kind.rules.length > 0 ? kindText(kind) : say(level));

/**
 * @param {State} state
 * @param {Standing} standing
 * @returns {[brief: string, inFull: string]}
 */
function statusOf({ shelf, settings }, { link, result }) {
  const { end } = result ?? {};
  if (result && end?.won) {
    const time = settings.timer === 'shown' ? clockText(end.seconds) : '';
    const how = say(isHelped(result) ? 'withHelp' : 'withoutHelp');
    return [time || say('won'), [say('won'), time, how].filter(Boolean).join(say('comma'))];
  }
  if (end) return [say('shown'), say('solutionShown')];
  const game = link && shelf.games.find((saved) => puzzleLink(saved.game) === link)?.game;
  if (!game) return ['', ''];
  const progress = { filled: countFilled(game.entries), blanks: blanksOf(game.givens).length };
  return [`${progress.filled}/${progress.blanks}`, say('savedProgress', progress)];
}

/**
 * @param {Page} page
 * @param {Standing} standing
 */
function tile({ state, dispatch }, standing) {
  const { daily, result } = standing;
  const [brief, inFull] = statusOf(state, standing);
  const won = result?.end?.won;
  const name = say('dailyNamed', { name: dailyName(daily) });
  const label = [name, inFull].filter(Boolean).join(say('comma'));
  const sign = daily.kind.rules.length > 0 ? icon(SIGNS[daily.kind.rules[0]]) : meter(daily.level);
  const button = html(
    'button',
    { class: won ? 'tile won' : 'tile', 'aria-label': label },
    html('span', { class: 'sign' }, won ? icon('check') : sign),
    html('b', {}, dailyName(daily)),
    html('small', {}, brief || say('play')),
  );
  return whenPressed(button, () => dispatch(playDaily(daily)));
}

/**
 * A day, with a dot for each of its puzzles that was won.
 * @param {Page} page
 * @param {string} day
 * @param {string} [caption]
 */
function dayButton({ state, dispatch }, day, caption) {
  const wins = standingOn(state, day).filter(({ result }) => result?.end?.won);
  const attributes = {
    class: wins.length > 0 ? 'day won' : 'day',
    'aria-label': say('dayStanding', { day: dayText(day, 'longDate'), n: wins.length }),
    'aria-pressed': String(day === chosenDay(state)),
    'aria-disabled': String(day > todayOf(state)),
  };
  const button = html(
    'button',
    attributes,
    caption && html('small', {}, caption),
    html('b', {}, String(Number(day.slice(-2)))),
    html('span', { class: 'dots' }, ...wins.map(() => html('i'))),
  );
  return whenPressed(button, () => dispatch(chooseDay(day)));
}

/** @param {Page} page */
function drawCard(page) {
  const [today, day] = [todayOf(page.state), chosenDay(page.state)];
  setText('today-title', day === today ? say('todaysPuzzles') : dayText(day, 'longDate'));
  setText('today-date', day === today ? dayText(day) : '');
  refill(byId('dailies'), ...standingOn(page.state, day).map((each) => tile(page, each)));
  const week = WEEK.map((at) => daysAfter(today, at - 6));
  refill(byId('week'), ...week.map((each) => dayButton(page, each, weekdayText(weekdayOf(each)))));
}

/**
 * @param {Page} page
 * @param {string} month
 */
function drawMonth(page, month) {
  const days = Array.from({ length: 31 }, (_, at) => daysAfter(month, at));
  setText('month-name', dayText(month, 'monthAndYear'));
  enable('month-forward', month < monthOf(todayOf(page.state)));
  refill(
    byId('month'),
    ...WEEK.map((weekday) => html('small', { 'aria-hidden': 'true' }, weekdayText(weekday))),
    ...WEEK.slice(0, weekdayOf(month)).map(() => html('span')),
    ...days.filter((day) => monthOf(day) === month).map((day) => dayButton(page, day)),
  );
}

/** @type {View} */
export function dailyView(page) {
  bindButtons({
    'open-calendar': () => page.dispatch(openCalendar),
    'month-back': () => page.dispatch(turnMonth(-1)),
    'month-forward': () => page.dispatch(turnMonth(1)),
  });
  const onNews = whenChanged();

  return (state) => {
    const { days, history, shelf, settings, shell } = state;
    if (!isAtHome(state)) return;
    // Not at each second that another tab saves, which would take the buttons from under a finger.
    const revisions = shelf.games.map(({ revision }) => revision).join();
    onNews([todayOf(state), days, history.results, revisions, settings, shell.language], () => {
      drawCard(page);
      if (days.month) drawMonth(page, days.month);
    });
  };
}
