// A book, which the core lays out again whenever its puzzles or its design change.

import { drawnAs } from '../board/thumbnails.js';
import { jobEffect, startJob, stopJob } from '../jobs/job.js';
import { openDialog } from '../shell/state.js';
import { change, inTurn, pauseForTyping } from '../state/store.js';
import { gather, requestFor, sourceOf } from './contents.js';

/** @import { Book } from '../../engine/book.js' */
/** @import { Action, Effect, Feature, State } from '../state/types.js' */
/** @import { Basis, FilePuzzles, Kind, Mix, NewPuzzles } from './contents.js' */

/**
 * What the person chose, by the names of the core's options. The core chooses what is empty.
 * @typedef {object} Design
 * @property {Record<string, string | boolean>} options
 * @property {Record<string, boolean>} parts Those that were ticked or unticked.
 * @property {boolean} [isTyped] More keys may follow.
 */

/**
 * @typedef {object} Booklet
 * @property {Basis} basis
 * @property {Kind} kind
 * @property {Mix} mix
 * @property {NewPuzzles | null} made
 * @property {FilePuzzles | null} file
 * @property {Design} design
 * @property {{inputs: unknown[], book?: Book, error?: unknown} | null} laid The last outcome.
 * @property {number} page In the preview, from 0.
 * @property {boolean} awaitsPrinting Print was pressed before the book was ready.
 * @property {{book: Book, title: string} | null} printing A new one for each time.
 */

/** @type {Record<string, string[] | undefined>} A part means nothing without these. */
export const PART_NEEDS = { ratings: ['levels'], 'answer-pages': ['key', 'page-numbers'] };

/**
 * Two full sheets, where boards of that size go six to a sheet.
 * @param {Kind} kind
 * @returns {Mix}
 */
function usualMix({ size = '9', rules }) {
  if (Number(size) < 9) return { beginner: 6, easy: 6 };
  if (Number(size) > 9) return { beginner: 1, easy: 1 };
  return rules ? { easy: 6, medium: 6 } : { easy: 4, medium: 4, hard: 3, diabolical: 1 };
}

/**
 * @param {Basis} basis
 * @param {Kind} [kind] for new puzzles
 * @returns {Action}
 */
export const openBooklet = (basis, kind) => (state) => {
  const before = state.booklet.kind;
  const isOther = kind && JSON.stringify(kind) !== JSON.stringify(before);
  const hasOtherRules = kind && (kind.size !== before.size || kind.rules !== before.rules);
  return inTurn(
    isOther && change('booklet', { kind, made: null }),
    hasOtherRules && change('booklet', { mix: usualMix(kind) }),
    // What failed is tried again.
    Boolean(state.booklet.laid?.error) && change('booklet', { laid: null }),
    change('booklet', { basis, page: 0 }),
    openDialog('booklet'),
    startJob('booklet', {}),
  )(state);
};

/** @param {Mix} mix */
export const setMix = (mix) =>
  inTurn(change('booklet', { mix }), startJob('booklet', { isTyped: true }));

/** @type {Action} */
export const makeOthers = (state) =>
  inTurn(
    change('booklet', { made: null, kind: { ...state.booklet.kind, seed: '' } }),
    startJob('booklet', {}),
  )(state);

/** @type {Action} It also takes up making puzzles that was cancelled, or failed. */
export const printBooklet = (state) =>
  inTurn(
    state.jobs.booklet && state.jobs.booklet.status !== 'running' && startJob('booklet', {}),
    change('booklet', { awaitsPrinting: true }),
  )(state);

/** @param {import('../board/board.js').Scene} scene */
export const printBoard = (scene) => startJob('sheet', scene);

/** @param {State} state */
const inputsOf = (state) => [sourceOf(state), state.booklet.design, state.shell.language];

/**
 * The book or the error for the choices as they are now; never for earlier ones.
 * @param {State} state
 */
export function outcomeOf(state) {
  const { laid } = state.booklet;
  return laid && inputsOf(state).every((input, at) => input === laid.inputs[at]) ? laid : null;
}

/** @param {Design} design */
function optionsOf({ options, parts }) {
  const names = Object.keys(parts).filter(
    (part) => !PART_NEEDS[part]?.some((other) => parts[other] === false),
  );
  return {
    ...options,
    paper: options.paper === 'a4' ? '' : options.paper,
    show: names.filter((part) => parts[part]).join(),
    hide: names.filter((part) => !parts[part]).join(),
  };
}

/** @type {Effect} */
const layOut = {
  when: (state) => sourceOf(state) && !outcomeOf(state) && inputsOf(state),
  async run(state, { engine, options }) {
    const { design } = state.booklet;
    const source = sourceOf(state);
    if (!source) return;
    if (design.isTyped) await pauseForTyping(options.signal);
    const request = requestFor(source);
    const outcome = await engine
      .book({ ...request, options: { ...request.options, ...optionsOf(design) } }, options)
      .then(
        (book) => ({ book }),
        (error) => ({ error }),
      );
    return change('booklet', { laid: { inputs: inputsOf(state), ...outcome } });
  },
};

const layOutBoard = {
  ...jobEffect('sheet', async (scene, { engine, options }, { booklet }) => {
    // A size that was refused in the dialog must not keep the board from being printed.
    const paper = booklet.laid?.error ? '' : booklet.design.options.paper;
    const marks = scene.marks.map(
      (/** @type {number} */ set, /** @type {number} */ cell) => set | scene.corners[cell],
    );
    const book = await engine.book(
      {
        command: 'convert',
        options: { paper, asPlayed: true, hide: 'key,page-numbers,command' },
        puzzles: [{ ...drawnAs(scene), marks }],
      },
      options,
    );
    return change('booklet', { printing: { book, title: '' } });
  }),
  /** @param {unknown} failure */
  failed: (failure) => inTurn(stopJob('sheet'), change('shell', { failure })),
};

/** @type {Feature} */
export const booklet = {
  initial: ({ languages }) => ({
    booklet: {
      basis: 'generation',
      kind: { symmetry: '', seed: '' },
      mix: usualMix({ symmetry: '', seed: '' }),
      made: null,
      file: null,
      design: {
        options: { paper: /-(US|CA|MX|PH)$/.test(languages[0]) ? 'letter' : 'a4' },
        parts: {},
      },
      laid: null,
      page: 0,
      awaitsPrinting: false,
      printing: null,
    },
  }),
  follow(state, before) {
    if (before.shell.dialog === 'booklet' && state.shell.dialog !== 'booklet') {
      return inTurn(stopJob('booklet'), change('booklet', { awaitsPrinting: false }))(state);
    }
    if (!state.booklet.awaitsPrinting) return state;
    const outcome = outcomeOf(state);
    if (!outcome && (sourceOf(state) || state.jobs.booklet?.status === 'running')) return state;
    // Warnings that came only after Print was pressed are to be read first.
    const book = outcome?.book;
    const isUnread = before.booklet.awaitsPrinting && book?.warnings.length;
    const title = String(state.booklet.design.options.title ?? '');
    const printing = book && !isUnread && { printing: { book, title } };
    return change('booklet', { awaitsPrinting: false, ...printing })(state);
  },
  effects: [gather, layOut, layOutBoard],
};
