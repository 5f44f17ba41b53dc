/**
 * - invalid: a value of the request is wrong, and `field` names it.
 * - unmet: the search for a puzzle ended at its budget.
 * - too-large: past MAX_FILE_BYTES or MAX_FILE_PUZZLES.
 * - no-memory: the browser has no room for the output.
 * - unreadable: the file was moved or changed after it was chosen.
 * - cancelled: by its signal.
 * - crashed: a worker failed; the next call starts a new one.
 * - unsupported: there is no WebAssembly with SIMD.
 *
 * The core words the first two in the language of the call. A page words the rest from the code.
 * @typedef {'invalid' | 'unmet' | 'too-large' | 'unreadable' | 'cancelled' | 'crashed'
 *   | 'unsupported' | 'no-memory'} ErrorCode
 */

/** The only kind of error that the engine rejects with. */
export class EngineError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {string} [field] The property of the request that is at fault.
   * @param {import('./types.js').RangeEnd} [end] If that is a range, the end that is at fault.
   */
  constructor(code, message, field, end) {
    super(message);
    this.name = 'EngineError';
    this.code = code;
    this.field = field;
    this.end = end;
  }
}

export const cancelled = () => new EngineError('cancelled', 'The request was cancelled.');
