// The corrections of a file's records, and how they find their records again in an edited text.

import { lineOf } from '../../engine/line.js';
import { gameFrom, isEmpty, puzzleKey, puzzleOf } from '../game/game.js';
import { linesAt } from '../source/lines.js';

/** @import { Position, Reading, ReadPuzzle } from '../../engine/types.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Batch } from './state.js' */

/** @typedef {ReadPuzzle & {text?: string}} Mend `text` is that of an unreadable record, as edited. */

/**
 * Corrections whose records are not in the text just now, by identity. An edit may bring them back.
 * @typedef {Record<string, Position>} Strays
 */

/** @param {Position} position */
export const keyOf = (position) => puzzleKey(gameFrom(position));

/**
 * @param {Game} game
 * @returns {Position} its puzzle alone
 */
export function positionOf(game) {
  const puzzle = puzzleOf(game);
  return typeof puzzle === 'string' ? { grid: puzzle } : puzzle;
}

/**
 * The diagnostics that each stand for a record that cannot be read.
 * @param {Reading} reading
 */
export const unreadIn = ({ diagnostics }) =>
  diagnostics.filter(({ severity, number }) => severity === 'error' && number > 0);

/**
 * @param {Reading} a
 * @param {Reading} b
 */
export function sharePuzzles(a, b) {
  const lines = new Set(a.puzzles.map(lineOf));
  return b.puzzles.some((puzzle) => lines.has(lineOf(puzzle)));
}

/**
 * @param {string} content a record's puzzle, or its faulty line
 * @param {number} twins how many records before it have the same
 */
const identity = (content, twins) => `${twins} ${content}`;

/**
 * A text's records by their identities, which stay when other lines come, go or change.
 * @param {Pick<Batch, 'input' | 'reading'>} text
 */
function recordsByIdentity({ input, reading }) {
  /** @type {Map<string, {number: number, line: number}>} */
  const records = new Map();
  if (typeof input !== 'string' || !reading) return records;
  const unread = unreadIn(reading);
  const lines = linesAt(
    input,
    unread.map(({ line }) => line),
  );
  /** @type {Map<string, number>} */
  const met = new Map();
  for (const record of [...reading.puzzles, ...unread]) {
    const content = 'grid' in record ? keyOf(record) : `line ${lines.get(record.line)}`;
    const twins = met.get(content) ?? 0;
    met.set(content, twins + 1);
    records.set(identity(content, twins), { number: record.number, line: record.line });
  }
  return records;
}

/**
 * @param {Game} brought
 * @param {Game} game what has become of it on the board
 * @returns {Strays}
 */
export const mendOf = (brought, game) =>
  puzzleKey(brought) === puzzleKey(game) || isEmpty(game)
    ? {}
    : { [identity(puzzleKey(brought), 0)]: positionOf(game) };

/**
 * The corrections, and the puzzle on the board, at their places in a new text.
 * @param {Batch} batch
 * @param {{input: string | File, reading: Reading}} next
 */
export function carryOver(batch, next) {
  const places = recordsByIdentity(next);
  const strays = { ...batch.strays };
  let [shown] = next.reading.puzzles;
  for (const [name, { number }] of recordsByIdentity(batch)) {
    const mend = batch.mended.find((each) => each.number === number);
    if (mend) strays[name] = mend;
    const moved = number === batch.place.number && places.get(name)?.number;
    if (moved) shown = next.reading.puzzles.find((each) => each.number === moved) ?? shown;
  }
  /** @type {Mend[]} */
  const mended = [];
  for (const [name, place] of places) {
    if (strays[name]) mended.push({ ...strays[name], ...place });
    delete strays[name];
  }
  return { mended, strays, shown };
}
