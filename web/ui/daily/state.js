// Today's puzzles, and those of an earlier day.

import { isLaidOut } from '../game/layouts.js';
import { puzzleLink } from '../game/link.js';
import { isDealt, noteDeal } from '../history/state.js';
import { gameFor, startNewGame } from '../play/new-game.js';
import { kindOf } from '../rules/kind.js';
import { openDialog } from '../shell/state.js';
import { change, inTurn, nothing, pause } from '../state/store.js';
import { isPlaying } from '../table/table.js';
import { dailiesOf } from './dailies.js';
import { dayOf, monthOf, untilMidnight } from './days.js';

/** @import { Action, Effect, Feature, State } from '../state/types.js' */
/** @import { Daily } from './dailies.js' */

/**
 * @typedef {object} Days
 * @property {string | null} chosen The day whose puzzles are offered; null is always today.
 * @property {string | null} month The first day of the one that the calendar shows.
 */

/** @param {State} state */
export const todayOf = ({ table }) => dayOf(table.date);

/** @param {State} state */
export function chosenDay(state) {
  const [today, { chosen }] = [todayOf(state), state.days];
  return chosen && chosen < today ? chosen : today;
}

/**
 * @param {string} day
 * @returns {Action}
 */
export const chooseDay = (day) => (state) =>
  inTurn(change('days', { chosen: day < todayOf(state) ? day : null }), openDialog(null))(state);

/** @type {Action} */
export const openCalendar = (state) =>
  inTurn(change('days', { month: monthOf(chosenDay(state)) }), openDialog('calendar'))(state);

/**
 * @param {number} count
 * @returns {Action}
 */
export const turnMonth = (count) => (state) =>
  change('days', { month: monthOf(state.days.month ?? todayOf(state), count) })(state);

/** @param {Daily} daily */
export const playDaily = ({ day, level, kind, seed, symmetry }) =>
  startNewGame({ origin: 'daily', topic: day, level, kind }, { seed, symmetry });

/**
 * Each of a day's puzzles, with what has become of it.
 * @param {State} state
 * @param {string} day
 */
export function standingOn({ history }, day) {
  const played = Object.entries(history.results).filter(([, { topic }]) => topic === day);
  return dailiesOf(day).map((daily) => {
    const [link, result] =
      played.find(
        ([, { level, kind }]) => level === daily.level && `${kind.rules}` === `${daily.kind.rules}`,
      ) ?? [];
    return { daily, link, result };
  });
}

/** @type {Map<string, string>} */
const linksBySeed = new Map();

/**
 * One of today's puzzles is that, also if a friend has sent it.
 * @type {Effect}
 */
const recognise = {
  when: (state) =>
    isLaidOut(state.table.game) &&
    isPlaying(state) &&
    !isDealt(state) && [puzzleLink(state.table.game)],
  async run(state, world) {
    const { game } = state.table;
    const { size, rules } = kindOf(game);
    for (const { day, level, kind, ...fixed } of dailiesOf(todayOf(state))) {
      if (kind.size !== size || `${kind.rules}` !== `${rules}`) continue;
      if (!linksBySeed.has(fixed.seed)) {
        linksBySeed.set(fixed.seed, puzzleLink(await gameFor({ level, kind }, fixed, world)));
      }
      if (linksBySeed.get(fixed.seed) === puzzleLink(game)) {
        return noteDeal({ origin: 'daily', topic: day, level, kind });
      }
    }
    return undefined;
  },
  // It was only a question of whose puzzle this is.
  failed: () => nothing,
};

/** @type {Effect} */
const greetMidnight = {
  when: ({ table, shell }) => shell.visible && [table.date],
  run: ({ table }, { options }) =>
    pause(untilMidnight(table.date), options.signal).then(() => nothing),
};

/** @type {Feature} */
export const days = {
  initial: () => ({ days: { chosen: null, month: null } }),
  follow: (state, before) =>
    state.days.chosen && todayOf(state) !== todayOf(before)
      ? change('days', { chosen: null })(state)
      : state,
  effects: [greetMidnight, recognise],
};
