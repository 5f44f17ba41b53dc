// Values on their way into and out of the core, which relies on these checks.
import { EngineError } from './errors.js';

/** @import { Fill, Refusal } from './bindings.js' */

export const CELLS = 81;

/**
 * @param {unknown} grid
 * @param {string} [field]
 */
export function checkedGrid(grid, field = 'puzzle') {
  if (typeof grid === 'string' && /^[.0-9]{81}$/.test(grid)) return grid;
  throw new EngineError('invalid', "expected 81 characters, each a digit or '.'", field);
}

/**
 * @template {string} T
 * @param {unknown} value
 * @param {T[]} choices
 * @param {string} field
 */
export function checkedChoice(value, choices, field) {
  const choice = choices.find((candidate) => candidate === value);
  if (choice) return choice;
  throw new EngineError('invalid', `expected one of ${choices.join(', ')}`, field);
}

/** @param {unknown} lang */
export const checkedLanguage = (lang) => checkedChoice(lang ?? 'en', ['en', 'zh'], 'lang');

/** @param {ArrayLike<number>} [marks] */
export const checkedMarks = (marks = []) =>
  Array.from({ length: CELLS }, (_, cell) => marks[cell] & 0x1ff);

/**
 * Only what makes the puzzle: its rules, its givens, and its marks if they are part of it.
 * @param {import('./types.js').Puzzle} puzzle
 * @returns {import('./types.js').Puzzle}
 */
export function checkedPuzzle(puzzle) {
  if (typeof puzzle !== 'object' || puzzle === null) return checkedGrid(puzzle);
  // The core checks these.
  if (puzzle.rules) return { grid: String(puzzle.grid), rules: String(puzzle.rules) };
  const grid = checkedGrid(puzzle.grid);
  if (!puzzle.marksArePuzzle) return grid;
  return { grid, marks: checkedMarks(puzzle.marks), marksArePuzzle: true };
}

/**
 * The options without those that are empty, as a form's field can be. An empty count is a mistake.
 * @param {object} options
 */
export function formOf(options) {
  const isTyped = (/** @type {unknown} */ value) => ['string', 'bigint'].includes(typeof value);
  const given = Object.entries(options).map(([name, value]) => [
    name,
    isTyped(value) ? String(value).trim() : value,
  ]);
  return Object.fromEntries(
    given.filter(([name, value]) =>
      name === 'count' ? (value ?? null) !== null : (value ?? '') !== '',
    ),
  );
}

/**
 * The core's answer, unless it is a refusal.
 * @template {object} T
 * @param {T | Refusal} answer
 * @returns {T}
 */
export function accepted(answer) {
  if (!('problem' in answer)) return answer;
  const { code, message, field, end } = answer.problem;
  throw new EngineError(code, message, field, end);
}

/** 53 random bits, which is all that a JavaScript number holds. */
export const freshSeed = () => Math.floor(Math.random() * 2 ** 53);

/**
 * @param {(start: number, end: number) => Uint8Array} slice Of the input; may be short, and is empty only at its end.
 * @returns {Fill}
 */
export function fillFrom(slice) {
  let offset = 0;
  return (view) => {
    const bytes = slice(offset, offset + view.length);
    view.set(bytes);
    offset += bytes.length;
    return bytes.length;
  };
}
