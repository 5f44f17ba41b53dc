// Working through all the puzzles. A download follows the options and the corrections: it is made
// again when they change, and the one before stays until then.

import { askFor } from '../coach/state.js';
import { isEmpty } from '../game/game.js';
import { jobEffect, runningRequest, startJob } from '../jobs/job.js';
import { bringIntoView, remark, retry, speak } from '../shell/state.js';
import { change, inTurn, pauseForTyping, sameValues } from '../state/store.js';
import { endTyping } from '../table/table.js';
import { isBrowsing } from './browsing.js';

/** @import { FileRequest, FileResult } from '../../engine/types.js' */
/** @import { Action, Effect, State } from '../state/types.js' */
/** @import { Batch } from './state.js' */

export const TASKS = /** @type {const} */ (['solve', 'count', 'rate', 'convert']);

/** @typedef {(typeof TASKS)[number]} Task */
/** @typedef {{input: string | File, request: FileRequest}} Order */
/** @typedef {FileResult & {order: Order}} Result */

/**
 * @param {Batch} batch
 * @param {Task} kind
 * @returns {Order}
 */
function orderOf({ input, options: { format, ...options }, quick, mended }, kind) {
  // Counts and ratings are a line a puzzle, not a grid.
  const isTable = kind === 'count' || kind === 'rate';
  const layout = isTable && ['grid', 'line'].includes(format) ? {} : { format };
  const effort = kind === 'rate' && quick ? { quick } : {};
  const request = /** @type {FileRequest} */ ({ kind, ...options, ...layout, ...effort, mended });
  return { input: input ?? '', request };
}

/**
 * Whether that order would be given now.
 * @param {Batch} batch
 * @param {Order} order
 */
export function isCurrent(batch, { input, request }) {
  const due = orderOf(batch, request.kind);
  return input === due.input && sameValues(Object.values(request), Object.values(due.request));
}

/**
 * @param {Task} task
 * @returns {Action}
 */
export const runTask = (task) => (state) =>
  inTurn(
    endTyping,
    retry,
    startJob(task, { order: orderOf(state.batch, task), asked: true }),
  )(state);

/** @param {Batch['options']} options */
export const setOptions = (options) => change('batch', { options });

/** @param {boolean} quick */
export const setQuick = (quick) => change('batch', { quick });

/**
 * @param {State} state
 * @param {State} before
 */
export function redoStale(state, before) {
  const { batch } = state;
  const terms = (/** @type {Batch} */ { input, options, quick, mended }) => [
    input,
    options,
    quick,
    mended,
  ];
  if (sameValues(terms(batch), terms(before.batch))) return state;
  const redo = TASKS.map((task) => {
    const running = runningRequest(state, task);
    const begun = running ?? batch.results[task];
    if (!begun || isCurrent(batch, begun.order)) return null;
    return startJob(task, { order: orderOf(batch, task), asked: running?.asked, redone: true });
  });
  return inTurn(...redo)(state);
}

/**
 * @param {Task} task
 * @param {number} total
 * @returns {Action}
 */
const present = (task, total) => (state) =>
  inTurn(
    change('batch', { showsSolutions: task === 'solve' }),
    speak({ word: 'batchDone', values: { n: total } }),
    // Someone who has gone on to play, or to type givens, is left in peace.
    isBrowsing(state) && state.table.mode === 'edit' && !state.table.handTyped
      ? inTurn(
          task === 'solve' && !isEmpty(state.table.game) && askFor('solutions'),
          bringIntoView(`batch-${task}-result`),
        )
      : remark('batchDone', { n: total }),
  )(state);

/** @param {Task} task */
export const work = (task) =>
  jobEffect(task, async ({ order, asked, redone }, { engine, options }, { batch: { memo } }) => {
    if (redone) await pauseForTyping(options.signal);
    const result = await engine.process(order.input, order.request, { ...options, memo });
    return (state) =>
      inTurn(
        change('batch', { results: { ...state.batch.results, [task]: { ...result, order } } }),
        asked && present(task, result.total),
      )(state);
  });

/**
 * Looking for a second solution takes longer than solving, so the answers do not wait for it.
 * @type {Effect}
 */
export const judgeAll = {
  when({ batch: { results, input, mended }, shell }) {
    const wanted = results.solve ?? results.count ?? results.rate;
    return wanted && [input, mended, shell.language, shell.attempt];
  },
  async run({ batch: { input, mended, judged } }, { engine, options }) {
    if (judged) await pauseForTyping(options.signal);
    const request = /** @type {const} */ ({ kind: 'count', limit: 2, mended });
    const { verdicts, diagnostics, several } = await engine.process(input ?? '', request, options);
    return change('batch', { judged: { verdicts, diagnostics, several, mended } });
  },
};
