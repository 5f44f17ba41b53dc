// The choices in the book's dialog.

import { MAX_LISTED_MADE as MOST_PRINTED } from '../../engine/limits.js';
import { EVERY_LEVEL } from '../../engine/names.js';
import { markField, setOptions, ungrouped, valuesOf } from '../jobs/form.js';
import { byId, fill, html, show, typedById } from '../shell/dom.js';
import { change } from '../state/store.js';
import { say } from '../words/words.js';
import { countOf } from './contents.js';
import { PART_NEEDS, setMix } from './state.js';

/** @import { Book } from '../../engine/book.js' */
/** @import { Page } from '../state/types.js' */
/** @import { Word } from '../words/words.js' */
/** @import { Mix } from './contents.js' */

/** @type {[string, Word?][]} */
const PAPERS = [
  ['a4', 'paperA4'],
  ['letter', 'paperLetter'],
  ['a5', 'paperA5'],
  ['6x9in', 'paper6x9'],
  ['8x10in', 'paper8x10'],
  ['', 'otherPaper'],
];

/** @type {Record<string, Word>} The key has its tick among the main choices. */
const MORE_PARTS = {
  'title-page': 'titlePage',
  rules: 'printedRules',
  sections: 'sections',
  names: 'nameAndDate',
  levels: 'printedLevels',
  ratings: 'printedRatings',
  'page-numbers': 'pageNumbers',
  'answer-pages': 'answerPages',
  command: 'printedCommand',
};

/** @param {Word} word */
const worded = (word) => html('span', { 'data-word': word }, say(word));

export class BookForm {
  element = typedById('booklet-form', HTMLFormElement);

  /** @param {Page} page */
  constructor(page) {
    setOptions('booklet-paper', PAPERS, String(page.state.booklet.design.options.paper));
    const count = { type: 'text', inputmode: 'numeric', placeholder: 0 };
    const counts = EVERY_LEVEL.map((name) =>
      html('label', {}, worded(name), html('input', { ...count, name })),
    );
    fill(byId('mix'), ...counts);
    const ticks = Object.entries(MORE_PARTS).map(([part, word]) =>
      html(
        'label',
        { class: 'tick' },
        html('input', { type: 'checkbox', 'data-part': part }),
        worded(word),
      ),
    );
    byId('booklet-ticks').prepend(...ticks);
    this.element.addEventListener('input', ({ target }) => this.#take(page, target));
  }

  /**
   * @param {Page} page
   * @param {EventTarget | null} target
   */
  #take({ state, dispatch }, target) {
    const { name, type, checked, dataset } = /** @type {HTMLInputElement} */ (target);
    if (name === 'page') return;
    if (EVERY_LEVEL.some((level) => level === name)) return dispatch(setMix(this.#mix()));
    const { design } = state.booklet;
    const { namedPaper, paper, perPage, style, margin, gutter, ...ticks } = valuesOf(this.element);
    show('booklet-size', !namedPaper);
    const options = {
      title: typedById('booklet-title', HTMLInputElement).value.trim(),
      paper: namedPaper || paper,
      perPage,
      largePrint: Boolean(ticks.largePrint),
      easiestFirst: Boolean(ticks.easiestFirst),
      // Until it is chosen, the form only shows the one that the core chose.
      style: name === 'style' ? style : (design.options.style ?? ''),
      margin,
      gutter,
    };
    const parts = name === 'style' ? {} : { ...design.parts };
    if (dataset.part) parts[dataset.part] = checked;
    dispatch(change('booklet', { design: { options, parts, isTyped: type === 'text' } }));
  }

  /** @returns {Mix} with no puzzle, once a wrong count has been marked */
  #mix() {
    const values = valuesOf(this.element);
    /** @type {Mix} */
    const mix = {};
    for (const level of EVERY_LEVEL) mix[level] = Number(ungrouped(values[level]));
    const wrong =
      EVERY_LEVEL.find((level) => !/^\d*$/.test(ungrouped(values[level]))) ??
      (countOf(mix) > MOST_PRINTED ? document.activeElement?.getAttribute('name') : null);
    markField(this.element, wrong ?? '', say('mixRange', { most: MOST_PRINTED }));
    return wrong || countOf(mix) > MOST_PRINTED ? {} : mix;
  }

  /** @param {string} name */
  #field = (name) => /** @type {HTMLInputElement} */ (this.element.elements.namedItem(name));

  /** @param {Mix} mix */
  showMix(mix) {
    for (const level of EVERY_LEVEL) this.#field(level).value = String(mix[level] || '');
    markField(this.element);
  }

  /** @param {Book} book */
  showChoicesOf({ style, shows }) {
    this.#field('style').value = style;
    for (const tick of this.element.querySelectorAll('input')) {
      const { part } = tick.dataset;
      if (!part) continue;
      tick.checked = shows.includes(part);
      tick.disabled = PART_NEEDS[part]?.some((other) => !shows.includes(other)) ?? false;
    }
  }
}
