// A saved game as text. Every version must stay readable: see docs/architecture.md.

import { SIZES } from '../../engine/names.js';
import { MOST_COLOURED_NOTES } from './colours.js';
import { allMarks, BLANK, CELLS, digitOf, gameFrom, LAYERS, NO_MARKS } from './game.js';
import { sizeOf } from './layouts.js';
import { parseJson } from '../shell/storage.js';

/** @import { Patch } from './history.js' */

const VERSION = 3;
const RESTART_IN_VERSION_2 = 8;
const RULES_IN_A_MOVE = 12;

/**
 * The largest value of each member that a move can change: LAYERS, and then `restartedAt`,
 * `candidates`, `checkpoint`, `rules` and `sketch`.
 * @param {number} size
 */
function largestValues(size) {
  const notes = Array(4).fill(allMarks(size));
  const colours = 8 ** (Math.min(size, MOST_COLOURED_NOTES) + 1) - 1;
  return [size, size, ...notes, 1, colours, 1, Infinity, allMarks(size), 1, 0, size + 1];
}

/**
 * @typedef {object} Progress
 * @property {number} played Whole seconds, those before a restart included. It never falls.
 * @property {boolean} editing Whether the givens are being changed.
 * @property {boolean} fromPicture
 * @property {number} revision Counts the changes, so that the later of two copies is known.
 * @property {number} savedAt
 */

/** @typedef {import('./history.js').History & Progress} Saved */

/**
 * @param {unknown} value
 * @param {number} size
 */
const isGrid = (value, size) =>
  typeof value === 'string' &&
  value.length === size ** 2 &&
  [...value].every((symbol) => /[1-9A-P.]/.test(symbol) && digitOf(symbol) <= size);

/** @param {unknown} value */
const isCount = (value, most = Infinity) =>
  Number.isSafeInteger(value) && Number(value) >= 0 && Number(value) <= most;

/**
 * @param {unknown} value
 * @param {number} size
 * @param {number} most
 */
const isLayer = (value, size, most) =>
  Array.isArray(value) && value.length === size ** 2 && value.every((n) => isCount(n, most));

/**
 * @param {any[][]} changes
 * @param {number} size
 */
function areInRange(changes, size) {
  const largest = largestValues(size);
  return changes.every(
    ([layer, cell, value]) =>
      isCount(layer, largest.length - 1) &&
      isCount(cell, size ** 2 - 1) &&
      (layer === RULES_IN_A_MOVE ? typeof value === 'string' : isCount(value, largest[layer])),
  );
}

/** @param {unknown} value */
const isPatchList = (value) =>
  Array.isArray(value) &&
  value.every((patch) => Array.isArray(patch) && patch.every(Array.isArray));

/** @param {any} game */
export function isGame(game) {
  const size = SIZES.find((each) => each ** 2 === game.givens?.length);
  if (!size || typeof game.rules !== 'string' || (!game.rules && size !== 9)) return false;
  const largest = largestValues(size);
  return (
    LAYERS.every((name, at) =>
      ['givens', 'entries'].includes(name)
        ? isGrid(game[name], size)
        : isLayer(game[name], size, largest[at]),
    ) &&
    (game.candidates === null || isLayer(game.candidates, size, allMarks(size))) &&
    (game.sketch === null || isLayer(game.sketch, size, size + 1)) &&
    isCount(game.restartedAt) &&
    isCount(game.checkpoint, 1) &&
    [...game.givens].every((given, cell) => given === BLANK || game.entries[cell] === BLANK)
  );
}

/**
 * Version 1 had its givens in its key, one kind of notes and no undo history.
 * @param {string} grid
 * @param {any} record
 */
function fromVersion1(grid, { entries, marks, seconds, savedAt }) {
  if (!isGrid(grid, 9) || !isGrid(entries, 9) || !isLayer(marks, 9, allMarks(9))) return {};
  const isBare = (/** @type {number} */ cell) =>
    grid[cell] === BLANK && entries[cell] === BLANK && !marks[cell];
  const game = gameFrom({ grid, entries, marks, sparseNotes: CELLS.some(isBare) });
  return { ...game, version: 2, seconds, savedAt, editing: false, revision: 0, undo: [], redo: [] };
}

/**
 * Version 2 knew only classic Sudoku, and its restarts had the number that `doubtful` has now.
 * @param {any} record
 */
function fromVersion2({ undo, redo, ...record }) {
  if (![undo, redo].every(isPatchList)) return {};
  if ([...undo, ...redo].flat().some(([layer]) => layer > RESTART_IN_VERSION_2)) return {};
  /** @param {Patch} patch */
  const renumbered = (patch) =>
    patch.map(([layer, ...rest]) => [layer < RESTART_IN_VERSION_2 ? layer : layer + 1, ...rest]);
  const history = { undo: undo.map(renumbered), redo: redo.map(renumbered) };
  const added = { rules: '', sketch: null, doubtful: NO_MARKS, checkpoint: 0, fromPicture: false };
  return { ...record, ...history, ...added, version: 3 };
}

/**
 * @param {string} id
 * @param {string} text
 * @returns {Saved | 'damaged' | 'newer'}
 */
export function readRecord(id, text) {
  const found = parseJson(text);
  if (isCount(found.version) && found.version > VERSION) return 'newer';
  const second = found.version === 1 ? fromVersion1(id, found) : found;
  const record = second.version === 2 ? fromVersion2(second) : second;
  const { version, seconds, savedAt, editing, fromPicture, revision, undo, redo, ...game } = record;
  const whole =
    version === VERSION &&
    isGame(game) &&
    [seconds, savedAt, revision].every((value) => isCount(value)) &&
    [undo, redo].every((list) => isPatchList(list) && areInRange(list.flat(), sizeOf(game)));
  if (!whole) return 'damaged';
  const played = seconds + game.restartedAt;
  const flags = { editing: Boolean(editing), fromPicture: Boolean(fromPicture) };
  return { game, past: undo, future: redo, played, ...flags, revision, savedAt };
}

/** @param {Saved} saved */
export function recordText({
  game,
  past,
  future,
  played,
  editing,
  fromPicture,
  revision,
  savedAt,
}) {
  const seconds = played - game.restartedAt;
  const facts = { seconds, savedAt, editing, fromPicture, revision };
  return JSON.stringify({ version: VERSION, ...game, ...facts, undo: past, redo: future });
}
