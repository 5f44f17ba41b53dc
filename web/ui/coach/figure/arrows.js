// The links of a chain, as arrows from one candidate to the next.

import { svg } from '../../shell/dom.js';

const CLEARANCE = 15;
const HEAD_LENGTH = 14;
const HEAD_HALF_WIDTH = 6.5;
const MOST_BEND = 46;
const LOOP_BEND = 58;
const SHORT = 70;

/** @typedef {import('../../board/geometry.js').Point} Point */

/**
 * The point `along` units from `from` towards `to`, and `aside` units to the left of that line.
 * @param {Point} from
 * @param {Point} to
 * @param {number} along
 * @param {number} [aside]
 */
function towards(from, to, along, aside = 0) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + dx * along + dy * aside, y: from.y + dy * along - dx * aside };
}

/** @param {Point[]} points */
const listOf = (...points) => points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ');

/**
 * Arrows bend, so that they pass the candidates in line with their ends, and so that one between
 * neighbours in a cell has room for its head. They bend towards the middle to stay on the board.
 * @param {Point} from
 * @param {Point} to
 * @param {number} middle of the board
 */
function bendOf(from, to, middle) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bend = length < SHORT ? LOOP_BEND : Math.min(length / 4, MOST_BEND);
  const [left, right] = [bend, -bend].map((aside) => towards(from, to, length / 2, aside));
  const offCentre = (/** @type {Point} */ { x, y }) => Math.hypot(x - middle, y - middle);
  return offCentre(left) <= offCentre(right) ? left : right;
}

/**
 * @param {import('../../board/geometry.js').Geometry} geometry
 * @param {import('./figure.js').Arrow} link
 */
export function arrow({ placeOf, side, scale }, { strong, ...ends }) {
  const [from, to] = [ends.from, ends.to].map(placeOf);
  const control = bendOf(from, to, side / 2);
  const start = towards(from, control, CLEARANCE * scale);
  const [tip, neck] = [0, HEAD_LENGTH].map((back) =>
    towards(to, control, CLEARANCE * scale + back),
  );
  const barbs = [1, -1].map((hand) => towards(tip, control, HEAD_LENGTH, hand * HEAD_HALF_WIDTH));
  return [
    svg('path', {
      class: strong ? 'link strong' : 'link weak',
      d: `M${listOf(start)}Q${listOf(control, neck)}`,
    }),
    svg('path', { class: 'arrowhead', d: `M${listOf(tip, ...barbs)}z` }),
  ];
}
