import { EngineError } from '../engine/errors.js';
import { CELLS, checkedGrid } from '../engine/values.js';

/** @import * as api from './api.js' */

const ALL_DIGITS = 0x1ff;

/**
 * @param {unknown} value
 * @returns {value is api.Position}
 */
export const isPosition = (value) =>
  typeof value === 'object' && value !== null && 'puzzle' in value;

/** @param {unknown} set */
const isSetOfDigits = (set) => typeof set === 'number' && (set & ALL_DIGITS) === set;

/**
 * A grid or a position, as the core takes it.
 * @param {api.Grid | api.Position} input
 * @returns {import('../engine/types.js').Puzzle}
 */
export function checkedPosition(input) {
  if (!isPosition(input)) return checkedGrid(input);
  const { puzzle, entries, marks, marksArePuzzle } = input;
  const areMarks = marks?.length === CELLS && Array.from(marks).every(isSetOfDigits);
  if (marks !== undefined && !areMarks) {
    throw new EngineError('invalid', 'expected 81 numbers, each from 0 to 511', 'marks');
  }
  return {
    grid: checkedGrid(puzzle),
    entries: entries === undefined ? undefined : checkedGrid(entries, 'entries'),
    marks: marks && Array.from(marks),
    marksArePuzzle: marksArePuzzle === true,
  };
}
