import { html, svg } from '../../shell/dom.js';
import { say } from '../../words/words.js';
import { drawCandidate, ring } from './drawing.js';

/** @import { Word } from '../../words/words.js' */
/** @import { Figure, Look } from './figure.js' */

const ORIGIN = { x: 0, y: 0 };

/** @type {Record<Look, Word>} */
const MEANINGS = {
  pattern: 'keyPattern',
  key: 'keyPivot',
  fin: 'keyFin',
  'first-colour': 'keyFirstColour',
  'second-colour': 'keySecondColour',
  on: 'keyOn',
  among: 'keyAmong',
  off: 'keyOff',
  contradiction: 'keyContradiction',
  gone: 'keyGone',
  removed: 'keyRemoved',
  placed: 'keyPlaced',
};

/** @type {[import('../../../engine/types.js').Part['kind'], Word][]} */
const PART_MEANINGS = [
  ['group', 'keyGroup'],
  ['set', 'keySet'],
  ['filled', 'keyFilled'],
  ['cage', 'keyCage'],
  ['innie', 'keyInnie'],
  ['outie', 'keyOutie'],
];

/**
 * @param {Element} sample
 * @param {Word} word
 */
const entry = (sample, word) =>
  html('li', {}, svg('svg', { class: 'marks', viewBox: '-22 -22 44 44' }, sample), say(word));

/**
 * What the shapes of this drawing mean; nothing for a step that only places a digit.
 * @param {Figure} figure
 */
export function legend({ looks, supposed, parts, arrows }) {
  const used = new Set(looks.values());
  const entries = /** @type {Look[]} */ (Object.keys(MEANINGS))
    .filter((look) => used.has(look))
    .map((look) => entry(drawCandidate(ORIGIN, '', look), MEANINGS[look]));
  if (supposed.length > 0) entries.unshift(entry(ring(ORIGIN, 'supposed'), 'keySupposed'));
  for (const [kind, word] of PART_MEANINGS) {
    const square = { class: kind, x: -17, y: -17, width: 34, height: 34, rx: 8 };
    if (parts.some((part) => part.kind === kind)) entries.push(entry(svg('rect', square), word));
  }
  for (const strong of [true, false]) {
    if (!arrows.some((arrow) => arrow.strong === strong)) continue;
    const line = svg('path', { class: strong ? 'link' : 'link weak', d: 'M-19 0h38' });
    entries.push(entry(line, strong ? 'keyStrong' : 'keyWeak'));
  }
  return (
    entries.length > 1 && html('ul', { class: 'row legend', 'aria-hidden': 'true' }, ...entries)
  );
}
