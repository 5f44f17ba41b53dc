// Puzzles that need one technique and nothing harder, and the position in them where it is due.

import { gameFrom, puzzleOf } from '../game/game.js';
import { learnLayout } from '../game/layouts.js';
import { RARE } from './rare.js';

/** @import { Candidate, Step } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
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

/**
 * @param {string} id of the technique
 * @param {number | null} turn Each gives another puzzle; null gives the lesson's example.
 * @param {World & Run} world
 */
export async function puzzleFor(id, turn, { engine, options }) {
  const [example, ...others] = RARE[id] ?? [];
  if (example)
    return gameFrom({ grid: turn === null ? example : String(others.at(turn % others.length)) });
  const seed = turn === null ? EXAMPLE_SEED : '';
  const { puzzles } = await engine.makePuzzles(
    { kind: 'puzzles', count: 1, hardest: id, seed },
    options,
  );
  return gameFrom(puzzles[0]);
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
  await learnLayout(game.rules, world);
  const walk = await engine.walk({ puzzle, grid: game.givens, techniques: 'player' }, options);
  const step = 'steps' in walk && walk.steps.find(({ technique }) => technique === id);
  if (!step) throw new Error(`the puzzle does not need ${id}`);
  const { grid, marks } = step;
  const [all, { solution }] = await Promise.all([
    engine.hint({ puzzle, grid, marks, notes: 'complete', technique: id, all: true }, options),
    engine.analyse(puzzle, options),
  ]);
  const alike = ('steps' in all ? all.steps : []).filter((each) => places(each) === places(step));
  return { game, solution: String(solution), steps: [step, ...alike] };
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
