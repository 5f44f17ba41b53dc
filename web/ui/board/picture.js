import { BLANK, cellsOf, zerosFor } from '../game/game.js';
import { svg } from '../shell/dom.js';
import { geometryOf } from './geometry.js';
import { gridLines } from './lines.js';
import { drawNotes } from './notes.js';

const BASELINE = 22;

/** @typedef {{givens: string, rules?: string, grid?: string, marks?: number[] | null}} Pictured */

/**
 * A board that is only looked at. Digits other than the givens are drawn lighter.
 * @param {Pictured} board
 */
export function picture(board) {
  const { givens, grid = givens, marks } = board;
  const geometry = geometryOf(board);
  /**
   * One element for all the digits keeps hundreds of printed boards light.
   * @param {(cell: number) => boolean} isDrawn
   * @param {string} className
   */
  function digitsAt(isDrawn, className) {
    const cells = cellsOf(grid).filter(isDrawn);
    const centres = cells.map(geometry.centreOf);
    const x = centres.map((centre) => centre.x).join(' ');
    const y = centres.map((centre) => centre.y + BASELINE).join(' ');
    const digits = cells.map((cell) => grid[cell]).join('');
    return digits && svg('text', { class: className, x, y }, digits);
  }
  const none = zerosFor(grid);
  const scene = marks && { corners: none, filled: marks, ...board, grid, colours: none, marks };
  return svg(
    'svg',
    { class: 'picture', viewBox: geometry.viewBox, 'aria-hidden': 'true' },
    gridLines(geometry, { framed: true }),
    digitsAt((cell) => givens[cell] !== BLANK, 'given'),
    digitsAt((cell) => grid[cell] !== givens[cell], 'filled'),
    scene && svg('g', { class: 'marks' }, ...drawNotes(geometry, scene)),
  );
}
