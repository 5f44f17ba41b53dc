// Which of the player's notes the engine is told of. Whether they are complete, it judges itself.

import { blanksOf, gridOf, hasProgress, puzzleOf } from '../game/game.js';

/** @import { Hint, HintRequest } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */

/** @typedef {NonNullable<HintRequest['notes']>} NotesChoice 'auto' until the player switches. */

/**
 * Corner notes promise nothing, unless the player says so.
 * @param {Game} game
 * @param {NotesChoice} choice
 */
export const notesOf = ({ marks, corners }, choice) =>
  marks.map((set, cell) => set || (choice === 'complete' ? corners[cell] : 0));

/**
 * Notes go as they were written, since a pair that an entry has cut to one is no lone note.
 * @param {Game} game
 * @param {NotesChoice} choice
 * @returns {HintRequest}
 */
export const positionOf = (game, choice) => ({
  puzzle: puzzleOf(game),
  grid: gridOf(game),
  marks: notesOf(game, choice).map((set, cell) => set && set | game.rubbedMarks[cell]),
  notes: choice,
});

/**
 * What an answer assumed, as a word; null if the player has no notes of their own.
 * @param {Game} game
 * @param {NotesChoice} choice
 * @param {Hint} answer
 */
export function assumptionOf(game, choice, answer) {
  const [blanks, sent] = [blanksOf(gridOf(game)), notesOf(game, choice)];
  const noted = blanks.filter((cell) => game.marks[cell] | game.corners[cell]);
  if (noted.length === 0 || !hasProgress(game) || answer.kind === 'wrong-entries') return null;
  if (answer.sparseNotes || !noted.some((cell) => sent[cell])) return 'notesIgnored';
  return noted.every((cell) => sent[cell]) ? 'notesUsed' : 'centreNotesUsed';
}
