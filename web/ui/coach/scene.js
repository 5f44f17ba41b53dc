// What the board shows while a lesson is open.

import { cellsOfUnit } from '../board/geometry.js';
import { NO_MARKS } from '../game/game.js';
import { drawStep } from './figure/drawing.js';
import { isPlainToSee } from './figure/sight.js';
import { figureOf } from './figure/figure.js';
import { coversBoard, inFocus } from './state.js';

/** @import { Scene } from '../board/board.js' */
/** @import { State } from '../state/types.js' */

const BARE = { marks: NO_MARKS, corners: NO_MARKS, colours: NO_MARKS };

/**
 * @param {Scene} scene
 * @param {State} state
 * @param {NonNullable<ReturnType<typeof inFocus>>} shown
 * @returns {Scene}
 */
function stepScene(scene, state, { step, focus }) {
  const { lesson, index } = state.coach;
  // Once a walk has needed the candidates they stay, as a player's pencil marks would.
  const walked = lesson?.kind === 'steps' ? lesson.steps.slice(0, index) : [];
  const marks = [...walked, step].every(isPlainToSee) ? NO_MARKS : step.marks;
  const figure = figureOf(step, focus);
  const hasSets = figure.parts.some(({ kind }) => kind === 'set');
  return {
    ...scene,
    ...BARE,
    grid: step.grid,
    marks,
    flags: {
      unit: step.units.flatMap(cellsOfUnit),
      pattern: hasSets ? [] : figure.cells,
      placed: step.placements.map(({ cell }) => cell),
    },
    drawing: () => drawStep(step, figure, marks),
    subdued: step.cases.length > 0,
    readOnly: coversBoard(state),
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
  if (focused) return stepScene(scene, state, focused);

  const answer = { ...scene, ...BARE, readOnly: true, rulers: false };
  if (lesson?.kind === 'steps') return { ...answer, grid: lesson.solution, flags: {} };
  if (lesson?.kind === 'solutions') {
    const undecided = state.analysis.report?.undecided ?? [];
    return { ...answer, grid: lesson.grids[index], flags: { undecided } };
  }
  if (!lesson || !('cells' in lesson) || !shown) return scene;
  return { ...scene, flags: { ...scene.flags, wrong: lesson.cells }, rulers: true };
}
