import { EngineError } from '../engine/errors.js';
import { MAX_DIAGNOSTICS } from '../engine/limits.js';
import {
  accepted,
  checkedGrid,
  checkedLanguage,
  fillFrom,
  formOf,
  gridsIn,
  linesOf,
  packed,
} from '../engine/values.js';
import { checkedOptions } from './options.js';

/** @import { Bindings } from '../engine/bindings.js' */
/** @import * as api from './api.js' */

/** Keeps the solver's lanes full, and the core's memory small. */
const BATCH_SIZE = 4096;

/** @param {api.WordingOptions} options */
const languageOf = (options) => checkedLanguage(checkedOptions(options, ['lang']).lang);

/**
 * One result for a puzzle, or an array of them for an array.
 * @template Result
 * @param {Bindings} core
 * @param {object} request
 * @param {api.Grid | readonly api.Grid[]} input
 * @param {(record: string) => Result} resultOf
 */
function runBatches(core, request, input, resultOf) {
  const form = formOf({ ...request, format: 'json', newline: 'lf' });
  const puzzles = Array.isArray(input)
    ? Array.from(input, (puzzle, index) => checkedGrid(puzzle, `puzzles[${index}]`))
    : [checkedGrid(input)];
  /** @type {Result[]} */
  const results = [];
  for (let start = 0; start < puzzles.length; start += BATCH_SIZE) {
    const batch = packed(puzzles.slice(start, start + BATCH_SIZE));
    const keep = (/** @type {Uint8Array} */ text) => results.push(...linesOf(text).map(resultOf));
    accepted(core.runBatch(form, batch, true, 0, 'en', keep));
  }
  return Array.isArray(input) ? results : results[0];
}

/**
 * @param {Bindings} core
 * @param {api.Grid | readonly api.Grid[]} input
 * @param {api.SolveOptions} [options]
 */
export function solve(core, input, options = {}) {
  const request = { ...checkedOptions(options, ['solver']), kind: 'solve' };
  return runBatches(core, request, input, (record) => JSON.parse(record).solution);
}

/**
 * @param {Bindings} core
 * @param {api.Grid | readonly api.Grid[]} input
 * @param {api.CountOptions} [options]
 */
export function count(core, input, options = {}) {
  const request = { ...checkedOptions(options, ['limit']), kind: 'count' };
  return runBatches(core, request, input, (record) => JSON.parse(record).count);
}

/**
 * Only what api.d.ts promises.
 * @param {api.Rating} _
 */
const ratingOf = ({ rating, lowerBound, level, technique, name }) => ({
  rating,
  lowerBound,
  level,
  technique,
  name,
});

/**
 * @param {Bindings} core
 * @param {api.Grid} puzzle
 * @param {api.WordingOptions} [options]
 * @returns {api.Rating | null}
 */
export function rate(core, puzzle, options = {}) {
  const rating = core.rate(checkedGrid(puzzle), languageOf(options));
  return rating && ratingOf(rating);
}

/**
 * @param {Bindings} core
 * @param {api.Grid} puzzle
 * @param {api.WordingOptions} [options]
 * @returns {api.Explanation | null}
 */
export function explain(core, puzzle, options = {}) {
  const explanation = core.explain(checkedGrid(puzzle), languageOf(options));
  if (!explanation) return null;
  const steps = explanation.steps.map(({ grid, marks, ...step }) => step);
  return { ...ratingOf(explanation), steps };
}

/**
 * @param {Bindings} core
 * @param {string | Uint8Array} input
 * @param {api.WordingOptions} [options]
 * @returns {api.Parsed}
 */
export function parse(core, input, options = {}) {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw new EngineError('invalid', 'expected a string or a Uint8Array', 'input');
  }
  /** @type {[api.Grid[], number[]]} */
  const [puzzles, lines] = [[], []];
  const fill = fillFrom((start, end) => bytes.subarray(start, end));
  const { diagnostics } = core.read(fill, MAX_DIAGNOSTICS, languageOf(options), (batch) => {
    puzzles.push(...gridsIn(batch.cells));
    lines.push(...batch.lines);
  });
  return { puzzles, lines, diagnostics };
}
