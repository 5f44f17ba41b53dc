// What every tab shares: the language, passing remarks, and where to look next.

import { change, inTurn, pause } from '../state/store.js';

/** @import { Action, Effect, Feature } from '../state/types.js' */
/** @import { Word } from '../words/words.js' */

/** @typedef {'solve' | 'learn' | 'generate' | 'check'} Tab */
/** @typedef {{word: Word, values?: Record<string, string | number>}} Phrase */

/**
 * @typedef {object} Shell
 * @property {Tab} tab
 * @property {import('../../engine/types.js').Language} language
 * @property {boolean} languageChosen Whether it was switched in this tab.
 * @property {boolean} visible Whether the browser shows the page.
 * @property {number} storeNews Counts the times that storage may have been changed from outside.
 * @property {string | null} dialog The id of the one that is open.
 * @property {Phrase | null} remark
 * @property {Phrase | {cell: number} | null} spoken For a screen reader alone.
 * @property {{id: string} | null} sight The element to bring into view.
 * @property {{id: string} | null} focus The element to focus; 'board' is its selected cell.
 * @property {unknown} failure Why the last call to the engine failed.
 * @property {number} attempt Counts the retries after failures.
 */

const LANGUAGE_KEY = 'sudoku.language';
/** These close when another game comes onto the table. */
const ABOUT_THE_GAME = ['paused', 'giving-up', 'statistics', 'calendar'];
const REMARK_MILLISECONDS = 5000;

/** @param {Tab} tab */
export const openTab = (tab) => change('shell', { tab });

/** @param {string | null} dialog */
export const openDialog = (dialog) => change('shell', { dialog });

/**
 * A passing remark for everyone. Nothing that must be acted on goes here.
 * @param {Word} word
 * @param {Phrase['values']} [values]
 */
export const remark = (word, values) => change('shell', { remark: { word, values } });

/** @param {NonNullable<Shell['spoken']>} spoken */
export const speak = (spoken) => change('shell', { spoken });

/** @param {string} id */
export const bringIntoView = (id) => change('shell', { sight: { id } });

/** @param {string} id */
export const focusOn = (id) => change('shell', { focus: { id } });

/**
 * After a failure, effects that count `attempt` among their inputs run again.
 * @type {Action}
 */
export const retry = (state) =>
  state.shell.failure
    ? change('shell', { failure: null, attempt: state.shell.attempt + 1 })(state)
    : state;

/** @type {Action} */
export const noteStoreNews = (state) =>
  change('shell', { storeNews: state.shell.storeNews + 1 })(state);

/** @param {readonly string[]} tags the most wanted first */
const languageAmong = (tags) =>
  tags.map((tag) => tag.split('-')[0]).find((code) => code === 'en' || code === 'zh');

/** @param {import('./storage.js').Storage} storage */
export const storedLanguage = (storage) => languageAmong([storage.read(LANGUAGE_KEY) ?? '']);

/** @param {Shell['language']} language */
export const chooseLanguage = (language) => change('shell', { language, languageChosen: true });

/** @type {Effect} */
const rememberLanguage = {
  when: ({ shell }) => shell.languageChosen && [shell.language],
  run: ({ shell }, { storage }) => storage.write(LANGUAGE_KEY, shell.language),
};

/** @type {Effect} */
const endRemark = {
  when: ({ shell }) => shell.remark && [shell.remark],
  run: (_, { options }) =>
    pause(REMARK_MILLISECONDS, options.signal).then(() => change('shell', { remark: null })),
};

/** @type {Feature} */
export const shell = {
  initial({ storage, languages }) {
    return {
      shell: {
        tab: 'solve',
        language: storedLanguage(storage) ?? languageAmong(languages) ?? 'en',
        languageChosen: false,
        visible: true,
        storeNews: 0,
        dialog: null,
        remark: null,
        spoken: null,
        sight: null,
        focus: null,
        failure: null,
        attempt: 0,
      },
    };
  },
  // A remark is about the moment it was made in, and could be untrue of the next.
  follow(state, before) {
    const moved =
      state.table.game !== before.table.game ||
      (state.table.mode !== before.table.mode && before.table.mode !== 'arriving') ||
      state.coach.wish !== before.coach.wish ||
      state.shell.tab !== before.shell.tab;
    const old = state.shell.remark && state.shell.remark === before.shell.remark;
    const failed = state.shell.failure && state.shell.failure !== before.shell.failure;
    return inTurn(
      state.table.visit !== before.table.visit &&
        state.shell.dialog === before.shell.dialog &&
        ABOUT_THE_GAME.includes(String(state.shell.dialog)) &&
        openDialog(null),
      moved && old && change('shell', { remark: null }),
      Boolean(failed) && bringIntoView('paste-problems'),
    )(state);
  },
  effects: [rememberLanguage, endRemark],
};
