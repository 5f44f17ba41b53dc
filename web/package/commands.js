// The methods that are the core's commands. Each only says what its result is made of.
import { EngineError } from '../engine/errors.js';
import { decoder, gridsIn } from '../engine/run.js';
import { positionOf } from '../engine/line.js';
import { accepted, checkedChoice, checkedGrid, checkedLanguage } from '../engine/values.js';
import { call, checkedOptions, fillOf } from './call.js';
import { canonicalGrids, countGrids, solveGrids } from './direct-path.js';

/** @import { Bindings, Piece } from '../engine/bindings.js' */
/** @import * as api from './api.js' */
/** @import { Results } from './declared.js' */
/** @typedef {api.Puzzle | readonly api.Puzzle[]} OneOrMany */

/** A list is held whole, as are the million grids of one request. */
const MOST_LISTED = 1_000_000;

/**
 * A method that gives a result for a puzzle, or an array for an array.
 * @param {keyof Results} command
 * @param {(piece: Piece) => unknown[]} resultsOf
 * @param {object} [input]
 * @returns {(core: Bindings, puzzles: OneOrMany, options?: object) => unknown}
 */
const forEach =
  (command, resultsOf, input) =>
  (core, puzzles, options = {}) => {
    /** @type {unknown[]} */
    const results = [];
    const collect = (/** @type {Piece} */ piece) => {
      results.push(...resultsOf(piece));
      for (const { number } of piece.summary?.improper ?? []) results[number - 1] = null;
    };
    call(core, command, puzzles, options, collect, input);
    return Array.isArray(puzzles) ? results : results[0];
  };

/** @type {(piece: Piece) => api.Grid[]} */
const grids = ({ bytes, variants }) => gridsIn(bytes, variants, 'text');
/** @type {typeof grids} */
const solutionsIn = ({ bytes, variants }) => gridsIn(bytes, variants, 'grid');
/** @type {(piece: Piece) => unknown[]} */
const ratings = ({ records }) => records.map((record) => (record.rating === null ? null : record));
/** @type {(piece: Piece) => unknown[]} */
const hints = ({ records }) => records.map((record) => ({ kind: 'step', cells: [], ...record }));
const NULL_IF_IMPROPER = { mostNamed: Infinity };

export const rate = forEach('rate', ratings);
export const explain = forEach('explain', ratings);
export const hint = forEach('hint', hints);
export const walk = forEach('walk', hints);
export const analyse = forEach('analyse', ({ records }) => records);
export const minimal = forEach('minimal', grids, NULL_IF_IMPROPER);

const canonicalAny = forEach('canonical', grids);
const solveAny = forEach('solve', solutionsIn, NULL_IF_IMPROPER);
const countAny = forEach('count', ({ records }) => records.map((record) => record.count));

/** @type {typeof solveAny} */
export function solve(core, puzzles, options) {
  const found = options === undefined ? solveGrids(core, puzzles) : undefined;
  return found === undefined ? solveAny(core, puzzles, options) : found;
}

/** @type {typeof canonicalAny} */
export const canonicalForm = (core, puzzles, options) =>
  (options === undefined && canonicalGrids(core, puzzles)) || canonicalAny(core, puzzles, options);

/** @type {(core: Bindings, puzzles: OneOrMany, options?: api.CountOptions) => unknown} */
export function count(core, puzzles, options = {}) {
  const { limit = 0, ...others } = checkedOptions(options);
  const isPlain =
    limit === Number(limit) >>> 0 && options.limit !== 0 && Object.keys(others).length === 0;
  const found = isPlain ? countGrids(core, puzzles, Number(limit)) : undefined;
  return found ?? countAny(core, puzzles, options);
}

/**
 * All that a command gives, in one array.
 * @template Item
 * @param {Bindings} core
 * @param {keyof Results} command
 * @param {OneOrMany} puzzles
 * @param {object} options
 * @param {(piece: Piece) => Item[]} itemsOf
 * @param {object} [input]
 */
function gather(core, command, puzzles, options, itemsOf, input) {
  /** @type {Item[][]} */
  const parts = [];
  call(core, command, puzzles, options, (piece) => parts.push(itemsOf(piece)), input);
  return parts.length === 1 ? parts[0] : parts.flat();
}

/** @type {(core: Bindings, puzzle: api.Puzzle, options?: api.ListOptions) => api.Grid[]} */
export function listSolutions(core, puzzle, options = {}) {
  if (Number(checkedOptions(options).limit) > MOST_LISTED) {
    throw new EngineError('invalid', `expected at most ${MOST_LISTED}`, 'limit');
  }
  return gather(core, 'list', puzzle, options, solutionsIn);
}

/** @type {(core: Bindings, puzzles: OneOrMany, options?: api.DistinctOptions) => number[]} */
export function distinct(core, puzzles, options = {}) {
  const given = { distinct: true, ...checkedOptions(options) };
  return gather(core, 'convert', puzzles, given, ({ records }) =>
    records.map(({ index }) => index),
  );
}

/** @type {(core: Bindings, options?: api.WordingOptions) => api.Technique[]} */
export const techniques = (core, options = {}) =>
  gather(core, 'techniques', [], options, ({ records }) => records)
    .filter(({ canBeAskedFor }) => canBeAskedFor)
    .map(({ canBeAskedFor, ...technique }) => technique);

/** @type {(core: Bindings, puzzle: api.Puzzle, options?: api.WordingOptions) => api.Layout} */
export function layout(core, puzzle, options = {}) {
  const lang = checkedLanguage(checkedOptions(options, ['lang']).lang);
  const { grid, rules = '' } = positionOf(
    String(typeof puzzle === 'string' ? puzzle : puzzle?.puzzle),
  );
  if (!rules) checkedGrid(grid);
  return accepted(core.layout(rules, lang));
}

/** @type {(core: Bindings, answers: api.Text, options?: api.CheckOptions) => unknown} */
export function check(core, answers, options = {}) {
  const { puzzles, ...rest } = checkedOptions(options);
  const input = {
    answers: fillOf(answers, 'answers'),
    puzzles: puzzles === undefined ? undefined : fillOf(puzzles, 'puzzles'),
  };
  return gather(core, 'check', [], rest, ({ records }) => records, input)[0];
}

/** @type {(core: Bindings, options?: api.PuzzleOptions | api.GridOptions) => unknown} */
export function generate(core, options = {}) {
  const { kind = 'puzzles', ...rest } = checkedOptions(options);
  /** @type {[api.Grid[], api.Grid[]]} */
  const [made, solutions] = [[], []];
  const command = checkedChoice(kind, ['puzzles', 'grids'], 'kind');
  const { seed } = call(core, command, [], rest, (piece) => {
    made.push(...grids(piece));
    solutions.push(...gridsIn(piece.key, piece.keyVariants, 'grid'));
  });
  return kind === 'grids' ? { seed, grids: made } : { seed, puzzles: made, solutions };
}

/** @type {api.Writer[]} */
const WRITERS = [
  'convert',
  'solve',
  'count',
  'rate',
  'explain',
  'hint',
  'list',
  'minimal',
  'canonical',
  'grids',
  'puzzles',
];

/** @type {(core: Bindings, command: api.Writer, puzzles: OneOrMany, options?: object) => string} */
export function write(core, command, puzzles, options = {}) {
  const textOf = (/** @type {Piece} */ { bytes }) => [decoder.decode(bytes)];
  const name = checkedChoice(command, WRITERS, 'command');
  return gather(core, name, puzzles, options, textOf, { asText: true }).join('');
}
