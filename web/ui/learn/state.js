// The tab "Learn": which lesson is open, and its example or drill.

import { startOf } from '../coach/focus.js';
import { BLANK, digitOf } from '../game/game.js';
import { jobEffect, startJob } from '../jobs/job.js';
import { dealGame } from '../play/new-game.js';
import { kindOf } from '../rules/kind.js';
import { bringIntoView, focusOn, openDialog, openTab } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { courseOf } from './course.js';
import { judge } from './drill.js';
import { exerciseIn, puzzleFor } from './exercise.js';
import { DRILLS, suggestion } from './progress.js';

/** @import { Candidate } from '../../engine/types.js' */
/** @import { Focus } from '../coach/focus.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */

/**
 * @typedef {object} Learn
 * @property {string | null} technique Of the open lesson; null shows the course.
 * @property {{turn: number | null}} sought The drill that is wanted; a turn of null is the example.
 * @property {import('../game/game.js').Game | null} puzzle
 * @property {import('./exercise.js').Exercise | null} exercise
 * @property {unknown} failure
 * @property {number | null} selected A cell.
 * @property {number} lit The digit whose candidates stand out.
 * @property {Candidate[]} made The right moves so far.
 * @property {import('../shell/state.js').Phrase | null} reply To the last move.
 * @property {boolean} nudged
 * @property {{step: number, passed: boolean} | null} ending Which step the drill ended with.
 * @property {Focus | null} focus Within the drawn step; null as it opens.
 * @property {import('./progress.js').Drills} drills
 */

const UNBEGUN = {
  puzzle: null,
  exercise: null,
  failure: null,
  selected: null,
  lit: 0,
  made: [],
  reply: null,
  nudged: false,
  ending: null,
  focus: null,
};

/** @param {string | null} id */
export const lessonLink = (id) => (id ? `learn=${id}` : 'learn');

/** @param {number | null} turn */
const seek = (turn) => change('learn', { ...UNBEGUN, sought: { turn } });

/** @type {Action} */
export const showExample = (state) => seek(null)(state);

/** @type {Action} */
export function nextDrill(state) {
  const { sought, drills, technique } = state.learn;
  return seek(sought.turn === null ? (drills[String(technique)]?.passed ?? 0) : sought.turn + 1)(
    state,
  );
}

/** @param {string | null} technique */
export const openLesson = (technique) =>
  inTurn(
    change('learn', { technique }),
    showExample,
    openTab('learn'),
    openDialog(null),
    bringIntoView('header'),
    technique !== null && focusOn('lesson-title'),
  );

/**
 * @param {string} hash the address after its "#"
 * @returns {Action | undefined} nothing unless it is a lesson's
 */
export function followLessonLink(hash) {
  const found = /^learn(?:=([\w-]+))?$/.exec(hash);
  return found ? openLesson(found[1] ?? null) : undefined;
}

/** @param {State} state */
export const suggestedLesson = (state) =>
  suggestion(
    courseOf(state).map(({ id }) => id),
    state.history.results,
    state.learn.drills,
  );

/**
 * The step that is drawn: the example's, or that of a drill which has ended.
 * @param {Learn} learn
 */
export function drawnIn({ exercise, sought, ending, focus }) {
  const step = (sought.turn === null || ending) && exercise?.steps[ending?.step ?? 0];
  return step ? { step, focus: focus ?? startOf(step) } : undefined;
}

/**
 * A filled cell lights its own digit.
 * @param {number} cell
 * @returns {Action}
 */
export const selectCell = (cell) => (state) => {
  const { exercise, lit } = state.learn;
  const held = digitOf(exercise?.steps[0].grid[cell] ?? BLANK);
  return change('learn', { selected: cell, lit: held || lit })(state);
};

/** @type {Action} */
export const nudge = (state) =>
  change(
    'learn',
    state.learn.nudged ? { ending: { step: 0, passed: false } } : { nudged: true, reply: null },
  )(state);

