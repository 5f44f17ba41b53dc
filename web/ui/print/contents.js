// Where a book's puzzles come from: an open file, a generated set, or new ones of several levels.

import { MAX_LISTED_MADE as MOST_PRINTED } from '../../engine/limits.js';
import { EVERY_LEVEL } from '../../engine/names.js';
import { recordsIn } from '../batch/browsing.js';
import { unreadCount } from '../batch/faults.js';
import { madeInView } from '../generate/state.js';
import { jobEffect } from '../jobs/job.js';
import { change, nothing, pauseForTyping } from '../state/store.js';

/** @import { BookRequest } from '../../engine/book.js' */
/** @import { GenerateRequest, Level, MadePuzzle, ReadPuzzle } from '../../engine/types.js' */
/** @import { State } from '../state/types.js' */

/** @typedef {'batch' | 'generation' | 'new'} Basis */
/** @typedef {Partial<Record<Level, number>>} Mix How many of each level. */
/** @typedef {{size?: string, rules?: string, symmetry: string, seed: string}} Kind Of new puzzles. */
/** @typedef {{mix: Mix, request: GenerateRequest, puzzles: MadePuzzle[]}} NewPuzzles */
/** @typedef {{input: unknown, mended: unknown, puzzles: ReadPuzzle[]}} FilePuzzles */

/** @param {Mix} mix */
export const countOf = (mix) => EVERY_LEVEL.reduce((sum, level) => sum + (mix[level] ?? 0), 0);

/**
 * With the dialog closed, a generated set is kept ready for the browser's own Print.
 * @param {State} state
 * @returns {Basis | null}
 */
export function basisOf(state) {
  if (state.shell.dialog === 'booklet') return state.booklet.basis;
  const hasSet = state.shell.tab === 'generate' && madeInView(state)?.file.puzzles.length;
  return hasSet ? 'generation' : null;
}

/**
 * What holds the puzzles that are asked for just now; nothing until they are all there.
 * @param {State} state
 */
export function sourceOf(state) {
  const { file, made, mix } = state.booklet;
  const { input, mended } = state.batch;
  const basis = basisOf(state);
  if (basis === 'batch') return file?.input === input && file.mended === mended ? file : null;
  if (basis === 'new') return made?.mix === mix ? made : null;
  return basis && state.generation.made;
}

/**
 * How many puzzles the book is asked to hold, which may be more than it can.
 * @param {State} state
 */
export function totalOf(state) {
  const basis = basisOf(state);
  if (basis === 'batch') return recordsIn(state.batch) - unreadCount(state.batch);
  return basis === 'new' ? countOf(state.booklet.mix) : (state.generation.made?.file.count ?? 0);
}

/**
 * @param {NonNullable<ReturnType<typeof sourceOf>>} source
 * @returns {BookRequest}
 */
export function requestFor(source) {
  if ('input' in source) {
    const fileName = source.input instanceof File ? source.input.name : 'puzzles.txt';
    return { command: 'convert', options: { fileName }, puzzles: source.puzzles };
  }
  const { puzzles, seed } = 'file' in source ? source.file : { ...source.request, ...source };
  const { kind: _kind, newline: _newline, symmetry, ...options } = source.request;
  return {
    command: 'puzzles',
    options: { ...options, ...(symmetry !== 'none' && { symmetry }), count: puzzles.length, seed },
    puzzles: puzzles.map(({ grid, rules }) => ({ grid, rules })),
  };
}

/**
 * @param {Mix} mix
 * @param {Kind} kind
 */
function generationFor(mix, kind) {
  const levels = EVERY_LEVEL.filter((level) => mix[level]);
  const shares = levels.map((level) => mix[level]);
  const uneven = new Set(shares).size > 1 && { shares: shares.join() };
  const request = {
    kind: 'puzzles',
    count: countOf(mix),
    level: levels.join(),
    ...uneven,
    ...kind,
  };
  return /** @type {GenerateRequest} */ (request);
}

export const gather = jobEffect('booklet', async ({ isTyped }, { engine, options }, state) => {
  const { basis, mix, kind, made } = state.booklet;
  if (sourceOf(state) || totalOf(state) === 0) return nothing;
  if (basis === 'batch') {
    const { input, mended } = state.batch;
    const reading = await engine.read(input ?? '', { ...options, most: MOST_PRINTED });
    const byNumber = new Map([...reading.puzzles, ...mended].map((each) => [each.number, each]));
    const puzzles = [...byNumber.values()].sort((a, b) => a.number - b.number);
    return change('booklet', { file: { input, mended, puzzles: puzzles.slice(0, MOST_PRINTED) } });
  }
  if (isTyped) await pauseForTyping(/** @type {AbortSignal} */ (options.signal));
  const request = generationFor(mix, { ...kind, seed: String(made?.request.seed ?? kind.seed) });
  const { puzzles, seed } = await engine.makePuzzles(request, options);
  return change('booklet', { made: { mix, request: { ...request, seed }, puzzles } });
});
