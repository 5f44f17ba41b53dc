// A single on a bare board: the digits in view that keep it out of its unit's other blanks.

import { BLANK, symbolOf } from '../../game/game.js';
import { cellsOfUnit, layoutOf } from '../../game/layouts.js';

/** @import { Step } from '../../../engine/types.js' */

const LINES = ['row', 'column', 'diagonal'];

/** @param {Step} step */
const otherBlanks = (step) =>
  cellsOfUnit(layoutOf(step), step.units[0]).filter(
    (cell) => step.grid[cell] === BLANK && cell !== step.placements[0].cell,
  );

/**
 * From each digit that the step names, the blanks along each of its lines, and then the others that
 * share an area with it: a box, a region, a window or a cage.
 * @param {Step} step
 * @returns {{from: number, blanks: number[], area: number[] | null}[]}
 */
export function sightsOf(step) {
  const { placements, technique, cells, grid } = step;
  if (technique !== 'hidden-single') return [];
  const { houses, cages } = layoutOf(step);
  const lines = houses.filter(({ kind }) => LINES.includes(kind));
  const areas = [...houses.filter((house) => !lines.includes(house)), ...cages];
  return cells
    .filter((cell) => grid[cell] === symbolOf(placements[0].digit))
    .flatMap((from) => {
      const open = new Set(otherBlanks(step));
      return [...lines, ...areas]
        .filter((unit) => unit.cells.includes(from))
        .map((unit) => ({
          from,
          blanks: unit.cells.filter((cell) => open.delete(cell)),
          area: areas.includes(unit) ? unit.cells : null,
        }));
    })
    .filter(({ blanks }) => blanks.length > 0);
}

/**
 * Whether the step needs no candidates, and so is clearest without them.
 * @param {Step} step
 */
export function isPlainToSee(step) {
  if (step.technique !== 'hidden-single') {
    return ['last-value', 'cage-remainder'].includes(step.technique);
  }
  const seen = sightsOf(step).flatMap(({ blanks }) => blanks);
  return otherBlanks(step).every((cell) => seen.includes(cell));
}
