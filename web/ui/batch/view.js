import { checkFile } from '../check/state.js';
import { onSubmit, setOutputOptions, valuesOf } from '../jobs/form.js';
import { jobView } from '../jobs/job-view.js';
import { runningRequest } from '../jobs/job.js';
import {
  Downloads,
  faultList,
  headline,
  listOf,
  placeButton,
  placeText,
  sizeText,
} from '../jobs/results.js';
import { openBooklet } from '../print/state.js';
import {
  bindButtons,
  byId,
  enable,
  fill,
  html,
  show,
  typedById,
  whenChanged,
} from '../shell/dom.js';
import { badge } from '../shell/icons.js';
import { say } from '../words/words.js';
import { browseTo, isBrowsing, recordsIn } from './browsing.js';
import { faultsOf, listsInBox, unreadCount } from './faults.js';
import { closeBatch, holdsWork } from './state.js';
import { fileNameOf, summaryOf } from './summary.js';
import { isCurrent, runTask, setOptions, setQuick, TASKS } from './tasks.js';

/** @import { Diagnostic } from '../../engine/types.js' */
/** @import { Page, View } from '../state/types.js' */

/** @param {Page} page */
function drawOverview({ state, dispatch }) {
  const { batch } = state;
  const { input } = batch;
  if (!input) return;
  const unread = unreadCount(batch);
  const detail = listOf(
    input instanceof File ? listOf(input.name, sizeText(input.size)) : say('pastedText'),
    unread > 0 && say('unreadCount', { n: unread }),
    batch.mended.length > 0 && say('mendedCount', { n: batch.mended.length }),
  );
  const title = say('puzzleCount', { n: recordsIn(batch) - unread });
  fill(byId('batch-headline'), headline(badge('file', 'plain'), title, detail));
  /** @param {Diagnostic} fault */
  const pointAt = (fault) => [
    fault.number > 0
      ? placeButton(fault, () => dispatch(browseTo(fault.number, true)))
      : html('b', {}, placeText(fault)),
  ];
  fill(byId('batch-faults'), !listsInBox(state) && faultList(faultsOf(batch), pointAt));
}

/** @type {View} */
export function batchView(page) {
  const { dispatch } = page;
  const form = typedById('batch-form', HTMLFormElement);
  setOutputOptions('batch-');
  onSubmit(form, () => {});
  form.addEventListener('change', () => dispatch(setOptions(valuesOf(form))));
  dispatch(setOptions(valuesOf(form)));
  const quick = typedById('batch-quick', HTMLInputElement);
  quick.addEventListener('change', () => dispatch(setQuick(quick.checked)));
  dispatch(setQuick(quick.checked));
  bindButtons({
    ...Object.fromEntries(TASKS.map((task) => [`batch-${task}`, () => dispatch(runTask(task))])),
    'batch-booklet': () => dispatch(openBooklet('batch')),
    'batch-browse': () => dispatch(browseTo(page.state.batch.place.number)),
    'batch-close': () => {
      if (!holdsWork(page.state) || confirm(say('confirmCloseFile'))) dispatch(closeBatch);
    },
    'batch-check': () => {
      const input = page.state.batch.input ?? '';
      dispatch(checkFile(input instanceof File ? input : new File([input], say('pastedText'))));
    },
  });
  const parts = TASKS.map((task) => ({
    task,
    drawJob: jobView(page, task, `batch-${task}-job`),
    downloads: new Downloads(),
    onFile: whenChanged(),
    onNews: whenChanged(),
    summary: html('div', { class: 'stack result' }),
    onSummary: whenChanged(),
  }));
  const onNews = whenChanged();

  return (state) => {
    const { batch } = state;
    const { input, reading, results, judged, mended } = batch;
    const { language } = state.shell;
    show('batch', input);
    show('batch-convert', mended.length > 0 && !results.convert);
    enable('batch-browse', !isBrowsing(state));
    onNews([reading, judged, mended, listsInBox(state), language], () => drawOverview(page));
    for (const { task, drawJob, downloads, onFile, onNews, summary, onSummary } of parts) {
      const result = results[task];
      const running = Boolean(runningRequest(state, task));
      const stale = result && !running && !isCurrent(batch, result.order);
      drawJob(state);
      onFile([result], () => downloads.release());
      onNews([result, running, stale, language], () =>
        fill(
          byId(`batch-${task}-result`),
          stale && html('p', { class: 'error' }, say('changedSince')),
          result && !running && downloads.link(result.blob, fileNameOf(result)),
          result && summary,
        ),
      );
      // Apart from the link, which would lose a click if it were replaced while it is pressed.
      onSummary([result, task === 'solve' && judged, language], () => {
        if (result) fill(summary, ...summaryOf(result, judged));
      });
    }
  };
}
