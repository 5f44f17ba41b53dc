// Judges a sudoku.txt. A grader sets the requirements once, then drops one file after another.

import { DIGITS } from '../game/game.js';
import { asSentence, LIMITS } from '../jobs/failure.js';
import { markField, onSubmit, setOptions, ungrouped, valuesOf } from '../jobs/form.js';
import { jobView } from '../jobs/job-view.js';
import { jobEffect, runningRequest, startJob, stopJob } from '../jobs/job.js';
import { faultList, headline, listOf, secondsText, sizeText } from '../jobs/results.js';
import {
  announce,
  bindButtons,
  byId,
  fill,
  setText,
  show,
  typedById,
  whenChanged,
} from '../shell/dom.js';
import { badge } from '../shell/icons.js';
import { onPickedFiles } from '../shell/intake.js';
import { bringIntoView, openTab, remark } from '../shell/state.js';
import { change, inTurn } from '../state/store.js';
import { say } from '../words/words.js';

/** @import { CheckRequest, CheckResult } from '../../engine/types.js' */
/** @import { Feature, View } from '../state/types.js' */

/**
 * @typedef {object} Checking
 * @property {File | null} answers
 * @property {File | null} puzzles
 * @property {CheckRequest} requirements
 * @property {CheckResult | null} result
 */

/**
 * A judgement must never stand beside requirements that it was not made by.
 * @param {Partial<Checking>} changes
 */
const revise = (changes) =>
  inTurn(stopJob('check'), change('checking', { ...changes, result: null }));

/** @param {File} answers */
export const checkFile = (answers) =>
  inTurn(openTab('check'), revise({ answers }), startJob('check', { answers }));

const judge = jobEffect('check', async ({ answers }, { engine, options }, { checking }) => {
  const request = { ...checking.requirements, puzzles: checking.puzzles ?? undefined };
  const result = await engine.check(answers, request, options);
  return inTurn(change('checking', { result }), bringIntoView('check-result'));
});

/**
 * @param {CheckResult} result
 * @param {File} file
 */
function judgement(result, file) {
  const { passed, message, seconds } = result;
  const mark = passed ? badge('check', 'good') : badge('close', 'bad');
  return [
    headline(mark, asSentence(message), listOf(file.name, secondsText(seconds))),
    faultList(result),
  ];
}

/** @type {View} */
function checkView(page) {
  const { dispatch } = page;
  const form = typedById('check-form', HTMLFormElement);
  const digits = DIGITS.map((digit) => /** @type {[string]} */ ([String(digit)]));
  setOptions('expected-first', [['', 'any'], ...digits]);
  onPickedFiles('answers', ([file]) => dispatch(checkFile(file)));
  onPickedFiles('questions', ([puzzles]) => dispatch(revise({ puzzles })));
  bindButtons({ 'questions-remove': () => dispatch(revise({ puzzles: null })) });
  onSubmit(form, () => {
    const { answers } = page.state.checking;
    if (answers) dispatch(checkFile(answers));
    else markField(form, 'source', say('noAnswers'));
  });
  form.addEventListener('input', () => {
    const { expect, first, studentId } = valuesOf(form);
    dispatch(revise({ requirements: { expect: ungrouped(expect), first, studentId } }));
  });
  const drawJob = jobView(page, 'check', 'check-job', form);
  const onResult = whenChanged();

  return (state) => {
    const { answers, puzzles, result } = state.checking;
    drawJob(state);
    setText('answers-name', answers?.name ?? say('chooseAnswers'));
    setText('answers-size', answers ? sizeText(answers.size) : say('checkLimit', LIMITS));
    setText('questions-name', puzzles?.name ?? say('choosePuzzleFile'));
    show('questions-remove', puzzles);
    show('check-result', result);
    show('check-empty', !result);
    onResult([result], () => {
      fill(byId('check-result'), ...(result && answers ? judgement(result, answers) : []));
      if (result) announce(result.message);
    });
  };
}

/** @type {Feature} */
export const checkFeature = {
  initial: () => ({ checking: { answers: null, puzzles: null, requirements: {}, result: null } }),
  follow(state, before) {
    const { answers, result } = state.checking;
    const reworded = state.shell.language !== before.shell.language;
    if (!reworded || !answers || !(result || runningRequest(state, 'check'))) return state;
    return inTurn(revise({}), startJob('check', { answers }))(state);
  },
  effects: [judge],
  views: [checkView],
  // A file dropped on the field for the puzzles is the puzzles; any other is the answers.
  receive({ files: [file, another], target }, { shell }) {
    if (shell.tab !== 'check' || !file) return undefined;
    const puzzles = target instanceof Element && target.closest('#questions-field');
    return inTurn(
      puzzles ? revise({ puzzles: file }) : checkFile(file),
      another && remark('oneFile', { name: file.name }),
    );
  },
};
