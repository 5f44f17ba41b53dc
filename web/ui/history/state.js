// Notes where each game came from, what help it had and how it ended.

import { askFor, closeLesson } from '../coach/state.js';
import { dayOf } from '../daily/days.js';
import { hasProgress } from '../game/game.js';
import { puzzleLink } from '../game/link.js';
import { kindOf } from '../rules/kind.js';
import { openDialog } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { isSolved, isUnfinished, KEY_PREFIX, readShelf, savedGame } from '../table/shelf.js';
import { clearBoard, isPlaying, playedSeconds } from '../table/table.js';
import { isFinished } from '../verdict/analysis.js';
import { RESULTS } from './result.js';

/** @import { Action, Effect, Feature, State } from '../state/types.js' */
/** @import { Aid, Deal, Result } from './result.js' */

/**
 * @typedef {object} History
 * @property {Record<string, Result>} results By the puzzle's link.
 * @property {import('../game/game.js').Game | null} hinted The position of the last hint counted.
 * @property {{group: string | null, helped: boolean, listed: number}} view Of the statistics.
 * @property {number} cleared Counts the times that the player asked for that.
 */

export const LISTED_AT_ONCE = 10;

/**
 * Of the puzzle on the table, if anything is known of it.
 * @param {State} state
 * @returns {Result | undefined}
 */
export const resultOf = ({ history, table }) => history.results[puzzleLink(table.game)];

/**
 * Whether the page made the puzzle on the table for the person to play.
 * @param {State} state
 */
export const isDealt = (state) =>
  isPlaying(state) && (resultOf(state)?.origin ?? 'brought') !== 'brought';

/**
 * @param {State} state
 * @returns {Result}
 */
const blankResult = ({ table, analysis }) => ({
  origin: 'brought',
  topic: '',
  level: analysis.rating?.level ?? null,
  kind: kindOf(table.game),
  startedOn: dayOf(table.date),
  aids: [],
  hints: {},
  end: null,
});

/**
 * @param {(result: Result) => Partial<Result> | false} news
 * @returns {Action}
 */
const note = (news) => (state) => {
  const result = resultOf(state) ?? blankResult(state);
  const link = puzzleLink(state.table.game);
  const changes = link && news(result);
  if (!changes) return state;
  const results = { ...state.history.results, [link]: { ...result, ...changes } };
  return change('history', { results })(state);
};

/** @param {Deal} deal */
export const noteDeal = (deal) => note(({ origin }) => origin === 'brought' && deal);

/** @param {Aid} aid */
export const noteHelp = (aid) =>
  note(({ aids, end }) => !end && !aids.includes(aid) && { aids: [...aids, aid] });

/** @param {string} id of its technique */
const noteHint = (id) =>
  note(({ hints, end }) => !end && { hints: { ...hints, [id]: (hints[id] ?? 0) + 1 } });

/**
 * @param {boolean} won
 * @param {number} [time] if not now
 * @returns {Action}
 */
const noteEnd = (won, time) => (state) => {
  const [at, seconds] = [time ?? state.table.date, playedSeconds(state.table)];
  return note(({ end }) => !end && { end: { won, at, day: dayOf(at), seconds } })(state);
};

export const giveUp = inTurn(noteEnd(false), openDialog(null), askFor('solutions'));

/**
 * Whether the solution would cost a win. Whoever only brought a puzzle to be solved is not asked.
 * @param {State} state
 */
function isUnderWay(state) {
  const { game, past } = state.table;
  const { origin = 'brought', end } = resultOf(state) ?? {};
  const hasPlayed = isPlaying(state) || playedSeconds(state.table) > 0;
  return !end && (origin !== 'brought' || (hasPlayed && past.length > 0 && hasProgress(game)));
}

/**
 * @param {Action} holdBack what keeps the solution out of sight until the person has agreed
 * @returns {Action}
 */
const guardSolution = (holdBack) => (state) =>
  (isUnderWay(state) ? inTurn(holdBack, openDialog('giving-up')) : noteEnd(false))(state);

