import { EngineError } from '../engine/errors.js';
import { checkedLanguage } from '../engine/values.js';
import { checkedOptions } from './options.js';
import { checkedPosition } from './position.js';

/** @import { Bindings } from '../engine/bindings.js' */
/** @import * as api from './api.js' */

/**
 * Only what api.d.ts promises.
 * @param {api.Rating} _
 */
const ratingOf = ({ rating, lowerBound, level, technique, name }) => ({
  rating,
  lowerBound,
  level,
  technique,
  name,
});

/**
 * @param {api.RatingOptions} options
 * @returns {[api.Language, boolean]}
 */
function settingsOf(options) {
  const { lang, quick = false } = checkedOptions(options, ['lang', 'quick']);
  if (typeof quick !== 'boolean')
    throw new EngineError('invalid', 'expected true or false', 'quick');
  return [checkedLanguage(lang), quick];
}

/**
 * @param {Bindings} core
 * @param {api.Grid | api.Position} puzzle
 * @param {api.RatingOptions} [options]
 * @returns {api.FullRating | null}
 */
export function rate(core, puzzle, options = {}) {
  const rating = core.rate(checkedPosition(puzzle), ...settingsOf(options));
  return rating && { ...ratingOf(rating), ep: rating.ep, ed: rating.ed };
}

/**
 * @param {Bindings} core
 * @param {api.Grid | api.Position} puzzle
 * @param {api.RatingOptions} [options]
 * @returns {api.Explanation | null}
 */
export function explain(core, puzzle, options = {}) {
  const explanation = core.explain(checkedPosition(puzzle), ...settingsOf(options));
  if (!explanation) return null;
  // As the program writes them: only a step with inner steps has parts and cases.
  const steps = explanation.steps.map(({ grid, marks, parts, cases, inner, ...step }) =>
    inner ? { ...step, parts, cases, inner } : step,
  );
  return { ...ratingOf(explanation), steps };
}
