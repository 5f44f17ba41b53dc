// A booklet: the puzzles of a file or of a generated set, new ones of any level, or both.

import { MAX_LISTED_MADE as MOST_PRINTED } from '../../engine/limits.js';
import { LEVELS } from '../../engine/names.js';
import { recordsIn } from '../batch/browsing.js';
import { unreadCount } from '../batch/faults.js';
import { gameFrom, puzzleOf } from '../game/game.js';
import { jobEffect, startJob, stopJob } from '../jobs/job.js';
import { openDialog } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';

/** @import { JobOptions, Level, MadePuzzle, Rating } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Action, Feature, State, World } from '../state/types.js' */

/** @typedef {{game: Game, rating: Rating | null, solution: string | null}} PrintedPuzzle */
/** @typedef {Record<Level, number>} Mix How many new puzzles of each level. */

/**
 * @typedef {object} Layout
 * @property {string} title
 * @property {number} perPage 1, 2, 4 or 6.
 * @property {string} paper 'a4' or 'letter'.
 * @property {boolean} byRating
 * @property {boolean} key
 * @property {boolean} names Whether there are lines for a name and a date.
 * @property {boolean} pageNumbers
 * @property {boolean} seed
 */

/**
 * @typedef {object} Booklet
 * @property {'batch' | 'generation' | 'nothing'} basis Whose puzzles it starts with.
 * @property {Layout} layout
 * @property {Mix} mix
 * @property {Partial<Record<Level, MadePuzzle[]>>} made For the mix; kept, so none is made twice.
 * @property {string} seed Of those.
 * @property {{input: unknown, mended: unknown, puzzles: PrintedPuzzle[]} | null} file
 * @property {{} | null} printing A new one each time that the puzzles are ready to print.
 */

/** Of each level, so that the four together stay within MOST_PRINTED. */
export const MOST_OF_A_LEVEL = MOST_PRINTED / LEVELS.length;

/** @type {Mix} */
const NO_MIX = { easy: 0, medium: 0, hard: 0, diabolical: 0 };
/** @type {Mix} Two full sheets. */
const USUAL_MIX = { easy: 4, medium: 4, hard: 3, diabolical: 1 };

/**
 * @param {Booklet['basis']} basis
 * @returns {Action}
 */
export const openBooklet = (basis) => (state) =>
  inTurn(
    basis !== state.booklet.basis && setMix(basis === 'nothing' ? USUAL_MIX : NO_MIX),
    change('booklet', { basis }),
    startJob('booklet', {}),
    openDialog('booklet'),
  )(state);

/** @param {Mix} mix */
export const setMix = (mix) => inTurn(change('booklet', { mix }), startJob('booklet', {}));

export const makeOthers = inTurn(
  change('booklet', { made: {}, seed: '' }),
  startJob('booklet', {}),
);

export const printBooklet = startJob('booklet', { print: true });

/** @param {MadePuzzle} puzzle */
const printed = ({ grid, rating, solution }) => ({ game: gameFrom({ grid }), rating, solution });

/**
 * @param {State} state
 * @param {Booklet['basis']} basis
 * @returns {{puzzles: PrintedPuzzle[], total: number, seed?: string}}
 */
export function basisOf({ booklet, generation: { made }, batch }, basis) {
  if (basis === 'generation' && made) {
    return {
      puzzles: made.file.puzzles.map(printed),
      total: made.file.count,
      seed: made.file.seed,
    };
  }
  if (basis !== 'batch') return { puzzles: [], total: 0 };
  const puzzles = booklet.file?.input === batch.input ? booklet.file.puzzles : [];
  return { puzzles, total: recordsIn(batch) - unreadCount(batch) };
}

/**
 * The puzzles in their order, as far as they are ready.
 * @param {State} state
 * @param {Booklet['basis']} basis
 * @param {Mix} [mix]
 */
export function contentsOf(state, basis, mix = NO_MIX) {
  const { made, layout, seed } = state.booklet;
  const start = basisOf(state, basis);
  const added = LEVELS.flatMap((level) => made[level]?.slice(0, mix[level]).map(printed) ?? []);
  const puzzles = [...start.puzzles, ...added];
  const ratingOf = (/** @type {PrintedPuzzle} */ { rating }) => rating?.rating ?? Number.MAX_VALUE;
  if (layout.byRating) puzzles.sort((a, b) => ratingOf(a) - ratingOf(b));
  return {
    puzzles,
    seeds: [start.seed ?? '', added.length > 0 ? seed : ''].filter(Boolean),
    limit: start.total > MOST_PRINTED ? MOST_PRINTED : 0,
  };
}

/**
 * @param {State['batch']} batch
 * @param {World['engine']} engine
 * @param {JobOptions} options
 */
async function readFile({ input, mended }, engine, { onProgress, ...options }) {
  const reading = await engine.read(input ?? '', { ...options, most: MOST_PRINTED });
  /** @type {PrintedPuzzle[]} */
  const puzzles = [];
  const byNumber = new Map([...reading.puzzles, ...mended].map((each) => [each.number, each]));
  const records = [...byNumber.values()].sort((a, b) => a.number - b.number).slice(0, MOST_PRINTED);
  for (const [index, record] of records.entries()) {
    const game = gameFrom(record);
    const { verdict, solution } = await engine.analyse(puzzleOf(game), options);
    const rating = verdict === 'one' ? await engine.rate(puzzleOf(game), options) : null;
    puzzles.push({ game, rating, solution: verdict === 'one' ? solution : null });
    onProgress?.({ done: index + 1, fraction: (index + 1) / records.length, perSecond: 0 });
  }
  return { input, mended, puzzles };
}

const gather = jobEffect('booklet', async ({ print }, { engine, options, tell }, state) => {
  const { batch, booklet } = state;
  const current = booklet.file?.input === batch.input && booklet.file.mended === batch.mended;
  if (booklet.basis === 'batch' && !current) {
    tell(change('booklet', { file: await readFile(batch, engine, options) }));
  }
  let { made, seed } = booklet;
  for (const [index, level] of LEVELS.entries()) {
    const earlier = made[level] ?? [];
    const count = booklet.mix[level] - earlier.length;
    if (count <= 0) continue;
    // A seed's nth puzzle tends to be cut from one grid at every level, so each has its own stretch.
    const request = { level, count, seed, skip: index * MOST_OF_A_LEVEL + earlier.length };
    const more = await engine.makePuzzles(
      { kind: 'puzzles', symmetry: 'rotate180', ...request },
      options,
    );
    [made, seed] = [{ ...made, [level]: [...earlier, ...more.puzzles] }, more.seed];
    tell(change('booklet', { made, seed }));
  }
  return change('booklet', print ? { printing: {} } : {});
});

/** @type {Feature} */
export const booklet = {
  initial: ({ languages }) => ({
    booklet: {
      basis: 'generation',
      layout: {
        title: '',
        perPage: 6,
        paper: /-(US|CA|MX|PH)$/.test(languages[0]) ? 'letter' : 'a4',
        byRating: false,
        key: true,
        names: true,
        pageNumbers: true,
        seed: true,
      },
      mix: NO_MIX,
      made: {},
      seed: '',
      file: null,
      printing: null,
    },
  }),
  follow(state, before) {
    const closed = before.shell.dialog === 'booklet' && state.shell.dialog !== 'booklet';
    return closed ? stopJob('booklet')(state) : state;
  },
  effects: [gather],
};
