// What the board shows while a lesson is open.

import { NO_MARKS } from '../game/game.js';
import { cellsOfUnit, drawStep, keyOf } from './drawing.js';
import { coversBoard, drawnStep } from './state.js';

/** @import { Step } from '../../engine/types.js' */
/** @import { Scene } from '../board/board.js' */
/** @import { State } from '../state/types.js' */

const BARE = { marks: NO_MARKS, corners: NO_MARKS, colours: NO_MARKS };

/**
 * Singles are clearest on a bare board.
 * @param {Step} step
 */
const needsMarks = (step) => step.removals.length > 0 || step.rating > 1.5;

/**
 * @param {Step} step
 * @param {number | null} chain
 * @returns {Step}
 */
function onlyChain(step, chain) {
  if (chain === null) return step;
  const links = step.links.filter((link) => link.chain === chain);
  const ends = new Set(links.flatMap(({ from, to }) => [keyOf(from), keyOf(to)]));
  return { ...step, links, candidates: step.candidates.filter((end) => ends.has(keyOf(end))) };
}

/**
 * @param {Scene} scene
 * @param {State} state
 * @param {Step} step
 * @returns {Scene}
 */
function stepScene(scene, state, step) {
  const { lesson, index, chain } = state.coach;
  const placed = step.placements.map(({ cell }) => cell);
  // Once a walk has needed the candidates they stay, as a player's pencil marks would.
  const walked = lesson?.kind === 'steps' ? lesson.steps.slice(0, index + 1) : [step];
  const marks = walked.some(needsMarks) ? step.marks : NO_MARKS;
  const drawn = onlyChain(step, chain);
  return {
    ...scene,
    ...BARE,
    grid: step.grid,
    marks,
    flags: { unit: step.units.flatMap(cellsOfUnit), pattern: step.cells, placed },
    drawing: () => drawStep(drawn, marks),
    subdued: drawn.links.length > 0,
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
  const step = drawnStep(state.coach);
  if (step) return stepScene(scene, state, step);

  const answer = { ...scene, ...BARE, readOnly: true, rulers: false };
  if (lesson?.kind === 'steps') return { ...answer, grid: lesson.solution, flags: {} };
  if (lesson?.kind === 'solutions') {
    const undecided = state.analysis.report?.undecided ?? [];
    return { ...answer, grid: lesson.grids[index], flags: { undecided } };
  }
  if (!lesson || !('cells' in lesson) || !shown) return scene;
  return { ...scene, flags: { ...scene.flags, wrong: lesson.cells }, rulers: true };
}
