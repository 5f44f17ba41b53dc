// A step, drawn over the candidates.

import { UNITS } from '../../engine/units.js';
import { BLANK, blanksOf, digitsOf } from '../game/game.js';
import { svg } from '../shell/dom.js';
import { arrow } from './arrows.js';
import { CELL, centreOf, columnOf, placeOf, rowOf } from '../board/geometry.js';

const FIRST_UNIT = { row: 0, column: 9, box: 18 };
const DISC_RADIUS = 14.5;

/** @typedef {import('../../engine/types.js').Step} Step */
/** @typedef {import('../../engine/types.js').Candidate} Candidate */
/** @typedef {'on' | 'off' | 'placed' | 'removed'} Look A class in drawing.css. */

/** @param {Step['units'][number]} unit */
export const cellsOfUnit = ({ kind, index }) => UNITS[FIRST_UNIT[kind] + index];

/** @param {Candidate} candidate */
export const keyOf = ({ cell, digit }) => cell * 10 + digit;

/**
 * How each candidate of a step looks. What the step does outranks why.
 * @param {Step} step
 */
export function looksOf(step) {
  /** @type {Map<number, Look>} */
  const looks = new Map();
  for (const candidate of step.candidates) {
    const off = ['key', 'false', 'assumed-false'].includes(candidate.role);
    looks.set(keyOf(candidate), off ? 'off' : 'on');
  }
  for (const removal of step.removals) looks.set(keyOf(removal), 'removed');
  for (const placement of step.placements) looks.set(keyOf(placement), 'placed');
  return looks;
}

/**
 * @param {import('../board/geometry.js').Point} centre
 * @param {string} digit
 * @param {Look} [look]
 */
export function drawCandidate({ x, y }, digit, look) {
  const text = svg('text', { x, y, dy: '0.35em' }, digit);
  if (!look) return text;
  const stroke = look === 'removed' && svg('path', { d: `M${x - 13} ${y + 13}l26-26` });
  return svg('g', { class: look }, svg('circle', { cx: x, cy: y, r: DISC_RADIUS }), stroke, text);
}

/** @param {Candidate} placement in a cell that shows no marks */
function drawLargePlacement({ cell, digit }) {
  const { x, y } = centreOf(cell);
  const text = svg('text', { x, y, dy: '0.35em' }, String(digit));
  return svg('g', { class: 'placed large' }, svg('circle', { cx: x, cy: y, r: 37 }), text);
}

/** @param {number[]} cells of a unit, in reading order */
function outline(cells) {
  const [first, last] = [cells[0], cells[8]].map(centreOf);
  const reach = CELL / 2 - 2;
  const size = { width: last.x - first.x + 2 * reach, height: last.y - first.y + 2 * reach };
  return svg('rect', { class: 'unit', x: first.x - reach, y: first.y - reach, rx: 6, ...size });
}

/**
 * For a hidden single: a line from each digit that rules cells out, across those cells.
 * @param {Step} step
 */
function sightLines({ placements: [placement], units: [unit], cells, grid }) {
  if (!placement || !unit) return [];
  const ruledOut = cellsOfUnit(unit).filter((cell) => grid[cell] === BLANK);
  const blockers = cells.filter((cell) => grid[cell] === String(placement.digit));
  return blockers.flatMap((from) => {
    const inLine = ruledOut.filter(
      (to) => rowOf(to) === rowOf(from) || columnOf(to) === columnOf(from),
    );
    const [farthest] = inLine.sort((a, b) => Math.abs(b - from) - Math.abs(a - from));
    if (farthest === undefined) return [];
    const [start, end] = [from, farthest].map(centreOf);
    const [dx, dy] = [end.x - start.x, end.y - start.y].map(Math.sign);
    const d = `M${start.x + dx * 55} ${start.y + dy * 55}L${end.x + dx * 15} ${end.y + dy * 15}`;
    return svg('path', { class: 'sight', d });
  });
}

/** @param {Step} step */
function drawReasons(step) {
  return [
    ...step.units.map((unit) => outline(cellsOfUnit(unit))),
    ...sightLines(step),
    ...step.links.flatMap((link) => arrow(placeOf(link.from), placeOf(link.to), link.strong)),
  ];
}

/**
 * @param {Step} step
 * @param {import('../../engine/types.js').Marks} marks the candidates to show under it
 */
export function drawStep(step, marks) {
  const looks = looksOf(step);
  const candidates = blanksOf(step.grid).flatMap((cell) =>
    digitsOf(marks[cell]).map((digit) =>
      drawCandidate(placeOf({ cell, digit }), String(digit), looks.get(keyOf({ cell, digit }))),
    ),
  );
  const unmarked = step.placements.filter(({ cell }) => !marks[cell]);
  return [...drawReasons(step), ...candidates, ...unmarked.map(drawLargePlacement)];
}
