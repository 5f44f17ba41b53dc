// A step, drawn over the candidates.

import { CELL, geometryOf } from '../../board/geometry.js';
import { outline } from '../../board/lines.js';
import { blanksOf, digitsOf } from '../../game/game.js';
import { cellsOfUnit } from '../../game/layouts.js';
import { svg } from '../../shell/dom.js';
import { arrow } from './arrows.js';
import { keyOf } from './figure.js';
import { sightsOf } from './sight.js';

/** @import { Candidate, Marks, Part, Step } from '../../../engine/types.js' */
/** @import { Geometry, Point } from '../../board/geometry.js' */
/** @import { FocusedStep } from '../focus.js' */
/** @import { Figure, Look } from './figure.js' */

const DISC_RADIUS = 14.5;
const RING_RADIUS = 19.5;

/**
 * @param {Point} centre
 * @param {string} digit
 * @param {Look} [look]
 * @param {number} [scale]
 */
export function drawCandidate({ x, y }, digit, look, scale = 1) {
  const text = svg('text', { x, y, dy: '0.35em' }, digit);
  if (!look) return text;
  // Shapes differ as well as colours, for those who cannot tell the colours apart.
  const [r, tip, reach] = [DISC_RADIUS, 20, 13].map((length) => length * scale);
  const side = 2 * r - 2;
  const shape =
    look === 'contradiction' || look === 'fin'
      ? svg('path', { d: `M${x} ${y - tip}L${x + tip} ${y} ${x} ${y + tip} ${x - tip} ${y}z` })
      : look === 'second-colour'
        ? svg('rect', { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 4 })
        : svg('circle', { cx: x, cy: y, r });
  const isStruck = look === 'removed' || look === 'gone';
  const stroke =
    isStruck &&
    svg('path', { class: 'strike', d: `M${x - reach} ${y + reach}L${x + reach} ${y - reach}` });
  return svg('g', { class: `look-${look}` }, shape, stroke, text);
}

/**
 * @param {Point} centre
 * @param {'supposed' | 'newest'} kind
 * @param {number} [scale]
 */
export const ring = ({ x, y }, kind, scale = 1) =>
  svg('circle', { class: kind, cx: x, cy: y, r: scale * (kind === 'newest' ? 27 : RING_RADIUS) });

/**
 * @param {Geometry} geometry
 * @param {Candidate} placement in a cell that shows no marks
 */
function drawLargePlacement({ centreOf, digitName }, { cell, digit }) {
  const { x, y } = centreOf(cell);
  const text = svg('text', { x, y, dy: '0.35em' }, digitName(digit));
  return svg('g', { class: 'look-placed large' }, svg('circle', { cx: x, cy: y, r: 37 }), text);
}

/**
 * @param {Point} first
 * @param {Point} last
 * @param {number} reach beyond them
 * @param {import('../../shell/dom.js').Attributes} attributes
 */
function frame(first, last, reach, attributes) {
  const size = { width: last.x - first.x + 2 * reach, height: last.y - first.y + 2 * reach };
  return svg('rect', { x: first.x - reach, y: first.y - reach, rx: 6, ...size, ...attributes });
}

/**
 * @param {Geometry} geometry
 * @param {Part} part
 * @param {number} place among the parts of its kind
 */
function drawPart(geometry, { kind, cells, digits: [digit] }, place) {
  const { centreOf, placeOf } = geometry;
  if (kind === 'cage') return [outline(geometry, cells, 0, kind)];
  if (kind === 'group') {
    const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) =>
      placeOf({ cell, digit }),
    );
    return [frame(first, last, RING_RADIUS, { class: kind, rx: RING_RADIUS })];
  }
  if (!['set', 'filled', 'innie', 'outie'].includes(kind)) return [];
  const letter = 'ABC'[place % 3];
  const look = { class: kind === 'set' ? `set set-${letter}` : kind };
  return cells.map(centreOf).map((centre) => frame(centre, centre, CELL / 2 - 4, look));
}

