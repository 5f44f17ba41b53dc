// Many puzzles at once: browsing them on the board, and working through them all. They stay open,
// with their downloads and running jobs, whatever else comes onto the board.

import { askFor } from '../coach/state.js';
import { EMPTY_GRID, gameFrom } from '../game/game.js';
import { jobEffect, runningRequest, startJob, stopJob } from '../jobs/job.js';
import { bringIntoView, remark, speak } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { openGame } from '../table/table.js';

/** @import { FileRequest, FileResult, Reading, ReadPuzzle } from '../../engine/types.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */

/** A job that took longer is not done again only to have its faults in another language. */
const MOST_SECONDS_TO_REWORD = 5;

export const TASKS = /** @type {const} */ (['solve', 'count', 'rate']);

/** @typedef {(typeof TASKS)[number]} Task */
/** @typedef {FileResult & Pick<FileRequest, 'mended'>} Result */

/**
 * @typedef {object} Batch
 * @property {string | File | null} input
 * @property {Reading | null} reading
 * @property {Record<string, string>} options The values of the form "Output options".
 * @property {boolean} quick Whether ratings may be lower bounds.
 * @property {Partial<Record<Task, Result>>} results
 * @property {Task | null} latest The result whose faults are listed.
 * @property {{number: number} | null} sought The record on its way to the board.
 * @property {number} number Of the record last shown.
 * @property {number} line 0 if that record cannot be read.
 * @property {number | null} visit The game on the table that is this record.
 * @property {ReadPuzzle[]} mended The records whose givens were changed on the board.
 */

/** @type {Omit<Batch, 'options' | 'quick'>} */
const CLOSED = {
  input: null,
  reading: null,
  results: {},
  latest: null,
  sought: null,
  number: 1,
  line: 0,
  visit: null,
  mended: [],
};

/**
 * Whether the board shows one of these puzzles.
 * @param {State} state
 */
export const isBrowsing = ({ batch, table }) => batch.visit === table.visit;

/**
 * With those that cannot be read, which keep their numbers.
 * @param {Batch} batch
 */
export function recordsIn({ reading, results, latest }) {
  const result = latest && results[latest];
  return result ? result.total + result.skipped : (reading?.total ?? 0) + (reading?.errors ?? 0);
}

/**
 * The last record that can be shown: the reader keeps only the first few, a finished job all.
 * @param {Batch} batch
 */
export function reachOf(batch) {
  const { reading, latest } = batch;
  const all = latest || reading?.puzzles.length === reading?.total;
  return all ? recordsIn(batch) : (reading?.puzzles.at(-1)?.number ?? 0);
}

/** @param {State} state */
export const holdsWork = (state) =>
  TASKS.some((task) => state.batch.results[task] || runningRequest(state, task));

export const closeBatch = inTurn(change('batch', CLOSED), ...TASKS.map(stopJob));

/**
 * Pasted puzzles that nothing was done with go when their text does.
 * @type {Action}
 */
export const leaveIdleText = (state) =>
  typeof state.batch.input === 'string' && !holdsWork(state) ? closeBatch(state) : state;

/**
 * @param {number} number
 * @param {ReadPuzzle | null | undefined} record none if it cannot be read
 * @returns {Action}
 */
const showRecord = (number, record) => (state) => {
  const { mended, latest, visit } = state.batch;
  const game = gameFrom(
    mended.find((mend) => mend.number === number) ?? record ?? { grid: EMPTY_GRID },
  );
  const address = visit === state.table.visit ? 'replace' : 'push';
  return inTurn(
    openGame(game, { mode: 'edit', address }),
    (next) =>
      change('batch', { number, line: record?.line ?? 0, sought: null, visit: next.table.visit })(
        next,
      ),
    latest === 'solve' && record && askFor('solutions'),
  )(state);
};

/**
 * @param {string | File} input
 * @param {Reading} reading
 * @returns {Action}
 */
export const openBatch = (input, reading) => (state) =>
  inTurn(
    closeBatch,
    change('batch', { input, reading }),
    showRecord(reading.puzzles[0].number, reading.puzzles[0]),
    holdsWork(state) && remark('batchReplaced'),
  )(state);

/**
 * @param {number} wanted
 * @returns {Action}
 */
export const browseTo = (wanted) => (state) => {
  const { batch } = state;
  const within = Math.max(1, Math.min(wanted, reachOf(batch)));
  const number = Number.isInteger(wanted) ? within : batch.number;
  return change('batch', { sought: { number } })(state);
};

