import { EngineError } from '../engine/errors.js';
import { accepted, checkedLanguage, formOf } from '../engine/values.js';
import { checkedOptions, languageOf } from './options.js';
import { checkedPosition } from './position.js';

/** @import { Bindings } from '../engine/bindings.js' */
/** @import * as api from './api.js' */

/**
 * Only what api.d.ts promises.
 * @param {import('../engine/types.js').Hint} found
 * @returns {api.Hint}
 */
const hintOf = (found) => ({
  kind: found.kind,
  cells: 'cells' in found ? found.cells : [],
  steps: 'steps' in found ? found.steps.map(({ grid, marks, ...step }) => step) : [],
  ...(found.sparseNotes && { sparseNotes: true }),
});

/**
 * @param {Bindings} core
 * @param {api.Grid | api.Position} position
 * @param {api.HintOptions} [options]
 */
export function hint(core, position, options = {}) {
  const {
    all = false,
    technique,
    notes,
    lang,
  } = checkedOptions(options, ['all', 'technique', 'notes', 'lang']);
  if (typeof all !== 'boolean') throw new EngineError('invalid', 'expected true or false', 'all');
  const form = formOf({ all, technique, notes });
  const found = core.hint(checkedPosition(position), null, null, form, checkedLanguage(lang));
  return hintOf(accepted(found));
}

/**
 * @param {Bindings} core
 * @param {api.Grid | api.Position} position
 * @param {api.WalkOptions} [options]
 */
export function walk(core, position, options = {}) {
  const { notes, lang } = checkedOptions(options, ['notes', 'lang']);
  const form = formOf({ techniques: 'player', notes });
  const found = core.walk(checkedPosition(position), null, null, form, checkedLanguage(lang));
  return hintOf(accepted(found));
}

/**
 * @param {Bindings} core
 * @param {api.WordingOptions} [options]
 * @returns {api.Technique[]}
 */
export const techniques = (core, options = {}) =>
  core
    .techniques(languageOf(options))
    .filter(({ canBeAskedFor }) => canBeAskedFor)
    .map(({ id, name, lesson }) => ({ id, name, lesson }));
