// The colours of a cell and of its notes, as the octal digits of one number.

import { changed } from './game.js';

/** @import { Game } from './game.js' */

export const COLOURS = [1, 2, 3, 4, 5, 6];
/** A number has room for no more. */
export const MOST_COLOURED_NOTES = 16;

/**
 * @param {number} colours of one cell
 * @param {number} digit a note, or 0 for the cell itself
 */
export const colourOf = (colours, digit) => Math.floor(colours / 8 ** digit) % 8;

/**
 * Colours the cells, or their note `digit`; takes the colour away if they all have it.
 * @param {Game} game
 * @param {number[]} cells
 * @param {number} digit
 * @param {number} colour
 * @returns {Game}
 */
export function toggleColour(game, cells, digit, colour) {
  const all = cells.every((cell) => colourOf(game.colours[cell], digit) === colour);
  const painted = (/** @type {number} */ old) =>
    old + ((all ? 0 : colour) - colourOf(old, digit)) * 8 ** digit;
  return { ...game, colours: changed(game.colours, cells, painted) };
}

/**
 * @param {Game} game
 * @param {number[]} cells
 * @returns {Game}
 */
export const eraseColours = (game, cells) => ({
  ...game,
  colours: changed(game.colours, cells, () => 0),
});
