import { BLANK, CELLS, countFilled, gameFrom, gridOf, hasProgress } from '../game/game.js';

/** @import { Game } from '../game/game.js' */

/** A post may give its puzzle as a line, as a grid, and as the candidates where it is stuck. */
const MOST_REPEATS = 3;

/**
 * @param {Game} first
 * @param {Game} next
 * @returns {Game | null} the fuller of the two, if they are one puzzle
 */
function joined(first, next) {
  if (first.rules !== next.rules) return null;
  if (first.candidates) return next.candidates ? null : joined(next, first);
  if (!next.candidates) {
    if (first.givens !== next.givens) return null;
    if (!hasProgress(next)) return first;
    return hasProgress(first) ? null : next;
  }
  const grid = gridOf(next);
  const given = (/** @type {number} */ cell) => first.givens[cell] !== BLANK;
  const continues = CELLS.every((cell) => !given(cell) || first.givens[cell] === grid[cell]);
  if (!continues || hasProgress(first) || countFilled(first.givens) === 0) return null;
  const entries = CELLS.map((cell) => (given(cell) ? BLANK : grid[cell])).join('');
  return gameFrom({ grid: first.givens, entries, marks: next.marks });
}

/**
 * @param {import('../../engine/types.js').Reading} reading with at least one puzzle
 * @param {string | File} input a file's records each count, since its answers must keep their places
 * @returns {Game | null} null if there are several
 */
export function onlyGameIn({ puzzles, total, errors }, input) {
  if (total === 1 && (errors === 0 || typeof input === 'string')) return gameFrom(puzzles[0]);
  if (total > MOST_REPEATS || errors > 0 || typeof input !== 'string') return null;
  /** @type {(Game | null)[]} */
  const games = puzzles.map(gameFrom);
  return games.reduce((first, next) => first && next && joined(first, next));
}
