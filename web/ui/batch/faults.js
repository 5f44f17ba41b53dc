// Everything that is wrong with a file's puzzles, and what has been mended, as one list by line.

import { say } from '../words/words.js';
import { mendAt } from './browsing.js';

/** @import { Fault } from '../source/lines.js' */
/** @import { State } from '../state/types.js' */
/** @import { Batch } from './state.js' */

/**
 * Those of a text that is still in the box are listed there, until there is more to say of them.
 * @param {State} state
 */
export const listsInBox = ({ batch, source }) => batch.input === source.text && !batch.judged;

/**
 * How many records there are that still cannot be read.
 * @param {Batch} batch
 */
export function unreadCount({ reading, mended }) {
  return (reading?.errors ?? 0) - mended.filter(({ text }) => text !== undefined).length;
}

/**
 * @param {Batch} batch
 * @returns {{diagnostics: Fault[], errors: number}}
 */
export function faultsOf(batch) {
  const { reading, judged, mended } = batch;
  if (!reading) return { diagnostics: [], errors: 0 };
  /**
   * @param {Fault['severity']} severity
   * @param {'severalSolutions' | 'recordMended'} code
   * @returns {(place: {number: number, line: number}) => Fault}
   */
  const entry =
    (severity, code) =>
    ({ number, line }) => ({
      code,
      severity,
      number,
      line,
      column: 0,
      message: say(code, { number }),
    });
  const verdicts = [
    ...(judged?.diagnostics.filter(({ code }) => code === 'unsolvable') ?? []),
    ...(judged?.several.map(entry('error', 'severalSolutions')) ?? []),
  ];
  // What was said of a record goes as soon as it is changed.
  const holding = verdicts.filter(
    ({ number }) => mendAt(batch, number) === judged?.mended.find((mend) => mend.number === number),
  );
  const sound = mended.filter((mend) => !holding.some(({ number }) => number === mend.number));
  const diagnostics = [
    ...reading.diagnostics.filter(({ number }) => !mendAt(batch, number)),
    ...holding,
    ...sound.map(entry('note', 'recordMended')),
  ];
  const { clash = 0, none = 0, several = 0 } = judged?.verdicts ?? {};
  const errors = unreadCount(batch) + clash + none + several - (verdicts.length - holding.length);
  return { diagnostics: diagnostics.sort((a, b) => a.line - b.line), errors };
}
