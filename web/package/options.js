import { EngineError } from '../engine/errors.js';
import { checkedLanguage } from '../engine/values.js';

/**
 * Refuses an option that would otherwise be ignored, such as a misspelt one.
 * @template {object} Options
 * @param {Options} options
 * @param {string[]} known
 */
export function checkedOptions(options, known) {
  if (typeof options !== 'object' || options === null) {
    throw new EngineError('invalid', 'expected an object', 'options');
  }
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || known.includes(name)) continue;
    throw new EngineError('invalid', `unknown here; the options are ${known.join(', ')}`, name);
  }
  return options;
}

/** @param {import('./api.js').WordingOptions} options */
export const languageOf = (options) => checkedLanguage(checkedOptions(options, ['lang']).lang);
