// Asking the engine for what the person wishes to see.

import { puzzleOf, withDigit } from '../game/game.js';
import { learnLayout } from '../game/layouts.js';
import { assumptionOf, positionOf } from './notes.js';

/** @import { Step } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Run, World } from '../state/types.js' */
/** @import { Coach } from './state.js' */

const MOST_SOLUTIONS = 1000;

/** @typedef {'hint' | 'others' | 'check' | 'steps' | 'solutions'} Wish */
/** @typedef {{ladder: 'player' | 'se', fromGame: boolean}} Route */

/**
 * @typedef {object} Walk
 * @property {'steps'} kind
 * @property {Step[]} steps
 * @property {string} solution
 * @property {string} about Equal for two walks of the same steps.
 * @property {string} lang
 */

/**
 * A hint's steps are alternatives, of which `hasAll` says that none is left to fetch.
 * `assumed` is what was made of the player's notes.
 * @typedef {({kind: 'busy'} | Walk
 *   | {kind: 'solutions', grids: string[], more: boolean}
 *   | {kind: 'step', steps: Step[], hasAll: boolean}
 *   | {kind: 'wrong-entries' | 'wrong-marks', cells: number[]})
 *   & {assumed?: ReturnType<typeof assumptionOf>}} Lesson
 */

/**
 * @param {Game} game
 * @param {Step[]} steps
 */
export const underRules = ({ rules }, steps) => steps.map((step) => ({ ...step, rules }));

/**
 * @param {Game} game
 * @param {Coach} coach
 * @param {World & Run} world
 * @returns {Promise<Lesson | null>}
 */
async function fetchWalk(game, { route, bookmark, notes }, { engine, options }) {
  const start = route.fromGame
    ? positionOf(game, notes)
    : { puzzle: puzzleOf(game), grid: game.givens };
  /** @type {import('../../engine/types.js').HintRequest} */
  const request = { ...start, techniques: game.rules ? 'player' : route.ladder };
  const about = JSON.stringify(request);
  if (bookmark?.walk.about === about && bookmark.walk.lang === options.lang) return bookmark.walk;
  const answer = await engine.walk(request, options);
  const assumed = route.fromGame ? assumptionOf(game, notes, answer) : null;
  if ('cells' in answer) return { ...answer, assumed };
  if (answer.kind === 'improper') return null;
  const steps = 'steps' in answer ? underRules(game, answer.steps) : [];
  const solution = steps
    .flatMap((step) => step.placements)
    .reduce((grid, { cell, digit }) => withDigit(grid, cell, digit), start.grid);
  return { kind: 'steps', steps, solution, about, lang: options.lang, assumed };
}

/**
 * @param {Wish} kind
 * @param {Game} game
 * @param {Coach} coach
 * @param {World & Run} world
 * @returns {Promise<Lesson | 'nothingToShow' | 'allRight' | null>}
 */
export async function fetchLesson(kind, game, coach, world) {
  const { engine, options } = world;
  await learnLayout(game.rules, world);
  if (kind === 'steps') return fetchWalk(game, coach, world);
  if (kind === 'solutions') {
    const puzzle = puzzleOf(game);
    const { solution, verdict, stoppedAtLimit } = await engine.analyse(puzzle, options);
    if (!solution) return 'nothingToShow';
    const others = verdict === 'one' ? [] : await engine.solutions(puzzle, MOST_SOLUTIONS, options);
    // The first is the one that the command line gives.
    const grids = [...new Set([solution, ...others])].slice(0, MOST_SOLUTIONS);
    return { kind, grids, more: stoppedAtLimit };
  }
  // A check needs no step, and on a hard puzzle the cheapest technique spares the search for one.
  const only = kind === 'check' ? { technique: 'last-value' } : { others: kind === 'others' };
  const hint = await engine.hint({ ...positionOf(game, coach.notes), ...only }, options);
  if (kind === 'check' && hint.kind !== 'wrong-entries') return 'allRight';
  const assumed = assumptionOf(game, coach.notes, hint);
  if ('cells' in hint) return { ...hint, assumed };
  return 'steps' in hint
    ? { kind: 'step', steps: underRules(game, hint.steps), hasAll: kind === 'others', assumed }
    : null;
}
