// The player's notes in a picture of the board.

import { blanksOf, colourOf, digitsOf } from '../game/game.js';
import { svg } from '../shell/dom.js';
import { centreOf, placeOf } from './geometry.js';

/** From a cell's centre to its corner notes. */
const [CORNER_X, CORNER_Y] = [33, 32];
/** Centre notes stand this far apart, or closer and smaller so as to fit the line. */
const [PITCH, LINE] = [17, 88];

/**
 * @typedef {object} Note
 * @property {number} digit
 * @property {number} x
 * @property {number} y
 * @property {string} kind A class in notes.css.
 * @property {number} width
 */

/**
 * They go along the top and the bottom, so that the first four take the corners.
 * @param {number} cell
 * @param {number[]} digits
 * @returns {Note[]}
 */
function cornerNotes(cell, digits) {
  const { x, y } = centreOf(cell);
  const above = Math.max(2, Math.ceil(digits.length / 2));
  return digits.map((digit, at) => ({
    digit,
    x: x - CORNER_X + (2 * CORNER_X * (at % above)) / (above - 1),
    y: y + (at < above ? -CORNER_Y : CORNER_Y),
    kind: 'corner',
    width: Math.min(28, LINE / above),
  }));
}

/**
 * @param {number} cell
 * @param {number[]} digits
 * @returns {Note[]}
 */
function centreNotes(cell, digits) {
  const { x, y } = centreOf(cell);
  const width = Math.min(PITCH, LINE / digits.length);
  const kind = digits.length > 7 ? 'centre tight' : width < PITCH ? 'centre close' : 'centre';
  return digits.map((digit, at) => ({
    digit,
    x: x + (at - (digits.length - 1) / 2) * width,
    y,
    kind,
    width,
  }));
}

/**
 * Candidates that were filled in keep fixed places, where a digit is easy to follow.
 * @param {number} cell
 * @param {number[]} digits
 * @returns {Note[]}
 */
const placedNotes = (cell, digits) =>
  digits.map((digit) => ({ digit, ...placeOf({ cell, digit }), kind: 'fixed', width: 28 }));

/**
 * @param {Note} note
 * @param {string} look
 */
function drawNote({ digit, x, y, kind, width }, look) {
  const text = svg('text', { x, y, dy: '0.35em', class: kind }, String(digit));
  if (!look) return text;
  const patch = svg('rect', { x: x - width / 2, y: y - 14, width, height: 28, rx: width / 2 });
  return svg('g', { class: look }, patch, text);
}

/**
 * @param {Pick<import('./board.js').Scene, 'grid' | 'marks' | 'corners' | 'filled' | 'colours'>} scene
 * @param {number} [litDigit] its notes stand out
 */
export const drawNotes = ({ grid, marks, corners, filled, colours }, litDigit) =>
  blanksOf(grid).flatMap((cell) => {
    const lay = filled[cell] && !corners[cell] ? placedNotes : centreNotes;
    const notes = [
      ...lay(cell, digitsOf(marks[cell])),
      ...cornerNotes(cell, digitsOf(corners[cell])),
    ];
    return notes.map((note) => {
      const colour = colourOf(colours[cell], note.digit);
      return drawNote(
        note,
        colour ? `tinted colour-${colour}` : note.digit === litDigit ? 'same' : '',
      );
    });
  });
