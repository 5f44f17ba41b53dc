// A cell in words, for a screen reader.

import { colourOf } from '../game/colours.js';
import { BLANK, digitOf, digitsOf } from '../game/game.js';
import { cageAt } from '../game/layouts.js';
import { say } from '../words/words.js';
import { columnOf, rowOf } from './geometry.js';

/** @import { Word } from '../words/words.js' */
/** @import { Scene } from './board.js' */
/** @import { Geometry } from './geometry.js' */

/** @type {Record<string, Word | undefined>} Rows, columns and boxes go without saying. */
const HOUSE_WORDS = { region: 'inRegion', diagonal: 'onDiagonal', window: 'inWindow' };

/**
 * @param {Scene} scene
 * @param {number} cell
 */
export const flagsOf = ({ flags }, cell) =>
  Object.entries(flags).flatMap(([flag, cells]) => (cells.includes(cell) ? flag : []));

/**
 * @param {Geometry} geometry
 * @param {number} cell
 */
function placesOf({ layout, cellName }, cell) {
  const houses = layout.houses.flatMap(({ kind, index, cells }) => {
    const word = HOUSE_WORDS[kind];
    return word && cells.includes(cell) ? say(word, { number: index + 1 }) : [];
  });
  const cage = cageAt(layout, cell);
  if (!cage) return houses;
  return [...houses, say('inCage', { sum: cage.sum, cells: cage.cells.map(cellName).join(' ') })];
}

/**
 * @param {Geometry} geometry
 * @param {Scene} scene
 * @param {number} cell
 */
export function describeCell(geometry, scene, cell) {
  const { givens, grid, marks, corners, colours } = scene;
  const { size, digitName } = geometry;
  const blank = grid[cell] === BLANK;
  /** @param {number} digit */
  const colour = (digit) => {
    const index = colourOf(colours[cell], digit);
    return index > 0 && say(/** @type {Word} */ (`colour${index}`));
  };
  /** @type {(word: Word, set: number) => string | false} */
  const notes = (word, set) => {
    const digits = digitsOf(set).flatMap((digit) => [digitName(digit), colour(digit) || []].flat());
    return blank && set > 0 && say(word, { digits: digits.join(' ') });
  };
  const parts = [
    blank ? say('cellEmpty') : digitName(digitOf(grid[cell])),
    givens[cell] !== BLANK && say('given'),
    colour(0),
    notes('cellMarks', marks[cell]),
    notes('cellCorners', corners[cell]),
    ...flagsOf(scene, cell).map((flag) => flag !== 'unit' && say(/** @type {Word} */ (flag))),
    ...placesOf(geometry, cell),
  ];
  const content = parts.filter(Boolean).join(say('comma'));
  return say('cell', { row: rowOf(cell, size) + 1, column: columnOf(cell, size) + 1, content });
}
