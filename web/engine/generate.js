import { joinText, weighed } from './blobs.js';
import { spread } from './job.js';
import { MAX_LISTED_MADE } from './limits.js';
import { checkedChoice, formOf, freshSeed } from './values.js';

/** @import { Job } from './job.js' */
/** @import { Generated, GenerateRequest } from './types.js' */
/** @import { ChunkRange } from './worker/operations/generate.js' */

/** 32 chunks of grids are 5 MB of text. */
const MOST_CHUNKS_A_PIECE = 32;
const PREVIEW_BYTES = 2048;

/**
 * @template {{count: number}} Part
 * @param {Job} job
 * @param {GenerateRequest} request
 * @param {number} listed How many of the first puzzles are wanted as data.
 * @param {(range: ChunkRange) => Promise<Part>} makePart
 */
async function makeParts({ run, width, lang, meter }, request, listed, makePart) {
  checkedChoice(request.kind, ['grids', 'puzzles'], 'kind');
  const generation = { form: formOf(request), seed: freshSeed(), lang };
  const { count, chunks, seed } = await run('planGeneration', generation);

  /** @type {Part[]} */
  const parts = [];
  let [pieces, next, done] = [0, 0, 0];
  await spread({
    width,
    smallest: 1,
    largest: MOST_CHUNKS_A_PIECE,
    take(size) {
      if (next === chunks) return null;
      const first = next;
      next = Math.min(chunks, first + size);
      return { index: pieces++, first, end: next };
    },
    async work({ index, first, end }) {
      parts[index] = await makePart({ ...generation, first, end, listed: Math.min(listed, count) });
      done += parts[index].count;
      meter.tell({ done, fraction: done / count });
    },
  });
  return { parts, count, seed: seed ?? '' };
}

/**
 * @param {Job} job
 * @param {GenerateRequest} request
 * @returns {Promise<Generated>}
 */
export async function generate(job, request) {
  const { parts, count, seed } = await makeParts(job, request, MAX_LISTED_MADE, async (range) => {
    const part = await job.run('makeText', range);
    weighed(part.text);
    return part;
  });
  const keys = parts.flatMap((part) => part.key ?? []);
  const blob = await joinText(parts.map((part) => part.text));
  const key = keys.length > 0 ? await joinText(keys) : null;
  const opening = await blob.slice(0, PREVIEW_BYTES).text();
  const preview = opening.slice(0, opening.lastIndexOf('\n') + 1);
  const puzzles = parts.flatMap((part) => part.puzzles);
  return { blob, key, puzzles, count, seed, preview, seconds: job.meter.seconds };
}

/**
 * @param {Job} job
 * @param {GenerateRequest} request
 */
export async function makePuzzles(job, request) {
  checkedChoice(request.kind, ['puzzles'], 'kind');
  const { parts, seed } = await makeParts(job, request, Infinity, (r) => job.run('makePuzzles', r));
  return { puzzles: parts.flatMap((part) => part.puzzles), seed };
}
