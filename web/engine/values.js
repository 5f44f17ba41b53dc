// Values on their way into and out of the core, which relies on these checks.
import { EngineError } from './errors.js';

/** @import { Fill, Form, Refusal } from './bindings.js' */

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
 * Only what makes the puzzle: its givens, and its marks if they are part of it.
 * @param {import('./types.js').Puzzle} puzzle
 * @returns {import('./types.js').Puzzle}
 */
export function checkedPuzzle(puzzle) {
  if (typeof puzzle !== 'object' || puzzle === null) return checkedGrid(puzzle);
  const grid = checkedGrid(puzzle.grid);
  if (!puzzle.marksArePuzzle) return grid;
  return { grid, marks: checkedMarks(puzzle.marks), marksArePuzzle: true };
}

/**
 * The request as text, without its empty fields.
 * @param {object} request
 * @returns {Form}
 */
export function formOf(request) {
  const fields = Object.entries(request).map(([name, value]) => {
    if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
      throw new EngineError('invalid', 'give a number past 2^53 as a string or a BigInt', name);
    }
    return [name, String(value ?? '').trim()];
  });
  return Object.fromEntries(fields.filter(([, text]) => text !== ''));
}

/**
 * The core's answer, unless it is a refusal.
 * @template T
 * @param {T | Refusal} answer
 * @param {'invalid' | 'unmet'} [code]
 * @returns {T}
 */
export function accepted(answer, code = 'invalid') {
  const problem = /** @type {Partial<Refusal> | undefined} */ (answer)?.problem;
  if (problem) throw new EngineError(code, problem.message, problem.field, problem.end);
  return /** @type {T} */ (answer);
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

/** @param {Uint8Array} text Each line ends with LF. */
export const linesOf = (text) => new TextDecoder().decode(text).split('\n').slice(0, -1);
