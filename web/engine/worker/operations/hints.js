import { accepted } from '../../values.js';

/** @import { Form } from '../../bindings.js' */
/** @import { Grid, Language, Marks, Puzzle } from '../../types.js' */

/** @typedef {{puzzle: Puzzle, grid: Grid, marks: Marks, form: Form, lang: Language}} Game */

/** @param {import('../../bindings.js').Bindings} core */
export const hintOperations = (core) => ({
  /** @param {Game} _ */
  hint: ({ puzzle, grid, marks, form, lang }) =>
    accepted(core.hint(puzzle, grid, marks, form, lang)),
  /** @param {Game} _ */
  walk: ({ puzzle, grid, marks, form, lang }) =>
    accepted(core.walk(puzzle, grid, marks, form, lang)),
  /** @param {{lang: Language}} _ */
  techniques: ({ lang }) => core.techniques(lang),
});
