import { BLANK, CELLS, NO_MARKS } from '../game/game.js';
import { svg } from '../shell/dom.js';
import { centreOf, gridLines, VIEW_BOX } from './geometry.js';
import { drawNotes } from './notes.js';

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

/** @typedef {{givens: string, grid?: string, marks?: number[] | null}} Pictured */

/**
 * A board that is only looked at. Digits other than the givens are drawn lighter.
 * @param {Pictured} board
 */
export function picture(board) {
  const { givens, grid = givens } = board;
  const given = CELLS.filter((cell) => givens[cell] !== BLANK);
  const filled = CELLS.filter((cell) => grid[cell] !== givens[cell]);
  const plain = { corners: NO_MARKS, filled: board.marks ?? NO_MARKS };
  return svg(
    'svg',
    { class: 'picture', viewBox: VIEW_BOX, 'aria-hidden': 'true' },
    gridLines([0, 3, 6, 9]),
    digitsAt(grid, given, 'given'),
    digitsAt(grid, filled, 'filled'),
    board.marks &&
      svg(
        'g',
        { class: 'marks' },
        ...drawNotes({ ...plain, ...board, grid, colours: NO_MARKS, marks: board.marks }),
      ),
  );
}
