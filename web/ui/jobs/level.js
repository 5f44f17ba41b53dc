import { LEVELS } from '../../engine/names.js';
import { html } from '../shell/dom.js';
import { say } from '../words/words.js';

/**
 * Up to four filled bars.
 * @param {import('../../engine/types.js').Level} level
 */
export function meter(level) {
  const bars = LEVELS.map((_, index) =>
    html('i', index <= LEVELS.findIndex((each) => each === level) ? { class: 'on' } : {}),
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
