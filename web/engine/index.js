// The page's one door to the core. types.js describes what goes in and what comes out.
import workerScript from 'embedded:worker';
import { sendFiles } from './blobs.js';
import { check, checkTable, findSubmissions } from './check.js';
import { compileCore } from './compile.js';
import { EngineError } from './errors.js';
import { processFile, read } from './files.js';
import { generate, makePuzzles } from './generate.js';
import { Meter } from './job.js';
import { MAX_LISTED_SOLUTIONS } from './limits.js';
import { readPicture } from './picture.js';
import { Pool } from './pool.js';
import { withOwnSignal } from './signal.js';
import { writeSolutions } from './solutions.js';
import { isSupported } from './support.js';
import { checkedGrid, checkedLanguage, checkedMarks, checkedPuzzle, formOf } from './values.js';

export { EngineError, isSupported };
export { MAX_FILE_BYTES, MAX_FILE_PUZZLES } from './limits.js';
export { FORMATS, LEVELS, METHODS, SOLVERS, SYMMETRIES } from './names.js';
export { PEERS, UNITS } from './units.js';

/** @import { Job } from './job.js' */

/** More than this only wait for the browser to take their output. */
const MOST_WORKERS_A_JOB = 8;

/** @param {number} width */
async function openPool(width) {
  if (!isSupported()) throw new EngineError('unsupported', 'WebAssembly with SIMD is needed.');
  const module = await compileCore().catch((error) => {
    throw new EngineError('unsupported', `The core does not compile here: ${error}`);
  });
  const url = URL.createObjectURL(new Blob([workerScript], { type: 'text/javascript' }));
  const spawn = () => {
    const worker = new Worker(url);
    worker.postMessage(module);
    return worker;
  };
  // Two more than a job keeps busy: one reads its file, and one answers the person meanwhile.
  return new Pool(spawn, width + 2);
}

/** @returns {import('./types.js').Engine} */
export function createEngine() {
  const width = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS_A_JOB);
  const opening = openPool(width);
  opening.catch(() => {}); // every call reports it

  /**
   * @template T
   * @param {import('./types.js').JobOptions | undefined} options
   * @param {(job: Job) => Promise<T>} work
   */
  function start(options = {}, work) {
    return withOwnSignal(options.signal, async (signal) => {
      const pool = await opening;
      return work({
        run: (operation, request, onEvent) =>
          sendFiles(request, (argument) => {
            const bitmaps = Object.values(argument).filter((value) => value instanceof ImageBitmap);
            return pool.run({ operation, argument }, signal, onEvent, bitmaps);
          }),
        width,
        lang: checkedLanguage(options.lang),
        meter: new Meter(options.onProgress),
      });
    });
  }

  /** @type {(operation: 'analyse' | 'rate' | 'rateExactly') => (puzzle: import('./types.js').Puzzle, options?: object) => Promise<any>} */
  const about = (operation) => (puzzle, options) =>
    start(options, ({ run, lang }) => run(operation, { puzzle: checkedPuzzle(puzzle), lang }));

  /** @type {(operation: 'hint' | 'walk') => (request: import('./types.js').HintRequest, options?: object) => Promise<any>} */
  const advise =
    (operation) =>
    ({ puzzle, grid, marks, ...fields }, options) =>
      start(options, ({ run, lang }) =>
        run(operation, {
          puzzle: checkedPuzzle(puzzle),
          grid: checkedGrid(grid, 'grid'),
          marks: checkedMarks(marks),
          form: formOf(fields),
          lang,
        }),
      );

  return {
    analyse: about('analyse'),
    rate: about('rate'),
    rateExactly: about('rateExactly'),
    solutions: (puzzle, limit, options) =>
      start(options, ({ run }) =>
        run('solutions', {
          puzzle: checkedPuzzle(puzzle),
          limit: Math.max(1, Math.min(Math.trunc(limit) || 1, MAX_LISTED_SOLUTIONS)),
        }),
      ),
    hint: advise('hint'),
    walk: advise('walk'),
    techniques: (options) => start(options, ({ run, lang }) => run('techniques', { lang })),
    boardTexts: ({ grid, entries, marks, marksArePuzzle }, options) =>
      start(options, ({ run }) =>
        run('boardTexts', {
          puzzle: {
            grid: checkedGrid(grid),
            entries: checkedGrid(entries, 'entries'),
            marks: checkedMarks(marks),
            marksArePuzzle,
          },
        }),
      ),
    survey: (grid, options) =>
      start(options, ({ run }) => run('survey', { grid: checkedGrid(grid, 'grid') })),
    writeSolutions: (puzzle, options) => start(options, (job) => writeSolutions(job, puzzle)),
    read: (source, options) => start(options, (job) => read(job, source, options)),
    readPicture: (file, options) =>
      start(options, (job) => readPicture(job, file, options?.corners)),
    generate: (request, options) => start(options, (job) => generate(job, request)),
    makePuzzles: (request, options) => start(options, (job) => makePuzzles(job, request)),
    process: (source, request, options) =>
      start(options, (job) => processFile(job, source, request, options?.memo)),
    findSubmissions: (listings, request, options) =>
      start(options, (job) => findSubmissions(job, listings, request)),
    check: (sources, request, options) => start(options, (job) => check(job, sources, request)),
    checkTable: (rows, options) => start(options, (job) => checkTable(job, rows)),
  };
}
