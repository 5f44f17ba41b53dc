// What judging answers takes and gives.

/** @import { Diagnostic, Source } from './types.js' */

/**
 * @typedef {object} CheckRequest
 * @property {string | number} [expect] How many grids there must be.
 * @property {string | number} [first] The top-left digit that they must have.
 * @property {string} [studentId] Another way to give `first`.
 * @property {boolean} [strict] Departures from the course layout are faults.
 * @property {string} [expectNewline] 'lf' or 'crlf'.
 * @property {boolean} [asMarker] Only what the course's marking program reads counts.
 * @property {Source} [puzzles] Grid k must solve puzzle k of these.
 * @property {string[]} [folderIds] For each source, its submission's `studentId`.
 */

/**
 * A file or a folder that a grader brings.
 * @typedef {object} Listing
 * @property {string} path
 * @property {string[]} [contents] All that a folder holds, by paths from there. That of an inner
 *   folder ends with '/'.
 */

/**
 * A file to judge, or one that a student should have handed in.
 * @typedef {object} Submission
 * @property {number} listing
 * @property {string} path From the listing's folder; empty if the listing is the file.
 * @property {string} studentId From the name of the student's folder; may be empty.
 * @property {string} missing Says that the file is not there; empty if it is.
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
 * @property {string} fingerprint Equal for files with the same grids; '0' for none.
 */

/**
 * @typedef {object} Blame
 * @property {boolean} isReached False if the puzzles are too broken to judge anything by.
 * @property {Faults} puzzleFaults
 * @property {string} blame Says that the puzzle file is at fault; empty if it is not.
 */

/** @typedef {CheckRow & Blame & {message: string, faults: Faults, lacksStudentId: boolean}} Judgement */

/**
 * @typedef {object} CheckResult
 * @property {(Judgement | import('./errors.js').EngineError)[]} judgements One for each source. An
 *   error says that this file alone was too large or could not be read.
 * @property {number} seconds
 */

export {};