/**
 * @param {Task} task
 * @returns {Action}
 */
export const runTask = (task) => (state) => {
  const { format, ...options } = state.batch.options;
  // Counts and ratings are a line a puzzle, not a grid.
  const layout = task === 'solve' || !['grid', 'line'].includes(format) ? { format } : {};
  const effort = task === 'rate' && state.batch.quick ? { quick: true } : {};
  const results = { ...state.batch.results, [task]: undefined };
  const latest = TASKS.find((other) => results[other]) ?? null;
  return inTurn(
    change('batch', { results, ...(state.batch.latest === task && { latest }) }),
    startJob(task, { kind: task, ...options, ...layout, ...effort, mended: state.batch.mended }),
  )(state);
};

/**
 * Every download is made again, so that none stands beside options that it was not made by.
 * @param {Batch['options']} options
 * @returns {Action}
 */
export const setOptions = (options) => (state) => {
  const begun = TASKS.filter((task) => state.batch.results[task] || runningRequest(state, task));
  return inTurn(change('batch', { options }), ...begun.map(runTask))(state);
};

/**
 * Ratings that are under way, or done, are made again.
 * @param {boolean} quick
 * @returns {Action}
 */
export const setQuick = (quick) => (state) => {
  const isBegun = state.batch.results.rate || runningRequest(state, 'rate');
  return inTurn(change('batch', { quick }), isBegun && runTask('rate'))(state);
};

/**
 * @param {Task} task
 * @param {Result} result
 * @returns {Action}
 */
const keepResult = (task, result) => (state) =>
  change('batch', { results: { ...state.batch.results, [task]: result } })(state);

/** @param {Task} task */
const work = (task) =>
  jobEffect(task, async (/** @type {FileRequest} */ request, { engine, options }, { batch }) => {
    const result = await engine.process(batch.input ?? '', request, options);
    return (state) =>
      inTurn(
        keepResult(task, { ...result, mended: request.mended }),
        change('batch', { latest: task }),
        speak({ word: 'batchDone', values: { n: result.total } }),
        // Someone who has gone on to play is left in peace.
        isBrowsing(state) && state.table.mode === 'edit'
          ? inTurn(
              task === 'solve' && state.batch.line > 0 && askFor('solutions'),
              bringIntoView(`batch-${task}-result`),
            )
          : remark('batchDone', { n: result.total }),
      )(state);
  });

/** @type {Effect} */
const fetchRecord = {
  when: ({ batch }) => batch.sought && [batch.sought],
  async run({ batch: { sought, reading, results, latest } }) {
    const number = sought?.number ?? 1;
    const record =
      reading?.puzzles.find((puzzle) => puzzle.number === number) ??
      (latest && (await results[latest]?.puzzleAt(number - 1)));
    return showRecord(number, record);
  },
};

/**
 * Fetches the faults again in the new language. The downloads stay as they are.
 * @type {Effect}
 */
const reword = {
  when: ({ shell }) => [shell.language],
  async run({ batch: { input, reading, results, latest } }, { engine, options }) {
    const result = latest && results[latest];
    if (!input || !(result ?? reading)?.diagnostics.length) return undefined;
    if (!result) {
      const reread = await engine.read(input, options);
      return (state) =>
        state.batch.input === input ? change('batch', { reading: reread })(state) : state;
    }
    if (result.seconds > MOST_SECONDS_TO_REWORD) return undefined;
    const { diagnostics } = await engine.process(
      input,
      { kind: latest, mended: result.mended, quick: true },
      options,
    );
    return (state) =>
      state.batch.results[latest] === result
        ? keepResult(latest, { ...result, diagnostics })(state)
        : state;
  },
};

/** @type {Feature} */
export const batch = {
  initial: () => ({ batch: { ...CLOSED, options: {}, quick: false } }),
  follow(state, before) {
    const { game, visit } = state.table;
    const edited = visit === before.table.visit && game.givens !== before.table.game.givens;
    if (!edited || !isBrowsing(state)) return state;
    const { mended, number, line } = state.batch;
    // What is typed in the place of an unreadable record is a puzzle of its own.
    if (line === 0) return change('batch', { visit: null })(state);
    const others = mended.filter((mend) => mend.number !== number);
    return change('batch', { mended: [...others, { grid: game.givens, number, line }] })(state);
  },
  effects: [...TASKS.map(work), fetchRecord, reword],
};
