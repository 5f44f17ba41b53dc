import { accepted, CELLS, checkedGrid, formOf } from '../engine/values.js';
import { checkedOptions } from './options.js';
import { checkedPosition } from './position.js';

/** @import { Bindings } from '../engine/bindings.js' */
/** @import * as api from './api.js' */

/**
 * @param {Bindings} core
 * @param {api.Grid} grid
 */
export const canonicalForm = (core, grid) => core.canonical(checkedGrid(grid));

/**
 * @param {Bindings} core
 * @param {api.Grid | api.Position} puzzle
 * @param {api.ListOptions} [options]
 */
export function listSolutions(core, puzzle, options = {}) {
  const form = formOf(checkedOptions(options, ['limit']));
  const text = accepted(core.listSolutions(form, checkedPosition(puzzle)));
  return Array.from({ length: text.length / CELLS }, (_, k) =>
    text.slice(k * CELLS, (k + 1) * CELLS),
  );
}
