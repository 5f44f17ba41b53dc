import { accepted } from '../../values.js';
import { BlobWriter } from '../bytes.js';

/** @import { Bindings, Form } from '../../bindings.js' */
/** @import { Language, Puzzle } from '../../types.js' */

/**
 * @param {Bindings} core
 * @param {import('./index.js').Emit} emit
 */
export const solutionOperations = (core, emit) => ({
  /** @param {{form: Form, puzzle: Puzzle, lang: Language}} _ */
  writeSolutions({ form, puzzle, lang }) {
    const writer = new BlobWriter();
    /** @type {Blob[]} */
    const parts = [];
    const summary = core.writeSolutions(form, puzzle, lang, (text, written) => {
      writer.append(text);
      parts.push(writer.take());
      emit(written);
    });
    return { ...accepted(summary), parts };
  },
});
