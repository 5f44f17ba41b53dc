// The techniques' names and lessons, fetched when something first shows them.

import { change, nothing } from '../state/store.js';

/** @typedef {{language: string, list: import('../../engine/types.js').Technique[]}} Techniques */

/** @type {import('../state/types.js').Effect} */
export const learnTechniques = {
  when: ({ coach, shell }) =>
    (coach.wish !== null || shell.tab === 'generate') &&
    coach.techniques.language !== shell.language && [shell.language],
  async run(_, { engine, options }) {
    const techniques = { language: options.lang, list: await engine.techniques(options) };
    return change('coach', { techniques });
  },
  failed: () => nothing,
};
