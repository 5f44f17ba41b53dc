import { LEVELS } from '../../engine/names.js';
import { html } from '../shell/dom.js';
import { say } from '../words/words.js';

/**
 * The level in words, after one to four filled bars.
 * @param {import('../../engine/types.js').Rating} rating
 */
export function levelTag({ level, text }) {
  const bars = LEVELS.map((_, index) =>
    html('i', index <= LEVELS.indexOf(level) ? { class: 'on' } : {}),
  );
  const meter = html('span', { class: 'meter' }, ...bars);
  return html(
    'span',
    { class: 'level', title: say('ratingScale') },
    meter,
    `${say(level)} ${text}`,
  );
}
