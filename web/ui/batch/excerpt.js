// The text of a record that cannot be read. The reader names only the line of its fault, so the
// record is what lies between its neighbours.

import { linesAt, wholeText } from '../source/lines.js';

/** @import { Run, World } from '../state/types.js' */

/** Nine rows, with a border between every two. */
const MOST_LINES = 19;
/** Where many records share a line, this many characters on each side of the fault stand for one. */
const HALF_OF_A_RECORD = 100;

/** @typedef {{number: number, line: number, column?: number, grid?: string}} Landmark */

/**
 * Where a record is. Only the first faults are listed, but in a file of one puzzle a line the
 * others can be counted off.
 * @param {number} number
 * @param {Landmark[]} known by number
 * @returns {Landmark | undefined}
 */
function landmarkOf(number, known) {
  const at = known.findIndex((each) => each.number >= number);
  const [before, after] = [known[at - 1], known[at]];
  if (after?.number === number) return after;
  const even = before && after && after.line - before.line === after.number - before.number;
  return even ? { number, line: before.line + number - before.number } : undefined;
}

/**
 * @param {string | File} input
 * @param {number} number
 * @param {Landmark[]} landmarks the puzzles around it, and the faults of unreadable records
 * @param {World & Run} world
 * @returns {Promise<{line: number, text: string}>} no text if its place is not known
 */
export async function excerptOf(input, number, landmarks, world) {
  const known = [...landmarks].sort((a, b) => a.number - b.number);
  const [before, fault, after] = [-1, 0, 1].map((step) => landmarkOf(number + step, known));
  if (!fault) return { line: (before?.line ?? 0) + 1, text: '' };
  const { line, column = 1 } = fault;
  const around = Array.from({ length: 4 * MOST_LINES }, (_, at) => line - 2 * MOST_LINES + at);
  const lines = linesAt(await wholeText(input, world), around);
  /** @type {(first: number, last: number) => string} */
  const span = (first, last) =>
    [...lines].flatMap(([at, text]) => (at >= first && at <= last ? text : [])).join('\n');

  if (before?.line === line || after?.line === line) {
    const start = Math.max(column - HALF_OF_A_RECORD, 0);
    return { line, text: span(line, line).slice(start, column + HALF_OF_A_RECORD) };
  }

  // A neighbour that was read has a known start; from any other, only an empty line divides it.
  const holds = (/** @type {number} */ at, /** @type {Landmark | undefined} */ neighbour) =>
    Math.abs(at - line) < MOST_LINES &&
    at !== neighbour?.line &&
    lines.has(at) &&
    Boolean(neighbour?.grid || span(at, at).trim());
  let [first, last] = [line, line];
  while (holds(first - 1, before)) first--;
  while (holds(last + 1, after)) last++;
  // The puzzle before ends where it is whole.
  for (let end = first - 1; before?.grid && first < line && end < line; end++) {
    if ((await world.engine.read(span(before.line, end), world.options)).total === 0) continue;
    first = end + 1;
    break;
  }
  return { line, text: span(first, last).replace(/^\s*\n|\n\s*$/g, '') };
}
