// What a game is called.

import { dayText } from '../daily/days.js';
import { todayOf } from '../daily/state.js';
import { listOf } from '../jobs/results.js';
import { isClassic, kindText } from '../rules/kind.js';
import { say } from '../words/words.js';

/** @import { State } from '../state/types.js' */
/** @import { Result } from './result.js' */

/**
 * Empty until the engine has given the names.
 * @param {State} state
 * @param {string} id
 */
export const techniqueName = ({ coach }, id) =>
  coach.techniques.list.find((technique) => technique.id === id)?.name ?? '';

/**
 * @param {State} state
 * @param {Result} result
 * @returns {[title: string, detail: string]}
 */
export function namesOf(state, { origin, topic, level, kind }) {
  if (origin === 'practice') return [say('practice'), techniqueName(state, topic)];
  const variant = !isClassic(kind) && kindText(kind);
  const title = level ? say(level) : say('title');
  if (origin === 'new') return [title, kindText(kind)];
  if (origin === 'brought') return [title, listOf(variant, say('broughtPuzzle'))];
  const day =
    topic === todayOf(state) ? say('todaysPuzzle') : say('dailyOf', { day: dayText(topic) });
  return [title, listOf(variant, day)];
}
