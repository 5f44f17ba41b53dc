/** @import { House, Layout } from './types.js' */

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/**
 * @param {House['kind']} kind
 * @param {(house: number, place: number) => number} cellOf
 */
const nineHouses = (kind, cellOf) =>
  NINE.map((index) => ({ kind, index, cells: NINE.map((place) => cellOf(index, place)) }));

/** @param {number} index The place of a box in the board, or of a cell in its box. */
const offsetOf = (index) => Math.floor(index / 3) * 9 + (index % 3);

/**
 * What `layout` gives for classic Sudoku, for a board that is drawn before the core has loaded.
 * @type {Layout}
 */
export const CLASSIC = {
  rules: '',
  size: 9,
  boxRows: 3,
  diagonal: false,
  windoku: false,
  regions: [],
  cages: [],
  houses: [
    ...nineHouses('row', (row, place) => row * 9 + place),
    ...nineHouses('column', (column, place) => place * 9 + column),
    ...nineHouses('box', (box, place) => offsetOf(box) * 3 + offsetOf(place)),
  ],
};
