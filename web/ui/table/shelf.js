// The saved games, as storage holds them just now.

import {
  BLANK,
  boardOf,
  gridOf,
  hasProgress,
  isEmpty,
  LAYERS,
  withRulesText,
} from '../game/game.js';
import { readRecord } from '../game/record.js';
import { change, sameValues } from '../state/store.js';

/** @import { Action, Effect, Feature, State, World } from '../state/types.js' */

export const KEY_PREFIX = 'sudoku.game.';
/** Finished and untouched games are kept so that Back and a reload find them, but not for ever. */
const MOST_SPENT_GAMES = 20;

/** @typedef {import('../game/record.js').Saved & {id: string, lasts: boolean}} SavedGame */

/**
 * @typedef {object} Shelf
 * @property {SavedGame[]} games The latest first.
 * @property {Record<string, 'newer' | 'damaged'>} unread By id. These are never changed.
 * @property {Map<string, {text: string, found: SavedGame | 'newer' | 'damaged'}>} records By id.
 * @property {Record<string, boolean>} solved For each full board, once the engine has judged it.
 * @property {{id: string} | null} discarded The one that the player last asked to delete.
 */

/**
 * @param {State} state
 * @param {string | null} id
 */
export const savedGame = ({ shelf }, id) => shelf.games.find((saved) => saved.id === id);

/** @param {SavedGame['game']} game */
export const idStem = (game) => withRulesText(game, game.givens);

/** @param {Pick<SavedGame, 'game'>} saved */
const boardKey = ({ game }) => withRulesText(game, gridOf(game));

/** @param {Pick<SavedGame, 'game'>} saved */
export const isFull = ({ game }) => !gridOf(game).includes(BLANK);

/**
 * Whether its regions or cages were being drawn.
 * @param {SavedGame} saved
 */
export const isDrawing = ({ game, editing, past }) =>
  editing && past.length > 0 && (game.sketch !== null || game.rules.includes('killer'));

/**
 * Whether it would take the person work to have this again: it was photographed, typed, mended or
 * played. Undo can bring back what a restart or an erasure took, so such a game still holds work.
 * @param {Pick<SavedGame, 'game' | 'past' | 'fromPicture'>} saved
 */
export const holdsWork = ({ game, past, fromPicture }) =>
  hasProgress(game) ||
  (isEmpty(game)
    ? past.flat().some(([layer]) => LAYERS[layer] !== 'givens')
    : fromPicture || past.length > 0);

/**
 * Whether it is known to be; a full board waits for the engine.
 * @param {State} state
 * @param {SavedGame} saved
 */
export const isUnfinished = ({ shelf }, saved) =>
  isFull(saved) ? shelf.solved[boardKey(saved)] === false : holdsWork(saved);

/**
 * @param {State} state
 * @param {SavedGame} saved
 */
export const isSolved = ({ shelf }, saved) => shelf.solved[boardKey(saved)] === true;

/**
 * The full boards that the engine has yet to judge.
 * @param {State} state
 */
export const unjudgedGrids = ({ shelf }) =>
  shelf.games.filter((saved) => isFull(saved) && !(boardKey(saved) in shelf.solved));

/** @param {string} id */
export const discardGame = (id) => change('shelf', { discarded: { id } });

/**
 * @param {World['storage']} storage
 * @returns {Action}
 */
export function readShelf(storage) {
  const keys = storage.keys(KEY_PREFIX);
  const stored = keys.sort().map((key) => ({
    id: key.slice(KEY_PREFIX.length),
    text: storage.read(key) ?? '',
    lasts: storage.lasts(key),
  }));
  return (state) => {
    /** @type {Shelf['records']} */
    const records = new Map();
    for (const { id, text, lasts } of stored) {
      const known = state.shelf.records.get(id);
      if (known?.text === text) records.set(id, known);
      else {
        const found = readRecord(id, text);
        const saved = typeof found === 'string' ? found : { ...found, id, lasts };
        records.set(id, { text, found: saved });
      }
    }
    if (sameValues([...records.values()], [...state.shelf.records.values()])) return state;

    /** @type {Pick<Shelf, 'games' | 'unread'>} */
    const { games, unread } = { games: [], unread: {} };
    for (const [id, { found }] of records) {
      if (typeof found === 'string') unread[id] = found;
      else games.push(found);
    }
    games.sort((a, b) => b.savedAt - a.savedAt);
    return change('shelf', { records, games, unread })(state);
  };
}

/** @type {Effect} */
const judgeFullBoards = {
  when(state) {
    const grids = unjudgedGrids(state);
    return grids.length > 0 && [state.shell.attempt, ...grids.map(boardKey)];
  },
  async run(state, { engine, options }) {
    const solved = { ...state.shelf.solved };
    for (const saved of unjudgedGrids(state)) {
      solved[boardKey(saved)] = (await engine.survey(boardOf(saved.game), options)).solved;
    }
    return change('shelf', { solved });
  },
};

/** @type {Effect} */
const discard = {
  when: ({ shelf }) => shelf.discarded && [shelf.discarded],
  run({ shelf }, { storage }) {
    storage.remove(KEY_PREFIX + shelf.discarded?.id);
    return readShelf(storage);
  },
};

/** @type {Effect} */
const dropSpentGames = {
  when: ({ shelf, table }) => [shelf.games.length, shelf.solved, table.visit],
  run(state, { storage }) {
    const { shelf, table } = state;
    const spent = shelf.games.filter((saved) =>
      isFull(saved) ? isSolved(state, saved) : !holdsWork(saved),
    );
    for (const { id } of spent.slice(MOST_SPENT_GAMES)) {
      if (id !== table.id) storage.remove(KEY_PREFIX + id);
    }
  },
};

/** @type {Feature} */
export const shelf = {
  initial: () => ({
    shelf: { games: [], unread: {}, records: new Map(), solved: {}, discarded: null },
  }),
  sense: ({ storage }) => readShelf(storage),
  atStake: (state) => state.shelf.games.some((saved) => !saved.lasts && isUnfinished(state, saved)),
  effects: [judgeFullBoards, discard, dropSpentGames],
};
