import { BLANK, CELLS } from '../game/game.js';
import { svg } from '../shell/dom.js';
import { centreOf, gridLines, VIEW_BOX } from './geometry.js';

const BASELINE = 22;

/**
 * One element for all the digits keeps hundreds of printed boards light.
 * @param {string} grid
 * @param {number[]} cells
 * @param {string} className
 */
function digitsAt(grid, cells, className) {
  const centres = cells.map(centreOf);
  const x = centres.map((centre) => centre.x).join(' ');
  const y = centres.map((centre) => centre.y + BASELINE).join(' ');
  const digits = cells.map((cell) => grid[cell]).join('');
  return digits && svg('text', { class: className, x, y }, digits);
}

/**
 * A board that is only looked at.
 * @param {string} givens
 * @param {string} [grid] the givens and more digits, which are drawn lighter
 */
export function picture(givens, grid = givens) {
  const given = CELLS.filter((cell) => givens[cell] !== BLANK);
  const filled = CELLS.filter((cell) => grid[cell] !== givens[cell]);
  return svg(
    'svg',
    { class: 'picture', viewBox: VIEW_BOX, 'aria-hidden': 'true' },
    gridLines([0, 3, 6, 9]),
    digitsAt(grid, given, 'given'),
    digitsAt(grid, filled, 'filled'),
  );
}
