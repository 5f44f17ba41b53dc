// A saved game as text. The format is in docs/page.md, and every version must stay readable.

import { ALL_MARKS, BLANK, CELLS, gameFrom, LAYERS, NO_MARKS } from './game.js';

/** @import { Patch } from './history.js' */

const VERSION = 3;
/** The largest value in each of LAYERS, and then of `restartedAt` and `candidates`. */
const LARGEST = [
  9,
  9,
  ALL_MARKS,
  ALL_MARKS,
  ALL_MARKS,
  ALL_MARKS,
  1,
  8 ** 10 - 1,
  1,
  Infinity,
  ALL_MARKS,
];
const RESTART_IN_VERSION_2 = 8;

/**
 * @typedef {object} Progress
 * @property {number} played Whole seconds, those before a restart included. It never falls.
 * @property {boolean} editing Whether the givens are being changed.
 * @property {boolean} fromPicture
 * @property {number} revision Counts the changes, so that the later of two copies is known.
 * @property {number} savedAt
 */

/** @typedef {import('./history.js').History & Progress} Saved */

/** @param {unknown} value */
const isGrid = (value) => typeof value === 'string' && /^[1-9.]{81}$/.test(value);

/** @param {unknown} value */
const isCount = (value, most = Infinity) =>
  Number.isSafeInteger(value) && Number(value) >= 0 && Number(value) <= most;

/**
 * @param {unknown} value
 * @param {number} most
 */
const isLayer = (value, most) =>
  Array.isArray(value) && value.length === CELLS.length && value.every((n) => isCount(n, most));

/** @param {number[]} change */
const isInRange = ([layer, cell, value]) =>
  isCount(layer, LARGEST.length - 1) &&
  isCount(cell, CELLS.length - 1) &&
  isCount(value, LARGEST[layer]);

/** @param {unknown} value */
const isPatchList = (value) =>
  Array.isArray(value) &&
  value.every((patch) => Array.isArray(patch) && patch.every(Array.isArray));

/** @param {any} game */
export const isGame = (game) =>
  [game.givens, game.entries].every(isGrid) &&
  LAYERS.every(
    (name, at) => ['givens', 'entries'].includes(name) || isLayer(game[name], LARGEST[at]),
  ) &&
  (game.candidates === null || isLayer(game.candidates, ALL_MARKS)) &&
  isCount(game.restartedAt) &&
  CELLS.every((cell) => game.givens[cell] === BLANK || game.entries[cell] === BLANK);

/** @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/**
 * Version 1 had its givens in its key, one kind of notes and no undo history.
 * @param {string} grid
 * @param {any} record
 */
function fromVersion1(grid, { entries, marks, seconds, savedAt }) {
  if (![grid, entries].every(isGrid) || !isLayer(marks, ALL_MARKS)) return {};
  const isBare = (/** @type {number} */ cell) =>
    grid[cell] === BLANK && entries[cell] === BLANK && !marks[cell];
  const game = gameFrom({ grid, entries, marks, sparseNotes: CELLS.some(isBare) });
  return { ...game, version: 2, seconds, savedAt, editing: false, revision: 0, undo: [], redo: [] };
}

/**
 * Version 2 knew nothing of pictures, so its restarts had the number that `doubtful` has now.
 * @param {any} record
 */
function fromVersion2({ undo, redo, ...record }) {
  if (![undo, redo].every(isPatchList)) return {};
  /** @param {Patch} patch */
  const renumbered = (patch) =>
    patch.map(([layer, ...rest]) => [layer < RESTART_IN_VERSION_2 ? layer : layer + 1, ...rest]);
  const history = { undo: undo.map(renumbered), redo: redo.map(renumbered) };
  return { ...record, ...history, version: 3, doubtful: NO_MARKS, fromPicture: false };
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
    [undo, redo].every((list) => isPatchList(list) && list.flat().every(isInRange));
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
