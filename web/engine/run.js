// Any of the core's commands, for a worker and for the npm package alike.
import { lineOf } from './line.js';
import { accepted, CELLS, checkedGrid, formOf, freshSeed } from './values.js';

/** @import { Bindings, Input, Piece, Variant } from './bindings.js' */
/** @import { Results } from '../package/declared.js' */
/** @import { Grid, Position, Puzzle } from './types.js' */

const encoder = new TextEncoder();
export const decoder = new TextDecoder();

/** @type {WeakMap<Bindings, {all: Uint8Array, first: Uint8Array, counts: Uint32Array}>} */
const desks = new WeakMap();

/**
 * The core's bytes for puzzles' characters. A view is emptied when the memory grows.
 * @param {Bindings} core
 */
export function deskOf(core) {
  let desk = desks.get(core);
  if (!desk?.all.length) {
    const all = core.desk();
    const counts = new Uint32Array(all.buffer, all.byteOffset, all.length / CELLS);
    desk = { all, first: all.subarray(0, CELLS), counts };
    desks.set(core, desk);
  }
  return desk;
}

/**
 * False unless the text is so many grids long, in characters that take a byte each.
 * @param {string} text
 * @param {number} count
 * @param {Uint8Array} room
 */
export const put = (text, count, room) =>
  text.length === count * CELLS && encoder.encodeInto(text, room).written === text.length;

/**
 * @param {Uint8Array} characters
 * @param {Variant[]} variants
 * @param {'text' | 'grid'} form Of those: with their rules, or only the cells.
 * @returns {Grid[]}
 */
export function gridsIn(characters, variants, form) {
  const text = decoder.decode(characters);
  const grids = [];
  for (let at = 0; at < text.length; at += CELLS) grids.push(text.slice(at, at + CELLS));
  for (const variant of variants) grids[variant.index] = variant[form];
  return grids;
}

/** @typedef {Puzzle | (Omit<Position, 'grid'> & {text: string})} Dealt `text` is its line. */

/** The empty grid, which keeps the place of a puzzle that is not classic. */
export const PLACEHOLDER = '.'.repeat(CELLS);

/** @param {Dealt} puzzle */
function givensOf(puzzle) {
  if (typeof puzzle !== 'object' || puzzle === null) return puzzle;
  return 'text' in puzzle || puzzle.rules ? PLACEHOLDER : puzzle.grid;
}

/** @type {(puzzle: Exclude<Dealt, string>, number: number) => import('./bindings.js').Extra} */
export const extraOf = (puzzle, number) => ({
  ...('grid' in puzzle && puzzle.rules && { text: lineOf(puzzle) }),
  ...puzzle,
  number,
});

/**
 * Deals out lists of puzzles a deskful at a time. The core checks their characters.
 * @param {Bindings} core
 * @param {Record<string, readonly Dealt[]>} lists By option; '' is for the command's own.
 * @returns {Input['take']}
 */
export function dealer(core, lists) {
  let [dealing, next] = ['', 0];
  return (option, most) => {
    if (option !== dealing) [dealing, next] = [option, 0];
    const first = next + 1;
    const some = lists[option].slice(next, (next += most));
    const lines = some.map(givensOf);
    const fits =
      lines.every((line) => line?.length === CELLS) &&
      put(lines.join(''), lines.length, deskOf(core).all);
    /** @type {import('./bindings.js').Batch['extras']} */
    const extras = [];
    some.forEach(
      (puzzle, k) => typeof puzzle === 'object' && fits && extras.push(extraOf(puzzle, first + k)),
    );
    return { first, onDesk: fits ? some.length : -1, extras, isLast: next >= lists[option].length };
  };
}

/**
 * @param {Bindings} core
 * @param {keyof Results} command
 * @param {object} options
 * @param {Partial<Input> & {lists?: Record<string, readonly Dealt[]>}} input
 * @param {((piece: Piece) => void) | null} onPiece Null only plans the job.
 */
export function runCommand(core, command, options, { lists, goesOn, ...input }, onPiece) {
  /** @type {unknown[]} */
  const thrown = [];
  /**
   * An error must not fly through the core, which would not get its memory back.
   * @template {unknown[]} Values
   * @param {(...values: Values) => unknown} callback
   */
  const guarded =
    (callback) =>
    (/** @type {Values} */ ...values) => {
      try {
        if (thrown.length === 0) callback(...values);
      } catch (error) {
        thrown.push(error);
      }
      return thrown.length === 0;
    };
  const isSeeded = command === 'grids' || command === 'puzzles';
  const form = { ...(isSeeded && { seed: freshSeed() }), ...formOf(options) };
  const take = dealer(core, lists ?? {});
  const whole = { first: 0, end: Infinity, take, ...input, goesOn: goesOn && guarded(goesOn) };
  const answer = core.run(command, form, whole, onPiece && guarded(onPiece));
  if (thrown.length > 0) throw thrown[0];
  if ('problem' in answer && lists && answer.problem.field in lists) {
    const name = answer.problem.field || 'puzzles';
    lists[answer.problem.field].forEach((puzzle, k) =>
      checkedGrid(givensOf(puzzle), `${name}[${k}]`),
    );
    if (answer.problem.code === 'invalid') answer.problem.field = name;
  }
  return accepted(answer);
}
