// What is shown over the game when asked for: a hint, the steps or the solutions.

import { bitOf, enter, fillMarks, isSymbolOf } from '../game/game.js';
import { layoutOf } from '../game/layouts.js';
import { bringIntoView, remark, retry } from '../shell/state.js';
import { change, inTurn, pause } from '../state/store.js';
import { changeGame, isPlaying, setMode } from '../table/table.js';
import { isFinished, isProper } from '../verdict/analysis.js';
import { startOf, stepAt } from './focus.js';
import { fetchLesson } from './lessons.js';

/** @import { Step } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */
/** @import { Lesson, Route, Walk, Wish } from './lessons.js' */

const SINGLES = ['last-value', 'hidden-single', 'naked-single', 'cage-remainder'];
/** A quicker answer replaces what was there without a flash of "Working it out". */
const PATIENCE_MILLISECONDS = 250;

/**
 * @typedef {object} Coach
 * @property {{kind: Wish} | null} wish What the person asked for.
 * @property {Lesson | null} lesson The engine's answer.
 * @property {{kind: Wish} | null} answered The wish that `lesson` answers.
 * @property {boolean} shown Whether a hint is drawn, and not only named.
 * @property {number} index The place among the steps or the solutions.
 * @property {import('./focus.js').Focus | null} focus Within the step; null as it opens.
 * @property {import('./notes.js').NotesChoice} notes
 * @property {Route} route Of the steps.
 * @property {{walk: Walk, index: number} | null} bookmark Where the steps were last left.
 * @property {import('./techniques.js').Techniques} techniques
 */

const CLOSED = { wish: null, lesson: null, answered: null, shown: false, index: 0, focus: null };

/**
 * The kinds of single that a game can have.
 * @param {Game} game
 */
export const singlesOf = (game) =>
  layoutOf(game).cages.length > 0 ? SINGLES : SINGLES.slice(0, -1);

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
  const isDrawn = lesson?.kind === 'steps' || (lesson?.kind === 'step' && shown);
  return isDrawn ? lesson.steps.at(index) : undefined;
}

/**
 * That step or one of its inner steps, and the part of it that is drawn.
 * @param {Coach} coach
 */
export function inFocus(coach) {
  const outermost = drawnStep(coach);
  if (!outermost) return undefined;
  const focus = coach.focus ?? startOf(outermost);
  return { step: stepAt(outermost, focus), focus };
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
    : change('coach', { index, focus: null })(state);

/**
 * The next step that is not a single; -1 if there is none.
 * @param {Coach} coach
 */
export const nextHarder = ({ lesson, index }) =>
  lesson?.kind === 'steps'
    ? lesson.steps.findIndex(({ technique }, at) => at > index && !SINGLES.includes(technique))
    : -1;

/**
 * @param {Partial<Route>} changes
 * @returns {Action}
 */
export const reroute = (changes) => (state) =>
  change('coach', { route: { ...state.coach.route, ...changes }, wish: { kind: 'steps' } })(state);

/**
 * Asks again, with the opposite of what the lesson assumed of the notes.
 * @type {Action}
 */
export function switchNotes(state) {
  const { lesson, wish } = state.coach;
  const notes = lesson?.assumed === 'notesIgnored' ? 'complete' : 'partial';
  return change('coach', { notes, wish: { kind: wish?.kind === 'steps' ? 'steps' : 'hint' } })(
    state,
  );
}

/** @param {number} index among the steps that apply */
export const chooseHint = (index) => change('coach', { index, focus: null });

/** @type {Action} */
export function anotherHint(state) {
  const { lesson, index } = state.coach;
  if (lesson?.kind !== 'step') return state;
  if (!lesson.hasAll) return askFor('others')(state);
  if (lesson.steps.length === 1) return remark('noOtherHint')(state);
  return chooseHint((index + 1) % lesson.steps.length)(state);
}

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
  const { lesson, shown, index } = state.coach;
  if (!lesson || !(lesson.kind === 'step' || 'cells' in lesson)) return askFor('hint')(state);
  if (!shown) return inTurn(change('coach', { shown: true }), bringIntoView('coach-go'))(state);
  return changeGame((game) => {
    if (lesson.kind === 'step') return applyStep(game, lesson.steps[index]);
    if (lesson.kind === 'wrong-marks') {
      return fillMarks(game, state.analysis.survey?.candidates ?? game.marks, lesson.cells);
    }
    return lesson.cells.reduce((next, cell) => enter(next, cell, 0), game);
  })(state);
}

/**
 * Where a new lesson opens.
 * @param {Lesson} lesson
 * @param {Wish} kind
 * @param {Coach} coach
 */
function openingOf(lesson, kind, { bookmark, shown }) {
  if (lesson.kind === 'step' && kind === 'others') {
    return { index: Math.min(1, lesson.steps.length - 1), focus: null, shown };
  }
  const isMarked = lesson.kind === 'steps' && lesson.about === bookmark?.walk.about;
  return { index: isMarked ? bookmark.index : 0, focus: null, shown: kind === 'check' };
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
    const fetching = fetchLesson(wish.kind, table.game, coach, world);
    const lesson = await fetching.finally(() => (waiting = false));
    if (!lesson || typeof lesson === 'string') return inTurn(closeLesson, lesson && remark(lesson));
    // A second answer to one wish is a translation, and keeps the place.
    const start = coach.answered !== wish && openingOf(lesson, wish.kind, coach);
    const isAlone = lesson.kind === 'step' && lesson.hasAll && lesson.steps.length === 1;
    return inTurn(
      change('coach', { lesson, answered: wish, ...start }),
      (lesson.kind === 'step' || 'cells' in lesson) && bringIntoView('coach-go'),
      start && isAlone && remark('noOtherHint'),
    );
  },
  failed: (failure) => inTurn(closeLesson, change('shell', { failure })),
};

/** @type {Action} */
function keepPlace(state) {
  const { lesson: walk, index, bookmark } = state.coach;
  if (walk?.kind !== 'steps' || (bookmark?.walk === walk && bookmark.index === index)) return state;
  return change('coach', { bookmark: { walk, index } })(state);
}

/** @type {Feature} */
export const coach = {
  initial: () => ({
    coach: {
      ...CLOSED,
      notes: 'auto',
      route: { ladder: 'player', fromGame: false },
      bookmark: null,
      techniques: { language: '', list: [] },
    },
  }),
  // A lesson is about one position. One that was asked for along with the change stays.
  follow(state, before) {
    const [now, then] = [state.table, before.table];
    const edit = now.mode === 'edit' && then.mode === 'play';
    if (now.game === then.game && now.visit === then.visit && !edit) return keepPlace(state);
    const wish = state.coach.wish === before.coach.wish ? null : state.coach.wish;
    // Notes that have just been filled in are no longer those that the player had set aside.
    const refilled = state.coach.notes === 'partial' && now.game.filled !== then.game.filled;
    const notes = refilled || now.visit !== then.visit ? 'auto' : state.coach.notes;
    return change('coach', { ...CLOSED, wish, notes })(state);
  },
  effects: [teach],
  key({ key, control, onBoard }, state) {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (control || isSymbolOf(state.table.game, key)) return undefined;
    if (turn) return !onBoard && lastIndex(state.coach) > 0 && turnTo(state.coach.index + turn);
    if (key === 'Escape') return state.coach.wish !== null && closeLesson;
    if (!isProper(state) || isFinished(state)) return undefined;
    return key === 'h' ? advance : key === 'k' && isPlaying(state) && askFor('check');
  },
};
