// Judging a player's move in a drill.

import { bitOf, digitOf } from '../game/game.js';
import { moveOf, places } from './exercise.js';

/** @import { Candidate, Step } from '../../engine/types.js' */
/** @import { Exercise } from './exercise.js' */

/**
 * @typedef {{step: Step, left: number}
 *   | {fault: 'notACandidate' | 'wrongDigit' | 'isTheDigit' | 'otherReason'}} Verdict
 */

/** A cage can lose a dozen candidates at once, and striking them all teaches no more. */
const MOST_ASKED = 4;

/**
 * @param {Candidate[]} list
 * @param {Candidate} candidate
 */
const holds = (list, { cell, digit }) =>
  list.some((each) => each.cell === cell && each.digit === digit);

/**
 * Any use of the technique is right. A pattern is done with its removals; a chain with one,
 * since the player's own chain may be none of those listed.
 * @param {Exercise} exercise
 * @param {Candidate[]} made the right moves so far
 * @param {Candidate} move
 * @returns {Verdict}
 */
export function judge({ steps, solution }, made, move) {
  const [{ marks }] = steps;
  const { cell, digit } = move;
  const [nearest] = steps
    .filter((step) => holds(moveOf(step), move) && !holds(made, move))
    .map((step) => {
      const left = moveOf(step).filter((each) => !holds([...made, move], each));
      const most = step.cases.length > 0 ? 0 : MOST_ASKED - made.length - 1;
      return { step, left: Math.min(left.length, most) };
    })
    .sort((a, b) => a.left - b.left);
  if (nearest) return nearest;
  const isAnswer = digitOf(solution[cell]) === digit;
  if (places(steps[0])) return { fault: isAnswer ? 'otherReason' : 'wrongDigit' };
  if (!(marks[cell] & bitOf(digit)) || holds(made, move)) return { fault: 'notACandidate' };
  return { fault: isAnswer ? 'isTheDigit' : 'otherReason' };
}
