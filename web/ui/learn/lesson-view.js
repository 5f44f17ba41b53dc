// The words and buttons of a lesson.

import { geometryOf } from '../board/geometry.js';
import { figureOf } from '../coach/figure/figure.js';
import { legend } from '../coach/figure/legend.js';
import { nextLink } from '../coach/focus.js';
import { DIGITS } from '../game/game.js';
import { failureText } from '../jobs/failure.js';
import { jobView } from '../jobs/job-view.js';
import {
  bindButtons,
  byId,
  enable,
  fill,
  html,
  setText,
  show,
  typedById,
  whenChanged,
  whenPressed,
} from '../shell/dom.js';
import { change } from '../state/store.js';
import { say } from '../words/words.js';
import { progressMark } from './course-view.js';
import { courseOf } from './course.js';
import { moveOf, places } from './exercise.js';
import { lessonBoard } from './lesson-board.js';
import { isLearnt } from './progress.js';
import {
  drawnIn,
  lessonLink,
  nextDrill,
  nudge,
  openTechnique,
  practise,
  pressDigit,
  showExample,
} from './state.js';

/** @import { Step, Technique } from '../../engine/types.js' */
/** @import { Action, State, View } from '../state/types.js' */
/** @import { Learn } from './state.js' */

/**
 * Where to look, short of the move itself.
 * @param {Step} step
 */
function nudgeFor(step) {
  const [{ cell }] = moveOf(step);
  if (step.rules || ['last-value', 'naked-single'].includes(step.technique)) {
    return say('nudgeCell', { cell: geometryOf(step).cellName(cell) });
  }
  const digits = new Set(moveOf(step).map((each) => each.digit));
  return say('nudgeDigits', { n: digits.size, digits: [...digits].sort().join(say('comma')) });
}

/**
 * @param {Learn} learn
 * @param {string} name of the technique
 * @returns {[lead: string, text: string, tone?: string]}
 */
function textOf(learn, name) {
  const { exercise, failure, ending, reply, nudged } = learn;
  if (!exercise) return failure ? ['', failureText(failure), 'bad'] : ['', say('thinking')];
  const drawn = drawnIn(learn);
  if (ending?.passed) return [say('right'), String(drawn?.step.sentence), 'good'];
  if (drawn) return [ending ? '' : say('forExample'), drawn.step.sentence];
  if (reply) {
    const tone = reply.word === 'moreToRemove' ? 'good' : 'bad';
    return [say(reply.word, { ...reply.values, name }), '', tone];
  }
  const [step] = exercise.steps;
  return ['', nudged ? nudgeFor(step) : say(places(step) ? 'taskPlace' : 'taskRemove', { name })];
}

/** @param {Learn} learn */
function drawReasoning(learn) {
  const drawn = drawnIn(learn);
  show('lesson-links', drawn?.step.cases.length);
  fill(byId('lesson-legend'), drawn && legend(figureOf(drawn.step, drawn.focus)));
  if (!drawn?.step.cases.length) return;
  const { step, focus } = drawn;
  const claim = step.cases[focus.case ?? 0].claims[focus.link ?? -1];
  setText('lesson-link', claim?.text ?? say('followChain'));
  enable('lesson-back', focus.link !== null);
  enable('lesson-on', nextLink(step, focus, 1));
}

/**
 * The one that leads on stands out.
 * @param {State} state
 * @param {Technique} technique
 */
function drawButtons(state, { id }) {
  const { sought, ending, nudged, exercise, drills } = state.learn;
  const [drilling, learnt] = [sought.turn !== null, isLearnt(drills, id)];
  const open = drilling && !ending;
  show('drill-digits', open);
  show('drill-nudge', open);
  enable('drill-nudge', exercise);
  setText('drill-nudge', say(nudged ? 'showMe' : 'hint'));
  setText('drill-next', say(drilling ? 'anotherDrill' : 'tryIt'));
  byId('drill-next').className = open || (learnt && drilling) ? '' : 'primary';
  show('practise', !open);

  const course = courseOf(state);
  const next = course[course.findIndex((each) => each.id === id) + 1];
  show('next-lesson', next && !open);
  setText('next-lesson', next ? say('nextOne', { name: next.name }) : '');
  byId('next-lesson').setAttribute('href', `#${lessonLink(next?.id)}`);
  byId('next-lesson').className = learnt && drilling ? 'button primary' : 'button quiet';
}

/**
 * @param {State} state
 * @param {Technique} technique
 */
function draw(state, technique) {
  const { learn } = state;
  const drilling = learn.sought.turn !== null;
  setText('lesson-title', technique.name);
  fill(byId('lesson-progress'), progressMark(state, technique.id));
  typedById(drilling ? 'stage-drill' : 'stage-example', HTMLInputElement).checked = true;
  byId('lesson').classList.toggle('drilling', drilling);
  setText('lesson-sign', technique.lesson[0]);
  setText('lesson-gain', technique.lesson[1]);
  const [lead, text, tone = ''] = textOf(learn, technique.name);
  if (byId('lesson-text').textContent !== `${lead} ${text}`) {
    fill(byId('lesson-text'), html('b', {}, lead), ` ${text}`).className = tone;
  }
  drawReasoning(learn);
  drawButtons(state, technique);
}

/**
 * Back from the first link is the drawing as it opened.
 * @param {1 | -1} by
 * @returns {Action}
 */
const followLink = (by) => (state) => {
  const drawn = drawnIn(state.learn);
  if (!drawn) return state;
  return change('learn', { focus: nextLink(drawn.step, drawn.focus, by) })(state);
};

/** @type {View} */
export function lessonView(page) {
  const { dispatch } = page;
  const keys = DIGITS.map((digit) =>
    whenPressed(html('button', { tabindex: -1 }, String(digit)), () => dispatch(pressDigit(digit))),
  );
  fill(byId('drill-digits'), ...keys).addEventListener('mousedown', (tap) => tap.preventDefault());
  byId('stage-example').addEventListener('change', () => dispatch(showExample));
  byId('stage-drill').addEventListener('change', () => dispatch(nextDrill));
  bindButtons({
    'drill-next': () => dispatch(nextDrill),
    'drill-nudge': () => dispatch(nudge),
    practise: () => dispatch(practise(String(page.state.learn.technique))),
    'lesson-back': () => dispatch(followLink(-1)),
    'lesson-on': () => dispatch(followLink(1)),
  });
  const drawBoard = lessonBoard(page);
  const drawJob = jobView(page, 'practice', 'practice-job');
  const onNews = whenChanged();

  return (state) => {
    const technique = openTechnique(state);
    show('lesson', technique);
    drawJob(state);
    if (!technique) return;
    onNews([state.learn, technique], () => {
      draw(state, technique);
      drawBoard(state.learn);
      keys.forEach((key, at) => key.classList.toggle('lit', DIGITS[at] === state.learn.lit));
    });
  };
}
