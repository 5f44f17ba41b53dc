import { checkOperations } from './check.js';
import { fileOperations } from './files.js';
import { generateOperations } from './generate.js';
import { hintOperations } from './hints.js';
import { pictureOperations } from './picture.js';
import { puzzleOperations } from './puzzle.js';
import { solutionOperations } from './solutions.js';

/** @typedef {(event: unknown) => void} Emit */
/** @typedef {ReturnType<typeof createOperations>} Operations */

/**
 * All that a worker can be asked to do. Each operation takes one object.
 * @param {import('../../bindings.js').Bindings} core
 * @param {Emit} emit Sends an event to the caller while the operation runs.
 */
export const createOperations = (core, emit) => ({
  ...puzzleOperations(core),
  ...hintOperations(core),
  ...solutionOperations(core, emit),
  ...pictureOperations(core),
  ...generateOperations(core),
  ...fileOperations(core, emit),
  ...checkOperations(core, emit),
});
