// The buttons that ask for a lesson, and the card beside the board that words it.

import { geometryOf } from '../board/geometry.js';
import { withRulesText } from '../game/game.js';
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
import { isFinished, isProper } from '../verdict/analysis.js';
import { say } from '../words/words.js';
import {
  advance,
  anotherHint,
  askFor,
  chooseHint,
  closeLesson,
  drawnStep,
  inFocus,
  lastIndex,
  nextHarder,
  reroute,
  switchNotes,
  turnTo,
} from './state.js';

/** @import { Page, State, View } from '../state/types.js' */
/** @import { Lesson } from './lessons.js' */
/** @import { Coach } from './state.js' */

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
 * @param {State} state
 * @returns {Wording}
 */
function wordMistakes({ kind, cells }, { coach: { shown }, table }) {
  const { cellName } = geometryOf(table.game);
  const entries = kind === 'wrong-entries';
  const title = say(entries ? 'wrongEntries' : 'wrongMarks', { n: cells.length });
  if (!shown) return { title, text: say('mendFirst'), action: say('showMe') };
  const text = say('lookAt', { cells: cells.map(cellName).join(say('comma')) });
  return { title, text, action: say(entries ? 'eraseWrong' : 'mendMarks', { n: cells.length }) };
}

/**
 * @param {Lesson} lesson
 * @param {State} state
 * @returns {Wording}
 */
function wordLesson(lesson, state) {
  const { index, shown } = state.coach;
  switch (lesson.kind) {
    case 'busy':
      return { title: say('thinking'), text: say('thinkingText') };
    case 'solutions': {
      const { grids, more } = lesson;
      const place = { index: index + 1, count: countText(grids.length, more) };
      const title = say(grids.length > 1 ? 'solutionOf' : 'onlySolution', place);
      return { title, action: say('copySolution') };
    }
    case 'steps':
      return wordSteps(lesson, index);
    case 'step': {
      const { name: title, sentence } = lesson.steps[index];
      if (shown) return { title, text: sentence, action: say('apply') };
      return { title, text: say(index > 0 ? 'otherHintText' : 'hintText'), action: say('showMe') };
    }
    default:
      return wordMistakes(lesson, state);
  }
}

/**
 * Every step that applies, by what it does once the hint is shown, and before that by name alone.
 * @param {Coach} coach
 */
function drawOthers({ lesson, index, shown }) {
  const steps = lesson?.kind === 'step' ? lesson.steps : [];
  const options = steps.map((step, at) => {
    const { name, placements, removals } = step;
    const { cellName } = geometryOf(step);
    const cells = new Set([...placements, ...removals].map(({ cell }) => cellName(cell)));
    const where = shown ? ` · ${[...cells].join(' ')}` : '';
    return html('option', {}, `${at + 1}/${steps.length} ${name}${where}`);
  });
  fill(typedById('coach-others', HTMLSelectElement), ...options).selectedIndex = index;
  show('coach-others', steps.length > 1);
  show('coach-another', steps.length > 0);
}

/** @param {Coach} coach */
function drawTechnique(coach) {
  const { lesson, index, techniques } = coach;
  const named = lesson?.kind === 'step' ? lesson.steps[index] : undefined;
  const step = inFocus(coach)?.step ?? named;
  const usual = techniques.list.find(({ id }) => id === step?.technique);
  const [sign = '', gain = ''] = step?.lesson ?? usual?.lesson ?? [];
  setText('technique-sign', sign);
  setText('technique-gain', gain);
  show('technique', sign);
}

/**
 * @param {Page} page
 * @param {Lesson} lesson
 */
function drawLesson(page, lesson) {
  const { coach } = page.state;
  const { title, text = '', place = '', action = '' } = wordLesson(lesson, page.state);
  const last = lastIndex(coach);
  setText('coach-title', title);
  setText('coach-text', text);
  setText('coach-place', place);
  setText('coach-go', action);
  show('coach-go', action);
  drawOthers(coach);
  show('assumed', lesson.assumed);
  setText('assumed-text', lesson.assumed ? say(lesson.assumed) : '');
  setText('assumed-switch', say(lesson.assumed === 'notesIgnored' ? 'useNotes' : 'ignoreNotes'));

  const slider = typedById('coach-slider', HTMLInputElement);
  slider.max = String(last);
  slider.value = String(coach.index);
  slider.setAttribute('aria-valuetext', place || title);
  show('coach-pager', last > 0);
  enable('coach-back', coach.index > 0);
  enable('coach-forward', coach.index < last);
  show('coach-skip', lesson.kind === 'steps');
  enable('coach-skip', nextHarder(coach) >= 0);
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
  const others = typedById('coach-others', HTMLSelectElement);
  others.addEventListener('change', () => dispatch(chooseHint(others.selectedIndex)));
  const fromGame = typedById('route-game', HTMLInputElement);
  const standard = typedById('route-se', HTMLInputElement);
  byId('route').addEventListener('change', () =>
    dispatch(reroute({ fromGame: fromGame.checked, ladder: standard.checked ? 'se' : 'player' })),
  );
  bindButtons({
    'coach-another': () => dispatch(anotherHint),
    'assumed-switch': () => dispatch(switchNotes),
    'coach-skip': () => dispatch(turnTo(nextHarder(page.state.coach))),
    hint: () => dispatch(askFor('hint')),
    steps: () => dispatch(askFor('steps')),
    'coach-go': () => {
      const { lesson, index } = page.state.coach;
      if (lesson?.kind === 'solutions')
        copyText(page, withRulesText(page.state.table.game, lesson.grids[index]));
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
    enable('coach-close', lesson);
    show('coach', lesson);
    show('route', coach.wish?.kind === 'steps');
    standard.parentElement?.toggleAttribute('hidden', state.table.game.rules !== '');
    fromGame.checked = coach.route.fromGame;
    standard.checked = coach.route.ladder === 'se';
    byId('solve-panel').classList.toggle('teaching', drawnStep(coach) !== undefined);
    drawTechnique(coach);
    const news = [lesson, coach.index, coach.shown, shell.language];
    onNewLesson(news, () => lesson && drawLesson(page, lesson));
  };
}
