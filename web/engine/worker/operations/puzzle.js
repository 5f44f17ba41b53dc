/** @import { Grid, Language, Puzzle } from '../../types.js' */

/** @param {import('../../bindings.js').Bindings} core */
export const puzzleOperations = (core) => ({
  /** @param {{puzzle: Puzzle, lang: Language}} _ */
  analyse: ({ puzzle, lang }) => core.analyse(puzzle, lang),
  /** @param {{puzzle: Puzzle, limit: number}} _ */
  solutions: ({ puzzle, limit }) => core.solutions(puzzle, limit),
  /** @param {{puzzle: Puzzle, lang: Language}} _ */
  rate: ({ puzzle, lang }) => core.rate(puzzle, lang, true),
  /** @param {{puzzle: Puzzle, lang: Language}} _ */
  rateExactly: ({ puzzle, lang }) => core.rate(puzzle, lang, false),
  /** @param {{puzzle: Puzzle}} _ */
  boardTexts: ({ puzzle }) => core.boardTexts(puzzle),
  /** @param {{grid: Grid}} _ */
  survey: ({ grid }) => core.survey(grid),
});
