import { notesOf, positionOf } from '../coach/notes.js';
import { hasProgress, NO_MARKS } from '../game/game.js';
import { change } from '../state/store.js';

/** @import { Effect, Feature } from '../state/types.js' */

/** @typedef {{texts: import('../../engine/types.js').BoardTexts | null}} Sharing */

/**
 * Written as the dialog opens, since a browser allows copying only while it handles a click. Both
 * layouts take notes to be complete, so those that a hint would ignore stay behind.
 * @type {Effect}
 */
const writeTexts = {
  when: ({ shell, table }) => shell.dialog === 'sharing' && !table.game.rules && [table.game],
  async run({ table: { game }, coach: { notes } }, { engine, options, tell }) {
    tell(change('sharing', { texts: null }));
    const request = { ...positionOf(game, notes), technique: 'last-value' };
    const { sparseNotes } = await engine.hint(request, options);
    const marksArePuzzle = game.candidates !== null && !hasProgress(game);
    const position = {
      grid: game.givens,
      entries: game.entries,
      marks: sparseNotes ? NO_MARKS : notesOf(game, notes),
      marksArePuzzle,
    };
    const texts = await engine.boardTexts(position, options);
    return change('sharing', { texts });
  },
};

/** @type {Feature} */
export const sharing = { initial: () => ({ sharing: { texts: null } }), effects: [writeTexts] };
