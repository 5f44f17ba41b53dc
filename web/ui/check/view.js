import { DIGITS } from '../game/game.js';
import { LIMITS } from '../jobs/failure.js';
import { markField, onSubmit, setOptions, ungrouped, valuesOf } from '../jobs/form.js';
import { jobView } from '../jobs/job-view.js';
import { Downloads, sizeText } from '../jobs/results.js';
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
import { onPickedFiles } from '../shell/intake.js';
import { change } from '../state/store.js';
import { say } from '../words/words.js';
import { resultParts, showFaults, summaryOf } from './result.js';
import { checkAll, checking, pasted, revise } from './state.js';
import { submissionOf, submissionsIn } from './submissions.js';

/** @import { Feature, Page, View } from '../state/types.js' */
/** @import { Submission } from './submissions.js' */

/**
 * @param {Page} page
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} box
 */
function listen(page, form, box) {
  const { dispatch } = page;
  onPickedFiles('answers', (files) => dispatch(checkAll(files.map(submissionOf))));
  onPickedFiles('class', (files) => {
    const contents = files.map((file) => ({ path: file.webkitRelativePath, file }));
    dispatch(checkAll(submissionsIn(contents)));
  });
  onPickedFiles('questions', ([puzzles]) => dispatch(revise({ puzzles })));
  bindButtons({ 'questions-remove': () => dispatch(revise({ puzzles: null })) });
  onSubmit(form, () => {
    const { submissions } = page.state.checking;
    if (submissions.length > 0) dispatch(checkAll(submissions));
    else markField(form, 'source', say('noAnswers'));
  });
  form.addEventListener('input', ({ target }) => {
    if (target === box) return dispatch(revise({ submissions: pasted(box.value) }));
    const { expect, first, studentId, expectNewline, strict } = valuesOf(form);
    const requirements = { first, studentId, expectNewline, strict: Boolean(strict) };
    dispatch(revise({ requirements: { ...requirements, expect: ungrouped(expect) } }));
  });
}

/**
 * @param {Submission[]} submissions
 * @param {HTMLTextAreaElement} box
 */
function drawChoice(submissions, box) {
  const sources = submissions.map(({ source }) => source);
  const text = typeof sources[0] === 'string' ? sources[0] : '';
  if (box.value.trim() !== text.trim()) box.value = text;
  const hasFiles = sources.length > 0 && !text;
  const bytes = sources.reduce((sum, each) => sum + (each instanceof Blob ? each.size : 0), 0);
  const name = sources.length === 1 ? submissions[0].name : say('fileCount', { n: sources.length });
  setText('answers-name', hasFiles ? name : say('chooseAnswers'));
  setText('answers-size', hasFiles ? sizeText(bytes) : say('checkLimit', LIMITS));
}

/** @type {View} */
function checkView(page) {
  const form = typedById('check-form', HTMLFormElement);
  const box = typedById('answers-text', HTMLTextAreaElement);
  const card = byId('check-result');
  const digits = DIGITS.map((digit) => /** @type {[string]} */ ([String(digit)]));
  setOptions('expected-first', [['', 'any'], ...digits]);
  setOptions('expected-newline', [
    ['', 'any'],
    ['crlf', 'crlf'],
    ['lf', 'lf'],
  ]);
  listen(page, form, box);
  const toggle = (/** @type {number} */ index) =>
    page.dispatch(
      change('checking', { opened: page.state.checking.opened === index ? null : index }),
    );
  const drawJob = jobView(page, 'check', 'check-job', form);
  const downloads = new Downloads();
  const [onChoice, onResult, onOpened] = [whenChanged(), whenChanged(), whenChanged()];

  return (state) => {
    const { submissions, puzzles, result, opened } = state.checking;
    drawJob(state);
    onChoice([submissions, state.shell.language], () => drawChoice(submissions, box));
    setText('questions-name', puzzles?.name ?? say('choosePuzzleFile'));
    show('questions-remove', puzzles);
    show('check-result', result);
    show('check-empty', !result);
    onResult([result], () => {
      downloads.release();
      fill(card, ...(result ? resultParts(state.checking, result, downloads, toggle) : []));
      if (result) announce(summaryOf(result));
    });
    onOpened([result, opened], () => showFaults(card, result?.marks ?? [], opened));
  };
}

/** @type {Feature} */
export const checkFeature = { ...checking, views: [checkView] };
