// Places in a picture of the board, which is 900 units square.

import { UNITS } from '../../engine/units.js';
import { svg } from '../shell/dom.js';

export const CELL = 100;
export const VIEW_BOX = '0 0 900 900';
const MARK_PITCH = 30;
const FIRST_UNIT = { row: 0, column: 9, box: 18 };

/** @typedef {{x: number, y: number}} Point */

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);

/** @param {number} cell */
export const columnOf = (cell) => cell % 9;

/** @param {number} cell */
export const boxOf = (cell) => 3 * Math.floor(rowOf(cell) / 3) + Math.floor(columnOf(cell) / 3);

/** @param {import('../../engine/types.js').Step['units'][number]} unit */
export const cellsOfUnit = ({ kind, index }) => UNITS[FIRST_UNIT[kind] + index];

/** @param {number} cell */
export const cellName = (cell) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** @param {number} cell */
export const centreOf = (cell) => ({
  x: (columnOf(cell) + 0.5) * CELL,
  y: (rowOf(cell) + 0.5) * CELL,
});

/** @param {import('../../engine/types.js').Candidate} candidate */
export function placeOf({ cell, digit }) {
  const { x, y } = centreOf(cell);
  return {
    x: x + (((digit - 1) % 3) - 1) * MARK_PITCH,
    y: y + (Math.floor((digit - 1) / 3) - 1) * MARK_PITCH,
  };
}

/** @param {number[]} thick the lines to draw heavy, from 0 to 9 */
export function gridLines(thick) {
  /** @param {number[]} lines */
  const pathOf = (lines) => lines.map((at) => `M${at * CELL} 0v900M0 ${at * CELL}h900`).join('');
  return svg(
    'g',
    { class: 'lines' },
    svg('path', { d: pathOf([1, 2, 4, 5, 7, 8]) }),
    svg('path', { class: 'thick', d: pathOf(thick) }),
  );
}
