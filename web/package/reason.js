import { languageOf } from './options.js';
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
 * @param {Bindings} core
 * @param {api.Grid | api.Position} puzzle
 * @param {api.WordingOptions} [options]
 * @returns {api.Rating | null}
 */
export function rate(core, puzzle, options = {}) {
  const rating = core.rate(checkedPosition(puzzle), languageOf(options));
  return rating && ratingOf(rating);
}

/**
 * @param {Bindings} core
 * @param {api.Grid | api.Position} puzzle
 * @param {api.WordingOptions} [options]
 * @returns {api.Explanation | null}
 */
export function explain(core, puzzle, options = {}) {
  const explanation = core.explain(checkedPosition(puzzle), languageOf(options));
  if (!explanation) return null;
  const steps = explanation.steps.map(({ grid, marks, parts, cases, ...step }) => step);
  return { ...ratingOf(explanation), steps };
}
