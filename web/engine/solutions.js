import { joinText } from './blobs.js';
import { MAX_DOWNLOADED_SOLUTIONS } from './limits.js';
import { checkedPuzzle, formOf } from './values.js';

/** @import { Job } from './job.js' */
/** @import { Puzzle } from './types.js' */

/**
 * @typedef {object} SolutionFile
 * @property {Blob} blob Byte for byte what `sudoku --list` writes with the same limit.
 * @property {number} count
 * @property {boolean} stoppedAtLimit The puzzle has more solutions than the file.
 */

/**
 * @param {Job} job
 * @param {Puzzle} puzzle
 * @returns {Promise<SolutionFile>}
 */
export async function writeSolutions({ run, lang, meter }, puzzle) {
  const limit = MAX_DOWNLOADED_SOLUTIONS;
  const argument = { form: formOf({ limit, format: 'line' }), puzzle: checkedPuzzle(puzzle), lang };
  const onWritten = (/** @type {number} */ done) => meter.tell({ done, fraction: done / limit });
  const { parts, ...summary } = await run('writeSolutions', argument, onWritten);
  return { ...summary, blob: await joinText(parts) };
}
