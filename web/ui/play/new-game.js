// A new game of a chosen level.

import { newGame } from '../game/game.js';
import { jobEffect, startJob, stopJob } from '../jobs/job.js';
import { bringIntoView } from '../shell/state.js';
import { inTurn } from '../state/store.js';
import { openGame } from '../table/table.js';

/** @import { Level } from '../../engine/types.js' */

/** @param {Level} level */
export const startNewGame = (level) => startJob('newGame', { level });

const makeGame = jobEffect('newGame', async ({ level }, { engine, options }) => {
  const request = /** @type {const} */ ({ kind: 'puzzles', count: 1, symmetry: 'rotate180' });
  const { puzzles } = await engine.makePuzzles({ ...request, level }, options);
  return inTurn(openGame(newGame(puzzles[0].grid)), bringIntoView('header'));
});

/** @type {import('../state/types.js').Feature} */
export const newGames = {
  // A puzzle that was brought meanwhile is the one that the person means.
  follow: (state, before) =>
    state.table.visit === before.table.visit ? state : stopJob('newGame')(state),
  effects: [makeGame],
};
