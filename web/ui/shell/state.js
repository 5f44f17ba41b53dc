// What every tab shares: the language, the theme, passing remarks, and where to look next.

import { change, inTurn, pause } from '../state/store.js';

/** @import { Action, Effect, Feature } from '../state/types.js' */
/** @import { Word } from '../words/words.js' */

/** @typedef {'solve' | 'generate' | 'check'} Tab */
/** @typedef {{word: Word, values?: Record<string, string | number>}} Phrase */

/**
 * @typedef {object} Shell
 * @property {Tab} tab
 * @property {import('../../engine/types.js').Language} language
 * @property {string | null} theme 'light' or 'dark'; null follows the system.
 * @property {string | null} timer 'hidden' or 'shown'.
 * @property {[name: string, value: string | null] | null} switched The switch last used.
 * @property {boolean} visible Whether the browser shows the page.
 * @property {string | null} dialog The id of the one that is open.
 * @property {Phrase | null} remark
 * @property {Phrase | {cell: number} | null} spoken For a screen reader alone.
 * @property {{id: string} | null} sight The element to bring into view.
 * @property {{id: string} | null} focus The element to focus; 'board' is its selected cell.
 * @property {unknown} failure Why the last call to the engine failed.
 * @property {number} attempt Counts the retries after failures.
 */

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

/**
 * @param {'language' | 'theme' | 'timer'} name
 * @param {string | null} value null goes back to the default
 */
export const setSwitch = (name, value) =>
  change('shell', { [name]: value, switched: [name, value] });

/** @type {Effect} */
const rememberSwitch = {
  when: ({ shell }) => shell.switched,
  run({ shell }, { storage }) {
    const [name, value] = shell.switched ?? [];
    if (value) storage.write(`sudoku.${name}`, value);
    else storage.remove(`sudoku.${name}`);
  },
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
    const wishes = [storage.read('sudoku.language') ?? '', ...languages];
    const codes = wishes.map((tag) => tag.split('-')[0]);
    return {
      shell: {
        tab: 'solve',
        language: codes.find((code) => code === 'en' || code === 'zh') ?? 'en',
        theme: storage.read('sudoku.theme'),
        timer: storage.read('sudoku.timer'),
        switched: null,
        visible: true,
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
      moved && old && change('shell', { remark: null }),
      Boolean(failed) && bringIntoView('paste-problems'),
    )(state);
  },
  effects: [rememberSwitch, endRemark],
};
