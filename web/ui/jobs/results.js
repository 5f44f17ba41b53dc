// The parts that results are made of.

import { html, whenPressed } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { numberText, say } from '../words/words.js';
import { asSentence } from './failure.js';
import { typedAs } from './file-names.js';

/** @typedef {import('../../engine/types.js').Diagnostic} Diagnostic */
/** @typedef {import('../shell/dom.js').Child} Child */

/**
 * @param {Element} badge
 * @param {string} title
 * @param {...Child} detail
 */
export function headline(badge, title, ...detail) {
  const text = html('div', {}, html('h2', {}, title), html('p', { class: 'muted' }, ...detail));
  return html('div', { class: 'headline' }, badge, text);
}

/** @param {(string | false)[]} facts */
export const listOf = (...facts) => facts.filter(Boolean).join(' · ');

/**
 * @param {number} count
 * @param {boolean} more
 */
export const countText = (count, more) => numberText(count) + (more ? '+' : '');

/** @param {number} bytes */
export function sizeText(bytes) {
  const power = Math.min(2, Math.floor(Math.log2(bytes || 1) / 10));
  const size = Number((bytes / 1024 ** power).toFixed(1));
  return `${size} ${['B', 'KB', 'MB'][power]}`;
}

/** @param {number} seconds */
export const secondsText = (seconds) =>
  say('seconds', { seconds: Math.max(seconds, 0.01).toFixed(seconds < 1 ? 2 : 1) });

/** Links to files in memory. The browser keeps each file until release(). */
export class Downloads {
  /** @type {Map<Blob, string>} */
  #addresses = new Map();

  /**
   * @param {Blob} blob
   * @param {string} name
   * @param {string} [label] for a lesser download
   */
  link(blob, name, label) {
    const href = this.#addresses.get(blob) ?? URL.createObjectURL(typedAs(blob, name));
    this.#addresses.set(blob, href);
    const attributes = { class: label ? 'button' : 'button primary', href, download: name };
    return html('a', attributes, icon('download'), label ?? say('download', { name }));
  }

  release() {
    for (const address of this.#addresses.values()) URL.revokeObjectURL(address);
    this.#addresses.clear();
  }
}

/**
 * A fault of a whole record is put at column 1, which is not worth saying.
 * @param {Diagnostic} diagnostic
 */
export const placeText = ({ line, column }) =>
  say(column > 1 ? 'lineColumn' : 'line', { line, column });

/**
 * @param {Diagnostic} diagnostic
 * @param {() => void} go
 */
export const placeButton = (diagnostic, go) =>
  whenPressed(html('button', { class: 'place' }, placeText(diagnostic)), go);

/** @param {import('../source/lines.js').Quote} quote */
const quoted = ([before, faulty, after]) =>
  html('pre', {}, before, faulty && html('mark', {}, faulty), after);

/**
 * @param {{diagnostics: import('../source/lines.js').Fault[], errors: number}} result
 * @param {(diagnostic: Diagnostic) => Child[]} [pointAt] what to show for its place
 */
export function faultList({ diagnostics, errors }, pointAt) {
  if (diagnostics.length === 0) return null;
  const items = diagnostics.map((diagnostic) => {
    const { line, severity, message, quote } = diagnostic;
    const [place] = line ? (pointAt?.(diagnostic) ?? [html('b', {}, placeText(diagnostic))]) : [];
    const kind = severity === 'warning' ? say('warning') : '';
    const text = kind + asSentence(message);
    return html(
      'li',
      { class: `is-${severity}` },
      place,
      place && ' ',
      text,
      quote && quoted(quote),
    );
  });
  const untold = errors - diagnostics.filter(({ severity }) => severity === 'error').length;
  const more = untold > 0 && html('li', {}, say('moreFaults', { n: untold }));
  return html('ul', { class: 'faults', tabindex: 0, 'aria-label': say('faults') }, ...items, more);
}

/**
 * @param {string} command
 * @param {() => void} copyCommand
 */
export function commandBox(command, copyCommand) {
  const label = say('copyCommand');
  const copy = html(
    'button',
    { class: 'quiet square', 'aria-label': label, title: label },
    icon('copy'),
  );
  whenPressed(copy, copyCommand);
  // Lines break between options, never inside one.
  const options = command
    .split(/(?= -)/)
    .flatMap((part, index) => [index > 0 && ' ', html('span', {}, part.trim())]);
  const box = html('div', { class: 'command' }, html('code', {}, ...options), copy);
  return html('div', { class: 'field' }, html('h3', {}, say('commandLine')), box);
}
