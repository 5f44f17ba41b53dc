// A saved game as text. The format is in docs/page.md, and every version must stay readable.

import { ALL_MARKS, BLANK, CELLS, gameFrom, LAYERS } from './game.js';
import { RESTART } from './history.js';

const VERSION = 2;
/** The largest value in each of LAYERS, and then of `restartedAt`. */
const LARGEST = [9, 9, ALL_MARKS, ALL_MARKS, ALL_MARKS, ALL_MARKS, 1, 8 ** 10 - 1, Infinity];

/**
 * @typedef {object} Progress
 * @property {number} played Whole seconds, those before a restart included. It never falls.
 * @property {boolean} editing Whether the givens are being changed.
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

/** @param {any} change */
const isChange = (change) =>
  Array.isArray(change) &&
  isCount(change[0], RESTART) &&
  isCount(change[1], CELLS.length - 1) &&
  isCount(change[2], LARGEST[change[0]]);

/** @param {unknown} value */
const isPatchList = (value) =>
  Array.isArray(value) && value.every((patch) => Array.isArray(patch) && patch.every(isChange));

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
 * @param {string} id
 * @param {string} text
 * @returns {Saved | 'damaged' | 'newer'}
 */
export function readRecord(id, text) {
  const found = parseJson(text);
  if (isCount(found.version) && found.version > VERSION) return 'newer';
  const record = found.version === 1 ? fromVersion1(id, found) : found;
  const { version, seconds, savedAt, editing, revision, undo, redo, ...game } = record;
  const whole =
    version === VERSION &&
    isGame(game) &&
    [seconds, savedAt, revision].every((value) => isCount(value)) &&
    [undo, redo].every(isPatchList);
  if (!whole) return 'damaged';
  const played = seconds + game.restartedAt;
  return { game, past: undo, future: redo, played, editing: Boolean(editing), revision, savedAt };
}

/** @param {Saved} saved */
export function recordText({ game, past, future, played, editing, revision, savedAt }) {
  const seconds = played - game.restartedAt;
  const facts = { seconds, savedAt, editing, revision };
  return JSON.stringify({ version: VERSION, ...game, ...facts, undo: past, redo: future });
}
