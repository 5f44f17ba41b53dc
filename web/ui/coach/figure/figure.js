// What a step's drawing holds, as data. Within a case, only that case's claims say what is true.

import { geometryOf } from '../../board/geometry.js';

/** @import { Candidate, Claim, Part, Step } from '../../../engine/types.js' */
/** @import { Focus, FocusedStep } from '../focus.js' */

/**
 * Each is a class in drawing.css.
 * @typedef {'pattern' | 'key' | 'fin' | 'first-colour' | 'second-colour' | 'on' | 'among' | 'off'
 *   | 'contradiction' | 'gone' | 'removed' | 'placed'} Look
 */

/** @typedef {{from: Candidate, to: Candidate, strong: boolean, faint?: boolean}} Arrow */

/**
 * @typedef {object} Figure
 * @property {Map<number, Look>} looks By keyOf.
 * @property {Candidate[]} supposed Where the case starts.
 * @property {Candidate[]} newest What the link in focus claims.
 * @property {Arrow[]} arrows
 * @property {Part[]} parts
 * @property {number[]} cells
 */

/** While a chain is followed, this many earlier links stay to show where it came from. */
const LINKS_BEHIND = 5;

/** @param {Candidate} candidate */
export const keyOf = ({ cell, digit }) => cell * 100 + digit;

/** @param {{cells: number[], digit: number}} claim */
const candidatesOf = ({ cells, digit }) => cells.map((cell) => ({ cell, digit }));

/**
 * Between groups or sets, the two candidates that are nearest each other.
 * @param {Step} step
 * @param {Claim} premise
 * @param {Claim} claim
 */
function endsOf(step, premise, claim) {
  const { placeOf } = geometryOf(step);
  const pairs = candidatesOf(premise).flatMap((from) =>
    candidatesOf(claim).map((to) => {
      const [a, b] = [placeOf(from), placeOf(to)];
      return { from, to, length: Math.hypot(a.x - b.x, a.y - b.y) || Infinity };
    }),
  );
  const { from, to } = pairs.reduce((best, pair) => (pair.length < best.length ? pair : best));
  return { from, to };
}

/**
 * @param {Step} step
 * @returns {Figure}
 */
function shapeOf({ candidates, parts, links, cells }) {
  /** @type {Figure['looks']} */
  const looks = new Map();
  for (const each of candidates) looks.set(keyOf(each), each.role === 'key' ? 'key' : 'pattern');
  const colours = parts.filter(({ kind }) => kind === 'colour');
  for (const part of parts) {
    if (part.kind !== 'fin' && part.kind !== 'colour') continue;
    const colour = part === colours[0] ? 'first-colour' : 'second-colour';
    for (const each of candidatesOf({ cells: part.cells, digit: part.digits[0] })) {
      looks.set(keyOf(each), part.kind === 'fin' ? 'fin' : colour);
    }
  }
  return { looks, supposed: [], newest: [], arrows: colours.length ? [] : links, parts, cells };
}

/**
 * @param {Step} step
 * @param {number} index of the case
 * @param {number | null} link
 * @returns {Figure}
 */
function caseOf(step, index, link) {
  const all = step.cases[index].claims;
  const claims = all.slice(0, (link ?? all.length) + 1);
  /** @type {Figure['looks']} */
  const looks = new Map();
  for (const claim of claims) {
    const look = claim.true ? (claim.cells.length > 1 ? 'among' : 'on') : 'off';
    for (const key of candidatesOf(claim).map(keyOf)) {
      const earlier = looks.get(key) ?? 'among';
      // "One of these" says less of a cell than any other claim on it.
      if (earlier === 'among') looks.set(key, look);
      else if (look !== 'among' && look !== earlier) looks.set(key, 'contradiction');
    }
  }
  const arrows = claims.flatMap((claim, at) =>
    link !== null && at < link - LINKS_BEHIND
      ? []
      : claim.from.map((premise) => ({
          ...endsOf(step, claims[premise], claim),
          strong: claim.true,
          faint: link !== null && at < link,
        })),
  );
  const isClaimed = (/** @type {Part} */ { cells, digits }) =>
    claims.some((claim) => claim.digit === digits[0] && `${claim.cells}` === `${cells}`);
  return {
    looks,
    supposed: candidatesOf(claims[0]),
    newest: link === null ? [] : candidatesOf(claims[link]),
    arrows,
    parts: step.parts.filter((part) => part.kind !== 'group' || isClaimed(part)),
    cells: link === null ? [] : claims[link].cells,
  };
}

/**
 * @param {FocusedStep} step
 * @param {Focus} focus
 * @returns {Figure}
 */
export function figureOf(step, { case: index, link }) {
  const figure = index === null ? shapeOf(step) : caseOf(step, index, link);
  const { looks } = figure;
  for (const each of step.gone ?? []) looks.set(keyOf(each), 'gone');
  const isWhole = index === null || link === null || link === step.cases[index].claims.length - 1;
  if (!isWhole) return figure;
  /** @type {(candidates: Candidate[], look: Look, agreeing: Look) => void} */
  const conclude = (candidates, look, agreeing) => {
    for (const key of candidates.map(keyOf)) {
      if (index === null || (looks.get(key) ?? agreeing) === agreeing) looks.set(key, look);
    }
  };
  conclude(step.removals, 'removed', 'off');
  conclude(step.placements, 'placed', 'on');
  return figure;
}
