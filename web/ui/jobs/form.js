import { FORMATS } from '../../engine/names.js';
import { fill, html, typedById } from '../shell/dom.js';
import { say } from '../words/words.js';

/** @typedef {import('../words/words.js').Word} Word */

/**
 * @param {string} id
 * @param {[value: string, word?: Word][]} options with no word, the value is shown
 * @param {string} [chosen]
 */
export function setOptions(id, options, chosen = options[0][0]) {
  const select = typedById(id, HTMLSelectElement);
  const items = options.map(([value, word]) =>
    html('option', { value, ...(word && { 'data-word': word }) }, word ? say(word) : value),
  );
  fill(select, ...items).value = chosen;
}

/** @param {string} prefix of the ids of a form's "format" and "newline" */
export function setOutputOptions(prefix) {
  setOptions(
    `${prefix}format`,
    FORMATS.map((format) => [format, `${format}Format`]),
  );
  /** @type {[string, Word][]} */
  const newlines = [
    ['lf', 'lf'],
    ['crlf', 'crlf'],
  ];
  setOptions(`${prefix}newline`, newlines, navigator.userAgent.includes('Windows') ? 'crlf' : 'lf');
}

/**
 * What was typed, by name, with a Chinese keyboard's full-width digits made plain.
 * @param {HTMLFormElement} form
 * @returns {Record<string, string>}
 */
export function valuesOf(form) {
  const entries = [...new FormData(form)];
  return Object.fromEntries(entries.map(([name, value]) => [name, plain(String(value))]));
}

/** @param {string} typed */
export const plain = (typed) => typed.normalize('NFKC').trim();

/**
 * "1,000,000" as the page itself writes it becomes "1000000". Anything else stays, to be refused.
 * @param {string} typed
 */
export const ungrouped = (typed) =>
  /^\d{1,3}([, ]\d{3})+$/.test(typed) ? typed.replace(/\D/g, '') : typed;

/**
 * @param {HTMLFormElement} form
 * @param {() => unknown} action
 */
export function onSubmit(form, action) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Takes away the form's message, and puts a new one beside the field `name` if it has one in view.
 * @param {HTMLFormElement} form
 * @param {string} [name]
 * @param {string} [text]
 * @returns {boolean} whether it had
 */
export function markField(form, name = '', text = '') {
  form.querySelector('.field > .error')?.remove();
  const marked = form.querySelector('[aria-invalid]');
  marked?.removeAttribute('aria-invalid');
  marked?.removeAttribute('aria-errormessage');

  const field = form.elements.namedItem(name);
  if (!(field instanceof HTMLElement) || field.closest('[hidden]')) return false;
  const id = `${form.id}-error`;
  field.closest('.field')?.append(html('p', { id, class: 'error', role: 'alert' }, text));
  field.setAttribute('aria-invalid', 'true');
  field.setAttribute('aria-errormessage', id);
  field.focus();
  return true;
}
