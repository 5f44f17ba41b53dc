// The npm package. api.d.ts describes it, and is published as its type declarations.
import packed from 'embedded:wasm';
import { compileCore } from '../engine/compile.js';
import { instantiateCore } from '../engine/instantiate.js';
import { EngineError } from '../engine/errors.js';
import * as commands from './commands.js';
import { parse } from './parse.js';
import { readPicture } from './picture.js';

export class SudokuError extends Error {
  /** @param {EngineError} error */
  constructor({ code, message, field, cause }) {
    super(field ? `${field}: ${message}` : message);
    this.name = 'SudokuError';
    this.code = code;
    this.field = field ?? 'signal';
    this.diagnostic = cause;
  }
}

/** @returns {Promise<import('./api.js').Sudoku>} */
export async function load() {
  const core = await instantiateCore(await compileCore(packed));
  /** @type {(method: Function) => (...values: unknown[]) => unknown} */
  const publish =
    (method) =>
    (...values) => {
      try {
        return method(core, ...values);
      } catch (error) {
        throw error instanceof EngineError ? new SudokuError(error) : error;
      }
    };
  const methods = Object.entries({ ...commands, parse, readPicture });
  return /** @type {any} */ (
    Object.fromEntries(methods.map(([name, method]) => [name, publish(method)]))
  );
}
