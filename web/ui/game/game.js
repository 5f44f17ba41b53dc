// A game as a value, and the moves that make the next one.

import { PEERS } from '../../engine/units.js';

/** @import { Grid, Marks } from '../../engine/types.js' */

/**
 * Every member but `candidates` and `restartedAt` has one item for each cell.
 * @typedef {object} Game
 * @property {Grid} givens
 * @property {Marks | null} candidates For a puzzle of candidates alone: what each cell may hold.
 * @property {Grid} entries
 * @property {Marks} marks Centre notes: all that the cell can still be.
 * @property {Marks} corners Corner notes, which promise nothing about the other digits.
 * @property {Marks} rubbedMarks Notes that a digit on the board rubbed out. They return if it goes.
 * @property {Marks} rubbedCorners
 * @property {number[]} filled 1 where the centre notes began as all of the cell's candidates.
 * @property {number[]} colours Ten octal digits: the lowest colours the cell, the others its notes.
 * @property {number[]} doubtful 1 where a picture may have been misread, until the cell is written.
 * @property {number} restartedAt The seconds that had been played at the last restart.
 */

/** @typedef {'marks' | 'corners'} NoteKind */

export const BLANK = '.';
export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const COLOURS = [1, 2, 3, 4, 5, 6];
export const EMPTY_GRID = BLANK.repeat(81);
export const NO_MARKS = CELLS.map(() => 0);
export const ALL_MARKS = 511;

/** The members that have an item for each cell. Saved games count on this order. */
export const LAYERS = /** @type {const} */ ([
  'givens',
  'entries',
  'marks',
  'corners',
  'rubbedMarks',
  'rubbedCorners',
  'filled',
  'colours',
  'doubtful',
]);

const RUBBED = /** @type {const} */ ({ marks: 'rubbedMarks', corners: 'rubbedCorners' });
const NOTE_KINDS = /** @type {const} */ (['marks', 'corners']);

/** @param {number} digit */
export const bitOf = (digit) => 1 << (digit - 1);

/** @param {number} marks of one cell */
export const digitsOf = (marks) => DIGITS.filter((digit) => marks & bitOf(digit));

/** @param {Grid} grid */
export const countFilled = (grid) => grid.replaceAll(BLANK, '').length;

/** @param {Grid} grid */
export const blanksOf = (grid) => CELLS.filter((cell) => grid[cell] === BLANK);

/**
 * @param {Grid} givens
 * @param {Marks | null} [candidates]
 * @returns {Game}
 */
export const newGame = (givens, candidates = null) => ({
  givens,
  candidates,
  entries: EMPTY_GRID,
  marks: candidates?.map((set, cell) => (givens[cell] === BLANK ? set : 0)) ?? NO_MARKS,
  corners: NO_MARKS,
  rubbedMarks: NO_MARKS,
  rubbedCorners: NO_MARKS,
  filled: candidates?.map((set) => Number(set > 0)) ?? NO_MARKS,
  colours: NO_MARKS,
  doubtful: NO_MARKS,
  restartedAt: 0,
});

/**
 * Whether the two look the same on the board.
 * @param {Game} a
 * @param {Game} b
 */
export const sameBoard = (a, b) =>
  /** @type {const} */ (['givens', 'entries', 'marks', 'corners', 'colours']).every(
    (layer) => String(a[layer]) === String(b[layer]),
  );

/** @param {Game} game */
export const hasProgress = (game) => !sameBoard(game, newGame(game.givens, game.candidates));

/** @param {Game} game */
export const isEmpty = (game) => game.givens === EMPTY_GRID && !game.candidates;

/** @param {Game} game */
export const gridOf = ({ givens, entries }) =>
  CELLS.map((cell) => (givens[cell] === BLANK ? entries[cell] : givens[cell])).join('');

/**
 * Equal for games of the same puzzle.
 * @param {Game} game
 */
export const puzzleKey = ({ givens, candidates }) => givens + (candidates?.join() ?? '');

/**
 * The puzzle, as the engine takes it.
 * @param {Game} game
 * @returns {import('../../engine/types.js').Puzzle}
 */
export function puzzleOf({ givens, candidates }) {
  if (!candidates) return givens;
  const marks = candidates.map((set, cell) => (givens[cell] === BLANK ? set : 0));
  return { grid: givens, marks, marksArePuzzle: true };
}

/**
 * @param {Grid} grid
 * @param {number} cell
 * @param {number} digit 0 for a blank
 */
const withDigit = (grid, cell, digit) =>
  grid.slice(0, cell) + (digit || BLANK) + grid.slice(cell + 1);

/**
 * @param {number[]} layer
 * @param {number[]} cells
 * @param {(old: number, cell: number) => number} next
 */
const changed = (layer, cells, next) =>
  layer.map((old, cell) => (cells.includes(cell) ? next(old, cell) : old));

/** @param {Game} game */
export const doubtsOf = (game) => CELLS.filter((cell) => game.doubtful[cell]);

/**
 * @param {Game} game
 * @param {number[]} cells
 * @returns {Game}
 */
export const withDoubts = (game, cells) => ({
  ...game,
  doubtful: changed(game.doubtful, cells, () => 1),
});

/**
 * The person has said what these cells hold.
 * @param {Game} game
 * @param {number[]} cells
 * @returns {Game}
 */
export const confirmed = (game, cells) =>
  cells.some((cell) => game.doubtful[cell])
    ? { ...game, doubtful: changed(game.doubtful, cells, () => 0) }
    : game;

/**
 * The notes that the digits on the board would rub out of a cell.
 * @param {Grid} grid
 * @param {number} cell
 */
