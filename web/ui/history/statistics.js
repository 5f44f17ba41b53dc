// The figures that follow from the results.

import { daysAfter } from '../daily/days.js';
import { isHelped } from './result.js';

/** @import { Ended, Result } from './result.js' */

/** @typedef {Record<string, Result>} Results */

/**
 * The latest first.
 * @param {Results} results
 * @returns {Ended[]}
 */
export const endedIn = (results) =>
  Object.entries(results)
    .flatMap(([link, { end, ...result }]) => (end ? { ...result, end, link } : []))
    .sort((a, b) => b.end.at - a.end.at);

/** @param {Results} results */
export const winsIn = (results) => endedIn(results).filter(({ end }) => end.won);

/**
 * Equal for games whose times can be compared. A brought puzzle may have come nearly finished.
 * @param {Result} result
 */
export const groupOf = ({ origin, kind }) =>
  origin === 'brought' || origin === 'practice' ? origin : [kind.size, ...kind.rules].join(' ');

/**
 * @param {Ended[]} wins
 * @param {{group: string, level: Result['level'], helped: boolean}} which
 */
export function timesOf(wins, { group, level, helped }) {
  const times = wins
    .filter((win) => groupOf(win) === group && win.level === level && isHelped(win) === helped)
    .map(({ end }) => end.seconds)
    .sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  const median = Math.round((times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2);
  return { count: times.length, best: times[0], median };
}

/**
 * A daily that was begun on its day and won after midnight counts for both days.
 * @param {Ended} win
 */
const daysOf = ({ topic, startedOn, end }) =>
  topic === startedOn && daysAfter(topic, 1) === end.day ? [topic, end.day] : [end.day];

/**
 * Days in a row with a win. The current run lasts until today is over.
 * @param {Ended[]} wins
 * @param {string} today
 */
export function streaksOf(wins, today) {
  /** @type {Map<string, number>} */
  const runs = new Map();
  for (const day of wins.flatMap(daysOf).sort()) {
    runs.set(day, (runs.get(daysAfter(day, -1)) ?? 0) + 1);
  }
  const current = runs.get(today) ?? runs.get(daysAfter(today, -1)) ?? 0;
  return { current, longest: Math.max(0, ...runs.values()) };
}

/**
 * The most frequent first.
 * @param {Pick<Result, 'hints'>[]} results
 * @returns {[technique: string, count: number][]}
 */
export function hintsIn(results) {
  const counts = new Map();
  for (const [id, count] of results.flatMap(({ hints }) => Object.entries(hints))) {
    counts.set(id, (counts.get(id) ?? 0) + count);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}
