import { checkFile } from '../check/state.js';
import { onSubmit, plain, setOutputOptions, ungrouped, valuesOf } from '../jobs/form.js';
import { jobView } from '../jobs/job-view.js';
import { Downloads, faultList, headline, listOf, placeText, sizeText } from '../jobs/results.js';
import { openBooklet } from '../print/state.js';
import {
  bindButtons,
  byId,
  enable,
  fill,
  html,
  setText,
  show,
  typedById,
  whenChanged,
  whenPressed,
} from '../shell/dom.js';
import { badge } from '../shell/icons.js';
import { bringIntoView } from '../shell/state.js';
import { inTurn } from '../state/store.js';
import { say } from '../words/words.js';
import {
  browseTo,
  closeBatch,
  holdsWork,
  isBrowsing,
  reachOf,
  recordsIn,
  runTask,
  setOptions,
  setQuick,
  TASKS,
} from './state.js';
import { summaryOf } from './summary.js';

/** @import { Diagnostic } from '../../engine/types.js' */
/** @import { Page, State, View } from '../state/types.js' */

/**
 * A fault's place, as a button that shows its puzzle.
 * @param {Page} page
 * @param {Diagnostic} diagnostic
 */
function placeButton(page, diagnostic) {
  const { number } = diagnostic;
  const place = placeText(diagnostic);
  if (!number || number > reachOf(page.state.batch)) return [html('b', {}, place)];
  const go = () => page.dispatch(inTurn(browseTo(number), bringIntoView('board')));
  return [whenPressed(html('button', { class: 'place' }, place), go)];
}

/**
 * @param {Page} page
 * @param {State} state
 */
function drawOverview(page, { batch, source }) {
  const { input, reading, results, latest } = batch;
  if (!input || !reading) return;
  const unread = recordsIn(batch) - reading.total;
  const detail = listOf(
    input instanceof File ? listOf(input.name, sizeText(input.size)) : say('pastedText'),
    unread > 0 && say('unreadCount', { n: unread }),
  );
  const title = say('puzzleCount', { n: reading.total });
  fill(byId('batch-headline'), headline(badge('file', 'plain'), title, detail));
  // Those of a text that is still in the box are listed there, where they can be mended.
  const faults = (latest && results[latest]) ?? (input === source.text ? null : reading);
  fill(byId('batch-faults'), faults && faultList(faults, (fault) => placeButton(page, fault)));
}

/** @type {View} */
export function browserView(page) {
  const field = typedById('batch-number', HTMLInputElement);
  /** @param {number} step */
  const turn = (step) => {
    const { sought, number } = page.state.batch;
    page.dispatch(browseTo((sought?.number ?? number) + step));
  };
  field.addEventListener('change', () => {
    page.dispatch(browseTo(Number(ungrouped(plain(field.value)))));
  });
  bindButtons({ 'batch-back': () => turn(-1), 'batch-forward': () => turn(1) });
  const onTurn = whenChanged();

  return (state) => {
    const { number, line, sought } = state.batch;
    const [reach, total] = [reachOf(state.batch), recordsIn(state.batch)];
    show('browser', isBrowsing(state));
    onTurn([number, sought], () => (field.value = String(sought?.number ?? number)));
    enable('batch-back', number > 1);
    enable('batch-forward', number < reach);
    const place = listOf(say('ofTotal', { total }), say(line ? 'line' : 'unreadRecord', { line }));
    setText('batch-line', number === reach && reach < total ? say('browseLimit') : place);
  };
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
    'batch-solve': () => dispatch(runTask('solve')),
    'batch-count': () => dispatch(runTask('count')),
    'batch-rate': () => dispatch(runTask('rate')),
    'batch-booklet': () => dispatch(openBooklet('batch')),
    'batch-browse': () => dispatch(browseTo(page.state.batch.number)),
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
    onNews: whenChanged(),
  }));
  const onNews = whenChanged();

  return (state) => {
    const { input, reading, results, latest, mended } = state.batch;
    const { language } = state.shell;
    show('batch', input);
    enable('batch-browse', !isBrowsing(state));
    const news = [reading, results, latest, input === state.source.text, language];
    onNews(news, () => drawOverview(page, state));
    for (const { task, drawJob, downloads, onNews } of parts) {
      const result = results[task];
      drawJob(state);
      onNews([result, mended, language], () => {
        if (!result) downloads.release();
        const stale =
          result && result.mended !== mended && html('p', { class: 'error' }, say('mendedSince'));
        fill(
          byId(`batch-${task}-result`),
          stale,
          ...(result ? summaryOf(task, result, downloads) : []),
        );
      });
    }
  };
}
