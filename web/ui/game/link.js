// The part of a link after its "#". The format is in docs/page.md, and must keep working for ever.

import { MOST_COLOURED_NOTES } from './colours.js';
import { BLANK, cellsOf, fillMarks, isEmpty, newGame, withRulesText } from './game.js';
import { gridFrom, numbersOf } from './history.js';
import { sizeOf } from './layouts.js';
import { isGame } from './record.js';

/** @import { Game } from './game.js' */

const RADIX = 32;
const ZERO = 'z';
const BITS_A_CHARACTER = 5;

/**
 * The layers that a link carries, with the characters that one of their values takes.
 * @param {Game} game
 */
function widthsFor(game) {
  const size = sizeOf(game);
  const [notes, colours] = [size, 3 * (Math.min(size, MOST_COLOURED_NOTES) + 1)].map((bits) =>
    Math.ceil(bits / BITS_A_CHARACTER),
  );
  return /** @type {const} */ ([
    ['entries', 1],
    ['marks', notes],
    ['corners', notes],
    ['filled', 1],
    ['colours', colours],
  ]);
}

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
 * @param {Game} game
 * @returns {number[]} with a NaN, or of the wrong length, if the text is damaged
 */
function unpack(text, width, { givens }) {
  const items = text.match(new RegExp(`${ZERO}|[0-9a-v]{${width}}`, 'g')) ?? [];
  if (items.join('') !== text) return [];
  const values = items.map((item) => (item === ZERO ? 0 : parseInt(item, RADIX)));
  return [...values, ...cellsOf(givens.slice(values.length)).fill(0)];
}

/**
 * Blanks are written as 0, because chat programs cut dots off the end of a link. A jigsaw
 * that is half drawn has none.
 * @param {Game} game
 */
export function puzzleLink(game) {
  if (isEmpty(game) || game.sketch) return '';
  const candidates = game.candidates ? `&c=${pack(game.candidates, 2)}-0` : '';
  return `p=${withRulesText(game, game.givens.replaceAll(BLANK, '0'))}${candidates}`;
}

/**
 * @param {Game} game
 * @param {number} seconds
 */
export function progressLink(game, seconds) {
  const layers = widthsFor(game).map(([name, width]) => pack(numbersOf(game[name]), width));
  return `${puzzleLink(game)}&g=${[...layers, seconds].join('-')}`;
}

/**
 * The puzzle's text, for the engine to read; null if there is none. Rules have plus signs.
 * @param {string} hash
 */
export const linkedText = (hash) =>
  new URLSearchParams(/:|%3A/i.test(hash) ? hash.replaceAll('+', '%2B') : hash).get('p');

/**
 * @param {string} hash
 * @param {Game} start what the engine read from linkedText()
 * @returns {{game: Game, seconds: number} | null} null if the link was cut short or damaged
 */
export function linkedGame(hash, start) {
  const [within, progress] = ['c', 'g'].map((name) =>
    new URLSearchParams(hash).get(name)?.split('-'),
  );
  if (within && (within.length !== 2 || start.rules)) return null;
  const puzzle = within ? newGame(start.givens, unpack(within[0], 2, start)) : start;
  if (!progress) return isGame(puzzle) ? { game: puzzle, seconds: 0 } : null;

  const widths = widthsFor(start);
  const seconds = progress[widths.length];
  if (!/^\d{1,9}$/.test(seconds ?? '')) return null;
  const [entries, marks, corners, filled, colours] = widths.map(([, width], at) =>
    unpack(progress[at], width, start),
  );
  const game = { ...puzzle, entries: gridFrom(entries), marks, corners, filled, colours };
  if (!isGame(game)) return null;
  const complete = cellsOf(game.givens).filter((cell) => filled[cell]);
  return { game: fillMarks(game, marks, complete), seconds: Number(seconds) };
}

/**
 * The part after "#" of a pasted link that holds more than the reader would take from it.
 * @param {string} text
 */
export const linkIn = (text) =>
  /^\s*[^\s#]*#(p=(?:\d{81}&[cg]=|[^\s&]+(?::|%3A))\S*)\s*$/.exec(text)?.[1];
