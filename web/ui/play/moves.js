// What the keys, the pointer and the digit pad do to the game.

import { coversBoard } from '../coach/state.js';
import {
  bitOf,
  BLANK,
  COLOURS,
  enter,
  eraseColours,
  eraseNotes,
  fillMarks,
  gridOf,
  isEmpty,
  setGiven,
  toggleColour,
  toggleNote,
} from '../game/game.js';
import { focusOn, remark, retry, speak } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { changeGame, isPlaying, setMode, travel } from '../table/table.js';
import { isFinished } from '../verdict/analysis.js';

/** @import { Game, NoteKind } from '../game/game.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */

const LAST_CELL = 80;

/** @typedef {'entries' | NoteKind | 'colours'} Pen */

/**
 * @typedef {object} Hand
 * @property {number[]} selection The last one has the focus.
 * @property {boolean} several Whether a tap adds to the selection.
 * @property {Pen} pen What a digit writes.
 * @property {number} aim The note that a colour goes to; 0 for the whole cell.
 * @property {boolean} filling Whether Fill notes waits for the engine.
 */

/** @type {Hand} */
const EMPTY_HAND = { selection: [], several: false, pen: 'entries', aim: 0, filling: false };

/**
 * Whether the person is typing on the board, or is about to.
 * @param {State} state
 */
export const isUnderHand = (state) =>
  isPlaying(state) || state.hand.selection.length > 0 || state.table.past.length > 0;

/** @param {number[]} selection */
export const select = (selection) => change('hand', { selection });

/**
 * @param {number} cell
 * @returns {Action}
 */
export const selectAlso = (cell) => (state) =>
  select([...state.hand.selection.filter((other) => other !== cell), cell])(state);

/**
 * @param {number} cell
 * @param {boolean} adding as with Shift or Ctrl held
 * @returns {Action}
 */
export const tapCell = (cell, adding) => (state) => {
  const { selection, several } = state.hand;
  if (!(adding || several) || !isPlaying(state)) return select([cell])(state);
  if (!selection.includes(cell)) return selectAlso(cell)(state);
  return select(selection.filter((other) => other !== cell))(state);
};

/** @type {Action} */
export const toggleSeveral = (state) => {
  const { several, selection } = state.hand;
  return change('hand', { several: !several, selection: selection.slice(several ? -1 : 0) })(state);
};

/** @param {Pen} pen */
export const takePen = (pen) =>
  inTurn(change('hand', { pen, aim: 0 }), speak({ word: `${pen}Pen` }));

/**
 * The kind that "a note" means: after Fill notes, the player is striking candidates out.
 * @param {State} state
 * @returns {NoteKind}
 */
export const usualNotes = ({ table }) => (table.game.filled.some(Boolean) ? 'marks' : 'corners');

/** @type {Action} */
export const toggleNotes = (state) =>
  takePen(state.hand.pen === 'entries' ? usualNotes(state) : 'entries')(state);

/**
 * An action on the selected cells, or a remark on why there can be none.
 * @param {(cells: number[], state: State) => Action} act
 * @returns {Action}
 */
const onSelection = (act) => (state) => {
  const { hand, table } = state;
  const cells = hand.selection.length === 0 && isEmpty(table.game) ? [0] : hand.selection;
  if (coversBoard(state)) return remark('readOnly')(state);
  if (isFinished(state)) return state;
  // Until the verdict is in, a digit meant as an entry would change the givens.
  if (table.mode === 'arriving') return retry(state);
  if (cells.length === 0) return remark('chooseCell')(state);
  return inTurn(act(cells, state), speak({ cell: cells[cells.length - 1] }))(state);
};

/** @param {number} cell */
const moveOn = (cell) => select([Math.min(cell + 1, LAST_CELL)]);

/**
 * Givens are typed in a row, so the selection moves on.
 * @param {number} cell
 * @param {number} digit
 */
const typeGiven = (cell, digit) =>
  inTurn(
    changeGame((game) => setGiven(game, cell, digit)),
    moveOn(cell),
  );

/** Moves on, and leaves the cell as it is. */
export const skip = onSelection(([cell]) => moveOn(cell));

/** @param {number} colour */
export const paint = (colour) =>
  onSelection((cells, { hand: { aim }, table: { game } }) => {
    const noted = (/** @type {number} */ cell) =>
      (game.marks[cell] | game.corners[cell]) & bitOf(aim);
    const targets = aim ? cells.filter(noted) : cells;
    if (targets.length === 0) return remark('noSuchNote', { digit: aim });
    return changeGame(() => toggleColour(game, targets, aim, colour));
  });

/**
 * @param {number} digit
 * @returns {Action}
 */
export const aimAt = (digit) => (state) =>
  change('hand', { aim: state.hand.aim === digit ? 0 : digit })(state);

