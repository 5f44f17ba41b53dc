// Records that were read, packed so that a million of them pass between workers quickly.
import { extraOf, PLACEHOLDER } from './run.js';
import { CELLS } from './values.js';

/** @import { Batch } from './bindings.js' */
/** @import { Grid, ReadPuzzle } from './types.js' */

/** The line of a record that could not be read. */
const FAULTY = 0;
/** Byte k of a record holds cell k in its low half, and cell k + MIDDLE_CELL in its high half. */
const MIDDLE_CELL = 40;
export const RECORD_BYTES = MIDDLE_CELL + 1;
const CHARACTERS = new TextEncoder().encode('.123456789');

/** @param {Grid} grid */
function packed(grid) {
  const digits = Array.from(grid, (character) => Number(character) || 0);
  return digits.slice(0, RECORD_BYTES).map((low, k) => low | (digits[k + MIDDLE_CELL] << 4));
}

/** @param {Uint8Array} cells */
function gridsIn(cells) {
  const length = cells.length / RECORD_BYTES;
  const characters = new Uint8Array(length * CELLS);
  for (let record = 0; record < length; record++) {
    for (let k = 0; k < RECORD_BYTES; k++) {
      const byte = cells[record * RECORD_BYTES + k];
      characters[record * CELLS + k] = CHARACTERS[byte & 0xf];
      characters[record * CELLS + k + MIDDLE_CELL] = CHARACTERS[byte >> 4];
    }
  }
  const text = new TextDecoder().decode(characters);
  return Array.from({ length }, (_, record) => text.slice(record * CELLS, (record + 1) * CELLS));
}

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
  cells: cells.slice(start * RECORD_BYTES, end * RECORD_BYTES),
  lines: lines.slice(start, end),
  extras: extras.filter(({ number }) => number >= first + start && number < first + end),
});

/**
 * Without the faulty ones.
 * @param {Batch} batch
 * @returns {(ReadPuzzle & {text?: string})[]} One that is not classic also has its line.
 */
export function recordsIn({ first, cells, lines, extras }) {
  const records = gridsIn(cells).map((grid, k) => ({ grid, line: lines[k], number: first + k }));
  for (const extra of extras) Object.assign(records[extra.number - first], extra);
  return records.filter(({ line }) => line !== FAULTY);
}

/**
 * Puts these puzzles in place of the records that have their numbers, faulty or not.
 * @param {Batch} batch
 * @param {ReadPuzzle[]} mended
 */
export function mend(batch, mended) {
  for (const { line, number, ...puzzle } of mended) {
    const index = number - batch.first;
    if (index < 0 || index >= batch.lines.length) continue;
    batch.cells.set(packed(puzzle.rules ? PLACEHOLDER : puzzle.grid), index * RECORD_BYTES);
    batch.lines[index] = line;
    batch.extras = batch.extras.filter((extra) => extra.number !== number);
    if (puzzle.marks || puzzle.entries || puzzle.rules) batch.extras.push(extraOf(puzzle, number));
    batch.extras.sort((a, b) => a.number - b.number);
  }
}
