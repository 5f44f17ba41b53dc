// Saved games, one record a puzzle. The format is in docs/page.md, and must stay readable.

import { readStored, removeStored, store, storedKeys } from '../shell/storage.js';
import { BLANK, CELLS, hasProgress } from './game.js';

const VERSION = 1;
const PREFIX = 'sudoku.game.';
const ALL_MARKS = 511;

/** @typedef {import('./game.js').Game} Game */
/** @typedef {{state: 'saved', game: Game, seconds: number, savedAt: number}} Saved */

/** @param {unknown} value */
const isGrid = (value) => typeof value === 'string' && /^[1-9.]{81}$/.test(value);

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {string} givens
 * @returns {Saved | {state: 'absent' | 'damaged' | 'newer'}}
 */
export function loadRecord(givens) {
  const text = readStored(PREFIX + givens);
  if (text === null) return { state: 'absent' };
  const { version, entries, marks, seconds, savedAt } = parseJson(text);
  if (isCount(version) && version > VERSION) return { state: 'newer' };
  const whole =
    version === VERSION &&
    [givens, entries].every(isGrid) &&
    [seconds, savedAt].every(isCount) &&
    Array.isArray(marks) &&
    marks.length === CELLS.length &&
    marks.every((set) => isCount(set) && set <= ALL_MARKS) &&
    CELLS.every((cell) => givens[cell] === BLANK || entries[cell] === BLANK);
  if (!whole) return { state: 'damaged' };
  return { state: 'saved', game: { givens, entries, marks }, seconds, savedAt };
}

/**
 * @param {Game} game
 * @param {number} seconds
 * @returns {boolean} whether it will outlive the page
 */
export function saveRecord({ givens, entries, marks }, seconds) {
  const record = { version: VERSION, entries, marks, seconds, savedAt: Date.now() };
  return store(PREFIX + givens, JSON.stringify(record));
}

/** @param {string} givens */
export function removeRecord(givens) {
  removeStored(PREFIX + givens);
}

/** Every game in progress, the latest first. */
export function savedGames() {
  return storedKeys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => loadRecord(key.slice(PREFIX.length)))
    .filter((record) => record.state === 'saved')
    .filter((record) => hasProgress(record.game))
    .sort((a, b) => b.savedAt - a.savedAt);
}
