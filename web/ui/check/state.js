// Judges one sudoku.txt or a class's. A grader sets the requirements once, then brings the files.

import { EngineError } from '../../engine/errors.js';
import { failureText } from '../jobs/failure.js';
import { jobEffect, runningRequest, startJob, stopJob } from '../jobs/job.js';
import { bringIntoView, openTab, remark } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { say } from '../words/words.js';
import { submissionOf, submissionsInFolders } from './submissions.js';

/** @import { Blame, CheckRequest, CheckRow, Faults, Judgement } from '../../engine/check-types.js' */
/** @import { Effect, Feature, Folder } from '../state/types.js' */
/** @import { Submission } from './submissions.js' */

/** @typedef {CheckRow & {file: string, message: string, faults: Faults}} Mark */

/**
 * @typedef {object} Marking
 * @property {Mark[]} marks
 * @property {Blame | undefined} puzzles
 * @property {Blob} table
 * @property {number} seconds
 */

/**
 * @typedef {object} Checking
 * @property {Submission[]} submissions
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

/** @param {Submission[]} submissions */
export const checkAll = (submissions) =>
  inTurn(openTab('check'), revise({ submissions, folders: null }), startJob('check', {}));

/** @param {File} file */
export const checkFile = (file) => checkAll([submissionOf(file)]);

/** @param {string} text */
export const pasted = (text) => (text.trim() ? [{ name: say('pastedText'), source: text }] : []);

/**
 * @param {Submission} submission
 * @param {Judgement | EngineError} outcome
 * @returns {Mark}
 */
function markOf({ name: file, source }, outcome) {
  if (source !== null && !(outcome instanceof EngineError)) return { file, ...outcome };
  const why = source === null ? say('notHandedIn') : failureText(outcome);
  const counts = { grids: 0, right: 0, faulty: 0, warnings: 0 };
  const faults = { diagnostics: [], errors: 0 };
  return { file, passed: false, ...counts, firstFault: why, message: why, faults };
}

const judge = jobEffect('check', async (_, { engine, options }, { checking }) => {
  const { submissions, requirements } = checking;
  const request = { ...requirements, puzzles: checking.puzzles ?? undefined };
  const sources = submissions.map(({ source }) => source ?? '');
  const { judgements, seconds } = await engine.check(sources, request, options);
  const marks = submissions.map((submission, index) => markOf(submission, judgements[index]));
  const blames = judgements.flatMap((each) => (each instanceof EngineError ? [] : each));
  const puzzles = blames.find(({ isReached }) => !isReached) ?? blames[0];
  const table = await engine.checkTable(marks, options);
  const result = { marks, puzzles, table, seconds };
  return inTurn(change('checking', { result }), bringIntoView('check-result'));
});

/** @type {Effect} */
const search = {
  when: ({ checking }) => checking.folders && [checking.folders],
  run: async ({ checking: { submissions, folders } }) =>
    checkAll([...submissions, ...(await submissionsInFolders(folders ?? []))]),
  failed: () => inTurn(revise({ submissions: [], folders: null }), remark('folderUnreadable')),
};

/** @type {Feature} */
export const checking = {
  initial: () => ({
    checking: {
      submissions: [],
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
    const submissions = files.map(submissionOf);
    if (folders.length > 0) return inTurn(openTab('check'), revise({ submissions, folders }));
    if (shell.tab !== 'check') return undefined;
    if (files.length === 0) return text.trim() !== '' && checkAll(pasted(text));
    if (!(target instanceof Element && target.closest('#questions-field'))) {
      return checkAll(submissions);
    }
    const [puzzles, another] = files;
    return inTurn(revise({ puzzles }), another && remark('oneFile', { name: puzzles.name }));
  },
};
