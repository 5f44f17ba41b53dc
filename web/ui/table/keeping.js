// Keeps the game on the table in step with the clock, its saved record and the address.

import { coversBoard } from '../coach/state.js';
import { hasProgress, sameBoard } from '../game/game.js';
import { puzzleLink } from '../game/link.js';
import { recordText } from '../game/record.js';
import { change, nothing, pause } from '../state/store.js';
import { isFinished } from '../verdict/analysis.js';
import { holdsWork, idStem, isFull, KEY_PREFIX, readShelf, savedGame } from './shelf.js';
import { EMPTY_TABLE, isPlaying, playedSeconds, resumed, savedGameOf } from './table.js';

/** @import { Action, Effect, Feature, State } from '../state/types.js' */

/** The clock ticks every second, so a far longer gap means that the device slept. */
const LONGEST_GAP_MILLISECONDS = 3_600_000;

/**
 * Whether the person has set about the puzzle, and not only brought it.
 * @param {State} state
 */
export const hasBegun = (state) =>
  isPlaying(state) && (state.hand.selection.length > 0 || playedSeconds(state.table) > 0);

/**
 * Whether the person is at work on the puzzle.
 * @param {State} state
 */
export function clockRuns(state) {
  const { shell, table, analysis } = state;
  const begun = hasBegun(state) || hasProgress(table.game);
  const paused = shell.dialog === 'paused';
  const inView = shell.visible && shell.tab === 'solve' && !coversBoard(state);
  // A full board is taken to be finished until the engine says that it is not.
  const open = !isFull(table) || (analysis.fresh && !isFinished(state));
  return isPlaying(state) && begun && !paused && inView && open;
}

/**
 * @param {number} now
 * @param {number} date
 * @returns {Action}
 */
const countTime = (now, date) => (state) => {
  const { milliseconds, countedAt } = state.table;
  const gap = now - countedAt;
  const played = clockRuns(state) && gap < LONGEST_GAP_MILLISECONDS ? gap : 0;
  return change('table', { milliseconds: milliseconds + played, countedAt: now, date })(state);
};

/**
 * Takes over what another tab has saved, but for its mode. The longer time holds, whichever tab
 * counted it.
 * @type {Action}
 */
function catchUp(state) {
  const { table } = state;
  const joins = table.id === null && isPlaying(state) && !holdsWork(table);
  const saved = joins ? savedGameOf(state, table.game) : savedGame(state, table.id);
  if (!saved) return state;
  const milliseconds = Math.max(table.milliseconds, saved.played * 1000);
  const rival = saved.revision === table.revision && !sameBoard(saved.game, table.game);
  const later = joins || rival || saved.revision > table.revision;
  if (!later && milliseconds === table.milliseconds) return state;
  return change('table', { ...(later && resumed(saved)), milliseconds })(state);
}

/**
 * A game whose record has gone stays on the board, but only a new move saves it again.
 * @param {State} state
 * @param {State} before
 */
function heedDeletion(state, before) {
  const { id } = state.table;
  const gone = id !== null && before.shelf.records.has(id) && !state.shelf.records.has(id);
  return gone ? change('table', { id: null, notice: 'deletedElsewhere' })(state) : state;
}

/**
 * Gives a game its id once there is something to save. With the date in it, no tab and no entry of
 * the browser's history can take a new game for a deleted one.
 * @type {Action}
 */
function enrol(state) {
  const { table, shelf } = state;
  if (table.id !== null || table.notice === 'deletedElsewhere') return state;
  if (!holdsWork(table) && playedSeconds(table) === 0) return state;
  let stamp = table.date;
  while (shelf.records.has(`${idStem(table.game)}-${stamp}`)) stamp++;
  return change('table', { id: `${idStem(table.game)}-${stamp}` })(state);
}

/**
 * Whether the record lacks something that the table has.
 * @param {State} state
 */
function isAhead(state) {
  const { table } = state;
  const saved = savedGame(state, table.id);
  return !saved || saved.revision < table.revision || saved.played < playedSeconds(table);
}

/** @type {Effect} */
const save = {
  when(state) {
    const { table } = state;
    // A record that has fallen behind was written over by another tab in the same instant.
    const behind = savedGame(state, table.id) !== undefined && isAhead(state);
    return table.id !== null && [table.id, table.revision, playedSeconds(table), behind];
  },
  run(state, { storage, date }) {
    const { table, shelf } = state;
    if (!isAhead(state) || shelf.unread[String(table.id)] === 'newer') return undefined;
    const facts = { played: playedSeconds(table), editing: table.mode !== 'play', savedAt: date() };
    storage.write(KEY_PREFIX + table.id, recordText({ ...table, ...facts }));
    return readShelf(storage);
  },
};

/** @type {Effect} */
const tick = {
  when: (state) => clockRuns(state) && [state.table.countedAt, state.table.milliseconds],
  run: ({ table }, { options }) =>
    pause(1000 - (table.milliseconds % 1000), options.signal).then(() => nothing),
};

/**
 * The address is always a link to the puzzle on the board, so that a reload finds it again.
 * @type {Effect}
 */
const showAddress = {
  when: ({ table, shell }) =>
    shell.tab !== 'learn' &&
    table.address !== 'keep' && [
      puzzleLink(table.game),
      table.id,
      table.mode,
      table.visit,
      shell.dialog === 'paused',
    ],
  run({ table, shell }, world) {
    const how = table.address === 'push' ? 'push' : 'replace';
    world.showAddress(
      puzzleLink(table.game),
      { game: table.id, mode: table.mode, paused: shell.dialog === 'paused' },
      how,
    );
    return change('table', { address: 'replace' });
  },
};

/** @type {Feature} */
export const table = {
  initial: ({ now }) => ({ table: { ...EMPTY_TABLE, countedAt: now() } }),
  sense: ({ now, date }) => countTime(now(), date()),
  follow: (state, before) => enrol(catchUp(heedDeletion(state, before))),
  effects: [save, tick, showAddress],
};
