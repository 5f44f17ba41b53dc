// Keeping what the player has done: persistent storage, a backup, and restoring one.

import { dayOf } from '../daily/days.js';
import { readSettings } from '../settings/state.js';
import { bringIntoView, noteStoreNews, openDialog, storedLanguage } from '../shell/state.js';
import { change, inTurn, nothing } from '../state/store.js';
import { readShelf } from '../table/shelf.js';
import { backupName, backupText, isBackupName, OUR_KEYS, readBackup } from './file.js';
import { mergeRecords } from './merge.js';

/** @import { Phrase } from '../shell/state.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */

/**
 * @typedef {object} Backup
 * @property {boolean} persistent Whether the browser has promised to keep our storage.
 * @property {number} savedAt When the last backup was made; 0 if none was.
 * @property {object | null} wanted The latest request for one.
 * @property {{file: File} | null} restoring
 * @property {Phrase & {failed: boolean} | null} outcome
 */

const SAVED_AT_KEY = 'sudoku.backedUpAt';
/** Many times what any browser lets a page store. */
const MOST_MEGABYTES = 64;
/** Firefox asks the person, so this waits until they have shown that they mean to play. */
const MOVES_WORTH_KEEPING = 10;
const WINS_WORTH_A_REMINDER = 5;

/** @type {Action} */
export const saveBackup = (state) => change('backup', { wanted: {}, outcome: null })(state);

/** @param {File} file */
export const restore = (file) =>
  inTurn(change('backup', { restoring: { file }, outcome: null }), openDialog('settings'));

/** @param {State} state */
export const isBackupDue = ({ backup, history }) =>
  !backup.persistent &&
  Object.values(history.results).filter(({ end }) => end?.won && end.at > backup.savedAt).length >=
    WINS_WORTH_A_REMINDER;

/**
 * @param {Phrase} phrase
 * @param {boolean} failed
 */
const report = (phrase, failed) =>
  inTurn(
    change('backup', { restoring: null, outcome: { ...phrase, failed } }),
    bringIntoView('backup-outcome'),
  );

/** @type {Effect} */
const write = {
  when: ({ backup }) => backup.wanted && [backup.wanted],
  run({ table: { date } }, { storage, download }) {
    storage.write(SAVED_AT_KEY, String(date));
    const records = storage.keys(OUR_KEYS).map((key) => [key, storage.read(key)]);
    const text = backupText(Object.fromEntries(records));
    download(new Blob([text], { type: 'application/json' }), backupName(dayOf(date)));
    return change('backup', { savedAt: date });
  },
};

/** @type {Effect} */
const read = {
  when: ({ backup }) => backup.restoring && [backup.restoring],
  async run({ backup }, { storage, textOf }) {
    const { file } = /** @type {{file: File}} */ (backup.restoring);
    const tooLarge = file.size > MOST_MEGABYTES * 2 ** 20;
    const records = tooLarge ? 'notABackup' : readBackup(await textOf(file));
    if (typeof records === 'string') {
      return report({ word: records, values: { name: file.name } }, true);
    }
    const added = mergeRecords(storage, records);
    const lasts = storage.keys(OUR_KEYS).every((key) => storage.lasts(key));
    const word = Object.values(added).some(Boolean) ? 'restored' : 'nothingToRestore';
    const language = storedLanguage(storage);
    return inTurn(
      readShelf(storage),
      readSettings(storage),
      language && change('shell', { language }),
      noteStoreNews,
      report({ word: lasts ? word : 'restoredForNow', values: added }, !lasts),
    );
  },
  failed: () => report({ word: 'unreadable' }, true),
};

/** @param {State} state */
const hasWorkToKeep = ({ shelf }) =>
  shelf.games.some(({ past }) => past.length >= MOVES_WORTH_KEEPING);

/** @type {Effect} */
const persist = {
  when: (state) => [hasWorkToKeep(state)],
  run: async (state, { persistence }) =>
    change('backup', { persistent: await persistence(hasWorkToKeep(state)) }),
  failed: () => nothing,
};

/** @type {Feature} */
export const backup = {
  initial: ({ storage }) => ({
    backup: {
      persistent: false,
      savedAt: Number(storage.read(SAVED_AT_KEY)) || 0,
      wanted: null,
      restoring: null,
      outcome: null,
    },
  }),
  follow: (state) =>
    state.backup.outcome && state.shell.dialog !== 'settings'
      ? change('backup', { outcome: null })(state)
      : state,
  effects: [write, read, persist],
  receive: ({ files: [file] }) => file && isBackupName(file.name) && restore(file),
};
