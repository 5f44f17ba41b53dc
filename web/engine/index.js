// The page's one door to the core. Every call runs in a worker, and rejects only with an
// EngineError. types.js describes what goes in and what comes out.
import { sendFiles } from './blobs.js';
import { book, draw } from './book.js';
import { check, checkTable, findSubmissions } from './check.js';
import { EngineError } from './errors.js';
import { processFile, read } from './files.js';
import { generate, makePuzzles } from './generate.js';
import { Meter, withOwnSignal } from './job.js';
import { isPicture, readPicture } from './picture.js';
import { Pool } from './pool.js';
import * as puzzle from './puzzle.js';
import { isSupported } from './support.js';
import { checkedLanguage } from './values.js';

export { isSupported };

/** @import { Job } from './job.js' */
/** @import { JobOptions } from './types.js' */

/** More than this only wait for the browser to take their output. */
const MOST_WORKERS_A_JOB = 8;

/** @param {import('./start.js').Workers} workers */
export function createEngine(workers) {
  const width = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS_A_JOB);
  // Two more than a job keeps busy: one reads its file, and one answers the person meanwhile.
  const pool = new Pool(workers, width + 2);
  const canRun = isSupported();

  /**
   * Makes a method of a function that takes a Job first. Its options follow the other arguments.
   * @template {unknown[]} Values
   * @template Result
   * @param {(job: Job, ...values: Values) => Promise<Result>} work
   * @returns {(...values: [...Values, JobOptions?]) => Promise<Result>}
   */
  const method =
    (work) =>
    (...given) => {
      const values = /** @type {Values} */ (given.slice(0, work.length - 1));
      const options = /** @type {JobOptions} */ (given[work.length - 1] ?? {});
      return withOwnSignal(options.signal, async (signal) => {
        if (!canRun) throw new EngineError('unsupported', 'WebAssembly with SIMD is needed.');
        /** @type {Job['run']} */
        const run = (operation, request, onEvent) =>
          sendFiles(request, (argument) => {
            const bitmaps = Object.values(argument).filter((value) => value instanceof ImageBitmap);
            return pool.run({ operation, argument }, signal, onEvent, bitmaps);
          });
        const meter = new Meter(options.onProgress);
        return work({ run, width, lang: checkedLanguage(options.lang), meter, options }, ...values);
      });
    };

  return {
    analyse: method(puzzle.analyse),
    rate: method(puzzle.rate),
    rateExactly: method(puzzle.rateExactly),
    solutions: method(puzzle.solutions),
    writeSolutions: method(puzzle.writeSolutions),
    hint: method(puzzle.hint),
    walk: method(puzzle.walk),
    techniques: method(puzzle.techniques),
    boardTexts: method(puzzle.boardTexts),
    survey: method(puzzle.survey),
    layout: method(puzzle.layout),
    read: method(read),
    isPicture: method(isPicture),
    readPicture: method(readPicture),
    generate: method(generate),
    makePuzzles: method(makePuzzles),
    book: method(book),
    draw: method(draw),
    process: method(processFile),
    findSubmissions: method(findSubmissions),
    check: method(check),
    checkTable: method(checkTable),
  };
}
