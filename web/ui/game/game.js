// A game as a value, and the moves that make the next one.

import { lineOf } from '../../engine/line.js';
import { layoutOf, sizeOf } from './layouts.js';

/** @import { Grid, Marks, Position, Puzzle } from '../../engine/types.js' */

/**
 * Each grid and each list has one item for each cell.
 * @typedef {object} Game
 * @property {string} rules As the engine writes them; empty for classic Sudoku.
 * @property {number[] | null} sketch A jigsaw's regions, until they are all drawn.
 * @property {Grid} givens
 * @property {Marks | null} candidates For a puzzle of candidates alone: what each cell may hold.
 * @property {Grid} entries
 * @property {Marks} marks Centre notes: all that the cell can still be.
 * @property {Marks} corners Corner notes, which promise nothing about the other digits.
 * @property {Marks} rubbedMarks Notes that a digit on the board rubbed out. They return if it goes.
 * @property {Marks} rubbedCorners
 * @property {number[]} filled 1 where the centre notes began as all of the cell's candidates.
 * @property {number[]} colours Octal digits: the lowest colours the cell, the others its notes.
 * @property {number[]} doubtful 1 where a picture may have been misread, until the cell is written.
 * @property {number} restartedAt The seconds that had been played at the last restart.
 * @property {number} checkpoint 1 while there is one to go back to. The undo history knows where.
 */

/** @typedef {'marks' | 'corners'} NoteKind */

export const BLANK = '.';

/** @param {Grid} grid */
export const cellsOf = (grid) => [...Array(grid.length).keys()];

/** @param {Grid} grid */
export const zerosFor = (grid) => cellsOf(grid).fill(0);

/** @param {number} size */
export const digitsUpTo = (size) => Array.from({ length: size }, (_, at) => at + 1);

/** @param {number} size */
export const allMarks = (size) => 2 ** size - 1;

// Those of a classic board.
export const EMPTY_GRID = BLANK.repeat(81);
export const CELLS = cellsOf(EMPTY_GRID);
export const DIGITS = digitsUpTo(9);
export const NO_MARKS = zerosFor(EMPTY_GRID);

/**
 * In a grid, 10 is A.
 * @param {number} digit 0 for a blank
 */
export const symbolOf = (digit) => (digit ? digit.toString(36).toUpperCase() : BLANK);

/** @param {string} symbol */
export const digitOf = (symbol) => parseInt(symbol, 36) || 0;

/**
 * Whether a key stands for a digit of this board, and so is no shortcut there.
 * @param {Game} game
 * @param {string} key
 */
export const isSymbolOf = (game, key) => /^[1-9a-z]$/.test(key) && digitOf(key) <= sizeOf(game);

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
export const digitsOf = (marks) =>
  digitsUpTo(32 - Math.clz32(marks)).filter((digit) => marks & bitOf(digit));

/** @param {Grid} grid */
export const countFilled = (grid) => grid.replaceAll(BLANK, '').length;

/** @param {Grid} grid */
export const blanksOf = (grid) => cellsOf(grid).filter((cell) => grid[cell] === BLANK);

/**
 * @param {Grid} givens
 * @param {Marks | null} [candidates]
 * @param {string} [rules]
 * @returns {Game}
 */
export function newGame(givens, candidates = null, rules = '') {
  const none = zerosFor(givens);
  return {
    rules,
    sketch: null,
    givens,
    candidates,
    entries: BLANK.repeat(givens.length),
    marks: candidates?.map((set, cell) => (givens[cell] === BLANK ? set : 0)) ?? none,
    corners: none,
    rubbedMarks: none,
    rubbedCorners: none,
    filled: candidates?.map((set) => Number(set > 0)) ?? none,
    colours: none,
    doubtful: none,
    restartedAt: 0,
    checkpoint: 0,
  };
}

/**
 * The same puzzle, before any move.
 * @param {Game} game
 * @returns {Game}
 */
export const unplayed = ({ givens, candidates, rules, sketch, doubtful }) => ({
  ...newGame(givens, candidates, rules),
  sketch,
  doubtful,
});

/**
 * Whether the two look the same on the board.
 * @param {Game} a
 * @param {Game} b
 */
export const sameBoard = (a, b) =>
  /** @type {const} */ ([
    'rules',
    'sketch',
    'givens',
    'entries',
    'marks',
    'corners',
    'colours',
  ]).every((layer) => String(a[layer]) === String(b[layer]));

/** @param {Game} game */
export const hasProgress = (game) => !sameBoard(game, unplayed(game));

/** @param {Game} game */
export const isEmpty = (game) => puzzleKey(game) === EMPTY_GRID;

/** @param {Game} game */
export const gridOf = ({ givens, entries }) => givens.replace(/\./g, (_, cell) => entries[cell]);

/**
 * As the engine reads it.
 * @param {Pick<Game, 'rules'>} game
 * @param {Grid} grid
 */
export const withRulesText = ({ rules }, grid) => lineOf({ grid, rules });

/**
 * Equal for games of the same puzzle.
 * @param {Game} game
 */
export const puzzleKey = (game) =>
  withRulesText(game, game.givens) + (game.candidates ?? '') + (game.sketch ?? '');

