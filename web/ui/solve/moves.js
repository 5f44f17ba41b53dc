// What the keys and the digit pad do.

import { describeCell } from '../board/board.js';
import {
  bitOf,
  BLANK,
  EMPTY_GRID,
  enter,
  erase,
  newGame,
  setGiven,
  setMarks,
} from '../game/game.js';
import { announce, toast } from '../shell/announce.js';
import { say } from '../words/words.js';
import { sceneOf } from './scene.js';

const LAST_CELL = 80;

/** @typedef {import('./session.js').Session} Session */

/**
 * @param {import('../game/game.js').Game} game
 * @param {number} cell
 * @param {number} digit 0 erases
 * @param {boolean} pencil
 */
function afterPlaying(game, cell, digit, pencil) {
  if (digit === 0) return erase(game, cell);
  if (!pencil) return enter(game, cell, digit);
  return setMarks(erase(game, cell), cell, game.marks[cell] ^ bitOf(digit));
}

/**
 * Types into the selected cell. Givens are typed in a row, so the selection then moves on.
 * @param {Session} session
 * @param {number} digit 0 for a blank
 * @param {{pencil?: boolean, stay?: boolean}} [how]
 */
export function typeDigit(session, digit, { pencil = session.pencil, stay = false } = {}) {
  const { game, table, coach } = session;
  const cell = session.selected ?? (game.givens === EMPTY_GRID ? 0 : null);
  if (coach.coversBoard) toast(say('readOnly'));
  else if (cell === null) toast(say('chooseCell'));
  else if (table.playing && game.givens[cell] !== BLANK) toast(say('fixedGiven'));
  else {
    session.selected = table.playing || stay ? cell : Math.min(cell + 1, LAST_CELL);
    session.change(
      table.playing ? afterPlaying(game, cell, digit, pencil) : setGiven(game, cell, digit),
    );
    announce(describeCell({ ...sceneOf(session), flags: {} }, cell));
  }
}

/**
 * Among givens it works as in a text: from an empty cell it steps back first.
 * @param {Session} session
 */
export function backspace(session) {
  const { selected, table, game, coach } = session;
  if (!table.playing && !coach.coversBoard && selected && game.givens[selected] === BLANK) {
    session.selected = selected - 1;
  }
  typeDigit(session, 0, { stay: true });
}

/** @param {Session} session */
export function togglePencil(session) {
  session.pencil = !session.pencil;
  announce(say(session.pencil ? 'pencilOn' : 'pencilOff'));
  session.update();
}

/**
 * @param {Session} session
 * @param {'undo' | 'redo'} direction
 */
export function travel(session, direction) {
  const { history } = session.table;
  if (!(direction === 'undo' ? history.canUndo : history.canRedo)) return;
  session.travel(direction);
  announce(say(direction === 'undo' ? 'undone' : 'redone'));
}

/** @param {Session} session */
export function restart(session) {
  session.table.clock.reset(0);
  session.change(newGame(session.game.givens));
  toast(say('restarted'));
}
