import { completeMarks, hasProgress } from '../game/game.js';
import { change } from '../state/store.js';

/** @import { Effect, Feature } from '../state/types.js' */

/** @typedef {{texts: import('../../engine/types.js').BoardTexts | null}} Sharing */

/**
 * Written as the dialog opens, since a browser allows copying only while it handles a click. Both
 * layouts take notes to be complete, so the others stay behind.
 * @type {Effect}
 */
const writeTexts = {
  when: ({ shell, table }) => shell.dialog === 'sharing' && [table.game],
  async run({ table: { game } }, { engine, options, tell }) {
    tell(change('sharing', { texts: null }));
    const marksArePuzzle = game.candidates !== null && !hasProgress(game);
    const position = {
      grid: game.givens,
      entries: game.entries,
      marks: completeMarks(game),
      marksArePuzzle,
    };
    const texts = await engine.boardTexts(position, options);
    return change('sharing', { texts });
  },
};

/** @type {Feature} */
export const sharing = { initial: () => ({ sharing: { texts: null } }), effects: [writeTexts] };
