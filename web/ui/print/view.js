// The book's dialog: its choices, its preview, and what must be known before printing.

import { MAX_LISTED_MADE as MOST_PRINTED } from '../../engine/limits.js';
import { unreadCount } from '../batch/faults.js';
import { asSentence, failureText } from '../jobs/failure.js';
import { markField, onSubmit } from '../jobs/form.js';
import { jobView } from '../jobs/job-view.js';
import { commandBox, Downloads, listOf } from '../jobs/results.js';
import { copyText } from '../shell/clipboard.js';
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
import { change } from '../state/store.js';
import { say } from '../words/words.js';
import { sourceOf, totalOf } from './contents.js';
import { BookForm } from './form.js';
import { sheetsOf } from './paper.js';
import { makeOthers, outcomeOf, printBooklet } from './state.js';

/** @import { Book } from '../../engine/book.js' */
/** @import { Page, State, View } from '../state/types.js' */

/** @param {State} state */
const unreadOf = ({ booklet, batch }) => (booklet.basis === 'batch' ? unreadCount(batch) : 0);

/**
 * None gives a file's book once that is cut short, or has puzzles that were mended here.
 * @param {State} state
 * @param {Book} book
 */
function commandOf(state, { command }) {
  if (state.booklet.basis !== 'batch') return command;
  if (state.batch.mended.length > 0 || totalOf(state) > MOST_PRINTED) return '';
  return unreadOf(state) > 0 ? `${command} --keep-going` : command;
}

/** @param {State} state */
function drawSummary(state) {
  const { book, error } = outcomeOf(state) ?? {};
  const total = totalOf(state);
  const isAtWork = !book && !error && (sourceOf(state) || state.jobs.booklet?.status === 'running');
  const pages = book && say('pageCount', { n: book.pages.length });
  const waiting = isAtWork && say(state.booklet.awaitsPrinting ? 'printsWhenReady' : 'layingOut');
  const count = say('puzzleCount', { n: Math.min(total, MOST_PRINTED) });
  setText('booklet-summary', listOf(count, pages || waiting || false));
  const leftOut = [
    total > MOST_PRINTED && say('printLimit', { n: MOST_PRINTED }),
    unreadOf(state) > 0 && say('printUnread', { n: unreadOf(state) }),
  ];
  setText('booklet-limit', leftOut.filter(Boolean).join(' '));
  enable('booklet-print', total > 0 && !error);
  enable('booklet-others', total > 0);
  byId('booklet-preview').classList.toggle('stale', !book);
}

/**
 * The last book stays in view, dimmed, until the next is ready.
 * @param {Page} page
 */
function previewView({ dispatch }) {
  const slider = typedById('booklet-page', HTMLInputElement);
  /** @param {number} step */
  const turn = (step) => dispatch(change('booklet', { page: Number(slider.value) - 1 + step }));
  slider.addEventListener('input', () => turn(0));
  bindButtons({ 'booklet-back': () => turn(-1), 'booklet-on': () => turn(1) });
  const onPage = whenChanged();

  return (/** @type {Book} */ book, /** @type {number} */ wanted) => {
    const { length } = book.pages;
    const at = Math.min(wanted, length - 1);
    onPage([book, at], () => {
      fill(byId('booklet-sheet'), sheetsOf(book, [book.pages[at]]));
      Object.assign(slider, { max: length, value: at + 1 });
      setText('booklet-place', `${at + 1} / ${length}`);
      enable('booklet-back', at > 0);
      enable('booklet-on', at < length - 1);
    });
  };
}

/** @type {View} */
export function bookletView(page) {
  const form = new BookForm(page);
  const downloads = new Downloads();
  const drawJob = jobView(page, 'booklet', 'booklet-job');
  const drawPreview = previewView(page);
  const [onOpening, onOutcome] = [whenChanged(), whenChanged()];
  onSubmit(form.element, () => {
    if (byId('booklet-print').getAttribute('aria-disabled') !== 'true') page.dispatch(printBooklet);
  });
  bindButtons({ 'booklet-others': () => page.dispatch(makeOthers) });

  /** @param {State} state */
  function drawOutcome(state) {
    const { book, error } = outcomeOf(state) ?? {};
    const command = book && commandOf(state, book);
    downloads.release();
    fill(byId('booklet-save'), book && downloads.link(book.blob, 'book.html', say('saveBook')));
    fill(byId('booklet-command'), command && commandBox(command, () => copyText(page, command)));
    if (!book && !error) return;
    const { field } = /** @type {{field?: string}} */ (error ?? {});
    if (field === 'margin' || field === 'gutter') byId('booklet-more').setAttribute('open', '');
    const isMarked = markField(form.element, field, error ? failureText(error) : '');
    const notes = book?.warnings.map(asSentence) ?? (isMarked ? [] : [failureText(error)]);
    const kind = { class: book ? 'is-warning' : 'is-error' };
    show('booklet-warnings', notes.length);
    fill(byId('booklet-warnings'), ...notes.map((note) => html('li', kind, note)));
    if (book) form.showChoicesOf(book);
  }

  return (state) => {
    const { basis, mix } = state.booklet;
    const isOpen = state.shell.dialog === 'booklet';
    drawJob(state);
    onOpening([isOpen], () => {
      form.showMix(mix);
      for (const id of ['mix-field', 'booklet-others']) show(id, basis === 'new');
      show('booklet-warnings', false);
    });
    const outcome = isOpen ? outcomeOf(state) : null;
    onOutcome([outcome], () => isOpen && drawOutcome(state));
    if (!isOpen) return;
    drawSummary(state);
    if (outcome?.book) drawPreview(outcome.book, state.booklet.page);
  };
}
