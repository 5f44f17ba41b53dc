import { EngineError } from '../../engine/errors.js';
import { MAX_FILE_BYTES, MAX_FILE_PUZZLES } from '../../engine/limits.js';
import { say } from '../words/words.js';

export const LIMITS = { puzzles: MAX_FILE_PUZZLES, megabytes: MAX_FILE_BYTES / 2 ** 20 };

/**
 * A plain message for anything that a call to the engine rejects with.
 * @param {unknown} error
 */
export function failureText(error) {
  if (!(error instanceof EngineError)) return say('crashed');
  switch (error.code) {
    case 'invalid':
    case 'unmet':
      return asSentence(error.message);
    case 'too-large':
      return say('tooLarge', LIMITS);
    case 'no-memory':
      return say('noMemory');
    default:
      return say(error.code);
  }
}

/**
 * The core's messages start in lower case, as suits a command line.
 * @param {string} message
 */
export function asSentence(message) {
  return message.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());
}