/**
 * @param {number} digit
 * @param {Pen} [chosen] in place of the pen in hand
 */
export const typeDigit = (digit, chosen) =>
  onSelection((cells, state) => {
    const { game } = state.table;
    if (!isPlaying(state)) return typeGiven(cells[0], digit);
    const pen = chosen ?? state.hand.pen;
    if (pen === 'colours') return COLOURS.includes(digit) ? paint(digit) : inTurn();
    if (cells.every((cell) => game.givens[cell] !== BLANK)) return remark('fixedGiven');
    if (pen === 'entries' && cells.length === 1) {
      return changeGame(() => enter(game, cells[0], digit));
    }
    const grid = gridOf(game);
    if (cells.every((cell) => grid[cell] !== BLANK)) return remark('noteOnEntry');
    // One digit in several cells can only be a note.
    const kind = pen === 'entries' ? usualNotes(state) : pen;
    return changeGame(() => toggleNote(game, cells, kind, digit));
  });

/**
 * Takes away one thing: what the pen writes if the cells have any, else whatever lies on top.
 * @param {Game} game
 * @param {number[]} cells
 * @param {Pen} pen
 */
function erased(game, cells, pen) {
  /** @param {Pen} layer */
  const having = (layer) => cells.filter((cell) => Number(game[layer][cell]));
  /** @type {Pen[]} */
  const layers = [pen, 'entries', 'marks', 'corners', 'colours'];
  const found = layers.find((each) => having(each).length > 0);
  if (!found) return game;
  if (found === 'entries') return having(found).reduce((next, cell) => enter(next, cell, 0), game);
  if (found === 'colours') return eraseColours(game, cells);
  const empty = cells.filter((cell) => gridOf(game)[cell] === BLANK);
  return eraseNotes(game, empty, found === pen ? [found] : undefined);
}

export const erase = onSelection((cells, state) => {
  const { game } = state.table;
  const givens = cells.every((cell) => game.givens[cell] !== BLANK);
  if (givens && !isPlaying(state)) return changeGame(() => setGiven(game, cells[0], 0));
  const next = erased(game, cells, isPlaying(state) ? state.hand.pen : 'entries');
  return givens && next === game ? remark('fixedGiven') : changeGame(() => next);
});

/** `0` or a dot: among givens, a blank. */
export const typeBlank = onSelection(([cell], state) =>
  isPlaying(state) ? erase : typeGiven(cell, 0),
);

/** Among givens it works as in a text: from a bare cell it steps back, and erases a given there. */
export const backspace = onSelection(([cell], state) => {
  const { game } = state.table;
  const bare = gridOf(game)[cell] === BLANK && !(game.marks[cell] | game.corners[cell]);
  if (isPlaying(state) || !bare || cell === 0) return erase;
  return inTurn(
    changeGame(() => setGiven(game, cell - 1, 0)),
    select([cell - 1]),
  );
});

/**
 * @param {'undo' | 'redo'} direction
 * @returns {Action}
 */
export const retrace = (direction) => (state) => {
  const next = travel(direction)(state);
  return next === state ? state : speak({ word: direction === 'undo' ? 'undone' : 'redone' })(next);
};

/** @type {Action} */
export const fillNotes = (state) =>
  coversBoard(state)
    ? remark('readOnly')(state)
    : inTurn(retry, change('hand', { filling: true }))(state);

/** @type {Action} */
export const startPlaying = (state) =>
  inTurn(
    setMode('play'),
    select([Math.max(gridOf(state.table.game).indexOf(BLANK), 0)]),
    focusOn('board'),
  )(state);

/** @type {Action} */
export const startEditing = (state) =>
  inTurn(setMode('edit'), select([state.hand.selection.at(-1) ?? 0]), focusOn('board'))(state);

/**
 * A move made meanwhile stays: the notes are then worked out again.
 * @type {Effect}
 */
const pencilInCandidates = {
  when: ({ hand, table }) => hand.filling && [table.game],
  async run({ table }, { engine, options }) {
    const { candidates } = await engine.survey(gridOf(table.game), options);
    return inTurn(
      change('hand', { filling: false }),
      changeGame((game) => (game === table.game ? fillMarks(game, candidates) : game)),
      speak({ word: 'marksFilled' }),
    );
  },
  failed: (failure) => inTurn(change('hand', { filling: false }), change('shell', { failure })),
};

/** @type {Feature} */
export const hand = {
  initial: () => ({ hand: EMPTY_HAND }),
  follow(state, before) {
    if (state.table.visit !== before.table.visit) return { ...state, hand: EMPTY_HAND };
    const { selection } = state.hand;
    return selection.length > 1 && !isPlaying(state) ? select(selection.slice(-1))(state) : state;
  },
  effects: [pencilInCandidates],
};
