// The choice of a size and rules, wherever it is offered.

import { RULES, SIZES } from '../../engine/names.js';
import { fill, html } from '../shell/dom.js';
import { say } from '../words/words.js';

/** @import { Kind, Rule } from './kind.js' */

const LARGEST_OFFERED = 16;

/**
 * Windows are square.
 * @param {Rule} rule
 * @param {number} size
 */
const fits = (rule, size) => rule !== 'windoku' || Number.isInteger(Math.sqrt(size));

/**
 * @param {HTMLElement} root with an id
 * @param {(kind: Kind) => void} onChange
 * @returns {(kind: Kind) => void} shows a choice
 */
export function kindPicker(root, onChange) {
  const offered = SIZES.filter((size) => size <= LARGEST_OFFERED);
  const sizes = offered.map((value) =>
    html('input', { type: 'radio', name: `${root.id}-size`, value }),
  );
  const ticks = RULES.map(() => html('input', { type: 'checkbox' }));
  /** @type {(word: import('../words/words.js').Word) => Record<string, string>} */
  const labelled = (word) => ({ 'data-label': word, 'aria-label': say(word) });
  fill(
    root,
    html(
      'div',
      { class: 'segments', role: 'radiogroup', ...labelled('size') },
      ...offered.map((size, at) =>
        html('label', {}, sizes[at], html('span', {}, `${size}×${size}`)),
      ),
    ),
    html(
      'div',
      { class: 'segments chips', role: 'group', ...labelled('extraRules') },
      ...RULES.map((rule, at) =>
        html(
          'label',
          {},
          ticks[at],
          html('span', { 'data-word': `${rule}Rule` }, say(`${rule}Rule`)),
        ),
      ),
    ),
  ).classList.add('kind-picker');

  let shownSize = 9;
  root.addEventListener('change', () => {
    const size = Number(sizes.find(({ checked }) => checked)?.value ?? shownSize);
    onChange({ size, rules: RULES.filter((rule, at) => ticks[at].checked && fits(rule, size)) });
  });

  return ({ size, rules }) => {
    shownSize = size;
    for (const input of sizes) input.checked = Number(input.value) === size;
    RULES.forEach((rule, at) => {
      ticks[at].checked = rules.includes(rule);
      ticks[at].disabled = !fits(rule, size);
    });
  };
}
