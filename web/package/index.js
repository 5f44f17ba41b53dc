// The npm package. api.d.ts describes it, and is published as its type declarations.
import { compileCore } from '../engine/compile.js';
import { EngineError } from '../engine/errors.js';
import { instantiateCore } from '../engine/instantiate.js';
import { canonicalForm, listSolutions } from './data-set.js';
import { generate } from './generate.js';
import { hint, techniques, walk } from './hint.js';
import { parse } from './parse.js';
import { readPicture } from './picture.js';
import { explain, rate } from './reason.js';
import { count, solve } from './solve.js';

export class SudokuError extends Error {
  /** @param {EngineError} error */
  constructor({ code, message, field }) {
    super(`${field}: ${message}`);
    this.name = 'SudokuError';
    this.code = code;
    this.field = field;
  }
}

/** @returns {Promise<import('./api.js').Sudoku>} */
export async function load() {
  const core = await instantiateCore(await compileCore());
  /** @type {(method: Function) => (...values: any[]) => any} */
  const publish =
    (method) =>
    (...values) => {
      try {
        return method(core, ...values);
      } catch (error) {
        throw error instanceof EngineError ? new SudokuError(error) : error;
      }
    };
  return {
    generate: publish(generate),
    solve: publish(solve),
    count: publish(count),
    listSolutions: publish(listSolutions),
    canonicalForm: publish(canonicalForm),
    rate: publish(rate),
    explain: publish(explain),
    hint: publish(hint),
    walk: publish(walk),
    techniques: publish(techniques),
    parse: publish(parse),
    readPicture: publish(readPicture),
  };
}