const rubbedBy = (grid, cell) =>
  grid[cell] === BLANK
    ? PEERS[cell].reduce((set, peer) => (grid[peer] === BLANK ? set : set | bitOf(+grid[peer])), 0)
    : ALL_MARKS;

/**
 * Brings back the notes that the cell's old digit rubbed out, and rubs out those of its new one.
 * @param {Game} game with the new digit in place
 * @param {number} cell
 */
function settleNotes(game, cell) {
  const grid = gridOf(game);
  const next = { ...game };
  for (const kind of NOTE_KINDS) {
    const [shown, rubbed] = [[...game[kind]], [...game[RUBBED[kind]]]];
    for (const near of [cell, ...PEERS[cell]]) {
      const all = shown[near] | rubbed[near];
      const fresh = near === cell ? ALL_MARKS : bitOf(+grid[cell]);
      const hit = grid[cell] === BLANK ? 0 : shown[near] & fresh;
      rubbed[near] = (rubbed[near] & rubbedBy(grid, near)) | hit;
      shown[near] = all & ~rubbed[near];
    }
    [next[kind], next[RUBBED[kind]]] = [shown, rubbed];
  }
  return next;
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit 0 takes the entry away
 */
export const enter = (game, cell, digit) =>
  settleNotes({ ...confirmed(game, [cell]), entries: withDigit(game.entries, cell, digit) }, cell);

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit takes the place of an entry; 0 only takes a given away
 */
export function setGiven(game, cell, digit) {
  const sure = confirmed(game, [cell]);
  if (game.givens[cell] === String(digit || BLANK)) return sure;
  const entries = withDigit(game.entries, cell, 0);
  return settleNotes({ ...sure, entries, givens: withDigit(game.givens, cell, digit) }, cell);
}

/**
 * Adds the note to the empty ones of these cells, or takes it away if they all have it.
 * @param {Game} game
 * @param {number[]} cells
 * @param {NoteKind} kind
 * @param {number} digit
 * @returns {Game}
 */
export function toggleNote(game, cells, kind, digit) {
  const [grid, bit] = [gridOf(game), bitOf(digit)];
  const empty = cells.filter((cell) => grid[cell] === BLANK);
  const all = empty.every((cell) => game[kind][cell] & bit);
  return {
    ...game,
    [kind]: changed(game[kind], empty, (set) => (all ? set & ~bit : set | bit)),
    [RUBBED[kind]]: changed(game[RUBBED[kind]], empty, (set) => set & ~bit),
  };
}

/**
 * @param {Game} game
 * @param {number[]} cells
 * @param {readonly NoteKind[]} [kinds]
 */
export function eraseNotes(game, cells, kinds = NOTE_KINDS) {
  const next = { ...game };
  for (const kind of kinds) {
    next[kind] = changed(game[kind], cells, () => 0);
    next[RUBBED[kind]] = changed(game[RUBBED[kind]], cells, () => 0);
  }
  if (kinds.includes('marks')) next.filled = changed(game.filled, cells, () => 0);
  return next;
}

/**
 * Writes complete centre notes, as if every digit on the board had been entered after them.
 * @param {Game} game
 * @param {Marks} marks
 * @param {number[]} [cells]
 * @returns {Game}
 */
export function fillMarks(game, marks, cells = CELLS) {
  const grid = gridOf(game);
  const allowed = (/** @type {number} */ cell) => game.candidates?.[cell] || ALL_MARKS;
  const shown = (/** @type {number} */ cell) =>
    grid[cell] === BLANK ? marks[cell] & allowed(cell) : 0;
  const rubbed = (/** @type {number} */ cell) =>
    rubbedBy(grid, cell) & allowed(cell) & ~shown(cell);
  return {
    ...game,
    marks: changed(game.marks, cells, (_, cell) => shown(cell)),
    rubbedMarks: changed(game.rubbedMarks, cells, (_, cell) => rubbed(cell)),
    filled: changed(game.filled, cells, () => 1),
  };
}

/**
 * A game from a place that knows one kind of notes. Sparse ones become corner notes.
 * @param {import('../../engine/types.js').Position} position
 */
export function gameFrom({ grid, entries = EMPTY_GRID, marks = NO_MARKS, ...kind }) {
  if (kind.marksArePuzzle) return newGame(grid, marks);
  const game = { ...newGame(grid), entries };
  if (kind.sparseNotes || !marks.some(Boolean)) return { ...game, corners: marks };
  const bare = blanksOf(gridOf(game)).filter((cell) => !marks[cell]);
  return eraseNotes(fillMarks(game, marks), bare);
}

/**
 * @param {number} colours of one cell
 * @param {number} digit a note, or 0 for the cell itself
 */
export const colourOf = (colours, digit) => (colours >> (3 * digit)) & 7;

/**
 * Colours the cells, or their note `digit`; takes the colour away if they all have it.
 * @param {Game} game
 * @param {number[]} cells
 * @param {number} digit
 * @param {number} colour
 * @returns {Game}
 */
export function toggleColour(game, cells, digit, colour) {
  const all = cells.every((cell) => colourOf(game.colours[cell], digit) === colour);
  const painted = (/** @type {number} */ old) =>
    (old & ~(7 << (3 * digit))) | ((all ? 0 : colour) << (3 * digit));
  return { ...game, colours: changed(game.colours, cells, painted) };
}

/**
 * @param {Game} game
 * @param {number[]} cells
 * @returns {Game}
 */
export const eraseColours = (game, cells) => ({
  ...game,
  colours: changed(game.colours, cells, () => 0),
});
