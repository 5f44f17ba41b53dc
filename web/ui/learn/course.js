// The techniques in chapters. Their order, names and lessons are the engine's.

/** @import { Technique } from '../../engine/types.js' */
/** @import { State } from '../state/types.js' */

/** Each chapter's words, by the technique that it starts with. */
const CHAPTERS = /** @type {const} */ ({
  'last-value': 'singles',
  pointing: 'locked',
  'x-wing': 'patterns',
  'turbot-fish': 'harder',
  'x-chain': 'chains',
  'cell-forcing-chains': 'forcing',
});

/** @param {State} state */
export const courseOf = ({ coach }) =>
  coach.techniques.list.filter(({ canBeAskedFor }) => canBeAskedFor);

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