/** @type {NonNullable<Feature['follow']>} */
function followCoach(state, before) {
  const { wish, lesson, answered, index } = state.coach;
  const asked = wish !== before.coach.wish && wish?.kind;
  if (asked === 'solutions') return guardSolution(closeLesson)(state);
  // After the last step comes the finished grid.
  if (lesson?.kind === 'steps' && index === lesson.steps.length && index !== before.coach.index) {
    return guardSolution(change('coach', { index: before.coach.index, bookmark: null }))(state);
  }
  if (asked) return noteHelp(asked === 'others' ? 'hint' : asked)(state);
  const { game } = state.table;
  const isNews = answered !== before.coach.answered && game !== state.history.hinted;
  if (!isNews || lesson?.kind !== 'step') return state;
  return inTurn(noteHint(lesson.steps[0].technique), change('history', { hinted: game }))(state);
}

/**
 * A board that came full was not won here. One that an earlier release saved was won back then.
 * @type {NonNullable<Feature['follow']>}
 */
function followGame(state, before) {
  const { table, analysis } = state;
  const level = analysis.fresh && resultOf(state)?.level === null && analysis.rating?.level;
  const wonAt = table.game === before.table.game ? savedGame(state, table.id)?.savedAt : undefined;
  return inTurn(
    level && note(() => ({ level })),
    table.past.length > 0 && isFinished(state) && noteEnd(true, wonAt),
  )(state);
}

/**
 * An unfinished game is still what it was dealt as, and keeps the help that it had.
 * @param {State} state
 * @param {[link: string, result: Result]} entry
 */
const outlastsClearing = (state, [link, { end }]) =>
  !end ||
  (!end.won &&
    state.shelf.games.some(
      (saved) => puzzleLink(saved.game) === link && isUnfinished(state, saved),
    ));

/** @type {Action} */
export function clearHistory(state) {
  const { results, cleared } = state.history;
  const open = Object.fromEntries(
    Object.entries(results).filter((entry) => outlastsClearing(state, entry)),
  );
  return inTurn(
    isFinished(state) && clearBoard,
    change('history', { results: open, cleared: cleared + 1 }),
  )(state);
}

/**
 * A puzzle that was only pasted and solved leaves nothing behind.
 * @type {Effect}
 */
const save = {
  when: (state) => (isDealt(state) || state.table.id !== null) && [resultOf(state)],
  run(state, { storage }) {
    const result = resultOf(state);
    if (result) RESULTS.enter(storage, puzzleLink(state.table.game), result);
  },
};

/** @type {Effect} */
const reread = {
  when: ({ shell }) => shell.storeNews > 0 && [shell.storeNews],
  run(_, { storage }) {
    const stored = RESULTS.readAll(storage);
    return (state) => {
      const [link, ours] = [puzzleLink(state.table.game), resultOf(state)];
      const kept = ours && { [link]: RESULTS.merge(stored[link] ?? ours, ours) };
      return change('history', { results: { ...stored, ...kept } })(state);
    };
  },
};

/** @type {Effect} */
const clear = {
  when: ({ history }) => history.cleared > 0 && [history.cleared],
  run(state, { storage }) {
    for (const entry of Object.entries(RESULTS.readAll(storage))) {
      if (!outlastsClearing(state, entry)) storage.remove(RESULTS.prefix + entry[0]);
    }
    // Opened again, each of these would bring its win back.
    for (const saved of state.shelf.games) {
      if (isSolved(state, saved)) storage.remove(KEY_PREFIX + saved.id);
    }
    return readShelf(storage);
  },
};

/** @type {Feature} */
export const history = {
  initial: ({ storage }) => ({
    history: {
      results: RESULTS.readAll(storage),
      hinted: null,
      view: { group: null, helped: false, listed: LISTED_AT_ONCE },
      cleared: 0,
    },
  }),
  follow: (state, before) => followGame(followCoach(state, before), before),
  effects: [clear, save, reread],
};
