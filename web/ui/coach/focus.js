// Which part of a step is being looked at: one case, up to one link, maybe of an inner step.

import { bitOf } from '../game/game.js';

/** @import { Candidate, Step } from '../../engine/types.js' */

/**
 * @typedef {object} Focus
 * @property {number | null} case Null for the pattern as a whole.
 * @property {number | null} link The last claim that is shown; null for all at once.
 * @property {{focus: Focus, index: number}} [within] The outer step, and which inner step this is.
 */

/** @typedef {Step & {gone?: Candidate[]}} FocusedStep `gone`: what the outer case took away. */

/** More arrows than these cannot be read at once. */
const MOST_AT_ONCE = 12;

/**
 * A wing or a colouring is a shape before it is its cases. Truth means nothing outside one case.
 * @param {Step} step
 */
export const isShape = ({ cases, candidates }) =>
  cases.length === 0 || candidates.every(({ role }) => role === 'pattern' || role === 'key');

/**
 * @param {Step} step
 * @param {number | null} [index] of the case
 * @returns {Focus}
 */
export function startOf(step, index = isShape(step) ? null : 0) {
  const claims = index === null ? [] : step.cases[index].claims;
  const arrows = claims.flatMap(({ from }) => from).length;
  return { case: index, link: arrows > MOST_AT_ONCE ? 0 : null };
}

/**
 * @param {Step} step the outermost
 * @param {Focus} focus
 * @returns {FocusedStep}
 */
export function stepAt(step, { within }) {
  if (!within) return step;
  const outer = stepAt(step, within.focus);
  const inner = /** @type {NonNullable<Step['inner']>} */ (outer.inner)[within.index];
  const marks = [...outer.marks];
  for (const { cell, digit } of inner.gone) marks[cell] &= ~bitOf(digit);
  return { ...inner.step, rules: outer.rules, grid: outer.grid, marks, gone: inner.gone };
}

/**
 * @param {Step} step the outermost
 * @param {Focus} focus
 * @param {number} index among the inner steps of the one in focus
 * @returns {Focus}
 */
export function openInner(step, focus, index) {
  const within = { focus, index };
  return { ...startOf(stepAt(step, { ...focus, within })), within };
}

/**
 * One link on or back, through each case in turn. From a whole chain, on is to its start.
 * @param {Step} step the one in focus
 * @param {Focus} focus
 * @param {1 | -1} by
 * @returns {Focus | null} null at either end
 */
export function nextLink({ cases }, focus, by) {
  const index = focus.case ?? 0;
  if (focus.link === null) return by > 0 ? { ...focus, case: index, link: 0 } : null;
  if (cases[index].claims[focus.link + by]) return { ...focus, link: focus.link + by };
  const claims = cases[index + by]?.claims;
  return claims ? { ...focus, case: index + by, link: by > 0 ? 0 : claims.length - 1 } : null;
}
