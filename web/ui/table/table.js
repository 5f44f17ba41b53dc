// The game on the board, with its undo history and its time.

import { EMPTY_GRID, hasProgress, isEmpty, newGame, puzzleKey, sameBoard } from '../game/game.js';
import { pushed, travelled } from '../game/history.js';
import { openTab, remark, retry } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { isUnfinished, savedGame } from './shelf.js';

/** @import { Game } from '../game/game.js' */
/** @import { History } from '../game/history.js' */
/** @import { Action, State } from '../state/types.js' */
/** @import { SavedGame } from './shelf.js' */

/**
 * @typedef {object} Place
 * @property {string | null} id Of its saved record, which it keeps through every edit. Null until
 *   there is something to save.
 * @property {'edit' | 'play' | 'arriving'} mode 'arriving' turns into 'play' if the puzzle has one
 *   solution, and into 'edit' if not.
 * @property {number} visit Counts the games that were opened.
 * @property {number} revision
 * @property {number} milliseconds Played, with those before a restart.
 * @property {number} countedAt The world's time up to which they have been counted.
 * @property {boolean} handTyped Whether the givens were last changed by hand, not brought whole.
 * @property {'push' | 'replace' | 'keep'} address How the browser's address is to follow.
 * @property {'newer' | 'damaged' | 'linkDamaged' | null} notice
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
  handTyped: false,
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
export const resumed = ({ id, game, past, future, revision, editing, played }) => ({
  id,
  game,
  past,
  future,
  revision,
  mode: editing ? 'edit' : 'play',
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
  const { id, visit, countedAt } = state.table;
  const left = id === next.id ? undefined : savedGame(state, id);
  const kept = left && isUnfinished(state, left);
  return inTurn(
    change('table', { ...EMPTY_TABLE, visit: visit + 1, countedAt, ...next }),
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
 * @property {string | null} [id] Of the saved game to prefer.
 */

/**
 * Brings a puzzle or a position. A puzzle goes on with its saved game, and a position never writes
 * over one: it is a game of its own. The game that was on the board stays saved.
 * @param {Game} game
 * @param {Opening} [how]
 * @returns {Action}
 */
export const openGame =
  (game, { mode = 'arriving', address = 'push', seconds = 0, id } = {}) =>
  (state) => {
    const saved = savedGameOf(state, game, id ?? state.table.id);
    if (saved) return replaceTable({ ...resumed(saved), address })(state);
    const notice = state.shelf.unread[game.givens] ?? null;
    const fresh = { game, address, notice, milliseconds: seconds * 1000 };
    return replaceTable({ ...fresh, mode: isEmpty(game) ? 'edit' : mode })(state);
  };

/**
 * @param {string} id
 * @param {Table['address']} [address]
 * @returns {Action}
 */
export const resumeGame =
  (id, address = 'push') =>
  (state) => {
    const saved = savedGame(state, id);
    return saved ? replaceTable({ ...resumed(saved), address })(state) : state;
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
  const edited = history.game.givens !== table.game.givens;
  return inTurn(
    change('table', { ...history, revision: table.revision + 1, notice: null }),
    edited && change('table', { handTyped: true, address: 'replace' }),
    retry,
  )(state);
};

/**
 * One move that can be undone.
 * @param {(game: Game) => Game} move
 */
export const changeGame = (move) => revise((table) => pushed(table, move(table.game)));

/** @param {'undo' | 'redo'} direction */
export const travel = (direction) => revise((table) => travelled(table, direction));

/**
 * @param {Table['mode']} mode
 * @returns {Action}
 */
export const setMode = (mode) => (state) =>
  mode === state.table.mode
    ? state
    : change('table', { mode, revision: state.table.revision + 1 })(state);

/** @type {Action} */
export const restart = (state) => {
  const restartedAt = playedSeconds(state.table);
  return inTurn(
    changeGame(({ givens, candidates }) => ({ ...newGame(givens, candidates), restartedAt })),
    remark('restarted'),
  )(state);
};
