// The techniques' names and lessons.

import { change, nothing } from '../state/store.js';

/** @typedef {{language: string, list: import('../../engine/types.js').Technique[]}} Techniques */

/** @type {import('../state/types.js').Effect} */
export const learnTechniques = {
  when: ({ shell }) => [shell.language, shell.attempt],
  async run(_, { engine, options }) {
    const techniques = { language: options.lang, list: await engine.techniques(options) };
    return change('coach', { techniques });
  },
  failed: () => nothing,
};
