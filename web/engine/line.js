// A puzzle of any rules as one word, RULES:CELLS. Only the core reads the rules.
import { SIZES } from './names.js';

/** @import { Grid } from './types.js' */

/** The character of each digit, from the blank on. */
export const SYMBOLS = '.123456789ABCDEFGHIJKLMNOP';

/** @param {{grid: Grid, rules?: string}} puzzle */
export const lineOf = ({ grid, rules }) => (rules ? `${rules}:${grid}` : grid);

/**
 * The other way, with no checks.
 * @param {string} line
 * @returns {{grid: Grid, rules?: string}}
 */
export function positionOf(line) {
  const colon = line.indexOf(':');
  if (colon >= 0) return { grid: line.slice(colon + 1), rules: line.slice(0, colon) };
  const size = Math.sqrt(line.length);
  const isOtherSize = SIZES.includes(size) && size !== 9;
  return isOtherSize ? { grid: line, rules: `${size}x${size}` } : { grid: line };
}
