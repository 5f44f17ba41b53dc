import { MAX_DIAGNOSTICS } from '../../limits.js';
import { accepted } from '../../values.js';
import { fillFromSource } from '../bytes.js';

/** @import { Bindings, Form } from '../../bindings.js' */
/** @import { Language, Source } from '../../types.js' */

/**
 * @param {Bindings} core
 * @param {import('./index.js').Emit} emit
 */
export const checkOperations = (core, emit) => ({
  /** @param {{form: Form, source: Source, puzzles?: Source, lang: Language}} _ */
  check({ form, source, puzzles, lang }) {
    let fraction = 0;
    const fillAnswers = fillFromSource(source, (read) => (fraction = read));
    const fillPuzzles = puzzles === undefined ? null : fillFromSource(puzzles);
    const onGrids = (/** @type {number} */ done) => emit({ done, fraction });
    return accepted(core.check(form, fillAnswers, fillPuzzles, MAX_DIAGNOSTICS, lang, onGrids));
  },
});
