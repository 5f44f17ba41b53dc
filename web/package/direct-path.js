// Plain grids with no options skip the core's commands, which take ten microseconds to set up.
// Each function gives undefined for any other argument; the command then says what is wrong.
import { decoder, deskOf, gridsIn, put } from '../engine/run.js';
import { CELLS } from '../engine/values.js';

/** @import { Bindings } from '../engine/bindings.js' */

/** @param {unknown} puzzle */
const isLine = (puzzle) => typeof puzzle === 'string' && puzzle.length === CELLS;

/**
 * A result for a grid, or an array for an array.
 * @template Result
 * @param {Bindings} core
 * @param {unknown} puzzles
 * @param {(count: number) => boolean} work On so many grids of the desk.
 * @param {(core: Bindings, count: number) => Result[]} resultsOf
 */
function onDesk(core, puzzles, work, resultsOf) {
  if (typeof puzzles === 'string') {
    return put(puzzles, 1, deskOf(core).first) && work(1) ? resultsOf(core, 1)[0] : undefined;
  }
  if (!Array.isArray(puzzles) || !puzzles.every(isLine)) return undefined;
  const most = deskOf(core).all.length / CELLS;
  /** @type {Result[]} */
  const results = [];
  for (let start = 0; start < puzzles.length; start += most) {
    const some = puzzles.slice(start, start + most);
    if (!put(some.join(''), some.length, deskOf(core).all) || !work(some.length)) return undefined;
    results.push(...resultsOf(core, some.length));
  }
  return results;
}

/** @type {(core: Bindings, count: number) => string[]} */
const gridsOf = (core, count) =>
  count === 1
    ? [decoder.decode(deskOf(core).first)]
    : gridsIn(deskOf(core).all.subarray(0, count * CELLS), [], 'grid');

/** @type {(core: Bindings, count: number) => (string | null)[]} */
const answersOf = (core, count) =>
  gridsOf(core, count).map((grid) => (grid[0] === '.' ? null : grid));

/** @type {(core: Bindings, count: number) => number[]} */
const countsOf = (core, count) =>
  count === 1 ? [deskOf(core).counts[0]] : Array.from(deskOf(core).counts.subarray(0, count));

/** @type {(core: Bindings, puzzles: unknown) => unknown} */
export const solveGrids = (core, puzzles) => onDesk(core, puzzles, core.solveDesk, answersOf);

/** @type {(core: Bindings, puzzles: unknown) => unknown} */
export const canonicalGrids = (core, puzzles) => onDesk(core, puzzles, core.canonicalDesk, gridsOf);

/** @type {(core: Bindings, puzzles: unknown, limit: number) => unknown} */
export const countGrids = (core, puzzles, limit) =>
  onDesk(core, puzzles, (count) => core.countDesk(count, limit), countsOf);
