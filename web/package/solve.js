// Solving and counting. The puzzles' characters go straight into the core's memory.
import { accepted, CELLS, checkedGrid, formOf } from '../engine/values.js';
import { checkedOptions } from './options.js';
import { checkedPosition, isPosition } from './position.js';

/** @import { Bindings, Refusal } from '../engine/bindings.js' */
/** @import * as api from './api.js' */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {WeakMap<Bindings, {all: Uint8Array, first: Uint8Array}>} */
const desks = new WeakMap();

/**
 * The core's bytes for puzzles and answers. A view is emptied when the memory grows.
 * @param {Bindings} core
 */
function deskOf(core) {
  let desk = desks.get(core);
  if (!desk?.all.length) {
    const all = core.desk();
    desk = { all, first: all.subarray(0, CELLS) };
    desks.set(core, desk);
  }
  return desk;
}

/** @param {unknown} puzzle */
const hasLengthOfGrid = (puzzle) => typeof puzzle === 'string' && puzzle.length === CELLS;

/**
 * Hands the puzzles to the core a deskful at a time. The core checks the characters; they are
 * looked at here only to say which puzzle is wrong.
 * @template Answer, Result
 * @param {Bindings} core
 * @param {api.Grid | readonly api.Grid[]} input
 * @param {(count: number) => Answer | Refusal | null} run
 * @param {(answer: Answer, count: number, results: Result[]) => void} collect
 */
function runLines(core, input, run, collect) {
  const isMany = Array.isArray(input);
  const puzzles = isMany ? input : [input];
  const most = deskOf(core).all.length / CELLS;
  /** @type {Result[]} */
  const results = [];
  for (let start = 0; start < puzzles.length; start += most) {
    const some = puzzles.slice(start, start + most);
    const text = some.every(hasLengthOfGrid) ? some.join('') : '';
    const fits = encoder.encodeInto(text, deskOf(core).all).read === some.length * CELLS;
    const answer = fits ? accepted(run(some.length)) : null;
    if (answer === null) {
      for (const [k, puzzle] of puzzles.entries()) {
        checkedGrid(puzzle, isMany ? `puzzles[${k}]` : undefined);
      }
    }
    collect(/** @type {Answer} */ (answer), some.length, results);
  }
  return isMany ? results : results[0];
}

/**
 * Puts a lone puzzle on the desk. False if the argument is no grid.
 * @param {Bindings} core
 * @param {unknown} puzzle
 */
const putLine = (core, puzzle) =>
  hasLengthOfGrid(puzzle) &&
  encoder.encodeInto(/** @type {string} */ (puzzle), deskOf(core).first).read === CELLS;

/**
 * The direct path for callers that loop. Undefined if the argument is no grid.
 * @param {Bindings} core
 * @param {unknown} puzzle
 */
function solveLine(core, puzzle) {
  const found = putLine(core, puzzle) ? core.solveLine() : -1;
  if (found < 0) return undefined;
  return found ? decoder.decode(deskOf(core).first) : null;
}

/**
 * @param {Bindings} core
 * @param {api.Grid | api.Position | readonly api.Grid[]} input
 * @param {api.SolveOptions} [options]
 */
export function solve(core, input, options) {
  const direct = options === undefined ? solveLine(core, input) : undefined;
  if (direct !== undefined) return direct;

  const form = formOf(checkedOptions(options === undefined ? {} : options, ['solver']));
  if (isPosition(input)) return accepted(core.solvePosition(form, checkedPosition(input)));
  /** @type {(unsolved: number[], count: number, results: (api.Grid | null)[]) => void} */
  const collect = (unsolved, count, results) => {
    const text = decoder.decode(deskOf(core).all.subarray(0, count * CELLS));
    const start = results.length;
    for (let at = 0; at < text.length; at += CELLS) results.push(text.slice(at, at + CELLS));
    for (const index of unsolved) results[start + index] = null;
  };
  return runLines(core, input, (count) => core.solveLines(form, count), collect);
}

/**
 * @param {Bindings} core
 * @param {api.Grid | api.Position | readonly api.Grid[]} input
 * @param {api.CountOptions} [options]
 */
export function count(core, input, options = {}) {
  const { limit } = checkedOptions(options, ['limit']);
  const isPlainLimit =
    limit === undefined || (typeof limit === 'number' && limit === limit >>> 0 && limit > 0);
  const direct = isPlainLimit && putLine(core, input) ? core.countLine(limit ?? 0) : -1;
  if (direct >= 0) return direct;

  const form = formOf(options);
  if (isPosition(input)) return accepted(core.countPosition(form, checkedPosition(input)));
  /** @type {(counts: number[], size: number, results: number[]) => void} */
  const collect = (counts, _, results) => void results.push(...counts);
  return runLines(core, input, (size) => core.countLines(form, size), collect);
}
