import { LEVELS } from '../../engine/names.js';
import { html } from '../shell/dom.js';
import { say } from '../words/words.js';

/** A beginner's puzzle fills none. */
const BARS = LEVELS.slice(-4);

/**
 * The level in words, after up to four filled bars.
 * @param {import('../../engine/types.js').Rating} rating
 */
export function levelTag({ level, text }) {
  const bars = BARS.map((_, index) =>
    html('i', index <= BARS.indexOf(level) ? { class: 'on' } : {}),
  );
  const meter = html('span', { class: 'meter' }, ...bars);
  return html(
    'span',
    { class: 'level', ...(text && { title: say('ratingScale') }) },
    meter,
    `${say(level)} ${text}`.trim(),
  );
}
