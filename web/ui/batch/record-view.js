// The row that turns through the puzzles, and under it the text of one that cannot be read.

import { plain, ungrouped } from '../jobs/form.js';
import { faultList, listOf } from '../jobs/results.js';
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
} from '../shell/dom.js';
import { problemList } from '../source/problems.js';
import { say } from '../words/words.js';
import { browseTo, editExcerpt, isBrowsing, mendAt, recordsIn } from './browsing.js';
import { unreadIn } from './mends.js';

/** @import { View } from '../state/types.js' */
/** @import { Batch } from './state.js' */

const [FEWEST_ROWS, MOST_ROWS] = [3, 13];

/**
 * @param {Batch} batch
 * @param {HTMLTextAreaElement} box
 */
function drawExcerpt(batch, box) {
  const { number, excerpt } = batch.place;
  if (!excerpt || !batch.reading) return;
  const { text, reading } = excerpt;
  if (box.value !== text) box.value = text;
  box.rows = Math.max(text.split('\n', MOST_ROWS).length, FEWEST_ROWS);
  const mended = mendAt(batch);
  const inFile = unreadIn(batch.reading).filter((fault) => !mended && fault.number === number);
  const crowded = reading !== null && reading.total > 1;
  box.setAttribute('aria-invalid', String(reading ? reading.errors > 0 || crowded : !mended));
  setText('record-label', say('recordText', { number }));
  fill(
    byId('record-problems'),
    Boolean(reading?.diagnostics.length) && html('p', { class: 'muted' }, say('recordAlone')),
    reading ? problemList(reading, box) : faultList({ diagnostics: inFile, errors: 0 }),
    crowded && html('p', { class: 'error' }, say('recordCrowded', { n: reading.total })),
    html('p', { class: 'muted' }, say(mended ? 'recordInPlace' : 'recordHelp')),
  );
}

/** @type {View} */
export function recordView(page) {
  const field = typedById('batch-number', HTMLInputElement);
  const box = typedById('record-text', HTMLTextAreaElement);
  /** @param {number} step */
  const turn = (step) => {
    const { sought, place } = page.state.batch;
    page.dispatch(browseTo((sought ?? place).number + step));
  };
  field.addEventListener('change', () => {
    page.dispatch(browseTo(Number(ungrouped(plain(field.value)))));
  });
  box.addEventListener('input', () => page.dispatch(editExcerpt(box.value)));
  bindButtons({ 'batch-back': () => turn(-1), 'batch-forward': () => turn(1) });
  const [onTurn, onNews] = [whenChanged(), whenChanged()];

  return (state) => {
    const { batch, shell } = state;
    const { number, line, original, excerpt } = batch.place;
    const total = recordsIn(batch);
    show('browser', isBrowsing(state));
    show('record', isBrowsing(state) && excerpt);
    onTurn([number, batch.sought], () => (field.value = String(batch.sought?.number ?? number)));
    enable('batch-back', number > 1);
    enable('batch-forward', number < total);
    const standing = mendAt(batch) ? say('mended') : !original && say('unreadRecord');
    setText('batch-line', listOf(say('ofTotal', { total }), standing || say('line', { line })));
    onNews([excerpt, batch.mended, batch.reading, shell.language], () => drawExcerpt(batch, box));
  };
}
