// Many puzzles at once. They stay open, with their corrections, downloads and running jobs, whatever
// else comes onto the board.

import { runningRequest, stopJob } from '../jobs/job.js';
import { readAndQuote } from '../source/lines.js';
import { change, inTurn } from '../state/store.js';
import { fetchRecord, followBoard, readExcerpt, showRecord } from './browsing.js';
import { carryOver, sharePuzzles } from './mends.js';
import { judgeAll, redoStale, TASKS, work } from './tasks.js';

/** @import { FileResult, Memo, ReadPuzzle } from '../../engine/types.js' */
/** @import { QuotedReading } from '../source/lines.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */
/** @import { Place } from './browsing.js' */
/** @import { Mend, Strays } from './mends.js' */
/** @import { Result, Task } from './tasks.js' */

/**
 * @typedef {object} Batch
 * @property {string | File | null} input
 * @property {QuotedReading | null} reading
 * @property {Record<string, string>} options The values of the form "Output options".
 * @property {boolean} quick Whether ratings may be lower bounds.
 * @property {Partial<Record<Task, Result>>} results
 * @property {Memo | undefined} memo The engine's own notes, so that no puzzle is rated twice.
 * @property {Pick<FileResult, 'verdicts' | 'diagnostics' | 'several'> & {mended: Mend[]} | null} judged
 *   Which puzzles have no solution or several; asked once there is a result.
 * @property {boolean} showsSolutions Whether the last thing asked for was the answers.
 * @property {{number: number, toMend: boolean} | null} sought The record on its way to the board.
 * @property {ReadPuzzle[]} near The records around it, if they are past those in `reading`.
 * @property {Place} place The record last shown.
 * @property {number | null} visit The game on the table that is this record.
 * @property {Mend[]} mended The records that were changed here.
 * @property {Strays} strays
 */

/** @type {Omit<Batch, 'options' | 'quick'>} */
const CLOSED = {
  input: null,
  reading: null,
  results: {},
  memo: undefined,
  judged: null,
  showsSolutions: false,
  sought: null,
  near: [],
  place: { number: 1, line: 0, original: null, excerpt: null },
  visit: null,
  mended: [],
  strays: {},
};

/**
 * Whether closing these puzzles would lose anything.
 * @param {State} state
 */
export const holdsWork = (state) =>
  state.batch.mended.length > 0 ||
  TASKS.some((task) => state.batch.results[task] || runningRequest(state, task));

/**
 * Already while a text is read, so that the form's options are known when work begins.
 * @param {State} state
 */
export function mayBeWanted(state) {
  const reading = runningRequest(state, 'read');
  return state.batch.input || (reading && !reading.link);
}

/** @type {Action} */
export const closeBatch = (state) => inTurn(change('batch', CLOSED), ...TASKS.map(stopJob))(state);

/**
 * Pasted puzzles that nothing was done with go when their text does.
 * @type {Action}
 */
export const leaveIdleText = (state) =>
  typeof state.batch.input === 'string' && !holdsWork(state) ? closeBatch(state) : state;

/**
 * Whether this is the open text after an edit, and not other puzzles.
 * @param {State} state
 * @param {string | File} input
 * @param {QuotedReading} reading
 */
export const continuesBatch = ({ batch }, input, reading) =>
  typeof input === 'string' &&
  typeof batch.input === 'string' &&
  batch.reading !== null &&
  sharePuzzles(batch.reading, reading);

/**
 * After an edit of the text, all that was done with its puzzles goes on.
 * @param {string | File} input
 * @param {QuotedReading} reading
 * @param {Strays} corrected what was done on the board while the text gave only one puzzle
 * @returns {Action}
 */
export const openBatch = (input, reading, corrected) => (state) => {
  const continues = continuesBatch(state, input, reading);
  const earlier = continues ? state.batch : { ...state.batch, ...CLOSED };
  const strays = { ...earlier.strays, ...corrected };
  const { shown, ...mends } = carryOver({ ...earlier, strays }, { input, reading });
  const { input: open, memo } = state.batch;
  const reopened =
    typeof input !== 'string' && typeof open !== 'string' && input.name === open?.name;
  return inTurn(
    !continues && closeBatch,
    change('batch', { input, reading, ...mends, judged: null, sought: null, near: [] }),
    change('batch', { memo: continues || reopened ? memo : new Map() }),
    showRecord({ number: shown.number, line: shown.line, original: shown, excerpt: null }, true),
  )(state);
};

/**
 * Fetches the reader's words again in the new language.
 * @type {Effect}
 */
const reword = {
  when: ({ shell }) => [shell.language],
  async run({ batch: { input, reading } }, world) {
    if (!input || !reading?.diagnostics.length) return undefined;
    const reread = await readAndQuote(input, world);
    return (state) =>
      state.batch.input === input ? change('batch', { reading: reread })(state) : state;
  },
};

/** @type {Feature} */
export const batch = {
  initial: () => ({ batch: { ...CLOSED, options: {}, quick: false } }),
  follow: (state, before) => redoStale(followBoard(state, before), before),
  atStake: holdsWork,
  effects: [...TASKS.map(work), judgeAll, fetchRecord, readExcerpt, reword],
};
