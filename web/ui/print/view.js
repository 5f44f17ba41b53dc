import { MAX_LISTED_MADE as MOST_PRINTED } from '../../engine/limits.js';
import { LEVELS } from '../../engine/names.js';
import { unreadCount } from '../batch/faults.js';
import { sceneOf } from '../board/view.js';
import { markField, onSubmit, valuesOf } from '../jobs/form.js';
import { jobView } from '../jobs/job-view.js';
import { listOf } from '../jobs/results.js';
import {
  bindButtons,
  byId,
  enable,
  fill,
  setText,
  show,
  typedById,
  whenChanged,
} from '../shell/dom.js';
import { change } from '../state/store.js';
import { say } from '../words/words.js';
import { countPages, sheetsOf } from './sheets.js';
import { basisOf, contentsOf, makeOthers, MOST_OF_A_LEVEL, printBooklet, setMix } from './state.js';

/** @import { Page, State, View } from '../state/types.js' */
/** @import { Layout, Mix } from './state.js' */

/**
 * What Print gives just now, whether from a button or from the browser's own menu.
 * @param {Page} page
 * @returns {HTMLElement[]} none leaves the page to be printed as it is
 */
function sheetsFor(page) {
  const { state } = page;
  const { layout, basis, mix } = state.booklet;
  if (state.shell.dialog === 'booklet') return sheetsOf(contentsOf(state, basis, mix), layout);
  if (state.shell.tab === 'generate') return sheetsOf(contentsOf(state, 'generation'), layout);
  if (state.shell.tab !== 'solve') return [];
  const puzzle = { game: state.table.game, rating: state.analysis.rating, solution: null };
  const alone = { ...layout, title: '', perPage: 1, key: false, pageNumbers: false };
  return sheetsOf({ puzzles: [puzzle], scene: sceneOf(page) }, alone);
}

/**
 * @param {HTMLFormElement} form
 * @returns {Layout}
 */
function layoutIn(form) {
  const { perPage, paper, byRating, key, names, pageNumbers, seed } = valuesOf(form);
  return {
    title: typedById('booklet-title', HTMLInputElement).value.trim(),
    perPage: Number(perPage),
    paper,
    byRating: Boolean(byRating),
    key: Boolean(key),
    names: Boolean(names),
    pageNumbers: Boolean(pageNumbers),
    seed: Boolean(seed),
  };
}

/**
 * @param {HTMLFormElement} form
 * @returns {Mix | null} null once a wrong count has been marked
 */
function mixIn(form) {
  const values = valuesOf(form);
  const wrong = LEVELS.find(
    (level) => !/^\d*$/.test(values[level]) || +values[level] > MOST_OF_A_LEVEL,
  );
  markField(form, wrong, say('mixRange', { most: MOST_OF_A_LEVEL }));
  const counts = LEVELS.map((level) => [level, Number(values[level])]);
  return wrong ? null : Object.fromEntries(counts);
}

/** @param {State} state */
function drawSummary(state) {
  const { basis, mix, layout } = state.booklet;
  const { total, seed } = basisOf(state, basis);
  const added = LEVELS.reduce((sum, level) => sum + mix[level], 0);
  const count = Math.min(total, MOST_PRINTED) + added;
  const pages = say('pageCount', { n: countPages(count, layout) });
  setText('booklet-summary', listOf(say('puzzleCount', { n: count }), pages));
  const unread = basis === 'batch' ? unreadCount(state.batch) : 0;
  const leftOut = [
    total > MOST_PRINTED && say('printLimit', { n: MOST_PRINTED }),
    unread > 0 && say('printUnread', { n: unread }),
  ];
  setText('booklet-limit', leftOut.filter(Boolean).join(' '));
  setText('mix-label', say(total > 0 ? 'mixMore' : 'mix'));
  show('booklet-seed', seed || added > 0);
  enable('booklet-others', added > 0);
  enable('booklet-print', count > 0);
}

/** @type {View} */
export function bookletView(page) {
  const { dispatch } = page;
  const form = typedById('booklet-form', HTMLFormElement);
  /** @param {string} name */
  const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  field('paper').value = page.state.booklet.layout.paper;
  form.addEventListener('input', ({ target }) => {
    const counts = LEVELS.some((level) => field(level) === target);
    const mix = counts && mixIn(form);
    dispatch(mix ? setMix(mix) : change('booklet', { layout: layoutIn(form) }));
  });
  onSubmit(form, () => {
    if (mixIn(form) && byId('booklet-print').getAttribute('aria-disabled') !== 'true')
      dispatch(printBooklet);
  });
  bindButtons({ 'booklet-others': () => dispatch(makeOthers), print: () => print() });
  addEventListener('beforeprint', () => {
    const sheets = sheetsFor(page);
    fill(byId('sheets'), ...sheets).className = page.state.booklet.layout.paper;
    document.body.classList.toggle('has-sheets', sheets.length > 0);
  });
  const drawJob = jobView(page, 'booklet', 'booklet-job');
  const [onOpening, onReady] = [whenChanged(), whenChanged()];

  return (state) => {
    const { mix, printing } = state.booklet;
    drawJob(state);
    onOpening([state.shell.dialog], () => {
      for (const level of LEVELS) field(level).value = String(mix[level] || '');
      markField(form);
    });
    if (state.shell.dialog === 'booklet') drawSummary(state);
    // After this drawing, since print() does not return until its dialog closes.
    onReady([printing], () => printing && setTimeout(() => print()));
  };
}
