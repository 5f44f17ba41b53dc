// Places in a picture of the board, where a cell is 100 units square.

import { symbolOf } from '../game/game.js';
import { layoutOf } from '../game/layouts.js';

export const CELL = 100;
/** Between the candidates of a classic cell, for which the drawings are measured. */
const USUAL_PITCH = 30;
const LARGEST_SCALE = 1.25;
/** The part of a cell that notes may use. A cage's outline and its sum leave less. */
const OPEN_ROOM = { width: 90, height: 90, drop: 0 };
const CAGED_ROOM = { width: 80, height: 69, drop: 8 };

/** @typedef {{x: number, y: number}} Point */
/** @typedef {ReturnType<typeof geometryOf>} Geometry */

/** @param {number} cell */
export const rowOf = (cell, size = 9) => Math.floor(cell / size);

/** @param {number} cell */
export const columnOf = (cell, size = 9) => cell % size;

/** @param {import('../game/layouts.js').Ruled} board */
export function geometryOf(board) {
  const layout = layoutOf(board);
  const { size } = layout;
  const isCaged = layout.cages.length > 0;
  const room = isCaged ? CAGED_ROOM : OPEN_ROOM;
  const columns = Math.ceil(Math.sqrt(size));
  const rows = Math.ceil(size / columns);
  const [across, down] = [room.width / columns, room.height / rows];
  // Digits that are added up are shown as numbers, which are wider than letters.
  const hasNumbers = isCaged && size > 9;

  /** @param {number} cell */
  const centreOf = (cell) => ({
    x: (columnOf(cell, size) + 0.5) * CELL,
    y: (rowOf(cell, size) + 0.5) * CELL,
  });

  return {
    layout,
    size,
    room,
    side: size * CELL,
    viewBox: `0 0 ${size * CELL} ${size * CELL}`,
    /** Of notes, and of what is drawn around them. */
    scale: Math.min(
      Math.min(hasNumbers ? across * 0.72 : across, down) / USUAL_PITCH,
      LARGEST_SCALE,
    ),
    hasNumbers,
    centreOf,

    /** @param {import('../../engine/types.js').Candidate} candidate */
    placeOf({ cell, digit }) {
      const { x, y } = centreOf(cell);
      return {
        x: x + (columnOf(digit - 1, columns) - (columns - 1) / 2) * across,
        y: y + (rowOf(digit - 1, columns) - (rows - 1) / 2) * down + room.drop,
      };
    },

    /** @param {number} cell */
    cellName: (cell) => `r${rowOf(cell, size) + 1}c${columnOf(cell, size) + 1}`,

    /** @param {number} digit */
    digitName: (digit) => (hasNumbers ? String(digit) : symbolOf(digit)),
  };
}
