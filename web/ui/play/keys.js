// From a key press to a move, on any keyboard layout.

import { cellsOf, digitOf, isEmpty, isSymbolOf } from '../game/game.js';
import { sizeOf } from '../game/layouts.js';
import { focusOn } from '../shell/state.js';
import { inTurn } from '../state/store.js';
import { isPlaying } from '../table/table.js';
import {
  aimAt,
  heldDigit,
  select,
  selectAlso,
  selectsSeveral,
  takePen,
  toggleSeveral,
} from './hand.js';
import * as moves from './moves.js';

/** @import { Action, State } from '../state/types.js' */

/**
 * @typedef {object} Press
 * @property {string} key A digit, a Latin letter in lower case, or a name such as 'ArrowLeft'.
 * @property {boolean} shift
 * @property {boolean} control Ctrl, or ⌘.
 * @property {boolean} onBoard Whether the focus is on the board.
 * @property {boolean} onControl Whether it is on a button or the like, which Space presses.
 */

/** @type {Record<string, import('./hand.js').Pen>} */
const PEN_KEYS = { z: 'entries', x: 'corners', c: 'marks', v: 'colours' };

/**
 * The key's place tells its meaning where its character does not: with Shift, on a French or a
 * Cyrillic layout, or under an IME.
 * @param {Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'getModifierState'>} event
 * @returns {Pick<Press, 'key' | 'shift'>}
 */
export function meaningOf(event) {
  const { key, code, shiftKey: shift } = event;
  if (/^[a-z0-9]$/i.test(key)) return { key: key.toLowerCase(), shift };
  const [, place, name] = /^(Digit|Numpad|Key)(\w)$/.exec(code) ?? [];
  if (place === 'Numpad') {
    // With Num Lock on, Windows reports Shift and a digit as an arrow with no Shift.
    const shifted = shift || event.getModifierState('NumLock');
    return shifted ? { key: name, shift: true } : { key, shift };
  }
  if (place === 'Digit' || (place === 'Key' && !/^[ -~]$/.test(key))) {
    return { key: name.toLowerCase(), shift };
  }
  return { key: code === 'Period' || code === 'NumpadDecimal' ? '.' : key, shift };
}

/**
 * Where a key leads from a cell. The arrows wrap round.
 * @param {Pick<Press, 'key' | 'control'>} press
 * @param {number} cell
 * @param {number} size
 * @returns {number | undefined}
 */
export function destinationOf({ key, control }, cell, size) {
  const [rowStart, cells] = [cell - (cell % size), size ** 2];
  return {
    ArrowUp: (cell + cells - size) % cells,
    ArrowDown: (cell + size) % cells,
    ArrowLeft: rowStart + ((cell + size - 1) % size),
    ArrowRight: rowStart + ((cell + 1) % size),
    Home: control ? 0 : rowStart,
    End: control ? cells - 1 : rowStart + size - 1,
  }[key];
}

/**
 * @param {Press} press
 * @param {State} state
 */
function digitMove({ key, shift, control }, state) {
  const digit = digitOf(key);
  if (control) {
    // With no cell selected, the browser keeps these keys for its tabs.
    const meant = digit > 0 && isPlaying(state) && state.hand.selection.length > 0;
    return meant && moves.typeDigit(digit, 'marks');
  }
  if (digit === 0) return moves.typeBlank;
  if (!shift || !isPlaying(state)) return moves.typeDigit(digit);
  if (state.hand.pen === 'colours') return aimAt(digit);
  return moves.typeDigit(digit, moves.usualNotes(state));
}

/**
 * @param {Press} press
 * @param {State} state
 */
function shortcutMove({ key, shift, onBoard }, state) {
  if (key === 'z' || key === 'y') return moves.retrace(key === 'y' || shift ? 'redo' : 'undo');
  return key === 'a' && onBoard && isPlaying(state) && select(cellsOf(state.table.game.givens));
}

/**
 * @param {Press} press
 * @param {State} state
 * @returns {Action | false | undefined}
 */
export function moveFor(press, state) {
  const { key } = press;
  const { selection } = state.hand;
  const playing = isPlaying(state);
  const size = sizeOf(state.table.game);
  const cell = destinationOf(press, selection.at(-1) ?? 0, size);
  if (cell !== undefined) {
    const hasPlace = selection.length > 0 || press.onBoard;
    if (isEmpty(state.table.game) && !hasPlace) return false;
    const reached = hasPlace ? cell : 0;
    const move = press.shift && selectsSeveral(state) ? selectAlso(reached) : select([reached]);
    return inTurn(move, focusOn('board'));
  }
  if (/^\d$/.test(key) || (!press.control && isSymbolOf(state.table.game, key)))
    return digitMove(press, state);
  if (press.control) return shortcutMove(press, state);
  if (key === ' ') {
    const meant = press.onBoard || (!press.onControl && selection.length > 0);
    return meant && (playing ? moves.toggleNotes : moves.skip);
  }
  if (key === 'Escape' && heldDigit(state)) return aimAt(0);
  if (key === 'Escape') return selection.length > 1 && select(selection.slice(-1));
  const erasing = { '.': moves.typeBlank, Delete: moves.erase, Backspace: moves.backspace }[key];
  if (erasing || !playing) return erasing;
  if (key in PEN_KEYS) return takePen(PEN_KEYS[key]);
  return { n: moves.toggleNotes, f: moves.fillNotes, s: toggleSeveral }[key];
}
