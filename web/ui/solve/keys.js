import { columnOf, rowOf } from '../board/geometry.js';
import { currentTab } from '../shell/tabs.js';
import { backspace, togglePencil, travel, typeDigit } from './moves.js';

/** @typedef {import('./session.js').Session} Session */

/**
 * Where a key leads from a cell. The arrows wrap round.
 * @param {KeyboardEvent} event
 * @param {number} cell
 * @returns {number | undefined}
 */
function destinationOf({ key, ctrlKey }, cell) {
  const rowStart = rowOf(cell) * 9;
  return {
    ArrowUp: (cell + 72) % 81,
    ArrowDown: (cell + 9) % 81,
    ArrowLeft: rowStart + ((columnOf(cell) + 8) % 9),
    ArrowRight: rowStart + ((columnOf(cell) + 1) % 9),
    Home: ctrlKey ? 0 : rowStart,
    End: ctrlKey ? 80 : rowStart + 8,
  }[key];
}

/**
 * The key's place tells the digit where its character does not: with Shift, or under an IME.
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
function typingAction(session, { key, code, shiftKey }) {
  if (/^[0-9]$/.test(key)) {
    // A French keyboard needs Shift for a plain digit, so Shift does not mean a note here.
    return () => typeDigit(session, Number(key));
  }
  const [, digit] = /^Digit(\d)$/.exec(code) ?? [];
  if (digit) return () => typeDigit(session, Number(digit), { pencil: shiftKey || session.pencil });
  if (key === '.' || code === 'Period') return () => typeDigit(session, 0);
  if (key === 'Delete') return () => typeDigit(session, 0, { stay: true });
  return key === 'Backspace' ? () => backspace(session) : undefined;
}

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
function shortcutAction(session, { key, shiftKey }) {
  const letter = key.toLowerCase();
  if (letter !== 'z' && letter !== 'y') return undefined;
  return () => travel(session, letter === 'y' || shiftKey ? 'redo' : 'undo');
}

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 * @param {Element} target
 */
function actionFor(session, event, target) {
  const { coach, table } = session;
  const { key } = event;
  const onBoard = target.closest('#board');
  if (key === 'Escape') return coach.lesson ? () => coach.close() : undefined;

  const turn = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (turn && coach.page.last > 0 && !onBoard && !target.matches('[type=radio]'))
    return () => coach.turnTo(coach.page.index + turn);

  const cell = destinationOf(event, session.selected ?? 0);
  if (cell !== undefined)
    return target.closest('#board, #pad') ? () => session.select(cell) : undefined;
  if (event.ctrlKey || event.metaKey) return shortcutAction(session, event);

  if (key === ' ' && onBoard)
    return () => (table.playing ? togglePencil(session) : typeDigit(session, 0));
  if (target === document.body || target.closest('#solve-panel')) {
    const letter = key.toLowerCase();
    if (letter === 'n' && table.playing) return () => togglePencil(session);
    if (letter === 'h' && session.proper) return () => coach.advance();
  }
  return typingAction(session, event);
}

/**
 * @param {Session} session
 * @param {import('../board/board.js').Board} board
 */
export function startKeys(session, board) {
  addEventListener('keydown', (event) => {
    const { target } = event;
    if (currentTab() !== 'solve' || event.defaultPrevented || event.altKey) return;
    if (!(target instanceof Element) || target.matches('textarea, [type=text], select')) return;
    const action = actionFor(session, event, target);
    if (!action) return;
    event.preventDefault();
    const before = session.selected;
    action();
    if (session.selected !== null && session.selected !== before) board.focus(session.selected);
  });
}
