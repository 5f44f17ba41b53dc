// Puzzles that need one technique and nothing harder, and the position in them where it is due.

import { underRules } from '../coach/lessons.js';
import { gameFrom, puzzleOf } from '../game/game.js';
import { learnLayout } from '../game/layouts.js';
import { UNDER_OTHER_RULES } from './course.js';
import { RARE } from './rare.js';

/** @import { Candidate, Level, Step } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Rule } from '../rules/kind.js' */
/** @import { Run, World } from '../state/types.js' */

/**
 * @typedef {object} Exercise
 * @property {Game} game
 * @property {string} solution
 * @property {Step[]} steps Each way to use the technique in one position, where no easier one
 *   applies. The first is the one that a hint gives.
 */

/** Everyone sees the same example. */
const EXAMPLE_SEED = 1;

/** The rarest of those under other rules is the hardest in about one puzzle of twenty. */
const [AT_ONCE, MOST_SEARCHED] = [4, 1000];

/**
 * The first of a puzzle's hints that uses the technique.
 * @param {string} id
 * @param {Game} game
 * @param {World & Run} world
 */
async function firstUse(id, game, { engine, options }) {
  const start = { puzzle: puzzleOf(game), grid: game.givens };
  const walk = await engine.walk({ ...start, techniques: 'player' }, options);
  return 'steps' in walk ? walk.steps.find(({ technique }) => technique === id) : undefined;
}

/**
 * Under other rules the engine takes only a level, so its puzzles are looked through.
 * @param {string} id
 * @param {[Rule, Level]} source
 * @param {number | string} seed
 * @param {World & Run} world
 */
async function searchFor(id, [rule, level], seed, world) {
  const { engine, options } = world;
  for (let skip = 0; skip < MOST_SEARCHED; skip += AT_ONCE) {
    const { puzzles } = await engine.makePuzzles(
      { kind: 'puzzles', count: AT_ONCE, rules: rule, level, seed, skip },
      options,
    );
    // A beginner's puzzle has only singles, of which none is harder than another.
    const fit = puzzles.filter(({ rating }) => level === 'beginner' || rating.technique === id);
    // Hints may take another way than the grader did, such as an innie for an outie.
    for (const puzzle of fit) if (await firstUse(id, gameFrom(puzzle), world)) return puzzle;
  }
  throw new Error(`no puzzle needs ${id}`);
}

/**
 * @param {string} id of the technique
 * @param {number | null} turn Each gives another puzzle; null gives the lesson's example.
 * @param {World & Run} world
 */
export async function puzzleFor(id, turn, world) {
  const [example, ...others] = RARE[id] ?? [];
  if (example) {
    return gameFrom({ grid: turn === null ? example : String(others.at(turn % others.length)) });
  }
  const [source, seed] = [UNDER_OTHER_RULES[id], turn === null ? EXAMPLE_SEED : ''];
  const request = /** @type {const} */ ({ kind: 'puzzles', count: 1, hardest: id, seed });
  const puzzle = source
    ? await searchFor(id, source, seed, world)
    : (await world.engine.makePuzzles(request, world.options)).puzzles[0];
  const game = gameFrom(puzzle);
  await learnLayout(game.rules, world);
  return game;
}

/**
 * @param {string} id
 * @param {Game} game from puzzleFor()
 * @param {World & Run} world
 * @returns {Promise<Exercise>}
 */
export async function exerciseIn(id, game, world) {
  const { engine, options } = world;
  const puzzle = puzzleOf(game);
  const step = await firstUse(id, game, world);
  if (!step) throw new Error(`the puzzle does not need ${id}`);
  const { grid, marks } = step;
  const [all, { solution }] = await Promise.all([
    engine.hint({ puzzle, grid, marks, notes: 'complete', technique: id, all: true }, options),
    engine.analyse(puzzle, options),
  ]);
  const alike = ('steps' in all ? all.steps : []).filter((each) => places(each) === places(step));
  return { game, solution: String(solution), steps: underRules(game, [step, ...alike]) };
}

/**
 * Whether its move is to enter a digit, and not to remove candidates.
 * @param {Step} step
 */
export const places = (step) => step.placements.length > 0;

/**
 * @param {Step} step
 * @returns {Candidate[]}
 */
export const moveOf = (step) => (places(step) ? step.placements : step.removals);
