// What the player holds: the selected cells, the pen, and perhaps a digit.

import { isEmpty } from '../game/game.js';
import { speak } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { isPlaying } from '../table/table.js';

/** @import { NoteKind } from '../game/game.js' */
/** @import { Action, Feature, State } from '../state/types.js' */

/** @typedef {'entries' | NoteKind | 'colours'} PlayPen */
/** @typedef {PlayPen | 'cages' | 'regions'} Pen */

/**
 * @typedef {object} Hand
 * @property {number[]} selection The last one has the focus.
 * @property {boolean} several Whether a tap adds to the selection.
 * @property {boolean} resting Whether the selection is only a place for the keys, between one cage
 *   or region and the next.
 * @property {Pen} pen What a digit writes.
 * @property {number} aim The digit in hand, or 0: the note that a colour goes to, or what a tap writes.
 * @property {boolean} filling Whether Fill notes waits for the engine.
 * @property {boolean} zoomed
 */

/** @type {Hand} */
const EMPTY_HAND = {
  selection: [],
  several: false,
  resting: false,
  pen: 'entries',
  aim: 0,
  filling: false,
  zoomed: false,
};

/** @param {Pen} pen */
const drawsOutlines = (pen) => pen === 'cages' || pen === 'regions';

/**
 * Whether the person is typing on the board, or is about to.
 * @param {State} state
 */
export const isUnderHand = (state) =>
  selectsSeveral(state) || state.hand.selection.length > 0 || state.table.past.length > 0;

/** @param {State} state */
export const isOutlining = ({ hand, table }) => table.mode === 'edit' && drawsOutlines(hand.pen);

/** @param {State} state */
export const selectsSeveral = (state) => isPlaying(state) || isOutlining(state);

/**
 * Whether a digit on the pad is taken in hand, and not written at once.
 * @param {State} state
 */
export const takesDigits = (state) =>
  isPlaying(state) &&
  (state.hand.pen === 'colours' || (state.settings.input === 'digit' && !state.hand.several));

/**
 * What a tap on a cell writes; 0 if it only selects.
 * @param {State} state
 */
export const heldDigit = (state) =>
  takesDigits(state) && state.hand.pen !== 'colours' ? state.hand.aim : 0;

/**
 * The cells that a key acts on.
 * @param {State} state
 */
export const cellsInHand = ({ hand, table }) =>
  hand.selection.length === 0 && isEmpty(table.game) ? [0] : hand.selection;

/** @param {number[]} selection */
export const select = (selection) => change('hand', { selection, resting: false });

/** @param {number} cell */
export const restAt = (cell) => change('hand', { selection: [cell], resting: true });

/**
 * @param {number} cell
 * @returns {Action}
 */
export const selectAlso = (cell) => (state) =>
  select([...state.hand.selection.filter((other) => other !== cell), cell])(state);

/**
 * @param {number} from
 * @param {number} to
 * @returns {Action}
 */
export const dragOver = (from, to) => (state) =>
  inTurn(state.hand.resting ? select([from]) : selectAlso(from), selectAlso(to))(state);

/** @type {Action} */
export const toggleSeveral = (state) => {
  const { several, selection } = state.hand;
  return change('hand', { several: !several, selection: selection.slice(several ? -1 : 0) })(state);
};

/** @type {Action} */
export const toggleZoom = (state) => change('hand', { zoomed: !state.hand.zoomed })(state);

/**
 * @param {Pen} pen
 * @returns {Action}
 */
export const takePen = (pen) => (state) => {
  const { aim, pen: old, selection } = state.hand;
  return inTurn(
    change('hand', { pen, aim: [pen, old].includes('colours') ? 0 : aim, resting: false }),
    drawsOutlines(pen) && restAt(selection.at(-1) ?? 0),
    speak({ word: `${pen}Pen` }),
  )(state);
};

/**
 * @param {number} digit
 * @returns {Action}
 */
export const aimAt = (digit) => (state) =>
  change('hand', { aim: state.hand.aim === digit ? 0 : digit })(state);

/** @type {Feature} */
export const handState = {
  initial: () => ({ hand: EMPTY_HAND }),
  follow(state, before) {
    const { selection, pen } = state.hand;
    if (state.table.visit !== before.table.visit) return { ...state, hand: EMPTY_HAND };
    if (isPlaying(state) && drawsOutlines(pen)) {
      return change('hand', { pen: 'entries', resting: false })(state);
    }
    return selection.length > 1 && !selectsSeveral(state)
      ? select(selection.slice(-1))(state)
      : state;
  },
  scene: (scene, state) => (heldDigit(state) ? { ...scene, heldDigit: heldDigit(state) } : scene),
};
