// Which puzzles a day has. Everyone must get the same ones for ever, so nothing here may change.

import { weekdayOf } from './days.js';

/** @import { Level } from '../../engine/types.js' */
/** @import { Kind, Rule } from '../rules/kind.js' */

/** @typedef {{day: string, level: Level, kind: Kind, seed: string, symmetry: 'rotate180'}} Daily */

const LEVELS = /** @type {const} */ (['easy', 'medium', 'hard', 'diabolical']);

/** @type {[rule: Rule, level: Level][]} From Monday on. */
const VARIANTS = [
  ['diagonal', 'easy'],
  ['jigsaw', 'easy'],
  ['killer', 'easy'],
  ['windoku', 'medium'],
  ['diagonal', 'medium'],
  ['jigsaw', 'medium'],
  ['killer', 'medium'],
];

/**
 * A seed is the date and then the puzzle's place in the day, from 1: 202701313.
 * @param {string} day
 * @returns {Daily[]}
 */
export function dailiesOf(day) {
  const [rule, variantLevel] = VARIANTS[weekdayOf(day)];
  const puzzles = [
    ...LEVELS.map((level) => ({ level, rules: [] })),
    { level: variantLevel, rules: [rule] },
  ];
  return puzzles.map(({ rules, ...puzzle }, at) => ({
    ...puzzle,
    day,
    kind: { size: 9, rules },
    symmetry: 'rotate180',
    seed: `${day.replaceAll('-', '')}${at + 1}`,
  }));
}
