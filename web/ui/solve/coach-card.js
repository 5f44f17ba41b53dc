// The card beside the board that words the coach's lesson.

import { cellName } from '../board/geometry.js';
import { legend } from '../board/legend.js';
import { announce } from '../shell/announce.js';
import { copyText } from '../shell/clipboard.js';
import {
  bindButtons,
  bringIntoView,
  byId,
  enable,
  fill,
  html,
  setText,
  show,
  typedById,
  whenChanged,
} from '../shell/dom.js';
import { language, say } from '../words/words.js';
import { countText } from './verdict.js';

/** From this many links on, chains are hard to tell apart. */
const TANGLE = 7;

/** @typedef {import('./coach.js').Lesson} Lesson */
/** @typedef {import('./session.js').Session} Session */
/** @typedef {{title: string, text?: string, place?: string, action?: string}} Wording */

/**
 * @param {Extract<Lesson, {kind: 'steps'}>} lesson
 * @returns {Wording}
 */
function wordSteps({ steps, index }) {
  const step = steps.at(index);
  if (!step) return { title: say('lastStep'), text: say('lastStepText', { n: steps.length }) };
  const place = say('stepOf', { index: index + 1, count: steps.length });
  return { title: step.name, text: step.sentence, place };
}

/**
 * @param {Extract<Lesson, {cells: number[]}>} lesson
 * @returns {Wording}
 */
function wordMistakes({ kind, cells, shown }) {
  const entries = kind === 'wrong-entries';
  const title = say(entries ? 'wrongEntries' : 'wrongMarks', { n: cells.length });
  if (!shown) return { title, text: say('mendFirst'), action: say('showMe') };
  const text = say('lookAt', { cells: cells.map(cellName).join(say('comma')) });
  return { title, text, action: say(entries ? 'eraseWrong' : 'mendMarks', { n: cells.length }) };
}

/**
 * @param {Lesson} lesson
 * @returns {Wording}
 */
function wordLesson(lesson) {
  switch (lesson.kind) {
    case 'busy':
      return { title: say('thinking') };
    case 'solutions': {
      const { grids, index, more } = lesson;
      const count = countText(grids.length, more);
      const title = say(grids.length > 1 ? 'solutionOf' : 'onlySolution', {
        index: index + 1,
        count,
      });
      return { title, action: say('copySolution') };
    }
    case 'steps':
      return wordSteps(lesson);
    case 'step':
      return lesson.shown
        ? { title: lesson.step.name, text: lesson.step.sentence, action: say('apply') }
        : { title: lesson.step.name, text: say('hintText'), action: say('showMe') };
    default:
      return wordMistakes(lesson);
  }
}

/**
 * Lets a tangle of several chains be seen one at a time.
 * @param {Session} session
 * @param {import('../../engine/types.js').Step} step
 */
function chainChooser(session, step) {
  const chains = [...new Set(step.links.map((link) => link.chain))];
  if (chains.length < 2 || step.links.length < TANGLE) return null;
  const choices = [null, ...chains].map((chain, index) => {
    const input = html('input', { type: 'radio', name: 'chain' });
    input.checked = chain === session.coach.chain;
    input.addEventListener('change', () => {
      session.coach.chain = chain;
      session.update();
    });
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
 * @param {Session} session
 * @param {Lesson} lesson
 */
function drawLesson(session, lesson) {
  const { title, text = '', place = '', action = '' } = wordLesson(lesson);
  const { step, page } = session.coach;
  setText('coach-title', title);
  setText('coach-text', text);
  setText('coach-place', place);
  setText('coach-go', action);
  show('coach-go', action);
  const more = step ? [legend(step), chainChooser(session, step), reasoning(step.details)] : [];
  fill(byId('coach-more'), ...more);

  const slider = typedById('coach-slider', HTMLInputElement);
  slider.max = String(page.last);
  slider.value = String(page.index);
  slider.setAttribute('aria-valuetext', place || title);
  show('coach-pager', page.last > 0);
  enable('coach-back', page.index > 0);
  enable('coach-forward', page.index < page.last);
  if ('shown' in lesson) bringIntoView('coach-go');
  announce([place, title, text].filter(Boolean).join('. '));
}

/**
 * @param {Session} session
 * @returns {() => void} draws it
 */
export function startCoachCard(session) {
  const { coach } = session;
  const slider = typedById('coach-slider', HTMLInputElement);
  slider.addEventListener('input', () => coach.turnTo(slider.valueAsNumber));
  bindButtons({
    hint: () => coach.showHint(),
    steps: () => coach.showSteps(),
    reveal: () => coach.showSolutions(),
    'coach-go': () => {
      const { lesson } = coach;
      if (lesson?.kind === 'solutions') copyText(lesson.grids[lesson.index]);
      else coach.advance();
    },
    'coach-close': () => coach.close(),
    'coach-back': () => coach.turnTo(coach.page.index - 1),
    'coach-forward': () => coach.turnTo(coach.page.index + 1),
  });
  const onNewLesson = whenChanged();

  return () => {
    const { lesson } = coach;
    show('help', session.proper && !session.finished && (!lesson || lesson.kind === 'solutions'));
    for (const id of ['hint', 'reveal']) show(id, !lesson);
    show('coach', lesson);
    onNewLesson([lesson, language()], () => lesson && drawLesson(session, lesson));
  };
}
