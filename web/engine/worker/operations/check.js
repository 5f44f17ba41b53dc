import { EngineError } from '../../errors.js';
import { accepted } from '../../values.js';
import { fillFromSource } from '../bytes.js';

/** @import { Bindings, Fill, Form } from '../../bindings.js' */
/** @import { Language, Source } from '../../types.js' */

/**
 * Names the field, so that a puzzle file that was moved is not held against a student.
 * @param {Fill} fill
 * @param {string} field
 * @returns {Fill}
 */
const blaming = (fill, field) => (view) => {
  try {
    return fill(view);
  } catch (error) {
    throw error instanceof EngineError ? new EngineError(error.code, error.message, field) : error;
  }
};

/**
 * @param {Bindings} core
 * @param {import('./index.js').Emit} emit
 */
export const checkOperations = (core, emit) => ({
  /** @param {{form: Form, listings: import('../../check-types.js').Listing[], lang: Language}} _ */
  findSubmissions: ({ form, listings, lang }) =>
    accepted(core.findSubmissions(form, listings, lang)),

  /** @param {{form: Form, studentId?: string, source: Source, puzzles?: Source, lang: Language}} _ */
  check({ form, studentId = '', source, puzzles, lang }) {
    let fraction = 0;
    const onRead = (/** @type {number} */ read) => (fraction = read);
    const fillAnswers = blaming(fillFromSource(source, onRead), 'source');
    const fillPuzzles = puzzles === undefined ? null : blaming(fillFromSource(puzzles), 'puzzles');
    const onGrids = (/** @type {number} */ done) => emit({ done, fraction });
    return accepted(core.check(form, studentId, fillAnswers, fillPuzzles, lang, onGrids));
  },

  /** @param {{rows: Parameters<Bindings['checkTable']>[0]}} _ */
  checkTable: ({ rows }) => core.checkTable(rows),
});
