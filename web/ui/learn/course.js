// The techniques in chapters. Their names and lessons are the engine's, as is the classic order.

/** @import { Level, Technique } from '../../engine/types.js' */
/** @import { Rule } from '../rules/kind.js' */
/** @import { State } from '../state/types.js' */

/** Each chapter's words, by the technique that it starts with. */
const CHAPTERS = /** @type {const} */ ({
  'last-value': 'singles',
  pointing: 'locked',
  'x-wing': 'patterns',
  'turbot-fish': 'harder',
  'x-chain': 'chains',
  'cell-forcing-chains': 'forcing',
  'cage-remainder': 'variants',
});

/**
 * The techniques that only other rules have, in order, each with the puzzles in which it first shows.
 * @type {Record<string, [Rule, Level] | undefined>}
 */
export const UNDER_OTHER_RULES = {
  'cage-remainder': ['killer', 'beginner'],
  'cage-combination': ['killer', 'easy'],
  innies: ['killer', 'medium'],
  outies: ['killer', 'medium'],
  'cage-digit': ['killer', 'medium'],
  intersection: ['diagonal', 'hard'],
  leftovers: ['jigsaw', 'hard'],
  'cage-conflict': ['killer', 'diabolical'],
  'innie-outie': ['killer', 'diabolical'],
};

/** @param {State} state */
export function courseOf({ coach }) {
  const { list } = coach.techniques;
  const others = Object.keys(UNDER_OTHER_RULES).flatMap((id) =>
    list.filter((each) => each.id === id),
  );
  return [...list.filter(({ canBeAskedFor }) => canBeAskedFor), ...others];
}

/** @param {Technique[]} course */
export function chaptersOf(course) {
  /** @type {{name: (typeof CHAPTERS)[keyof typeof CHAPTERS], techniques: Technique[]}[]} */
  const chapters = [];
  for (const technique of course) {
    const name = CHAPTERS[/** @type {keyof typeof CHAPTERS} */ (technique.id)];
    if (name) chapters.push({ name, techniques: [] });
    chapters.at(-1)?.techniques.push(technique);
  }
  return chapters;
}
