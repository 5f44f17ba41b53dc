// The page's own words. Sentences about a puzzle or a file come from the engine, already worded.

import { readStored, store } from '../shell/storage.js';
import { JOB_PHRASES } from './jobs.js';
import { SHELL_PHRASES } from './shell.js';
import { SOLVE_PHRASES } from './solve.js';

const KEY = 'sudoku.language';
const LOCALES = { en: 'en', zh: 'zh-CN' };

/** Each is [English, Chinese]. {name} is an argument; "one|many" is chosen by the argument n. */
export const PHRASES = { ...SHELL_PHRASES, ...SOLVE_PHRASES, ...JOB_PHRASES };

/** @typedef {keyof typeof PHRASES} Word */
/** @typedef {import('../../engine/types.js').Language} Language */

/** @type {Language} */
let current = 'en';
/** @type {(() => void)[]} */
const listeners = [];

export const language = () => current;
export const locale = () => LOCALES[current];

/**
 * "1,000,000", in both languages. Not Intl, whose first use alone can hold the page up.
 * @param {number} whole
 */
export const numberText = (whole) => String(whole).replace(/\B(?=(\d{3})+$)/g, ',');

/** @param {() => void} listener called after each switch */
export function onLanguage(listener) {
  listeners.push(listener);
}

/**
 * @param {Word} word
 * @param {Record<string, string | number>} [values]
 */
export function say(word, values = {}) {
  const forms = PHRASES[word][current === 'zh' ? 1 : 0].split('|');
  const form = forms[values.n === 1 ? 0 : forms.length - 1];
  return form.replace(/{(\w+)}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'number' ? numberText(value) : value;
  });
}

function wordDocument() {
  document.documentElement.lang = locale();
  document.title = say('title');
  for (const element of document.querySelectorAll('[data-word]')) {
    const text = say(/** @type {Word} */ (element.getAttribute('data-word')));
    element.replaceChildren(...element.querySelectorAll('.icon'), text);
  }
  for (const element of document.querySelectorAll('[data-label]')) {
    const label = say(/** @type {Word} */ (element.getAttribute('data-label')));
    element.setAttribute('aria-label', label);
    if (element.matches('button')) element.setAttribute('title', label);
  }
}

/** @param {HTMLElement} button switches to the other language, and is written in that one */
export function startLanguage(button) {
  const wishes = [readStored(KEY) ?? '', ...navigator.languages].map((tag) => tag.split('-')[0]);
  current = wishes.find((wish) => wish === 'en' || wish === 'zh') ?? 'en';
  const other = () => (current === 'en' ? 'zh' : 'en');
  const apply = () => {
    wordDocument();
    button.lang = LOCALES[other()];
  };
  button.addEventListener('click', () => {
    current = other();
    store(KEY, current);
    apply();
    for (const listener of listeners) listener();
  });
  apply();
}
