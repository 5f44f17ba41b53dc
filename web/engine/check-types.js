// What judging answers takes and gives.

/** @import { Diagnostic, Source } from './types.js' */

/**
 * @typedef {object} CheckRequest
 * @property {string | number} [expect] How many grids there must be.
 * @property {string | number} [first] The top-left digit that they must have.
 * @property {string} [studentId] Another way to give `first`.
 * @property {boolean} [strict] Departures from the course layout are faults.
 * @property {string} [expectNewline] 'lf' or 'crlf'.
 * @property {Source} [puzzles] Grid k must solve puzzle k of these.
 */

/** @typedef {{diagnostics: Diagnostic[], errors: number}} Faults The first few, and how many in all. */

/**
 * The columns of docs/grading.md.
 * @typedef {object} CheckRow
 * @property {boolean} passed
 * @property {number} grids
 * @property {number} right
 * @property {number} faulty
 * @property {number} warnings
 * @property {string} firstFault
 */

/**
 * @typedef {object} Blame
 * @property {boolean} isReached False if the puzzles are too broken to judge anything by.
 * @property {Faults} puzzleFaults
 * @property {string} blame Says that the puzzle file is at fault; empty if it is not.
 */

/** @typedef {CheckRow & Blame & {message: string, faults: Faults}} Judgement */

/**
 * @typedef {object} CheckResult
 * @property {(Judgement | import('./errors.js').EngineError)[]} judgements One for each source. An
 *   error says that this file alone was too large or could not be read.
 * @property {number} seconds
 */

export {};
