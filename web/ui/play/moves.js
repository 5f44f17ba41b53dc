// What the keys, the pointer and the digit pad do to the game.

import { geometryOf } from '../board/geometry.js';
import { coversBoard } from '../coach/state.js';
import { COLOURS, eraseColours, MOST_COLOURED_NOTES, toggleColour } from '../game/colours.js';
import {
  bitOf,
  BLANK,
  boardOf,
  digitOf,
  enter,
  eraseNotes,
  fillMarks,
  gridOf,
  setGiven,
  toggleNote,
} from '../game/game.js';
import { numbersOf } from '../game/history.js';
import { cageAt, isLaidOut, layoutOf, learnLayout, sizeOf } from '../game/layouts.js';
import { focusOn, remark, retry, speak } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { changeGame, isPlaying, setMode, travel } from '../table/table.js';
import { isFinished } from '../verdict/analysis.js';
import {
  cellsInHand,
  handState,
  heldDigit,
  isOutlining,
  select,
  selectAlso,
  takePen,
} from './hand.js';

export { aimAt, isUnderHand, select, takePen } from './hand.js';

/** @import { Game, NoteKind } from '../game/game.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */
/** @import { PlayPen } from './hand.js' */

/** @param {State} state in play, where the pen draws no outlines */
const playPen = ({ hand }) => /** @type {PlayPen} */ (hand.pen);

/**
 * @param {number} cell
 * @param {boolean} adding as with Shift or Ctrl held
 * @returns {Action}
 */
export const tapCell = (cell, adding) => (state) => {
  const { selection, several, resting, pen } = state.hand;
  const outlining = isOutlining(state);
  if (outlining && (resting || selection.length === 0)) {
    const cage = pen === 'cages' && cageAt(layoutOf(state.table.game), cell);
    return inTurn(select(cage ? cage.cells : []), selectAlso(cell))(state);
  }
  if (!outlining && !((adding || several) && isPlaying(state))) {
    return inTurn(select([cell]), writeHeldDigit(cell))(state);
  }
  if (!selection.includes(cell)) return selectAlso(cell)(state);
  return select(selection.filter((other) => other !== cell))(state);
};

/**
 * A second tap takes it away again.
 * @param {number} cell
 * @returns {Action}
 */
const writeHeldDigit = (cell) => (state) => {
  const [digit, { givens, entries }] = [heldDigit(state), state.table.game];
  if (!digit || givens[cell] !== BLANK) return state;
  const isThere = state.hand.pen === 'entries' && digitOf(entries[cell]) === digit;
  return (isThere ? erase : typeDigit(digit))(state);
};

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
  const { table } = state;
  const cells = cellsInHand(state);
  if (coversBoard(state)) return remark('readOnly')(state);
  if (isFinished(state)) return state;
  // Until the verdict is in, a digit meant as an entry would change the givens.
  if (table.mode === 'arriving' || !isLaidOut(table.game)) return retry(state);
  if (cells.length === 0) return remark('chooseCell')(state);
  return inTurn(act(cells, state), speak({ cell: cells[cells.length - 1] }))(state);
};

/**
 * @param {number} cell
 * @returns {Action}
 */
const moveOn = (cell) => (state) =>
  select([Math.min(cell + 1, state.table.game.givens.length - 1)])(state);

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
    if (aim > MOST_COLOURED_NOTES) return remark('noteTooHigh');
    if (targets.length === 0)
      return remark('noSuchNote', { digit: geometryOf(game).digitName(aim) });
    return changeGame(() => toggleColour(game, targets, aim, colour));
  });

/**
 * @param {number} digit
 * @param {PlayPen} [chosen] in place of the pen in hand
 */
export const typeDigit = (digit, chosen) =>
  onSelection((cells, state) => {
    const { game } = state.table;
    const pen = isPlaying(state) && (chosen ?? playPen(state));
    if (pen === 'colours') return COLOURS.includes(digit) ? paint(digit) : inTurn();
    if (digit > sizeOf(game)) return remark('noSuchDigit', { size: sizeOf(game) });
    if (!pen) return typeGiven(cells[0], digit);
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
 * @param {PlayPen} pen
 */
function erased(game, cells, pen) {
  /** @param {PlayPen} layer */
  const having = (layer) => cells.filter((cell) => numbersOf(game[layer])[cell]);
  /** @type {PlayPen[]} */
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
  const next = erased(game, cells, isPlaying(state) ? playPen(state) : 'entries');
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
  async run({ table }, world) {
    await learnLayout(table.game.rules, world);
    const { candidates } = await world.engine.survey(boardOf(table.game), world.options);
    return inTurn(
      change('hand', { filling: false }),
      changeGame((game) => (game === table.game ? fillMarks(game, candidates) : game)),
      speak({ word: 'marksFilled' }),
    );
  },
  failed: (failure) => inTurn(change('hand', { filling: false }), change('shell', { failure })),
};

/** @type {Feature} */
export const hand = { ...handState, effects: [pencilInCandidates] };
