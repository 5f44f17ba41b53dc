import { accepted, checkedChoice, formOf, freshSeed, linesOf } from '../engine/values.js';
import { checkedOptions } from './options.js';

/** @import { GridOptions, PuzzleOptions } from './api.js' */

const SHARED = ['kind', 'count', 'seed', 'skip'];
const OPTIONS = {
  puzzles: [...SHARED, 'level', 'rating', 'blanks', 'symmetry', 'needs'],
  grids: [...SHARED, 'method', 'first'],
};

/** @param {unknown} range */
const rangeText = (range) => (Array.isArray(range) ? range.join('~') : range);

/**
 * @param {import('../engine/bindings.js').Bindings} core
 * @param {PuzzleOptions | GridOptions} [options]
 */
export function generate(core, options = {}) {
  const kind = checkedChoice(options?.kind ?? 'puzzles', ['puzzles', 'grids'], 'kind');
  const checked = /** @type {PuzzleOptions} */ (checkedOptions(options, OPTIONS[kind]));
  const { count = 1, rating, blanks } = checked;
  const ranges = { rating: rangeText(rating), blanks: rangeText(blanks) };
  const form = formOf({ ...checked, ...ranges, kind, count, format: 'line', newline: 'lf' });
  const fresh = freshSeed();
  const { chunks, seed } = accepted(core.planGeneration(form, fresh, 'en'));

  /** @type {[string[], string[]]} */
  const [grids, solutions] = [[], []];
  const answer = core.makeChunks(form, fresh, 0, chunks, 0, 'en', (text, key) => {
    grids.push(...linesOf(text));
    solutions.push(...linesOf(key));
  });
  accepted(answer, 'unmet');
  return kind === 'grids' ? { seed, grids } : { seed, puzzles: grids, solutions };
}
