// What the engine says of the game on the table. It follows the game, a moment behind.

import {
  BLANK,
  boardOf,
  EMPTY_GRID,
  fillMarks,
  gridOf,
  isEmpty,
  puzzleKey,
  puzzleOf,
  setGiven,
} from '../game/game.js';
import { change, inTurn } from '../state/store.js';
import { changeGame, isPlaying, offerPlay, setMode } from '../table/table.js';

/** @import { Correction, Overview, Rating, Report } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */

/**
 * @typedef {object} Analysis
 * @property {Report | null} report
 * @property {boolean} fresh Whether `report` is of the present givens. During an edit the one
 *   before stays in view.
 * @property {Rating | null} rating
 * @property {boolean} refining Whether `rating` is a lower bound that the exact one will replace.
 * @property {Overview | null} survey
 */

/** @type {Analysis} */
const UNKNOWN = { report: null, fresh: false, rating: null, refining: false, survey: null };

/**
 * Whether the puzzle has one solution and something left to fill in.
 * @param {State} state
 */
export const isProper = ({ analysis, table }) =>
  analysis.report?.verdict === 'one' && table.game.givens.includes(BLANK);

/** @param {State} state */
export const isFinished = (state) =>
  isPlaying(state) &&
  isProper(state) &&
  gridOf(state.table.game) === state.analysis.report?.solution;

/**
 * Candidates that hold a player's mistake are notes, and no longer bind the solution.
 * @param {(game: Game, analysis: Analysis) => Game} move
 * @returns {Action}
 */
const mend = (move) => (state) => {
  const { report, fresh } = state.analysis;
  if (!fresh || !report) return state;
  const areNotes = report.count === 0 && report.blame !== 'candidates';
  const freed = (/** @type {Game} */ game) =>
    game.candidates && areNotes ? fillMarks({ ...game, candidates: null }, game.marks) : game;
  return inTurn(
    changeGame((game) => move(freed(game), state.analysis)),
    offerPlay,
  )(state);
};

/** @param {Correction} correction */
export const correct = ({ cell, digit, from, erased = [] }) =>
  mend((game) => {
    const emptied = from === undefined ? erased : [from];
    return setGiven(
      emptied.reduce((next, other) => setGiven(next, other, 0), game),
      cell,
      digit,
    );
  });

/** Fills in the notes that lack their right digit. */
export const mendNotes = mend((game, { survey, report }) =>
  fillMarks(game, survey?.candidates ?? game.marks, report?.conflict),
);

/** @param {State} state */
const puzzleInputs = ({ table, shell }) => [puzzleKey(table.game), shell.language, shell.attempt];

/**
 * A jigsaw is no puzzle until its regions are drawn.
 * @param {Game} game
 */
const isWhole = (game) => !isEmpty(game) && !game.sketch;

/** @type {Effect} */
const judge = {
  when: (state) => isWhole(state.table.game) && puzzleInputs(state),
  async run({ table }, { engine, options }) {
    const report = await engine.analyse(puzzleOf(table.game), options);
    return change('analysis', { report, fresh: true });
  },
};

/**
 * The hardest puzzles take seconds, so their lower bound is shown meanwhile.
 * @type {Effect}
 */
const rate = {
  when: (state) =>
    state.analysis.fresh && state.analysis.report?.verdict === 'one' && puzzleInputs(state),
  async run({ table, analysis }, { engine, options, tell }) {
    const puzzle = puzzleOf(table.game);
    let rating = await engine.rate(puzzle, options);
    if (rating?.lowerBound) {
      // A rating that is only being put into another language stays in view.
      if (!analysis.rating) tell(change('analysis', { rating, refining: true }));
      rating = await engine.rateExactly(puzzle, options);
    }
    return change('analysis', { rating, refining: false });
  },
};

/** @type {Effect} */
const survey = {
  when({ table, shell }) {
    const grid = gridOf(table.game);
    const isBare = boardOf(table.game) === EMPTY_GRID || table.game.sketch;
    return !isBare && [grid, shell.attempt, puzzleKey(table.game)];
  },
  async run({ table }, { engine, options }) {
    return change('analysis', { survey: await engine.survey(boardOf(table.game), options) });
  },
};

/**
 * A puzzle that arrives is played if it is proper, and else is there to be mended.
 * @type {Action}
 */
function settleMode(state) {
  const { mode } = state.table;
  if (mode !== 'arriving' || !(state.analysis.fresh || !isWhole(state.table.game))) return state;
  return setMode(isProper(state) ? 'play' : 'edit')(state);
}

/** @type {Feature} */
export const analysis = {
  initial: () => ({ analysis: UNKNOWN }),
  follow(state, before) {
    const { game, visit } = state.table;
    if (puzzleKey(game) === puzzleKey(before.table.game)) return settleMode(state);
    const edited = visit === before.table.visit && isWhole(game);
    return settleMode(change('analysis', edited ? { fresh: false, rating: null } : UNKNOWN)(state));
  },
  effects: [judge, rate, survey],
  scene(scene, state) {
    const { report, survey } = state.analysis;
    // Undo, or another tab, can take a correction back in the middle of a game.
    if (isPlaying(state) && (!report || report.verdict === 'one')) {
      return { ...scene, flags: { clash: survey?.clashing ?? [] } };
    }
    if (!report) return scene;
    const rulers = report.conflict.length > 0 || report.corrections.length > 0;
    if (report.verdict === 'clash' && report.blame !== 'digits') {
      return { ...scene, rulers, flags: { clash: report.clashing } };
    }
    // Half-way through typing a puzzle in, nearly every cell is undecided, and that is no news.
    const undecided = state.table.handTyped && report.stoppedAtLimit ? [] : report.undecided;
    return { ...scene, rulers, flags: { conflict: report.conflict, undecided } };
  },
};
