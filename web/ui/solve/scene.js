// From the session's state to what the board shows.

import { cellsOfUnit, keyOf } from '../board/drawing.js';
import { gridOf, NO_MARKS, setMarks } from '../game/game.js';

/** @typedef {import('../board/board.js').Scene} Scene */
/** @typedef {import('../../engine/types.js').Step} Step */
/** @typedef {import('./session.js').Session} Session */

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
 * @param {Session} session
 * @param {Step} step
 */
function marksUnder({ game, coach: { lesson } }, step) {
  if (lesson?.kind === 'steps') {
    // Once a walk has needed the candidates they stay, as a player's pencil marks would.
    return lesson.steps.slice(0, lesson.index + 1).some(needsMarks) ? step.marks : NO_MARKS;
  }
  if (needsMarks(step)) return step.marks;
  return step.placements.reduce((next, { cell }) => setMarks(next, cell, 0), game).marks;
}

/**
 * @param {Session} session
 * @param {Step} step
 * @returns {Scene}
 */
function stepScene(session, step) {
  const { game, coach } = session;
  const placed = step.placements.map(({ cell }) => cell);
  return {
    givens: game.givens,
    grid: step.grid,
    marks: marksUnder(session, step),
    flags: { unit: step.units.flatMap(cellsOfUnit), pattern: step.cells, placed },
    step: onlyChain(step, coach.chain),
    readOnly: coach.coversBoard,
    rulers: true,
  };
}

/**
 * @param {Session} session
 * @returns {Scene['flags']}
 */
function verdictFlags({ analysis: { report, survey }, table, handTyped }) {
  if (table.playing) return { clash: survey?.clashing ?? [] };
  if (!report) return {};
  if (report.verdict === 'clash') return { clash: report.clashing };
  // Half-way through typing a puzzle in, nearly every cell is undecided, and that is no news.
  const undecided = handTyped && report.stoppedAtLimit ? [] : report.undecided;
  return { conflict: report.conflict, undecided };
}

/**
 * @param {Session} session
 * @returns {Scene}
 */
export function sceneOf(session) {
  const { game, coach, analysis } = session;
  const { lesson, step } = coach;
  if (step) return stepScene(session, step);

  const answer = { givens: game.givens, marks: NO_MARKS, readOnly: true };
  if (lesson?.kind === 'steps') return { ...answer, grid: lesson.solution, flags: {} };
  if (lesson?.kind === 'solutions') {
    const undecided = analysis.report?.undecided ?? [];
    return { ...answer, grid: lesson.grids[lesson.index], flags: { undecided } };
  }

  const wrong = lesson && 'cells' in lesson && lesson.shown ? lesson.cells : [];
  const flags = { ...verdictFlags(session), wrong };
  const rulers = wrong.length > 0 || Boolean(analysis.report?.conflict.length);
  return { givens: game.givens, grid: gridOf(game), marks: game.marks, flags, rulers };
}
