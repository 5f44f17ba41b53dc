// The page. An action changes the one state, effects follow from it, and draw() shows it.
// Every rule of Sudoku, and all reading of puzzles, is in the engine.

import { createEngine, isSupported } from '../engine/index.js';
import { FEATURES } from './features.js';
import { attentionView } from './shell/attention.js';
import { browserEvents, browserWorld } from './shell/browser.js';
import { byId, keepingFocus, show, whenChanged } from './shell/dom.js';
import { placeIcons } from './shell/icons.js';
import { Store } from './state/store.js';
import { wordDocument } from './words/words.js';

/** @import { State } from './state/types.js' */

/** Where the focus goes when the control that had it disappears: the first of these in view. */
const NEXT_FOCUS = [
  'finish-title',
  'hint',
  'verdict-headline',
  'solve-tab[aria-selected=true]',
  'drill-next',
  'learn-tab[aria-selected=true]',
  'generate-tab[aria-selected=true]',
  'check-tab[aria-selected=true]',
];

const nextFocus = () =>
  NEXT_FOCUS.map((name) => document.querySelector(`#${name}:not([aria-disabled=true])`)).find(
    /** @returns {element is HTMLElement} */
    (element) => element instanceof HTMLElement && !element.closest('[hidden]'),
  );

/** @param {import('../engine/start.js').Workers} workers */
export function openPage(workers) {
  const onLanguage = whenChanged();
  /** @type {((state: State) => void)[]} */
  let painters = [];

  /** @param {State} state */
  function draw(state) {
    if (painters.length === 0) return;
    onLanguage([state.shell.language], () => wordDocument(state.shell.language, document));
    keepingFocus(() => painters.forEach((paint) => paint(state)), nextFocus);
  }

  const page = new Store(FEATURES, browserWorld(createEngine(workers)), draw);
  placeIcons(document);
  show('header', true);
  show('main', true);
  const views = [...FEATURES.flatMap((feature) => feature.views ?? []), attentionView];
  painters = views.flatMap((view) => view(page) ?? []);
  browserEvents(page);
  if (!isSupported()) {
    show('unsupported', true);
    byId('main').classList.add('unsupported');
    show('tabs', false);
  }
}
