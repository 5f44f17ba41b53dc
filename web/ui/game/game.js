// A game as a value, and the moves that make the next one.

import { PEERS } from '../../engine/index.js';

/** @typedef {import('../../engine/types.js').Grid} Grid */
/** @typedef {import('../../engine/types.js').Marks} Marks */
/** @typedef {{givens: Grid, entries: Grid, marks: Marks}} Game */

export const BLANK = '.';
export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const EMPTY_GRID = BLANK.repeat(81);
export const NO_MARKS = CELLS.map(() => 0);

/** @param {number} digit */
export const bitOf = (digit) => 1 << (digit - 1);

/** @param {number} marks of one cell */
export const digitsOf = (marks) => DIGITS.filter((digit) => marks & bitOf(digit));

/** @param {Grid} grid */
export const countFilled = (grid) => grid.replaceAll(BLANK, '').length;

/**
 * @param {Grid} givens
 * @returns {Game}
 */
export const newGame = (givens) => ({ givens, entries: EMPTY_GRID, marks: NO_MARKS });

/** @param {Game} game */
export const hasProgress = (game) => game.entries !== EMPTY_GRID || game.marks.some(Boolean);

/** @param {Game} game */
export const gridOf = ({ givens, entries }) =>
  CELLS.map((cell) => (givens[cell] === BLANK ? entries[cell] : givens[cell])).join('');

/**
 * @param {Game} a
 * @param {Game} b
 */
export const sameGame = (a, b) =>
  a.givens === b.givens && a.entries === b.entries && a.marks.join() === b.marks.join();

/**
 * @param {Grid} grid
 * @param {number} cell
 * @param {number} digit 0 for a blank
 */
const withDigit = (grid, cell, digit) =>
  grid.slice(0, cell) + (digit || BLANK) + grid.slice(cell + 1);

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} marks
 * @returns {Game}
 */
export const setMarks = (game, cell, marks) => ({
  ...game,
  marks: game.marks.map((old, index) => (index === cell ? marks : old)),
});

/**
 * @param {Game} game
 * @param {number} cell
 * @returns {Game}
 */
export const erase = (game, cell) => ({
  ...setMarks(game, cell, 0),
  entries: withDigit(game.entries, cell, 0),
});

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit 0 for a blank
 * @returns {Game}
 */
export const setGiven = (game, cell, digit) => ({
  ...erase(game, cell),
  givens: withDigit(game.givens, cell, digit),
});

/**
 * Also rubs the digit out of the pencil marks of the cell's peers.
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @returns {Game}
 */
export function enter(game, cell, digit) {
  const marks = game.marks.map((old, index) => (index === cell ? 0 : old));
  for (const peer of PEERS[cell]) marks[peer] &= ~bitOf(digit);
  return { ...game, entries: withDigit(game.entries, cell, digit), marks };
}

/**
 * A removal only shows, and only counts for the next hint, as pencil marks: it fills them all in.
 * @param {Game} game
 * @param {import('../../engine/types.js').Step} step
 */
export function applyStep(game, step) {
  const marks = [...(step.removals.length > 0 ? step.marks : game.marks)];
  for (const { cell, digit } of step.removals) marks[cell] &= ~bitOf(digit);
  return step.placements.reduce((next, { cell, digit }) => enter(next, cell, digit), {
    ...game,
    marks,
  });
}
