// The buttons that ask for a lesson, and the card beside the board that words it.

import { cellName } from '../board/geometry.js';
import { countText } from '../jobs/results.js';
import { isUnderHand } from '../play/moves.js';
import { copyText } from '../shell/clipboard.js';
import {
  announce,
  bindButtons,
  byId,
  enable,
  fill,
  html,
  setText,
  show,
  typedById,
  whenChanged,
} from '../shell/dom.js';
import { change } from '../state/store.js';
import { isFinished, isProper } from '../verdict/analysis.js';
import { say } from '../words/words.js';
import { legend } from './legend.js';
import { advance, askFor, closeLesson, drawnStep, lastIndex, turnTo } from './state.js';

/** @import { Page, View } from '../state/types.js' */
/** @import { Coach, Lesson } from './state.js' */

/** From this many links on, chains are hard to tell apart. */
const TANGLE = 7;

/** @typedef {{title: string, text?: string, place?: string, action?: string}} Wording */

/**
 * @param {Extract<Lesson, {kind: 'steps'}>} lesson
 * @param {number} index
 * @returns {Wording}
 */
function wordSteps({ steps }, index) {
  const step = steps.at(index);
  if (!step) return { title: say('lastStep'), text: say('lastStepText', { n: steps.length }) };
  const place = say('stepOf', { index: index + 1, count: steps.length });
  return { title: step.name, text: step.sentence, place };
}

/**
 * @param {Extract<Lesson, {cells: number[]}>} lesson
 * @param {boolean} shown
 * @returns {Wording}
 */
function wordMistakes({ kind, cells }, shown) {
  const entries = kind === 'wrong-entries';
  const title = say(entries ? 'wrongEntries' : 'wrongMarks', { n: cells.length });
  if (!shown) return { title, text: say('mendFirst'), action: say('showMe') };
  const text = say('lookAt', { cells: cells.map(cellName).join(say('comma')) });
  return { title, text, action: say(entries ? 'eraseWrong' : 'mendMarks', { n: cells.length }) };
}

/**
 * @param {Lesson} lesson
 * @param {Coach} coach
 * @returns {Wording}
 */
function wordLesson(lesson, { index, shown }) {
  switch (lesson.kind) {
    case 'busy':
      return { title: say('thinking') };
    case 'solutions': {
      const { grids, more } = lesson;
      const place = { index: index + 1, count: countText(grids.length, more) };
      const title = say(grids.length > 1 ? 'solutionOf' : 'onlySolution', place);
      return { title, action: say('copySolution') };
    }
    case 'steps':
      return wordSteps(lesson, index);
    case 'step':
      return shown
        ? { title: lesson.step.name, text: lesson.step.sentence, action: say('apply') }
        : { title: lesson.step.name, text: say('hintText'), action: say('showMe') };
    default:
      return wordMistakes(lesson, shown);
  }
}

/**
 * Lets a tangle of several chains be seen one at a time.
 * @param {Page} page
 * @param {import('../../engine/types.js').Step} step
 */
function chainChooser({ state, dispatch }, step) {
  const chains = [...new Set(step.links.map((link) => link.chain))];
  if (chains.length < 2 || step.links.length < TANGLE) return null;
  const choices = [null, ...chains].map((chain, index) => {
    const input = html('input', { type: 'radio', name: 'chain' });
    input.checked = chain === state.coach.chain;
    input.addEventListener('change', () => dispatch(change('coach', { chain })));
    return html('label', {}, input, html('span', {}, index ? String(index) : say('allChains')));
  });
  return html(
    'div',
    { class: 'segments', role: 'radiogroup', 'aria-label': say('chains') },
    ...choices,
  );
}

/** @param {string[]} lines */
function reasoning(lines) {
  if (lines.length === 0) return null;
  const list = html('ul', { class: 'stack muted' }, ...lines.map((line) => html('li', {}, line)));
  return html(
    'details',
    lines.length === 1 ? { open: '' } : {},
    html('summary', {}, say('reasoning')),
    list,
  );
}

/**
 * @param {Page} page
 * @param {Lesson} lesson
 */
function drawLesson(page, lesson) {
  const { coach } = page.state;
  const { title, text = '', place = '', action = '' } = wordLesson(lesson, coach);
  const [step, last] = [drawnStep(coach), lastIndex(coach)];
  setText('coach-title', title);
  setText('coach-text', text);
  setText('coach-place', place);
  setText('coach-go', action);
  show('coach-go', action);
  const more = step ? [legend(step), chainChooser(page, step), reasoning(step.details)] : [];
  fill(byId('coach-more'), ...more);

  const slider = typedById('coach-slider', HTMLInputElement);
  slider.max = String(last);
  slider.value = String(coach.index);
  slider.setAttribute('aria-valuetext', place || title);
  show('coach-pager', last > 0);
  enable('coach-back', coach.index > 0);
  enable('coach-forward', coach.index < last);
  // Enter goes on from the button that asked for the lesson.
  if (byId('help').contains(document.activeElement) && lesson.kind !== 'busy') {
    byId(last > 0 ? 'coach-forward' : 'coach-go').focus({ preventScroll: true });
  }
  announce([place, title, text].filter(Boolean).join('. '));
}

/** @type {View} */
export function coachCard(page) {
  const { dispatch } = page;
  const slider = typedById('coach-slider', HTMLInputElement);
  slider.addEventListener('input', () => dispatch(turnTo(slider.valueAsNumber)));
  bindButtons({
    hint: () => dispatch(askFor('hint')),
    steps: () => dispatch(askFor('steps')),
    reveal: () => dispatch(askFor('solutions')),
    'coach-go': () => {
      const { lesson, index } = page.state.coach;
      if (lesson?.kind === 'solutions') copyText(page, lesson.grids[index]);
      else dispatch(advance);
    },
    'coach-close': () => dispatch(closeLesson),
    'coach-back': () => dispatch(turnTo(page.state.coach.index - 1)),
    'coach-forward': () => dispatch(turnTo(page.state.coach.index + 1)),
  });
  const onNewLesson = whenChanged();

  // The row of buttons never changes its shape, so that a second tap meets what the first did.
  return (state) => {
    const { coach, shell, analysis } = state;
    const { lesson } = coach;
    const solvable = isProper(state) || analysis.report?.verdict === 'several';
    show('help', solvable || lesson || isUnderHand(state));
    enable('hint', isProper(state) && !isFinished(state));
    enable('steps', isProper(state));
    enable('reveal', solvable);
    enable('coach-close', lesson);
    show('coach', lesson);
    const news = [lesson, coach.index, coach.shown, shell.language];
    onNewLesson(news, () => lesson && drawLesson(page, lesson));
  };
}