/**
 * The puzzle, as the engine takes it.
 * @param {Game} game
 * @returns {Puzzle}
 */
export function puzzleOf({ givens, candidates, rules }) {
  if (rules) return { grid: givens, rules };
  if (!candidates) return givens;
  const marks = candidates.map((set, cell) => (givens[cell] === BLANK ? set : 0));
  return { grid: givens, marks, marksArePuzzle: true };
}

/**
 * Every digit on the board, likewise.
 * @param {Game} game
 */
export const boardOf = (game) => puzzleOf({ ...game, givens: gridOf(game), candidates: null });

/**
 * @param {Grid} grid
 * @param {number} cell
 * @param {number} digit 0 for a blank
 */
export const withDigit = (grid, cell, digit) =>
  grid.slice(0, cell) + symbolOf(digit) + grid.slice(cell + 1);

/**
 * @param {number[]} layer
 * @param {number[]} cells
 * @param {(old: number, cell: number) => number} next
 */
export const changed = (layer, cells, next) =>
  layer.map((old, cell) => (cells.includes(cell) ? next(old, cell) : old));

/** @param {Game} game */
export const doubtsOf = (game) => cellsOf(game.givens).filter((cell) => game.doubtful[cell]);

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
 * For each cell, the notes that the digits on the board would rub out of it.
 * @param {Game} game
 */
function rubbedIn(game) {
  const { size, peers } = layoutOf(game);
  const held = [...gridOf(game)].map((symbol) => (symbol === BLANK ? 0 : bitOf(digitOf(symbol))));
  return held.map((own, cell) =>
    own ? allMarks(size) : peers[cell].reduce((set, peer) => set | held[peer], 0),
  );
}

/**
 * Brings back the notes that nothing rubs out any more.
 * @param {Game} game
 * @param {(cell: number) => number} [hitIn] the notes that go now
 */
function settleNotes(game, hitIn = () => 0) {
  const rubbable = rubbedIn(game);
  const next = { ...game };
  for (const kind of NOTE_KINDS) {
    const [shown, hidden] = [game[kind], game[RUBBED[kind]]];
    const rubbed = hidden.map((set, cell) => (set & rubbable[cell]) | (shown[cell] & hitIn(cell)));
    next[kind] = shown.map((set, cell) => (set | hidden[cell]) & ~rubbed[cell]);
    next[RUBBED[kind]] = rubbed;
  }
  return next;
}

/**
 * @param {Game} game with the digit in place
 * @param {number} cell
 */
function settleAround(game, cell) {
  const { size, peers } = layoutOf(game);
  const digit = digitOf(gridOf(game)[cell]);
  if (digit === 0) return settleNotes(game);
  return settleNotes(game, (near) =>
    near === cell ? allMarks(size) : peers[cell].includes(near) ? bitOf(digit) : 0,
  );
}

/**
 * Only classic Sudoku can be a puzzle of candidates, so under other rules they are notes.
 * @param {Game} game
 * @param {string} rules of the same size
 */
export const withRules = (game, rules) =>
  settleNotes({ ...game, rules, candidates: rules ? null : game.candidates });

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit 0 takes the entry away
 */
export const enter = (game, cell, digit) =>
  settleAround({ ...confirmed(game, [cell]), entries: withDigit(game.entries, cell, digit) }, cell);

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit takes the place of an entry; 0 only takes a given away
 */
export function setGiven(game, cell, digit) {
  const sure = confirmed(game, [cell]);
  if (game.givens[cell] === symbolOf(digit)) return sure;
  const entries = withDigit(game.entries, cell, 0);
  return settleAround({ ...sure, entries, givens: withDigit(game.givens, cell, digit) }, cell);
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
export function fillMarks(game, marks, cells = cellsOf(game.givens)) {
  const [grid, rubbable] = [gridOf(game), rubbedIn(game)];
  const allowed = (/** @type {number} */ cell) => game.candidates?.[cell] || allMarks(sizeOf(game));
  const shown = (/** @type {number} */ cell) =>
    grid[cell] === BLANK ? marks[cell] & allowed(cell) : 0;
  const rubbed = (/** @type {number} */ cell) => rubbable[cell] & allowed(cell) & ~shown(cell);
  return {
    ...game,
    marks: changed(game.marks, cells, (_, cell) => shown(cell)),
    rubbedMarks: changed(game.rubbedMarks, cells, (_, cell) => rubbed(cell)),
    filled: changed(game.filled, cells, () => 1),
  };
}

/**
 * A game from a place that knows one kind of notes. Sparse ones become corner notes.
 * @param {Position} position
 */
export function gameFrom({ grid, rules, entries, marks = zerosFor(grid), ...kind }) {
  if (kind.marksArePuzzle) return newGame(grid, marks);
  const game = { ...newGame(grid, null, rules), ...(entries && { entries }) };
  if (kind.sparseNotes || !marks.some(Boolean)) return { ...game, corners: marks };
  const bare = blanksOf(gridOf(game)).filter((cell) => !marks[cell]);
  return eraseNotes(fillMarks(game, marks), bare);
}
