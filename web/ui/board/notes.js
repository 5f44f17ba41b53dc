// The player's notes in a picture of the board.

import { colourOf } from '../game/colours.js';
import { blanksOf, digitsOf } from '../game/game.js';
import { svg } from '../shell/dom.js';

/** @import { Geometry } from './geometry.js' */

/** From the edge of the room for notes to the middle of a corner note. */
const [CORNER_X, CORNER_Y] = [12, 13];
/** Centre notes stand this far apart, or closer and smaller so as to fit the line. */
const PITCH = 17;
const PATCH = 28;
/** More figures than these cannot be read in one line. */
const MOST_IN_A_LINE = 9;

/**
 * @typedef {object} Note
 * @property {number} digit
 * @property {number} x
 * @property {number} y
 * @property {string} kind A class in notes.css.
 * @property {number} width
 */

/** @typedef {(geometry: Geometry, cell: number, digits: number[]) => Note[]} Laying */

/**
 * They go along the top and the bottom, so that the first four take the corners.
 * @type {Laying}
 */
function cornerNotes({ centreOf, room, scale }, cell, digits) {
  const { x, y } = centreOf(cell);
  const [aside, up] = [room.width / 2 - CORNER_X, room.height / 2 - CORNER_Y];
  const above = Math.max(2, Math.ceil(digits.length / 2));
  return digits.map((digit, at) => ({
    digit,
    x: x - aside + (2 * aside * (at % above)) / (above - 1),
    y: y + room.drop + (at < above ? -up : up),
    kind: 'corner',
    width: Math.min(PATCH * scale, room.width / above),
  }));
}

/** @type {Laying} */
function centreNotes({ centreOf, room, hasNumbers }, cell, digits) {
  const { x, y } = centreOf(cell);
  const figures = hasNumbers ? 2 : 1;
  const width = Math.min(PITCH * figures, (room.width - 2) / digits.length);
  const [isClose, isTight] = [width < PITCH * figures, width < 12 * figures];
  return digits.map((digit, at) => ({
    digit,
    x: x + (at - (digits.length - 1) / 2) * width,
    y: y + room.drop,
    kind: isTight ? 'centre tight' : isClose ? 'centre close' : 'centre',
    width,
  }));
}

/**
 * Candidates that were filled in keep fixed places, where a digit is easy to follow.
 * @type {Laying}
 */
const placedNotes = ({ placeOf, scale }, cell, digits) =>
  digits.map((digit) => ({
    digit,
    ...placeOf({ cell, digit }),
    kind: 'fixed',
    width: PATCH * scale,
  }));

/**
 * @param {Geometry} geometry
 * @param {Note} note
 * @param {string} look
 */
function drawNote({ digitName, scale }, { digit, x, y, kind, width }, look) {
  const text = svg('text', { x, y, dy: '0.35em', class: kind }, digitName(digit));
  if (!look) return text;
  const height = kind.startsWith('centre') ? PATCH : PATCH * scale;
  const patch = svg('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: width / 2 });
  return svg('g', { class: look }, patch, text);
}

/**
 * @param {Geometry} geometry
 * @param {Pick<import('./board.js').Scene, 'grid' | 'marks' | 'corners' | 'filled' | 'colours'>} scene
 * @param {number} [litDigit] its notes stand out
 */
export const drawNotes = (geometry, { grid, marks, corners, filled, colours }, litDigit) =>
  blanksOf(grid).flatMap((cell) => {
    if (!marks[cell] && !corners[cell]) return [];
    const digits = digitsOf(marks[cell]);
    const crowded = digits.length * (geometry.hasNumbers ? 2 : 1) > MOST_IN_A_LINE;
    const lay = crowded || (filled[cell] && !corners[cell]) ? placedNotes : centreNotes;
    const notes = [
      ...lay(geometry, cell, digits),
      ...cornerNotes(geometry, cell, digitsOf(corners[cell])),
    ];
    return notes.map((note) => {
      const colour = colourOf(colours[cell], note.digit);
      const look = colour ? `tinted colour-${colour}` : note.digit === litDigit ? 'same' : '';
      return drawNote(geometry, note, look);
    });
  });
