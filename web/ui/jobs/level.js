import { LEVELS } from '../../engine/names.js';
import { html } from '../shell/dom.js';
import { say } from '../words/words.js';

/** A beginner's puzzle fills none. */
const BARS = LEVELS.slice(-4);

/**
 * Up to four filled bars.
 * @param {import('../../engine/types.js').Level} level
 */
export function meter(level) {
  const bars = BARS.map((_, index) =>
    html('i', index <= BARS.indexOf(level) ? { class: 'on' } : {}),
  );
  return html('span', { class: 'meter' }, ...bars);
}

/** @param {import('../../engine/types.js').Rating} rating */
export const levelTag = ({ level, text }) =>
  html(
    'span',
    { class: 'level', ...(text && { title: say('ratingScale') }) },
    meter(level),
    `${say(level)} ${text}`.trim(),
  );
