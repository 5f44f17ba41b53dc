import { jobEffect, runningRequest, startJob } from '../jobs/job.js';
import { bringIntoView, speak } from '../shell/state.js';
import { change, inTurn, nothing } from '../state/store.js';

/** @import { Generated, GenerateRequest } from '../../engine/types.js' */
/** @import { Action, State } from '../state/types.js' */

/**
 * @typedef {object} Made
 * @property {GenerateRequest} request
 * @property {Generated} file
 */

/** @typedef {{made: Made | null, firstDigit: string}} Generation */

/** A browser may have no room for two such files, and only complete grids come to this size. */
const MOST_BYTES_KEPT = 64 * 2 ** 20;
/** What took longer than this is not let go with the page unasked. */
const SECONDS_OF_WORK = 5;

/**
 * The result before stays until there is a new one, so a mistake in the form or Cancel costs nothing.
 * @param {GenerateRequest} request
 * @returns {Action}
 */
export const generate = (request) => (state) => {
  const bulky = (state.generation.made?.file.blob.size ?? 0) > MOST_BYTES_KEPT;
  return inTurn(
    bulky && change('generation', { made: null }),
    startJob('generate', request),
  )(state);
};

/**
 * None while another is being made, for which it could be taken.
 * @param {State} state
 */
export const madeInView = (state) =>
  runningRequest(state, 'generate') ? null : state.generation.made;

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
  when: ({ shell, generation }) => shell.tab === 'generate' && !generation.firstDigit && [],
  async run(_, { engine }) {
    const { preview } = await engine.generate({ kind: 'grids', count: 1, method: 'shift' });
    return change('generation', { firstDigit: preview[0] });
  },
  failed: () => nothing,
};

/** @type {import('../state/types.js').Feature} */
export const generation = {
  initial: () => ({ generation: { made: null, firstDigit: '' } }),
  atStake: (state) =>
    Boolean(runningRequest(state, 'generate')) ||
    (state.generation.made?.file.seconds ?? 0) > SECONDS_OF_WORK,
  effects: [make, learnFirstDigit],
};
