// A step, drawn over the candidates.

import { boxOf, CELL, cellsOfUnit, centreOf, placeOf } from '../../board/geometry.js';
import { blanksOf, digitsOf } from '../../game/game.js';
import { svg } from '../../shell/dom.js';
import { arrow } from './arrows.js';
import { keyOf } from './figure.js';
import { sightsOf } from './sight.js';

/** @import { Candidate, Marks, Part, Step } from '../../../engine/types.js' */
/** @import { Point } from '../../board/geometry.js' */
/** @import { FocusedStep } from '../focus.js' */
/** @import { Figure, Look } from './figure.js' */

const DISC_RADIUS = 14.5;
const RING_RADIUS = 19.5;

/**
 * @param {Point} centre
 * @param {string} digit
 * @param {Look} [look]
 */
export function drawCandidate({ x, y }, digit, look) {
  const text = svg('text', { x, y, dy: '0.35em' }, digit);
  if (!look) return text;
  // Shapes differ as well as colours, for those who cannot tell the colours apart.
  const side = 2 * DISC_RADIUS - 2;
  const shape =
    look === 'contradiction' || look === 'fin'
      ? svg('path', { d: `M${x} ${y - 20}l20 20-20 20-20-20z` })
      : look === 'second-colour'
        ? svg('rect', { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 4 })
        : svg('circle', { cx: x, cy: y, r: DISC_RADIUS });
  const isStruck = look === 'removed' || look === 'gone';
  const stroke = isStruck && svg('path', { class: 'strike', d: `M${x - 13} ${y + 13}l26-26` });
  return svg('g', { class: `look-${look}` }, shape, stroke, text);
}

/**
 * @param {Point} centre
 * @param {'supposed' | 'newest'} kind
 */
export const ring = ({ x, y }, kind) =>
  svg('circle', { class: kind, cx: x, cy: y, r: kind === 'newest' ? 27 : RING_RADIUS });

/** @param {Candidate} placement in a cell that shows no marks */
function drawLargePlacement({ cell, digit }) {
  const { x, y } = centreOf(cell);
  const text = svg('text', { x, y, dy: '0.35em' }, String(digit));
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

/** @param {number[]} cells of a unit, in reading order */
const outline = (cells) =>
  frame(centreOf(cells[0]), centreOf(cells[8]), CELL / 2 - 2, { class: 'unit' });

/**
 * @param {Part} part
 * @param {number} place among the parts of its kind
 */
function drawPart({ kind, cells, digits: [digit] }, place) {
  if (kind === 'group') {
    const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) =>
      placeOf({ cell, digit }),
    );
    return [frame(first, last, RING_RADIUS, { class: kind, rx: RING_RADIUS })];
  }
  if (kind !== 'set' && kind !== 'filled') return [];
  const letter = 'ABC'[place % 3];
  const look = { class: kind === 'set' ? `set set-${letter}` : kind };
  return cells.map(centreOf).map((centre) => frame(centre, centre, CELL / 2 - 4, look));
}

/**
 * Each set's letter, as the sentence names it, on the top edge of its first cell.
 * @param {Step} step
 * @param {Part[]} parts
 */
function setLetters({ technique }, parts) {
  if (!technique.startsWith('als-')) return [];
  return parts
    .filter(({ kind }) => kind === 'set')
    .map(({ cells }, place) => {
      const letter = 'ABC'[place % 3];
      const centre = centreOf(cells[0]);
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
 * A line from a digit across the cells that it rules out, and a tint on its box if some lie there.
 * @param {ReturnType<typeof sightsOf>[number]} sight
 */
function drawSight({ from, inLine, inBox }) {
  const box = cellsOfUnit({ kind: 'box', index: boxOf(from) }).map(centreOf);
  const tint = inBox.length > 0 ? [frame(box[0], box[8], CELL / 3, { class: 'sight-box' })] : [];
  const [farthest] = [...inLine].sort((a, b) => Math.abs(b - from) - Math.abs(a - from));
  if (farthest === undefined) return tint;
  const [start, end] = [from, farthest].map(centreOf);
  const [dx, dy] = [end.x - start.x, end.y - start.y].map(Math.sign);
  const d = `M${start.x + dx * 55} ${start.y + dy * 55}L${end.x + dx * 15} ${end.y + dy * 15}`;
  return [...tint, svg('path', { class: 'sight', d })];
}

/**
 * @param {Step} step
 * @param {Figure} figure
 */
function drawReasons(step, { parts, arrows, newest }) {
  const placeOfPart = (/** @type {Part} */ part) =>
    parts.filter(({ kind }) => kind === part.kind).indexOf(part);
  return [
    ...parts.flatMap((part) => drawPart(part, placeOfPart(part))),
    ...step.units.map((unit) => outline(cellsOfUnit(unit))),
    ...sightsOf(step).flatMap(drawSight),
    ...newest.map((candidate) => ring(placeOf(candidate), 'newest')),
    ...arrows.map(({ from, to, strong, faint }) =>
      svg('g', faint ? { class: 'faint' } : {}, ...arrow(placeOf(from), placeOf(to), strong)),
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
  const open = blanksOf(step.grid).flatMap((cell) =>
    digitsOf(marks[cell]).map((digit) => ({ cell, digit })),
  );
  return [
    ...drawReasons(step, figure),
    ...supposed.map((candidate) => ring(placeOf(candidate), 'supposed')),
    ...[...open, ...(step.gone ?? [])].map((each) =>
      drawCandidate(placeOf(each), String(each.digit), looks.get(keyOf(each))),
    ),
    ...step.placements.filter(({ cell }) => !marks[cell]).map(drawLargePlacement),
    ...setLetters(step, parts),
  ];
}
