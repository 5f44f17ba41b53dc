// What is shown over the game when asked for: a hint, the steps or the solutions.

import { bitOf, completeMarks, enter, fillMarks, gridOf, puzzleOf } from '../game/game.js';
import { bringIntoView, remark, retry } from '../shell/state.js';
import { change, inTurn, pause } from '../state/store.js';
import { changeGame, isPlaying, setMode } from '../table/table.js';
import { isFinished, isProper } from '../verdict/analysis.js';

/** @import { Step } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Action, Effect, Feature, Run, State, World } from '../state/types.js' */

const MOST_SOLUTIONS = 1000;
/** A quicker answer replaces what was there without a flash of "Working it out". */
const PATIENCE_MILLISECONDS = 250;

/**
 * @typedef {{kind: 'busy'}
 *   | {kind: 'solutions', grids: string[], more: boolean}
 *   | {kind: 'steps', steps: Step[], solution: string}
 *   | {kind: 'step', step: Step}
 *   | {kind: 'wrong-entries' | 'wrong-marks', cells: number[]}} Lesson
 */

/** @typedef {'hint' | 'check' | 'steps' | 'solutions'} Wish */

/**
 * @typedef {object} Coach
 * @property {{kind: Wish} | null} wish What the person asked for.
 * @property {Lesson | null} lesson The engine's answer.
 * @property {{kind: Wish} | null} answered The wish that `lesson` answers.
 * @property {boolean} shown Whether a hint is drawn, and not only named.
 * @property {number} index The place among the steps or the solutions.
 * @property {number | null} chain Of a step with several chains, the only one to draw.
 */

/** @type {Coach} */
const CLOSED = { wish: null, lesson: null, answered: null, shown: false, index: 0, chain: null };

export const closeLesson = change('coach', CLOSED);

/** @param {Wish} kind */
export const askFor = (kind) =>
  inTurn(retry, kind === 'hint' && setMode('play'), change('coach', { wish: { kind } }));

/**
 * Whether the board shows something other than the person's own position.
 * @param {State} state
 */
export const coversBoard = ({ coach: { lesson } }) =>
  lesson?.kind === 'solutions' || lesson?.kind === 'steps';

/**
 * The step that is being drawn, if any.
 * @param {Coach} coach
 */
export function drawnStep({ lesson, index, shown }) {
  if (lesson?.kind === 'steps') return lesson.steps.at(index);
  return lesson?.kind === 'step' && shown ? lesson.step : undefined;
}

/**
 * The last place among the solutions or steps. After the last step comes the finished grid.
 * @param {Coach} coach
 */
export function lastIndex({ lesson }) {
  if (lesson?.kind === 'steps') return lesson.steps.length;
  return lesson?.kind === 'solutions' ? lesson.grids.length - 1 : 0;
}

/**
 * @param {number} index
 * @returns {Action}
 */
export const turnTo = (index) => (state) =>
  index < 0 || index > lastIndex(state.coach)
    ? state
    : change('coach', { index, chain: null })(state);

/**
 * A removal only shows, and only counts for the next hint, as notes: it fills them all in.
 * @param {Game} game
 * @param {Step} step
 */
function applyStep(game, { marks, removals, placements }) {
  const left = [...marks];
  for (const { cell, digit } of removals) left[cell] &= ~bitOf(digit);
  const start = removals.length > 0 ? fillMarks(game, left) : game;
  return placements.reduce((next, { cell, digit }) => enter(next, cell, digit), start);
}

/**
 * A hint is named, then shown, then applied.
 * @type {Action}
 */
export function advance(state) {
  const { lesson, shown } = state.coach;
  if (!lesson || !('step' in lesson || 'cells' in lesson)) return askFor('hint')(state);
  if (!shown) return inTurn(change('coach', { shown: true }), bringIntoView('coach-go'))(state);
  return changeGame((game) => {
    if ('step' in lesson) return applyStep(game, lesson.step);
    if (lesson.kind === 'wrong-marks') {
      return fillMarks(game, state.analysis.survey?.candidates ?? game.marks, lesson.cells);
    }
    return lesson.cells.reduce((next, cell) => enter(next, cell, 0), game);
  })(state);
}

/**
 * @param {Wish} kind
 * @param {Game} game
 * @param {World & Run} world
 * @returns {Promise<Lesson | 'nothingToShow' | 'allRight' | null>}
 */
async function fetchLesson(kind, game, { engine, options }) {
  const puzzle = puzzleOf(game);
  if (kind === 'steps') {
    const explanation = await engine.explain(puzzle, options);
    return explanation && { ...explanation, kind };
  }
  if (kind === 'solutions') {
    const { solution, verdict, stoppedAtLimit } = await engine.analyse(puzzle, options);
    if (!solution) return 'nothingToShow';
    const others = verdict === 'one' ? [] : await engine.solutions(puzzle, MOST_SOLUTIONS, options);
    // The first is the one that the command line gives.
    const grids = [...new Set([solution, ...others])].slice(0, MOST_SOLUTIONS);
    return { kind, grids, more: stoppedAtLimit };
  }
  const position = { puzzle, grid: gridOf(game), marks: completeMarks(game) };
  const hint = await engine.hint(position, options);
  if (kind === 'check' && hint.kind !== 'wrong-entries') return 'allRight';
  return 'step' in hint || 'cells' in hint ? hint : null;
}

/** @type {Effect} */
const teach = {
  when: ({ coach, shell }) => coach.wish && [coach.wish, shell.language],
  async run({ coach, table }, world) {
    const wish = /** @type {{kind: Wish}} */ (coach.wish);
    let waiting = true;
    pause(PATIENCE_MILLISECONDS, world.options.signal).then(() => {
      if (waiting) world.tell(change('coach', { lesson: { kind: 'busy' } }));
    });
    const lesson = await fetchLesson(wish.kind, table.game, world).finally(() => (waiting = false));
    if (!lesson || typeof lesson === 'string') return inTurn(closeLesson, lesson && remark(lesson));
    // A second answer to one wish is a translation, and keeps the place.
    const start = coach.answered !== wish && {
      index: 0,
      chain: null,
      shown: wish.kind === 'check',
    };
    const hint = 'step' in lesson || 'cells' in lesson;
    return inTurn(
      change('coach', { lesson, answered: wish, ...start }),
      hint && bringIntoView('coach-go'),
    );
  },
  failed: (failure) => inTurn(closeLesson, change('shell', { failure })),
};

/** @type {Feature} */
export const coach = {
  initial: () => ({ coach: CLOSED }),
  // A lesson is about one position. One that was asked for along with the change stays.
  follow(state, before) {
    const [now, then] = [state.table, before.table];
    const edit = now.mode === 'edit' && then.mode === 'play';
    if (now.game === then.game && now.visit === then.visit && !edit) return state;
    const wish = state.coach.wish === before.coach.wish ? null : state.coach.wish;
    return change('coach', { ...CLOSED, wish })(state);
  },
  effects: [teach],
  key({ key, control, onBoard }, state) {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (control) return undefined;
    if (turn) return !onBoard && lastIndex(state.coach) > 0 && turnTo(state.coach.index + turn);
    if (key === 'Escape') return state.coach.wish !== null && closeLesson;
    if (!isProper(state) || isFinished(state)) return undefined;
    return key === 'h' ? advance : key === 'k' && isPlaying(state) && askFor('check');
  },
};
