import { jobEffect, startJob } from '../jobs/job.js';
import { bringIntoView, speak } from '../shell/state.js';
import { change, inTurn, nothing } from '../state/store.js';

/** @import { Generated, GenerateRequest, MadePuzzle } from '../../engine/types.js' */

export const MOST_PRINTED = 600;

/**
 * @typedef {object} Made
 * @property {GenerateRequest} request
 * @property {Generated} file
 * @property {MadePuzzle[]} puzzles The first ones; none for grids.
 */

/** @typedef {{made: Made | null, firstDigit: string}} Generation */

/**
 * The result before goes first: it could be taken for the new one, and it holds memory.
 * @param {GenerateRequest} request
 */
export const generate = (request) =>
  inTurn(change('generation', { made: null }), startJob('generate', request));

/**
 * @param {Made} made
 * @returns {import('../shell/state.js').Phrase}
 */
export const titleOf = ({ request, file }) => ({
  word: request.kind === 'grids' ? 'gridCount' : 'puzzleCount',
  values: { n: file.count },
});

const make = jobEffect('generate', async (request, { engine, options }) => {
  const file = await engine.generate(request, options);
  const first = { ...request, count: Math.min(file.count, MOST_PRINTED), seed: file.seed };
  const puzzles =
    request.kind === 'grids' ? [] : (await engine.makePuzzles(first, options)).puzzles;
  const made = { request, file, puzzles };
  return inTurn(
    change('generation', { made }),
    speak(titleOf(made)),
    bringIntoView('generate-result'),
  );
});

/**
 * The default is an option of the core's build, so one grid is made to learn it. Until then, or
 * if that fails, no digit is chosen, which asks for the same default.
 * @type {import('../state/types.js').Effect}
 */
const learnFirstDigit = {
  when: () => [],
  async run(_, { engine }) {
    const { preview } = await engine.generate({ kind: 'grids', count: 1, method: 'shift' });
    return change('generation', { firstDigit: preview[0] });
  },
  failed: () => nothing,
};

/** @type {import('../state/types.js').Feature} */
export const generation = {
  initial: () => ({ generation: { made: null, firstDigit: '' } }),
  effects: [make, learnFirstDigit],
};
