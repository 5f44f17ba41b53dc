// A kind of puzzle: its size and rules, whatever its regions and cages are.

import { RULES } from '../../engine/names.js';
import { layoutOf } from '../game/layouts.js';
import { say } from '../words/words.js';

/** @typedef {(typeof RULES)[number]} Rule */
/** @typedef {{size: number, rules: readonly Rule[]}} Kind */

/** @type {Kind} */
export const CLASSIC_KIND = { size: 9, rules: [] };

/** @param {Kind} kind */
export const isClassic = ({ size, rules }) => size === CLASSIC_KIND.size && rules.length === 0;

/**
 * @param {import('../game/layouts.js').Ruled} game
 * @returns {Kind}
 */
export function kindOf(game) {
  const { size, diagonal, windoku, regions, cages } = layoutOf(game);
  const has = { diagonal, windoku, jigsaw: regions.length > 0, killer: cages.length > 0 };
  return { size, rules: RULES.filter((rule) => has[rule]) };
}

/**
 * Such as "6×6 Killer".
 * @param {Kind} kind
 */
export function kindText(kind) {
  if (isClassic(kind)) return say('classic');
  const size = kind.size === CLASSIC_KIND.size ? [] : [`${kind.size}×${kind.size}`];
  return [...size, ...kind.rules.map((rule) => say(`${rule}Rule`))].join(' ');
}

/**
 * Its part of a request to the engine.
 * @param {Kind} kind
 */
export const kindRequest = (kind) =>
  isClassic(kind) ? {} : { size: String(kind.size), rules: kind.rules.join() };
