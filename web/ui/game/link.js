// The part of a link after its "#". The format is in docs/page.md, and must keep working for ever.

import { BLANK, CELLS, fillMarks, isEmpty, newGame, NO_MARKS } from './game.js';
import { gridFrom, numbersOf } from './history.js';
import { isGame } from './record.js';

/** @import { Game } from './game.js' */

const RADIX = 32;
const ZERO = 'z';
/** The layers that a link carries, with the characters that one of their values takes. */
const WIDTHS = /** @type {const} */ ([
  ['entries', 1],
  ['marks', 2],
  ['corners', 2],
  ['filled', 1],
  ['colours', 6],
]);

/**
 * @param {number[]} values
 * @param {number} width
 */
const pack = (values, width) =>
  values
    .map((value) => (value ? value.toString(RADIX).padStart(width, '0') : ZERO))
    .join('')
    .replace(/z+$/, '');

/**
 * @param {string} text
 * @param {number} width
 * @returns {number[]} with a NaN, or of the wrong length, if the text is damaged
 */
function unpack(text, width) {
  const items = text.match(new RegExp(`${ZERO}|[0-9a-v]{${width}}`, 'g')) ?? [];
  if (items.join('') !== text) return [];
  const values = items.map((item) => (item === ZERO ? 0 : parseInt(item, RADIX)));
  return [...values, ...NO_MARKS.slice(values.length)];
}

/**
 * Blanks are written as 0, because chat programs cut dots off the end of a link.
 * @param {Game} game
 */
export function puzzleLink(game) {
  if (isEmpty(game)) return '';
  const candidates = game.candidates ? `&c=${pack(game.candidates, 2)}-0` : '';
  return `p=${game.givens.replaceAll(BLANK, '0')}${candidates}`;
}

/**
 * @param {Game} game
 * @param {number} seconds
 */
export function progressLink(game, seconds) {
  const layers = WIDTHS.map(([name, width]) => pack(numbersOf(game[name]), width));
  return `${puzzleLink(game)}&g=${[...layers, seconds].join('-')}`;
}

/**
 * The puzzle's text, for the engine to read; null if there is none.
 * @param {string} hash
 */
export const linkedText = (hash) => new URLSearchParams(hash).get('p');

/**
 * @param {string} hash
 * @param {Game} start what the engine read from linkedText()
 * @returns {{game: Game, seconds: number} | null} null if the link was cut short or damaged
 */
export function linkedGame(hash, start) {
  const [within, progress] = ['c', 'g'].map((name) =>
    new URLSearchParams(hash).get(name)?.split('-'),
  );
  if (within && within.length !== 2) return null;
  const puzzle = within ? newGame(start.givens, unpack(within[0], 2)) : start;
  if (!progress) return isGame(puzzle) ? { game: puzzle, seconds: 0 } : null;

  const seconds = progress[WIDTHS.length];
  if (!/^\d{1,9}$/.test(seconds ?? '')) return null;
  const [entries, marks, corners, filled, colours] = WIDTHS.map(([, width], at) =>
    unpack(progress[at], width),
  );
  const game = { ...puzzle, entries: gridFrom(entries), marks, corners, filled, colours };
  if (!isGame(game)) return null;
  const complete = CELLS.filter((cell) => filled[cell]);
  return { game: fillMarks(game, marks, complete), seconds: Number(seconds) };
}

/**
 * The part after "#" of a pasted link that holds more than the reader would take from it.
 * @param {string} text
 */
export const linkIn = (text) => /^\s*[^\s#]*#(p=\d{81}&[cg]=\S*)\s*$/.exec(text)?.[1];
