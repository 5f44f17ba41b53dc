// The page's own words. Sentences about a puzzle or a file come from the engine, already worded.

import { CHECK_PHRASES } from './check.js';
import { COACH_PHRASES } from './coach.js';
import { HOME_PHRASES } from './home.js';
import { JOB_PHRASES } from './jobs.js';
import { LEARN_PHRASES } from './learn.js';
import { PICTURE_PHRASES } from './picture.js';
import { PLAY_PHRASES } from './play.js';
import { PRINT_PHRASES } from './print.js';
import { RULE_PHRASES } from './rules.js';
import { SETTINGS_PHRASES } from './settings.js';
import { SHELL_PHRASES } from './shell.js';
import { SOLUTION_PHRASES } from './solutions.js';
import { SOLVE_PHRASES } from './solve.js';
import { VERDICT_PHRASES } from './verdict.js';

export const LOCALES = { en: 'en', zh: 'zh-CN' };

/** Each is [English, Chinese]. {name} is an argument; "one|many" is chosen by the argument n. */
export const PHRASES = {
  ...SHELL_PHRASES,
  ...SETTINGS_PHRASES,
  ...HOME_PHRASES,
  ...LEARN_PHRASES,
  ...SOLVE_PHRASES,
  ...VERDICT_PHRASES,
  ...SOLUTION_PHRASES,
  ...PICTURE_PHRASES,
  ...PLAY_PHRASES,
  ...RULE_PHRASES,
  ...COACH_PHRASES,
  ...JOB_PHRASES,
  ...CHECK_PHRASES,
  ...PRINT_PHRASES,
};

/** @typedef {keyof typeof PHRASES} Word */
/** @typedef {import('../../engine/types.js').Language} Language */

/** @type {Language} */
let current = 'en';

export const locale = () => LOCALES[current];

/**
 * "1,000,000", in both languages. Not Intl, whose first use alone can hold the page up.
 * @param {number} whole
 */
export const numberText = (whole) => String(whole).replace(/\B(?=(\d{3})+$)/g, ',');

/**
 * @param {Word} word
 * @param {Record<string, string | number>} [values]
 */
export function say(word, values = {}) {
  const phrase = PHRASES[word][current === 'zh' ? 1 : 0];
  if (!/[{|]/.test(phrase)) return phrase;
  const forms = phrase.split('|');
  const form = forms[values.n === 1 ? 0 : forms.length - 1];
  return form.replace(/{(\w+)}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'number' ? numberText(value) : value;
  });
}

/**
 * Only the page's drawing calls this; the state holds the choice.
 * @param {Language} language
 * @param {ParentNode} root
 */
export function wordDocument(language, root) {
  current = language;
  document.documentElement.lang = locale();
  document.title = say('title');
  for (const element of root.querySelectorAll('[data-word]')) {
    const text = say(/** @type {Word} */ (element.getAttribute('data-word')));
    if (element.lastChild instanceof Text) element.lastChild.data = text;
    else element.append(text);
  }
  for (const element of root.querySelectorAll('[data-label]')) {
    const label = say(/** @type {Word} */ (element.getAttribute('data-label')));
    element.setAttribute('aria-label', label);
    if (element.matches('button')) element.setAttribute('title', label);
  }
}