/** @type {Action} */
function countPass(state) {
  const { drills, technique } = state.learn;
  const passed = (drills[String(technique)]?.passed ?? 0) + 1;
  const drilled = { [String(technique)]: { passed, at: state.table.date } };
  return change('learn', { drills: { ...drills, ...drilled } })(state);
}

/**
 * With no blank selected, a digit only makes its candidates stand out.
 * @param {number} digit
 * @returns {Action}
 */
export const pressDigit = (digit) => (state) => {
  const { exercise, selected: cell, made, lit } = state.learn;
  if (!exercise || drawnIn(state.learn)) return state;
  if (cell === null || exercise.steps[0].grid[cell] !== BLANK) {
    return change('learn', { lit: digit === lit ? 0 : digit, selected: null })(state);
  }
  const verdict = judge(exercise, made, { cell, digit });
  if ('fault' in verdict) {
    const reply = { word: verdict.fault, values: { digit } };
    return change('learn', { reply, selected: null })(state);
  }
  const done = verdict.left === 0;
  return inTurn(
    change('learn', {
      made: [...made, { cell, digit }],
      reply: { word: 'moreToRemove', values: { n: verdict.left } },
      ending: done ? { step: exercise.steps.indexOf(verdict.step), passed: true } : null,
    }),
    done && inTurn(countPass, focusOn('drill-next')),
  )(state);
};

/** @param {string} id */
export const practise = (id) => startJob('practice', { id });

/**
 * @param {import('../game/game.js').Game} game
 * @param {string} id of the hardest technique that it needs
 */
export const dealPractice = (game, id) =>
  dealGame(game, { origin: 'practice', topic: id, level: null, kind: kindOf(game) });

const makePractice = jobEffect('practice', async ({ id }, world, { history }) => {
  const turn = Object.values(history.results).filter(({ topic }) => topic === id).length;
  // Where there are only a few puzzles, drills take them from the other end.
  return dealPractice(await puzzleFor(id, -1 - turn, world), id);
});

/** @param {unknown} failure */
const failed = (failure) => change('learn', { failure });

/** @param {State} state */
export const openTechnique = (state) =>
  courseOf(state).find(({ id }) => id === state.learn.technique);

/** @type {Effect} */
const findPuzzle = {
  when: (state) => openTechnique(state) && [state.learn.sought],
  run: async ({ learn: { technique, sought } }, world) =>
    change('learn', { puzzle: await puzzleFor(String(technique), sought.turn, world) }),
  failed,
};

/** @type {Effect} */
const findPosition = {
  when: ({ learn, shell }) => learn.puzzle && [learn.puzzle, shell.language],
  async run({ learn: { technique, puzzle } }, world) {
    const exercise = puzzle && (await exerciseIn(String(technique), puzzle, world));
    return change('learn', { exercise });
  },
  failed,
};

/** @type {Effect} */
const saveDrills = {
  when: ({ learn }) => learn.ending?.passed && [learn.ending],
  run({ learn: { technique, drills } }, { storage }) {
    const drilled = drills[String(technique)];
    if (drilled) DRILLS.enter(storage, String(technique), drilled);
  },
};

/** @type {Effect} */
const reread = {
  when: ({ shell }) => shell.storeNews > 0 && [shell.storeNews],
  run: (_, { storage }) => change('learn', { drills: DRILLS.readAll(storage) }),
};

/** @type {Effect} */
const showAddress = {
  when: ({ learn, shell }) => shell.tab === 'learn' && [learn.technique],
  run: ({ learn, table }, world) =>
    world.showAddress(lessonLink(learn.technique), { game: table.id, mode: table.mode }, 'push'),
};

/** @type {Feature} */
export const learn = {
  initial: ({ storage }) => ({
    learn: { ...UNBEGUN, technique: null, sought: { turn: null }, drills: DRILLS.readAll(storage) },
  }),
  effects: [findPuzzle, findPosition, makePractice, saveDrills, reread, showAddress],
};
