// One of many puzzles on the board. What is changed there, or in the text of a record that cannot be
// read, takes that record's place in every download.

import { askFor } from '../coach/state.js';
import { EMPTY_GRID, gameFrom, isEmpty, puzzleKey } from '../game/game.js';
import { learnLayout } from '../game/layouts.js';
import { bringIntoView } from '../shell/state.js';
import { readAndQuote } from '../source/lines.js';
import { change, inTurn, pauseForTyping } from '../state/store.js';
import { openGame } from '../table/table.js';
import { excerptOf } from './excerpt.js';
import { keyOf, positionOf, unreadIn } from './mends.js';

/** @import { Position, ReadPuzzle } from '../../engine/types.js' */
/** @import { QuotedReading } from '../source/lines.js' */
/** @import { Action, Effect, State } from '../state/types.js' */
/** @import { Batch } from './state.js' */

/** How many records before the one sought are fetched with it, for turning back. */
const RECORDS_BEHIND = 50;

/**
 * @typedef {object} Excerpt
 * @property {string} text
 * @property {boolean} edited
 * @property {QuotedReading | null} reading Of the text as edited.
 * @property {string} [gave] The puzzle that the text last put on the board.
 */

/**
 * @typedef {object} Place
 * @property {number} number
 * @property {number} line
 * @property {ReadPuzzle | null} original Null if the record cannot be read.
 * @property {Excerpt | null} excerpt In that case.
 */

/**
 * Whether the board shows one of these puzzles.
 * @param {State} state
 */
export const isBrowsing = ({ batch, table }) => batch.visit === table.visit;

/**
 * With those that cannot be read, which keep their numbers.
 * @param {Batch} batch
 */
export const recordsIn = ({ reading }) => (reading ? reading.total + reading.errors : 0);

/**
 * @param {Batch} batch
 * @param {number} [number] by default, of the record last shown
 */
export const mendAt = ({ mended, place }, number = place.number) =>
  mended.find((mend) => mend.number === number);

/** @param {Batch} batch */
const puzzleShown = (batch) => mendAt(batch) ?? batch.place.original ?? { grid: EMPTY_GRID };

/**
 * @param {Place} place
 * @param {boolean} toMend if so, no solution covers the board
 * @returns {Action}
 */
export const showRecord = (place, toMend) => (state) => {
  const puzzle = puzzleShown({ ...state.batch, place });
  const address = isBrowsing(state) ? 'replace' : 'push';
  return inTurn(
    openGame(gameFrom(puzzle), { mode: 'edit', address }),
    (next) => change('batch', { place, sought: null, visit: next.table.visit })(next),
    state.batch.showsSolutions && !toMend && keyOf(puzzle) !== EMPTY_GRID && askFor('solutions'),
  )(state);
};

/**
 * @param {number} wanted
 * @param {boolean} [toMend]
 * @returns {Action}
 */
export const browseTo =
  (wanted, toMend = false) =>
  (state) => {
    const within = Math.max(1, Math.min(wanted, recordsIn(state.batch)));
    const number = Number.isInteger(wanted) ? within : state.batch.place.number;
    return change('batch', { sought: { number, toMend } })(state);
  };

/** @type {Effect} */
export const fetchRecord = {
  when: ({ batch }) => batch.sought && [batch.sought],
  async run({ batch }, world) {
    const { input, reading, sought } = batch;
    if (!input || !reading || !sought) return undefined;
    const { number, toMend } = sought;
    const isSought = (/** @type {ReadPuzzle} */ record) => record.number === number;
    let near = [reading.puzzles, batch.near].find((records) => records.some(isSought));
    const from = Math.max(number - RECORDS_BEHIND, 1);
    near ??= (await world.engine.read(input, { ...world.options, from })).puzzles;
    const original = near.find(isSought) ?? null;
    if (original) {
      await learnLayout(original.rules, world);
      const place = { number, line: original.line, original, excerpt: null };
      return inTurn(
        change('batch', { near }),
        showRecord(place, toMend),
        toMend && bringIntoView('board'),
      );
    }
    const { line, text } = await excerptOf(input, number, [...near, ...unreadIn(reading)], world);
    const excerpt = { text: mendAt(batch, number)?.text ?? text, edited: false, reading: null };
    return inTurn(
      showRecord({ number, line, original, excerpt }, toMend),
      toMend && bringIntoView('record'),
    );
  },
  failed: (failure) => inTurn(change('batch', { sought: null }), change('shell', { failure })),
};

/**
 * @param {Position | null} puzzle null goes back to what the file has
 * @returns {Action}
 */
const mendRecord = (puzzle) => (state) => {
  const { mended, place } = state.batch;
  const { number, line, excerpt } = place;
  const others = mended.filter((mend) => mend.number !== number);
  const mend = puzzle && { ...puzzle, number, line, text: excerpt?.text };
  return change('batch', { mended: mend ? [...others, mend] : others })(state);
};

/**
 * @param {Partial<Excerpt>} changes
 * @returns {Action}
 */
const changeExcerpt = (changes) => (state) => {
  const { place } = state.batch;
  const excerpt = place.excerpt && { ...place.excerpt, ...changes };
  return change('batch', { place: { ...place, excerpt } })(state);
};

/** @param {string} text */
export const editExcerpt = (text) => changeExcerpt({ text, edited: true });

/**
 * Until the text is one whole puzzle, it changes nothing.
 * @type {Effect}
 */
export const readExcerpt = {
  when(state) {
    const { number, excerpt } = state.batch.place;
    return isBrowsing(state) && excerpt?.edited && [number, excerpt.text, state.shell.language];
  },
  async run({ batch: { place } }, world) {
    await pauseForTyping(world.options.signal);
    const reading = await readAndQuote(place.excerpt?.text ?? '', world);
    const [puzzle] = reading.puzzles;
    if (reading.total !== 1 || reading.errors > 0 || keyOf(puzzle) === place.excerpt?.gave) {
      return changeExcerpt({ reading });
    }
    return inTurn(changeExcerpt({ reading, gave: keyOf(puzzle) }), mendRecord(puzzle), (state) =>
      showRecord(state.batch.place, true)(state),
    );
  },
};

/**
 * @param {State} state
 * @param {State} before
 */
export function followBoard(state, before) {
  const { batch, table } = state;
  if (!batch.input || (table.game === before.table.game && table.visit === before.table.visit))
    return state;
  const key = puzzleKey(table.game);
  if (table.visit !== before.table.visit) {
    // Back or Forward has led to the record again.
    const returned =
      table.address === 'replace' && !isEmpty(table.game) && key === keyOf(puzzleShown(batch));
    return returned ? change('batch', { visit: table.visit })(state) : state;
  }
  if (!isBrowsing(state) || key === puzzleKey(before.table.game)) return state;
  const asInFile = key === keyOf(batch.place.original ?? { grid: EMPTY_GRID });
  return mendRecord(asInFile ? null : positionOf(table.game))(state);
}
