// The game on the board, with its undo history and its time.

import {
  EMPTY_GRID,
  hasProgress,
  isEmpty,
  newGame,
  puzzleKey,
  sameBoard,
  unplayed,
} from '../game/game.js';
import { pushed, travelled } from '../game/history.js';
import { openTab, remark, retry } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { idStem, isUnfinished, savedGame } from './shelf.js';

/** @import { Game } from '../game/game.js' */
/** @import { History } from '../game/history.js' */
/** @import { Action, State } from '../state/types.js' */
/** @import { SavedGame } from './shelf.js' */

/**
 * @typedef {object} Place
 * @property {string | null} id Of its saved record, which it keeps through every edit. Null until
 *   there is something to save.
 * @property {'edit' | 'play' | 'arriving'} mode 'arriving' turns into 'play' if the puzzle has one
 *   solution, and into 'edit' if not. Nothing else leads to 'edit' unless the person asks for it.
 * @property {number} visit Counts the games that were opened.
 * @property {number} revision
 * @property {number} milliseconds Played, with those before a restart.
 * @property {number} countedAt The world's time up to which they have been counted.
 * @property {number} date The world's, at that time.
 * @property {boolean} handTyped Whether the givens are being typed, and may not all be there yet.
 * @property {boolean} fromPicture
 * @property {'push' | 'replace' | 'keep'} address How the browser's address is to follow.
 * @property {'newer' | 'damaged' | 'linkDamaged' | 'deletedElsewhere' | null} notice
 */

/**
 * What an entry of the browser's history remembers of the table.
 * @typedef {{game: string | null, mode?: Table['mode'], paused?: boolean}} Entry
 */

/** @typedef {History & Place} Table */

/** @type {Table} */
export const EMPTY_TABLE = {
  game: newGame(EMPTY_GRID),
  past: [],
  future: [],
  id: null,
  mode: 'edit',
  visit: 0,
  revision: 0,
  milliseconds: 0,
  countedAt: 0,
  date: 0,
  handTyped: false,
  fromPicture: false,
  address: 'keep',
  notice: null,
};

/** @param {Table} table */
export const playedSeconds = (table) => Math.floor(table.milliseconds / 1000);

/**
 * What the timer shows.
 * @param {Table} table
 */
export const shownSeconds = (table) => playedSeconds(table) - table.game.restartedAt;

/** @param {State} state */
export const isPlaying = ({ table }) => table.mode === 'play';

/**
 * @param {SavedGame} saved
 * @returns {Partial<Table>}
 */
export const resumed = ({ id, game, past, future, revision, fromPicture, played }) => ({
  id,
  game,
  past,
  future,
  revision,
  fromPicture,
  milliseconds: played * 1000,
  notice: null,
});

/**
 * The saved game to go on with: any of this puzzle, or for a position only one that is just that.
 * @param {State} state
 * @param {Game} game
 * @param {string | null} [id] the one to prefer
 */
export function savedGameOf({ shelf }, game, id) {
  if (isEmpty(game)) return undefined;
  const fits = shelf.games.filter(
    (saved) =>
      puzzleKey(saved.game) === puzzleKey(game) &&
      (!hasProgress(game) || sameBoard(saved.game, game)),
  );
  return fits.find((saved) => saved.id === id) ?? fits[0];
}

/**
 * @param {Partial<Table>} next
 * @returns {Action}
 */
const replaceTable = (next) => (state) => {
  const { id, visit, countedAt, date } = state.table;
  const left = id === next.id ? undefined : savedGame(state, id);
  const kept = left && isUnfinished(state, left);
  return inTurn(
    change('table', { ...EMPTY_TABLE, visit: visit + 1, countedAt, date, ...next }),
    kept && remark(left.lasts ? 'gameKept' : 'gameKeptForNow'),
    openTab('solve'),
    retry,
  )(state);
};

/**
 * @typedef {object} Opening
 * @property {Table['mode']} [mode]
 * @property {Table['address']} [address]
 * @property {number} [seconds] Already played.
 * @property {boolean} [fromPicture]
 */

/**
 * Brings a puzzle or a position. A puzzle goes on with its saved game, and a position never writes
 * over one: it is a game of its own. The game that was on the board stays saved.
 * @param {Game} game
 * @param {Opening} [how]
 * @returns {Action}
 */
export const openGame =
  (game, { mode = 'arriving', address = 'push', seconds = 0, fromPicture = false } = {}) =>
  (state) => {
    const saved = savedGameOf(state, game, state.table.id);
    if (saved) {
      const news = fromPicture &&
        !saved.fromPicture && { fromPicture, revision: saved.revision + 1 };
      const next = { ...resumed(saved), ...news, address };
      return replaceTable({ ...next, mode: saved.editing ? mode : 'play' })(state);
    }
    const unread = Object.entries(state.shelf.unread).find(([id]) => id.startsWith(idStem(game)));
    const fresh = {
      game,
      address,
      fromPicture,
      notice: unread?.[1] ?? null,
      milliseconds: seconds * 1000,
    };
    return replaceTable({ ...fresh, mode: isEmpty(game) ? 'edit' : mode })(state);
  };

/**
 * @param {string} id
 * @param {Opening} [how] The mode counts only if the game was saved while its givens were open.
 * @returns {Action}
 */
export const resumeGame =
  (id, { mode = 'arriving', address = 'push' } = {}) =>
  (state) => {
    const saved = savedGame(state, id);
    if (!saved) return state;
    return replaceTable({ ...resumed(saved), mode: saved.editing ? mode : 'play', address })(state);
  };

export const clearBoard = openGame(EMPTY_TABLE.game);

/**
 * @param {(table: Table) => History | null} next
 * @returns {Action}
 */
const revise = (next) => (state) => {
  const { table } = state;
  const history = next(table);
  if (!history) return state;
  const edited = puzzleKey(history.game) !== puzzleKey(table.game);
  return inTurn(
    change('table', { ...history, revision: table.revision + 1, notice: null }),
    edited && change('table', { address: 'replace' }),
    retry,
  )(state);
};

/**
 * One move that can be undone.
 * @param {(game: Game) => Game} move
 * @returns {Action}
 */
export const changeGame = (move) => (state) => {
  const next = revise((table) => pushed(table, move(table.game)))(state);
  const typed = next.table.mode === 'edit' && next.table.game.givens !== state.table.game.givens;
  return typed ? change('table', { handTyped: true })(next) : next;
};

/** The person says that all the givens are there. */
export const endTyping = change('table', { handTyped: false });

/** @param {'undo' | 'redo'} direction */
export const travel = (direction) => revise((table) => travelled(table, direction));

/**
 * @param {Table['mode']} mode
 * @returns {Action}
 */
export const setMode = (mode) => (state) =>
  mode === state.table.mode
    ? state
    : change('table', { mode, handTyped: false, revision: state.table.revision + 1 })(state);

/**
 * After a correction: a puzzle that is now proper is played, and a game in play stays in play.
 * @type {Action}
 */
export const offerPlay = (state) => (isPlaying(state) ? state : setMode('arriving')(state));

/** @type {Action} */
export const restart = (state) => {
  const restartedAt = playedSeconds(state.table);
  return inTurn(
    changeGame((game) => ({ ...unplayed(game), restartedAt })),
    remark('restarted'),
  )(state);
};
