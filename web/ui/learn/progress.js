// How far the player has come with each technique, and which lesson should be next.

import { isHelped } from '../history/result.js';
import { hintsIn, winsIn } from '../history/statistics.js';
import { isClassic } from '../rules/kind.js';
import { Ledger } from '../shell/ledger.js';

/** @import { Results } from '../history/statistics.js' */

/** @typedef {{passed: number, at: number}} Drilled How many drills, and when the last one was. */
/** @typedef {Record<string, Drilled | undefined>} Drills By technique. */

export const DRILLS_TO_LEARN = 3;

/** @type {Ledger<Drilled>} */
export const DRILLS = new Ledger(
  'sudoku.drills.',
  ({ passed, at }) => [passed, at].every(Number.isSafeInteger),
  (a, b) => ({ passed: Math.max(a.passed, b.passed), at: Math.max(a.at, b.at) }),
);

/** Whoever wins a classic game of a level unaided knows the course up to here. */
const SHOWN_BY_LEVEL = {
  beginner: 'last-value',
  easy: 'hidden-single',
  medium: 'naked-single',
  hard: 'naked-pair',
  diabolical: 'x-wing',
};

/**
 * @param {Drills} drills
 * @param {string} id
 */
export const isLearnt = (drills, id) => (drills[id]?.passed ?? 0) >= DRILLS_TO_LEARN;

/**
 * First the technique that has needed most hints, unless it has been learnt since; else the first
 * one that neither drills nor wins have shown to be known.
 * @param {string[]} course the techniques, in order
 * @param {Results} results
 * @param {Drills} drills
 * @returns {{id: string, hints: number} | undefined} nothing once all are learnt
 */
export function suggestion(course, results, drills) {
  const needs = Object.values(results).map(({ hints, end }) => {
    /** @param {[string, number]} hint */
    const stands = ([id]) =>
      course.includes(id) && (!isLearnt(drills, id) || (end?.at ?? 0) > Number(drills[id]?.at));
    return { hints: Object.fromEntries(Object.entries(hints).filter(stands)) };
  });
  const [most] = hintsIn(needs);
  if (most) return { id: most[0], hints: most[1] };

  const known = winsIn(results)
    .filter((win) => !isHelped(win) && isClassic(win.kind))
    .map(({ level }) => (level ? course.indexOf(SHOWN_BY_LEVEL[level]) : -1));
  const id = course.slice(Math.max(-1, ...known) + 1).find((each) => !isLearnt(drills, each));
  return id ? { id, hints: 0 } : undefined;
}
