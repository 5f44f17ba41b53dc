// A single on a bare board: the digits in view that keep it out of its unit's other blanks.

import { boxOf, cellsOfUnit, columnOf, rowOf } from '../../board/geometry.js';
import { BLANK } from '../../game/game.js';

/** @import { Step } from '../../../engine/types.js' */

/** @param {Step} step */
const otherBlanks = ({ placements: [placement], units: [unit], grid }) =>
  cellsOfUnit(unit).filter((cell) => grid[cell] === BLANK && cell !== placement.cell);

/**
 * From each digit that the step names, the blanks that lie along its lines, and those in its box.
 * @param {Step} step
 */
export function sightsOf(step) {
  const { placements, units, cells, grid } = step;
  if (placements.length === 0 || units.length === 0) return [];
  const blanks = otherBlanks(step);
  return cells
    .filter((cell) => grid[cell] === String(placements[0].digit))
    .map((from) => {
      const isInLine = (/** @type {number} */ to) =>
        rowOf(to) === rowOf(from) || columnOf(to) === columnOf(from);
      const inBox = blanks.filter((to) => boxOf(to) === boxOf(from) && !isInLine(to));
      return { from, inLine: blanks.filter(isInLine), inBox };
    });
}

/**
 * Whether the step needs no candidates, and so is clearest without them.
 * @param {Step} step
 */
export function isPlainToSee(step) {
  if (step.technique !== 'hidden-single') return step.technique === 'last-value';
  const seen = sightsOf(step).flatMap(({ inLine, inBox }) => [...inLine, ...inBox]);
  return otherBlanks(step).every((cell) => seen.includes(cell));
}
