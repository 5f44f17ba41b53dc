// Judges one sudoku.txt or a class's. A grader sets the requirements once, then brings the files.

import { EngineError } from '../../engine/errors.js';
import { failureText } from '../jobs/failure.js';
import { jobEffect, runningRequest, startJob, stopJob } from '../jobs/job.js';
import { bringIntoView, openTab, remark } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { say } from '../words/words.js';
import { broughtAs, broughtFile, droppedFolders } from './submissions.js';

/** @import { CheckRequest, CheckRow, Faults, Judgement } from '../../engine/types.js' */
/** @import { Effect, Feature, Folder } from '../state/types.js' */
/** @import { Brought } from './submissions.js' */

/**
 * @typedef {object} MarkDetails
 * @property {string} file
 * @property {string} message
 * @property {Faults} faults
 * @property {boolean} [lacksStudentId]
 * @property {string} [sameAs] An earlier file with the same grids.
 */

/** @typedef {CheckRow & MarkDetails} Mark */

/**
 * @typedef {object} Marking
 * @property {Mark[]} marks
 * @property {Judgement | undefined} puzzles The one with most to say against the puzzle file.
 * @property {Blob} table
 * @property {number} seconds
 */

/**
 * @typedef {object} Checking
 * @property {Brought[]} brought
 * @property {Folder[] | null} folders Dropped, and still being searched.
 * @property {File | null} puzzles
 * @property {CheckRequest} requirements
 * @property {Marking | null} result
 * @property {number | null} opened The mark whose faults are shown.
 */

/**
 * A judgement must never stand beside requirements that it was not made by.
 * @param {Partial<Checking>} changes
 */
export const revise = (changes) =>
  inTurn(stopJob('check'), change('checking', { ...changes, result: null, opened: null }));

/** @param {Brought[]} brought */
export const checkAll = (brought) =>
  inTurn(openTab('check'), revise({ brought, folders: null }), startJob('check', {}));

/** @param {File} file */
export const checkFile = (file) => checkAll([broughtFile(file)]);

/** @param {string} text */
export const pasted = (text) => (text.trim() ? [broughtAs(say('pastedText'), text)] : []);

/**
 * @param {string} file
 * @param {string} why
 * @returns {Mark}
 */
function unreadMark(file, why) {
  const counts = { grids: 0, right: 0, faulty: 0, warnings: 0, fingerprint: 0 };
  const faults = { diagnostics: [], errors: 0 };
  return { file, passed: false, ...counts, firstFault: why, message: why, faults };
}

/**
 * A text box turns every line ending into LF, so its verdict would not be the file's.
 * @param {Checking} checking
 */
function refuseLostEndings({ brought, requirements: { asMarker, expectNewline } }) {
  const isPasted = typeof brought[0]?.sources.get('') === 'string';
  if (isPasted && (asMarker || expectNewline)) {
    throw new EngineError('invalid', say('pastedEndings'), 'source');
  }
}

const judge = jobEffect('check', async (_, { engine, options }, { checking }) => {
  refuseLostEndings(checking);
  const { brought, requirements } = checking;
  const listings = brought.map(({ listing }) => listing);
  const submissions = await engine.findSubmissions(listings, requirements, options);
  const handedIn = submissions.filter(({ missing }) => !missing);
  const sources = handedIn.map(({ listing, path }) => brought[listing].sources.get(path) ?? '');
  const folderIds = handedIn.map(({ studentId }) => studentId);
  const request = { ...requirements, folderIds, puzzles: checking.puzzles ?? undefined };
  const { judgements, seconds } = await engine.check(sources, request, options);
  const rows = submissions.map((submission) => {
    const { listing, path, missing } = submission;
    const file = listings[listing].path + (path && `/${path}`);
    if (missing) return unreadMark(file, missing);
    const outcome = judgements[handedIn.indexOf(submission)];
    return outcome instanceof EngineError
      ? unreadMark(file, failureText(outcome))
      : { file, ...outcome };
  });
  const blames = judgements.flatMap((each) => (each instanceof EngineError ? [] : each));
  const puzzles = blames.find(({ isReached }) => !isReached) ?? blames[0];
  const { table, sameAs } = await engine.checkTable(rows, options);
  const marks = rows.map((row, index) => ({ ...row, sameAs: sameAs[index] }));
  const result = { marks, puzzles, table, seconds };
  return inTurn(change('checking', { result }), bringIntoView('check-result'));
});

/** @type {Effect} */
const search = {
  when: ({ checking }) => checking.folders && [checking.folders],
  run: async ({ checking: { brought, folders } }) =>
    checkAll([...brought, ...(await droppedFolders(folders ?? []))]),
  failed: () => inTurn(revise({ brought: [], folders: null }), remark('folderUnreadable')),
};

/** @type {Feature} */
export const checking = {
  initial: () => ({
    checking: {
      brought: [],
      folders: null,
      puzzles: null,
      requirements: {},
      result: null,
      opened: null,
    },
  }),
  follow(state, before) {
    const reworded = state.shell.language !== before.shell.language;
    if (!reworded || !(state.checking.result || runningRequest(state, 'check'))) return state;
    return inTurn(revise({}), startJob('check', {}))(state);
  },
  effects: [judge, search],
  // A folder can only be a class, whichever tab it is dropped on.
  receive({ text, files, folders = [], target }, { shell }) {
    const brought = files.map(broughtFile);
    if (folders.length > 0) return inTurn(openTab('check'), revise({ brought, folders }));
    if (shell.tab !== 'check') return undefined;
    if (files.length === 0) return text.trim() !== '' && checkAll(pasted(text));
    if (!(target instanceof Element && target.closest('#questions-field'))) {
      return checkAll(brought);
    }
    const [puzzles, another] = files;
    return inTurn(revise({ puzzles }), another && remark('oneFile', { name: puzzles.name }));
  },
};
