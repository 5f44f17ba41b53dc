// From the form to a request, and from a request to the command that gives the same bytes.

import { fileName } from '../jobs/file-names.js';
import { ungrouped } from '../jobs/form.js';

/** @typedef {import('../../engine/types.js').GenerateRequest} GenerateRequest */

/** @param {GenerateRequest} request */
export const filesOf = ({ format }) => ({
  main: fileName('sudoku', format),
  key: fileName('solutions', format),
});

/** @param {Record<string, string>} values */
function difficultyOf({ level, rating, ratingHigh, blanks, blanksHigh }) {
  if (level === 'rating') return { rating: `${rating}~${ratingHigh}` };
  if (level === 'blanks') return { blanks: `${blanks}~${blanksHigh}` };
  return level === 'any' ? {} : { level };
}

/**
 * Nothing is checked here: the core does that, for the page and the command line alike.
 * @param {Record<string, string>} values
 */
export function requestOf(values) {
  const { kind, count, seed, format, newline, method, first, symmetry, needs, size, rules } =
    values;
  const common = { kind, count: ungrouped(count), seed, format, newline };
  if (size) {
    const own = kind === 'puzzles' && { symmetry, ...difficultyOf(values) };
    return /** @type {GenerateRequest} */ ({ ...common, size, rules, ...own });
  }
  const own =
    kind === 'grids'
      ? { method, first, ...(method === 'shift' && { seed: '' }) }
      : { symmetry, [values.nothingHarder ? 'hardest' : 'needs']: needs, ...difficultyOf(values) };
  return /** @type {GenerateRequest} */ ({ ...common, ...own });
}

/**
 * The top-left digit and the line ending are always named, since their defaults vary by build.
 * @param {GenerateRequest} request
 * @param {{count: number, seed: string}} made
 */
export function commandFor(request, { count, seed }) {
  const { kind, method, first, level, rating, blanks, symmetry, format, newline } = request;
  const files = filesOf(request);
  const options = [
    kind === 'grids' ? `-c ${count}` : `-n ${count}`,
    request.size && request.size !== '9' && `--size ${request.size}`,
    request.rules && `--rules ${request.rules}`,
    method && method !== 'random' && `--method ${method}`,
    first && `--first ${first}`,
    level && `-m ${level}`,
    rating && `--rating ${String(rating).replaceAll(',', '.')}`,
    blanks && `-r ${blanks} -u`,
    symmetry && symmetry !== 'none' && `--symmetry ${symmetry}`,
    request.needs && `--needs ${request.needs}`,
    request.hardest && `--hardest ${request.hardest}`,
    method !== 'shift' && `--seed ${seed}`,
    format !== 'grid' && `--format ${format}`,
    `--newline ${newline}`,
    files.main !== fileName('sudoku') && `-o ${files.main}`,
    kind === 'puzzles' && `--solutions ${files.key}`,
  ];
  return ['sudoku', ...options.filter(Boolean)].join(' ');
}
