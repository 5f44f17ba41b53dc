// Records that were read, packed so that a million of them pass between workers quickly.
import { CELLS, gridsIn } from './values.js';

/** @import { Batch } from './bindings.js' */
/** @import { Grid, ReadPuzzle } from './types.js' */

/** The line of a record that could not be read. */
const FAULTY = 0;

/** @param {Batch} batch */
export function puzzleCount({ lines }) {
  return lines.includes(FAULTY) ? lines.filter((line) => line !== FAULTY).length : lines.length;
}

/**
 * A copy of some records.
 * @param {Batch} batch
 * @param {number} start
 * @param {number} end
 * @returns {Batch}
 */
export const sliceOf = ({ first, cells, lines, extras }, start, end) => ({
  first: first + start,
  cells: cells.slice(start * CELLS, end * CELLS),
  lines: lines.slice(start, end),
  extras: extras.filter(({ number }) => number >= first + start && number < first + end),
});

/**
 * Without the faulty ones.
 * @param {Batch} batch
 * @returns {ReadPuzzle[]}
 */
export function recordsIn({ first, cells, lines, extras }) {
  const records = gridsIn(cells).map((grid, k) => ({ grid, line: lines[k], number: first + k }));
  for (const extra of extras) Object.assign(records[extra.number - first], extra);
  return records.filter(({ line }) => line !== FAULTY);
}

/**
 * Puts other givens in place of the puzzles that have these numbers. A faulty record stays one.
 * @param {Batch} batch
 * @param {Map<number, Grid>} mended
 */
export function mend(batch, mended) {
  for (const [number, grid] of mended) {
    const index = number - batch.first;
    if ((batch.lines[index] ?? FAULTY) === FAULTY) continue;
    batch.cells.set(
      Array.from(grid, (character) => Number(character) || 0),
      index * CELLS,
    );
    batch.extras = batch.extras.filter((extra) => extra.number !== number);
  }
}
