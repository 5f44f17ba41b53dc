import { drawnAs } from '../board/thumbnails.js';
import { notesOf, positionOf } from '../coach/notes.js';
import { hasProgress, NO_MARKS } from '../game/game.js';
import { change } from '../state/store.js';

/** @import { Scene } from '../board/board.js' */
/** @import { Effect, Feature } from '../state/types.js' */

/**
 * @typedef {object} Sharing
 * @property {import('../../engine/types.js').BoardTexts | null} texts
 * @property {{scene: Scene, format: 'svg' | 'png', drawing?: string} | null} image To be saved, once
 *   the core has drawn it.
 */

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

/** @type {Effect} */
const drawImage = {
  when: ({ sharing: { image } }) => image && !image.drawing && [image],
  async run({ sharing: { image } }, { engine, options }) {
    if (!image) return;
    const drawing = await engine.draw(drawnAs(image.scene), options);
    return change('sharing', { image: { ...image, drawing } });
  },
};

/** @type {Feature} */
export const sharing = {
  initial: () => ({ sharing: { texts: null, image: null } }),
  effects: [writeTexts, drawImage],
};
