// What the board shows while a lesson is open.

import { zerosFor } from '../game/game.js';
import { cellsOfUnit, layoutOf } from '../game/layouts.js';
import { drawStep } from './figure/drawing.js';
import { isPlainToSee } from './figure/sight.js';
import { figureOf } from './figure/figure.js';
import { coversBoard, inFocus } from './state.js';

/** @import { Scene } from '../board/board.js' */
/** @import { State } from '../state/types.js' */

/** @param {Scene} scene */
function bare(scene) {
  const none = zerosFor(scene.grid);
  return { ...scene, marks: none, corners: none, colours: none, heldDigit: 0 };
}

/**
 * @param {Scene} scene
 * @param {import('./focus.js').FocusedStep} step
 * @param {import('./focus.js').Focus} focus
 * @param {number[]} marks the candidates to show
 * @returns {Scene}
 */
export function stepScene(scene, step, focus, marks) {
  const figure = figureOf(step, focus);
  const hasSets = figure.parts.some(({ kind }) => ['set', 'innie', 'outie'].includes(kind));
  return {
    ...bare(scene),
    grid: step.grid,
    marks,
    flags: {
      unit: step.units.flatMap((unit) => cellsOfUnit(layoutOf(step), unit)),
      pattern: hasSets ? [] : figure.cells,
      placed: step.placements.map(({ cell }) => cell),
    },
    drawing: () => drawStep(step, figure, marks),
    subdued: step.cases.length > 0,
    rulers: true,
  };
}

/**
 * @param {Scene} scene
 * @param {State} state
 * @returns {Scene}
 */
export function lessonScene(scene, state) {
  const { lesson, index, shown } = state.coach;
  const focused = inFocus(state.coach);
  if (focused) {
    const { step, focus } = focused;
    // Once a walk has needed the candidates they stay, as a player's pencil marks would.
    const walked = lesson?.kind === 'steps' ? lesson.steps.slice(0, index) : [];
    const marks = [...walked, step].every(isPlainToSee) ? zerosFor(step.grid) : step.marks;
    return { ...stepScene(scene, step, focus, marks), readOnly: coversBoard(state) };
  }

  const answer = { ...bare(scene), readOnly: true, rulers: false };
  if (lesson?.kind === 'steps') return { ...answer, grid: lesson.solution, flags: {} };
  if (lesson?.kind === 'solutions') {
    const undecided = state.analysis.report?.undecided ?? [];
    return { ...answer, grid: lesson.grids[index], flags: { undecided } };
  }
  if (!lesson || !('cells' in lesson) || !shown) return scene;
  return { ...scene, flags: { ...scene.flags, wrong: lesson.cells }, rulers: true };
}
