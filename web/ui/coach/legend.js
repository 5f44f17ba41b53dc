import { html, svg } from '../shell/dom.js';
import { say } from '../words/words.js';
import { drawCandidate, looksOf } from './drawing.js';

/** @typedef {import('../words/words.js').Word} Word */

/**
 * @param {Element} sample
 * @param {Word} word
 */
const entry = (sample, word) =>
  html('li', {}, svg('svg', { class: 'marks', viewBox: '-17 -17 34 34' }, sample), say(word));

/**
 * What the shapes of this step's drawing mean; nothing for a step that only places a digit.
 * @param {import('../../engine/types.js').Step} step
 */
export function legend(step) {
  const looks = new Set(looksOf(step).values());
  const chain = step.candidates.some(({ role }) => role !== 'pattern' && role !== 'key');
  /** @type {[import('./drawing.js').Look, Word][]} */
  const discs = [
    ['on', chain ? 'keyOn' : 'keyPattern'],
    ['off', chain ? 'keyOff' : 'keyPivot'],
    ['removed', 'keyRemoved'],
    ['placed', 'keyPlaced'],
  ];
  const entries = discs
    .filter(([look]) => looks.has(look))
    .map(([look, word]) => entry(drawCandidate({ x: 0, y: 0 }, '', look), word));
  for (const strong of [true, false]) {
    if (!step.links.some((link) => link.strong === strong)) continue;
    const line = svg('path', { class: strong ? 'link' : 'link weak', d: 'M-15 0h30' });
    entries.push(entry(line, strong ? 'keyStrong' : 'keyWeak'));
  }
  return (
    entries.length > 1 && html('ul', { class: 'row legend', 'aria-hidden': 'true' }, ...entries)
  );
}
