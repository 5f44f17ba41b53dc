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
import { checkAll, pasted, revise } from './state.js';
import { broughtFile, pickedFolder } from './submissions.js';

/** @import { Page, View } from '../state/types.js' */
/** @import { Brought } from './submissions.js' */

/**
 * @param {Page} page
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} box
 */
function listen(page, form, box) {
  const { dispatch } = page;
  onPickedFiles('answers', (files) => dispatch(checkAll(files.map(broughtFile))));
  onPickedFiles('class', (files) => dispatch(checkAll([pickedFolder(files)])));
  onPickedFiles('questions', ([puzzles]) => dispatch(revise({ puzzles })));
  bindButtons({ 'questions-remove': () => dispatch(revise({ puzzles: null })) });
  onSubmit(form, () => {
    const { brought } = page.state.checking;
    if (brought.length > 0) dispatch(checkAll(brought));
    else markField(form, 'source', say('noAnswers'));
  });
  form.addEventListener('input', ({ target }) => {
    if (target === box) return dispatch(revise({ brought: pasted(box.value) }));
    const { expect, first, studentId, expectNewline, strict, asMarker } = valuesOf(form);
    const requirements = {
      first,
      studentId,
      expectNewline,
      strict: !!strict,
      asMarker: !!asMarker,
    };
    dispatch(revise({ requirements: { ...requirements, expect: ungrouped(expect) } }));
  });
}

/**
 * @param {Brought[]} brought
 * @param {HTMLTextAreaElement} box
 */
function drawChoice(brought, box) {
  const sources = brought.flatMap((each) => [...each.sources.values()]);
  const text = typeof sources[0] === 'string' ? sources[0] : '';
  if (box.value.trim() !== text.trim()) box.value = text;
  const hasFiles = brought.length > 0 && !text;
  const bytes = sources.reduce((sum, each) => sum + (each instanceof Blob ? each.size : 0), 0);
  const name =
    brought.length === 1 ? brought[0].listing.path : say('fileCount', { n: sources.length });
  setText('answers-name', hasFiles ? name : say('chooseAnswers'));
  setText('answers-size', hasFiles ? sizeText(bytes) : say('checkLimit', LIMITS));
}

/** @type {View} */
export function checkView(page) {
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
    const { brought, puzzles, result, opened } = state.checking;
    drawJob(state);
    onChoice([brought, state.shell.language], () => drawChoice(brought, box));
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
