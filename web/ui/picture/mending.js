// Confirming or mending the cells that may be misread.

import { closeLesson } from '../coach/state.js';
import {
  BLANK,
  confirmed,
  doubtsOf,
  enter,
  eraseNotes,
  gridOf,
  setGiven,
  toggleNote,
  withDoubts,
} from '../game/game.js';
import { bringIntoView, remark, speak } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { changeGame, isPlaying, offerPlay } from '../table/table.js';

/** @import { Game } from '../game/game.js' */
/** @import { Action, State } from '../state/types.js' */

/** @param {State['picture']} picture */
export const shownGrid = ({ shown }) => shown?.reading.grids[shown.index];

/** @param {number | null} chosen */
export const chooseCell = (chosen) => change('picture', { chosen, switched: null });

/**
 * @param {State} state
 * @returns {number | undefined}
 */
export const cellToMend = ({ picture, table }) => picture.chosen ?? doubtsOf(table.game).at(0);

/**
 * A digit where none was read is a given, unless the puzzle is whole and has been played.
 * @param {State} state
 * @param {number} cell
 */
export function holdsEntry(state, cell) {
  const { givens, entries } = state.table.game;
  if (givens[cell] !== BLANK || entries[cell] !== BLANK) return entries[cell] !== BLANK;
  return isPlaying(state) && /\d/.test(entries);
}

/**
 * @param {Game} game
 * @param {number} cell
 */
export const notesIn = ({ marks, corners }, cell) => marks[cell] | corners[cell];

/**
 * Whether a tap on a digit adds or takes away a note.
 * @param {State} state
 * @param {number} cell
 */
export const mendsNotes = ({ picture, table }, cell) =>
  gridOf(table.game)[cell] === BLANK &&
  notesIn(table.game, cell) > 0 !== (picture.switched === cell);

/**
 * @param {number} cell
 * @param {number} digit 0 for a blank
 * @param {boolean} asEntry
 * @returns {Action}
 */
const put = (cell, digit, asEntry) => (state) => {
  const { game } = state.table;
  const next = asEntry ? enter(setGiven(game, cell, 0), cell, digit) : setGiven(game, cell, digit);
  return inTurn(
    changeGame(() => (digit ? next : eraseNotes(next, [cell]))),
    next.givens !== game.givens && offerPlay,
  )(state);
};

/**
 * Keeps the cell up for mending, with its digits meaning notes or not.
 * @param {number} cell
 * @param {boolean} asNotes
 * @returns {Action}
 */
const stayWith = (cell, asNotes) => (state) => {
  const switched = asNotes === notesIn(state.table.game, cell) > 0 ? null : cell;
  return inTurn(change('picture', { chosen: cell, switched }), speak({ cell }))(state);
};

/**
 * Of the kind that the picture's other notes are.
 * @param {number} cell
 * @param {number} digit
 */
const mendNote = (cell, digit) =>
  changeGame((game) => {
    const inCentre =
      game.marks[cell] || game.filled[cell] || (!game.corners[cell] && game.marks.some(Boolean));
    return toggleNote(game, [cell], inCentre ? 'marks' : 'corners', digit);
  });

/**
 * Says what the cell to mend really holds, which may be what was read, and goes on to the next.
 * Among notes a digit is one of them, and 0 says that they are right.
 * @param {number} digit 0 for a blank
 * @returns {Action}
 */
export const mend = (digit) => (state) => {
  const cell = cellToMend(state);
  if (cell === undefined) return state;
  const asNotes = mendsNotes(state, cell);
  if (asNotes && digit) return inTurn(mendNote(cell, digit), stayWith(cell, true))(state);
  return inTurn(
    asNotes
      ? changeGame((game) => confirmed(game, [cell]))
      : put(cell, digit, holdsEntry(state, cell)),
    change('picture', { checked: [...state.picture.checked, cell] }),
    chooseCell(null),
    speak({ cell }),
  )(state);
};

/**
 * A given becomes an entry, or the reverse.
 * @type {Action}
 */
export function switchRole(state) {
  const cell = cellToMend(state);
  if (cell === undefined) return state;
  const digit = Number(gridOf(state.table.game)[cell]) || 0;
  return inTurn(put(cell, digit, !holdsEntry(state, cell)), stayWith(cell, false))(state);
}

/**
 * Between notes and one digit. Notes may have been read as a digit, which then goes.
 * @type {Action}
 */
export function switchNotes(state) {
  const cell = cellToMend(state);
  if (cell === undefined) return state;
  return inTurn(
    gridOf(state.table.game)[cell] !== BLANK && put(cell, 0, holdsEntry(state, cell)),
    stayWith(cell, !mendsNotes(state, cell)),
  )(state);
}

/**
 * A doubtful cell that is typed over on the board has been checked too.
 * @param {State} state
 * @param {State} before
 */
export function noteChecks(state, before) {
  const [now, then] = [state.table.game, before.table.game];
  if (String(now.doubtful) === String(then.doubtful)) return state;
  const settled = doubtsOf(then).filter((cell) => !now.doubtful[cell]);
  return inTurn(
    change('picture', { checked: [...state.picture.checked, ...settled] }),
    state.picture === before.picture && chooseCell(null),
  )(state);
}

/**
 * Whether the cell holds what was read there, on the reader's word alone.
 * @param {State} state
 * @param {number} cell
 */
function isAsRead({ picture, table: { game } }, cell) {
  const { entries, marks } = shownGrid(picture)?.position ?? {};
  if (picture.checked.includes(cell)) return false;
  if (game.entries[cell] !== BLANK) return game.entries[cell] === entries?.[cell];
  return marks?.[cell] ? game.marks[cell] === (marks[cell] & ~game.rubbedMarks[cell]) : false;
}

/**
 * A mistake may be the reader's, in that cell or in a given. Those are confirmed first.
 * @type {Action}
 */
export function checkBeforeBlaming(state) {
  const { lesson } = state.coach;
  const { game } = state.table;
  if (!lesson || !('cells' in lesson)) return state;
  const suspects = [
    ...lesson.cells.filter((cell) => game.doubtful[cell] || isAsRead(state, cell)),
    ...doubtsOf(game).filter((cell) => game.givens[cell] !== BLANK),
  ];
  if (suspects.length === 0) return state;
  return inTurn(
    closeLesson,
    suspects.some((cell) => !game.doubtful[cell]) && changeGame(() => withDoubts(game, suspects)),
    chooseCell(suspects[0]),
    remark('checkFirst'),
    bringIntoView('mender'),
  )(state);
}
