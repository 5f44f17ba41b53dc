import { jobEffect, startJob } from '../jobs/job.js';
import { bringIntoView, speak } from '../shell/state.js';
import { change, inTurn, nothing } from '../state/store.js';

/** @import { Generated, GenerateRequest } from '../../engine/types.js' */

/**
 * @typedef {object} Made
 * @property {GenerateRequest} request
 * @property {Generated} file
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
  const made = { request, file };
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
