// What the page asks about one puzzle.
import { joinText } from './blobs.js';
import { EngineError } from './errors.js';
import { MAX_DOWNLOADED_SOLUTIONS, MAX_LISTED_SOLUTIONS } from './limits.js';
import { checkedGrid, checkedMarks, checkedPuzzle } from './values.js';

/** @import { FullRating, Grade, Report, Results, Technique } from '../package/declared.js' */
/** @import { Job } from './job.js' */
/** @import * as t from './types.js' */

/**
 * @param {t.Puzzle} puzzle
 * @returns {puzzle is t.Position & {rules: string}}
 */
const hasRules = (puzzle) => typeof puzzle === 'object' && Boolean(puzzle?.rules);

/**
 * @param {Job} job
 * @param {keyof Results} command
 * @param {t.Puzzle} puzzle
 * @param {object} [options]
 * @param {Omit<t.Position, 'grid'>} [played]
 */
async function recordOf({ run, lang }, command, puzzle, options, played) {
  const checked = checkedPuzzle(puzzle);
  // Under other rules, the entries and marks go with the puzzle.
  const game = hasRules(checked)
    ? { puzzle: { ...checked, ...played } }
    : { puzzle: checked, played };
  return (await run('command', { command, options: { ...options, lang }, ...game })).records[0];
}

/** @type {(job: Job, puzzle: t.Puzzle) => Promise<Report>} */
export const analyse = (job, puzzle) => recordOf(job, 'analyse', puzzle);

/** @type {(job: Job, board: t.Puzzle) => Promise<t.Overview>} */
export const survey = (job, board) =>
  recordOf(job, 'survey', typeof board === 'string' ? checkedGrid(board, 'grid') : board);

/** @type {(job: Job, rules: string | t.DrawnRules | undefined) => Promise<t.Layout>} */
export const layout = ({ run, lang }, rules) => run('layout', { rules: rules ?? '', lang });

/** @type {(rating: FullRating | Grade) => t.Rating} */
export const withText = (rating) => ({
  ...rating,
  text: 'rating' in rating ? rating.rating.toFixed(1) + (rating.lowerBound ? '+' : '') : '',
});

/** @type {(quick: boolean) => (job: Job, puzzle: t.Puzzle) => Promise<t.Rating | null>} */
const rater = (quick) => async (job, puzzle) => {
  const found = await recordOf(job, 'rate', puzzle, { quick });
  return found.rating === null ? null : withText(found);
};

/** Null unless the puzzle has one solution. The hardest get a lower bound. */
export const rate = rater(true);
/** This can take seconds. */
export const rateExactly = rater(false);

/** @type {(command: 'hint' | 'walk', usual?: object) => (job: Job, request: t.HintRequest) => Promise<t.Hint>} */
const adviser =
  (command, usual) =>
  async (job, { puzzle, grid, marks, ...options }) => {
    const played = hasRules(puzzle)
      ? { entries: String(grid), marks: Array.from(marks ?? []) }
      : { entries: checkedGrid(grid, 'grid'), marks: checkedMarks(marks) };
    const given = { ...(!hasRules(puzzle) && usual), ...options, boards: true };
    const { steps, ...advice } = await recordOf(job, command, puzzle, given, played);
    return steps.length > 0 ? { ...advice, kind: 'step', step: steps[0], steps } : advice;
  };

/** By the player's ladder. Its steps are alternatives, easiest first. */
export const hint = adviser('hint');
/** Its steps lead from the game to the solution. */
export const walk = adviser('walk', { techniques: 'se' });

/** @type {(job: Job) => Promise<Technique[]>} First the player's ladder, in its order. */
export const techniques = async ({ run, lang }) =>
  (await run('command', { command: 'techniques', options: { lang } })).records;

/** @type {(job: Job, position: t.Position) => Promise<t.BoardTexts>} */
export async function boardTexts({ run }, { grid, rules, entries, marks, marksArePuzzle }) {
  if (rules)
    throw new EngineError('invalid', 'these formats are for classic 9x9 Sudoku only', 'rules');
  const progress = { entries: checkedGrid(entries, 'entries'), marks: checkedMarks(marks) };
  const puzzle = { grid: checkedGrid(grid), ...progress, marksArePuzzle };
  const textIn = async (/** @type {string} */ format) =>
    (
      await run('command', { command: 'convert', options: { format }, puzzle, asText: true })
    ).text.text();
  return { hodoku: await textIn('hodoku'), forum: await textIn('forum') };
}

/** @type {(job: Job, puzzle: t.Puzzle, most: number) => Promise<t.Grid[]>} In reading order. */
export async function solutions({ run }, puzzle, most) {
  const options = { limit: Math.max(1, Math.min(Math.trunc(most) || 1, MAX_LISTED_SOLUTIONS)) };
  return (await run('command', { command: 'list', options, puzzle: checkedPuzzle(puzzle) })).grids;
}

/** @type {(job: Job, puzzle: t.Puzzle) => Promise<t.SolutionFile>} */
export async function writeSolutions({ run, meter }, puzzle) {
  const limit = MAX_DOWNLOADED_SOLUTIONS;
  const { text, written, summary } = await run(
    'command',
    { command: 'list', options: { limit }, puzzle: checkedPuzzle(puzzle), asText: true },
    ({ done }) => meter.tell({ done, fraction: done / limit }),
  );
  return { blob: await joinText([text]), count: written, stoppedAtLimit: summary.cut > 0 };
}
