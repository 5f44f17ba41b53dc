// What became of one puzzle. It is kept by the puzzle's link, so a restart or a second copy of the
// game changes nothing: help that was had stays had, and the first ending stands.

import { isDay } from '../daily/days.js';
import { Ledger } from '../shell/ledger.js';

/** @import { Level } from '../../engine/types.js' */
/** @import { Kind } from '../rules/kind.js' */

/** @typedef {'hint' | 'check' | 'steps' | 'singles' | 'mistakes'} Aid */

/**
 * @typedef {object} Deal
 * @property {'new' | 'daily' | 'practice' | 'brought'} origin
 * @property {string} topic A daily's day, or the technique to practise; else empty.
 * @property {Level | null} level
 * @property {Kind} kind
 */

/**
 * @typedef {object} Ending
 * @property {boolean} won Else the solution was shown.
 * @property {number} at
 * @property {string} day The player's own, wherever they were then.
 * @property {number} seconds With those before any restart.
 */

/**
 * `hints` counts them by technique.
 * @typedef {Deal & {startedOn: string, aids: Aid[], hints: Record<string, number>,
 *   end: Ending | null}} Result
 */

/** @typedef {Result & {end: Ending, link: string}} Ended */

const ORIGINS = ['new', 'daily', 'practice', 'brought'];

/** @param {Result} result */
export const isHelped = ({ aids }) => aids.length > 0;

/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every((item) => typeof item === 'string');

/** @param {any} found */
const isResult = ({ origin, topic, level, kind, startedOn, aids, hints, end }) =>
  ORIGINS.includes(origin) &&
  [[topic, level ?? ''], kind?.rules, aids].every(isTexts) &&
  (origin !== 'daily' || isDay(topic)) &&
  hints instanceof Object &&
  [kind.size, ...Object.values(hints)].every(Number.isSafeInteger) &&
  isDay(startedOn) &&
  (end === null || (isDay(end?.day) && [end.at, end.seconds].every(Number.isSafeInteger)));

/**
 * @param {Result} ours
 * @param {Result} theirs
 * @returns {Result}
 */
function merged(ours, theirs) {
  const [first, other] =
    (theirs.end?.at ?? Infinity) < (ours.end?.at ?? Infinity) ? [theirs, ours] : [ours, theirs];
  const { origin, topic, level } = ours.origin === 'brought' ? theirs : ours;
  const startedOn = [ours.startedOn, theirs.startedOn].sort()[0];
  const facts = { ...first, origin, topic, level: level ?? ours.level, startedOn };
  if (other.end) return facts;
  const hints = { ...first.hints };
  for (const [id, count] of Object.entries(other.hints)) {
    hints[id] = Math.max(hints[id] ?? 0, count);
  }
  return { ...facts, hints, aids: [...new Set([...first.aids, ...other.aids])] };
}

export const RESULTS = new Ledger('sudoku.result.', isResult, merged);
