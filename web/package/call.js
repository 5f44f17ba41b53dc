// What every method does with its arguments. The core checks the options.
import { cancelled, EngineError } from '../engine/errors.js';
import { positionOf } from '../engine/line.js';
import { runCommand } from '../engine/run.js';
import { CELLS, checkedGrid, fillFrom } from '../engine/values.js';

/** @import { Bindings, Input, Piece } from '../engine/bindings.js' */
/** @import * as api from './api.js' */

/**
 * @param {unknown} line
 * @returns {line is string} Whether it has rules, or the length of another size.
 */
const isVariant = (line) =>
  typeof line === 'string' &&
  (line.length !== CELLS || line.includes(':')) &&
  /^(\d+x|[a-z])/i.test(positionOf(line).rules ?? '');

/**
 * A grid or a position, as the core takes it.
 * @param {api.Puzzle} input
 * @returns {import('../engine/run.js').Dealt}
 */
function checkedPosition(input) {
  if (isVariant(input)) return { text: input };
  if (typeof input !== 'object' || input === null || !('puzzle' in input)) return input;
  const { puzzle, entries, marks, marksArePuzzle } = input;
  for (const name of ['rules', 'variant', 'cages', 'regions']) {
    if (!Object(input)[name]) continue;
    throw new EngineError('invalid', "rules go in the puzzle's text, as in 'diagonal:...'", name);
  }
  const cells = isVariant(puzzle) ? positionOf(puzzle).grid.length : CELLS;
  const all = 2 ** Math.round(Math.sqrt(cells)) - 1;
  const isSet = (/** @type {unknown} */ set) => typeof set === 'number' && (set & all) === set;
  if (marks !== undefined && !(marks?.length === cells && Array.from(marks).every(isSet))) {
    throw new EngineError('invalid', `expected ${cells} numbers, each from 0 to ${all}`, 'marks');
  }
  if (isVariant(puzzle)) {
    if (marksArePuzzle)
      throw new EngineError('invalid', 'is for classic 9x9 Sudoku only', 'marksArePuzzle');
    return {
      text: puzzle,
      entries: entries === undefined ? undefined : String(entries),
      marks: marks && Array.from(marks),
    };
  }
  return {
    grid: checkedGrid(puzzle),
    entries: entries === undefined ? undefined : checkedGrid(entries, 'entries'),
    marks: marks && Array.from(marks),
    marksArePuzzle: marksArePuzzle === true,
  };
}

/** @param {api.Puzzle | readonly api.Puzzle[]} input */
function listOf(input) {
  if (Array.isArray(input)) return input.map((each) => checkedPosition(each) ?? '');
  const puzzle = checkedPosition(/** @type {api.Puzzle} */ (input));
  return [puzzle === input ? checkedGrid(puzzle) : puzzle];
}

/**
 * @template {object} Options
 * @param {Options} options
 * @param {string[]} [known] If the core does not check them.
 */
export function checkedOptions(options, known) {
  if (typeof options !== 'object' || options === null) {
    throw new EngineError('invalid', 'expected an object', 'options');
  }
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || (known?.includes(name) ?? true)) continue;
    throw new EngineError('invalid', `unknown here; the options are ${known?.join(', ')}`, name);
  }
  return options;
}

/**
 * @param {api.Text} text
 * @param {string} field
 */
export function fillOf(text, field) {
  const joined = Array.isArray(text) ? text.join('\n') : text;
  const bytes = typeof joined === 'string' ? new TextEncoder().encode(joined) : joined;
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw new EngineError('invalid', 'expected a string, strings or a Uint8Array', field);
  }
  return fillFrom((start, end) => bytes.subarray(start, end));
}

/**
 * @param {Bindings} core
 * @param {keyof import('./declared.js').Results} command
 * @param {api.Puzzle | readonly api.Puzzle[]} puzzles
 * @param {api.Watching & {count?: unknown, without?: api.Puzzle | readonly api.Puzzle[]}} options
 * @param {(piece: Piece) => void} onPiece
 * @param {Partial<Input>} [input]
 */
export function call(core, command, puzzles, options, onPiece, input = {}) {
  const { onProgress, signal, without, ...rest } = checkedOptions(options);
  const lists = { '': listOf(puzzles), ...(without !== undefined && { without: listOf(without) }) };
  const total = lists[''].length || Number(rest.count ?? 1);
  let done = 0;
  const goesOn = () => {
    if (!signal?.aborted) onProgress?.({ done, total });
    if (signal?.aborted) throw cancelled();
  };
  const isWatched = onProgress !== undefined || signal !== undefined;
  if (signal?.aborted) throw cancelled();
  const given = { ...rest, without: without === undefined ? undefined : true };
  return runCommand(
    core,
    command,
    given,
    { ...input, lists, goesOn: isWatched ? goesOn : undefined },
    (piece) => {
      onPiece(piece);
      if (piece.isWhole) done += piece.puzzles || piece.written;
      goesOn();
    },
  );
}