/**
 * Each set's letter, as the sentence names it, on the top edge of its first cell.
 * @param {Step} step
 * @param {Part[]} parts
 */
function setLetters(step, parts) {
  if (!step.technique.startsWith('als-')) return [];
  return parts
    .filter(({ kind }) => kind === 'set')
    .map(({ cells }, place) => {
      const letter = 'ABC'[place % 3];
      const centre = geometryOf(step).centreOf(cells[0]);
      const [x, y] = [centre.x - CELL / 2, centre.y - CELL / 2].map((at) => Math.max(at, 12));
      const text = svg('text', { x, y, dy: '0.35em' }, letter);
      return svg(
        'g',
        { class: `letter set-${letter}` },
        svg('circle', { cx: x, cy: y, r: 12 }),
        text,
      );
    });
}

/**
 * A line from a digit across the cells that it rules out, or a tint on the area that they share.
 * @param {Geometry} geometry
 * @param {ReturnType<typeof sightsOf>[number]} sight
 */
function drawSight(geometry, { from, blanks, area }) {
  if (area) return [outline(geometry, area, CELL / 6, 'sight-box')];
  const ends = [Math.min(...blanks, from), Math.max(...blanks, from)];
  return ends
    .filter((farthest) => farthest !== from)
    .map((farthest) => {
      const [start, end] = [from, farthest].map(geometry.centreOf);
      const [dx, dy] = [end.x - start.x, end.y - start.y].map(Math.sign);
      const d = `M${start.x + dx * 55} ${start.y + dy * 55}L${end.x + dx * 15} ${end.y + dy * 15}`;
      return svg('path', { class: 'sight', d });
    });
}

/**
 * What is outlined. Houses that are counted together are one area, so that their cages and regions
 * stay in view.
 * @param {Geometry['layout']} layout
 * @param {Step} step
 */
function areasOf(layout, { units, parts }) {
  const areas = units.map((unit) => cellsOfUnit(layout, unit));
  if (!parts.some(({ kind }) => kind === 'innie' || kind === 'outie')) return areas;
  return [areas.filter((_, at) => units[at].kind === units[0].kind).flat()];
}

/**
 * @param {Geometry} geometry
 * @param {Step} step
 * @param {Figure} figure
 */
function drawReasons(geometry, step, { parts, arrows, newest }) {
  const { layout, placeOf, scale } = geometry;
  const placeOfPart = (/** @type {Part} */ part) =>
    parts.filter(({ kind }) => kind === part.kind).indexOf(part);
  return [
    ...parts.flatMap((part) => drawPart(geometry, part, placeOfPart(part))),
    ...areasOf(layout, step).map((cells) => outline(geometry, cells, 2, 'unit')),
    ...sightsOf(step).flatMap((sight) => drawSight(geometry, sight)),
    ...newest.map((candidate) => ring(placeOf(candidate), 'newest', scale)),
    ...arrows.map((link) =>
      svg('g', link.faint ? { class: 'faint' } : {}, ...arrow(geometry, link)),
    ),
  ];
}

/**
 * @param {FocusedStep} step
 * @param {Figure} figure
 * @param {Marks} marks the candidates to show under it
 */
export function drawStep(step, figure, marks) {
  const { looks, supposed, parts } = figure;
  const geometry = geometryOf(step);
  const { placeOf, digitName, scale } = geometry;
  const open = blanksOf(step.grid).flatMap((cell) =>
    digitsOf(marks[cell]).map((digit) => ({ cell, digit })),
  );
  return [
    ...drawReasons(geometry, step, figure),
    ...supposed.map((candidate) => ring(placeOf(candidate), 'supposed', scale)),
    ...[...open, ...(step.gone ?? [])].map((each) =>
      drawCandidate(placeOf(each), digitName(each.digit), looks.get(keyOf(each)), scale),
    ),
    ...step.placements
      .filter(({ cell }) => !marks[cell])
      .map((placement) => drawLargePlacement(geometry, placement)),
    ...setLetters(step, parts),
  ];
}
