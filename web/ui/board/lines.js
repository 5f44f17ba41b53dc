// What the rules draw on a board: lines, windows, diagonals and cages.

import { svg } from '../shell/dom.js';
import { CELL, columnOf, rowOf } from './geometry.js';

/** @import { Geometry, Point } from './geometry.js' */

const CAGE_INSET = 7;
/** A sum stands in a gap of its cage's outline. */
const SUM = { x: 5, y: 22, height: 22, figureWidth: 13.5 };
/** A cell's sides, clockwise from the top, as the way out through each. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * The corners of each closed line around these cells, clockwise from a top left one.
 * @param {Geometry} geometry
 * @param {number[]} cells
 * @param {number} inset
 */
function loopsAround({ size }, cells, inset) {
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => x >= 0 && x < size && cells.includes(y * size + x);
  const walked = new Set();
  /** @type {Point[][]} */
  const loops = [];
  for (const cell of [...cells].sort((a, b) => a - b)) {
    let [x, y, side] = [columnOf(cell, size), rowOf(cell, size), 0];
    if (has(x, y - 1)) continue;
    /** @type {Point[]} */
    const corners = [];
    while (!walked.has(`${x} ${y} ${side}`)) {
      walked.add(`${x} ${y} ${side}`);
      const [[outX, outY], [onX, onY]] = [SIDES[side], SIDES[(side + 1) % 4]];
      const turn = !has(x + onX, y + onY) ? 1 : has(x + onX + outX, y + onY + outY) ? -1 : 0;
      const [out, on] = [CELL / 2 - inset, CELL / 2 - turn * inset];
      if (turn !== 0) {
        corners.push({
          x: (x + 0.5) * CELL + outX * out + onX * on,
          y: (y + 0.5) * CELL + outY * out + onY * on,
        });
      }
      if (turn <= 0) [x, y] = [x + onX - turn * outX, y + onY - turn * outY];
      side = (side + turn + 4) % 4;
    }
    if (corners.length > 0) loops.push([...corners.splice(-1), ...corners]);
  }
  return loops;
}

/** @param {Point[]} points */
const lineThrough = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}`;

/**
 * A path around cells of any shape.
 * @param {Geometry} geometry
 * @param {number[]} cells
 * @param {number} inset
 * @param {string} className
 */
export function outline(geometry, cells, inset, className) {
  const d = loopsAround(geometry, cells, inset).map((loop) => `${lineThrough(loop)}z`);
  return svg('path', { class: className, d: d.join('') });
}

/**
 * @param {Geometry} geometry
 * @param {import('../../engine/types.js').Layout['cages'][number]} cage
 */
function drawCage(geometry, { sum, cells }) {
  const [[first, ...corners], ...others] = loopsAround(geometry, cells, CAGE_INSET);
  const afterSum = { ...first, x: first.x + String(sum).length * SUM.figureWidth + 2 };
  const underSum = { ...first, y: first.y + SUM.height };
  const d = [[afterSum, ...corners, underSum], ...others.map((loop) => [...loop, loop[0]])];
  const place = { x: first.x - CAGE_INSET + SUM.x, y: first.y - CAGE_INSET + SUM.y };
  return [svg('path', { d: d.map(lineThrough).join('') }), svg('text', place, String(sum))];
}

/**
 * The lines between cells whose owners differ, each run of them in one stroke.
 * @param {number} size
 * @param {number[]} owners
 */
function bordersOf(size, owners) {
  let d = '';
  for (let line = 1; line < size; line++) {
    const parts = (/** @type {number} */ over, /** @type {number} */ along) =>
      Array.from({ length: size }, (_, at) =>
        Number(owners[line * over + at * along] !== owners[(line - 1) * over + at * along]),
      )
        .join('')
        .matchAll(/1+/g);
    for (const run of parts(size, 1))
      d += `M${run.index * CELL} ${line * CELL}h${run[0].length * CELL}`;
    for (const run of parts(1, size))
      d += `M${line * CELL} ${run.index * CELL}v${run[0].length * CELL}`;
  }
  return d;
}

/**
 * @param {Geometry} geometry
 * @param {{sketch?: number[] | null}} [how] a sketch takes the place of the boxes
 */
export function gridLines(geometry, { sketch } = {}) {
  const { layout, size, side } = geometry;
  const cells = [...Array(size ** 2).keys()];
  const housesOf = (/** @type {string[]} */ ...kinds) =>
    layout.houses.filter(({ kind }) => kinds.includes(kind));
  const areas = housesOf('box', 'region');
  const owners =
    sketch ?? cells.map((cell) => areas.findIndex((area) => area.cells.includes(cell)));
  return svg(
    'g',
    { class: 'lines' },
    ...housesOf('window').map((house) => outline(geometry, house.cells, 0, 'window')),
    layout.diagonal &&
      svg('path', { class: 'diagonal', d: `M0 0L${side} ${side}M${side} 0L0 ${side}` }),
    svg('path', { d: bordersOf(size, cells) }),
    svg('path', { class: 'thick', d: bordersOf(size, owners) }),
    svg('g', { class: 'cages' }, ...layout.cages.flatMap((cage) => drawCage(geometry, cage))),
  );
}
