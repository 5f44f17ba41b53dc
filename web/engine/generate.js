import { joinText, weighed } from './blobs.js';
import { spread } from './job.js';
import { MAX_LISTED_MADE } from './limits.js';
import { withText } from './puzzle.js';
import { checkedChoice } from './values.js';

/** @import { Job } from './job.js' */
/** @import { Generated, GenerateRequest, MadePuzzle } from './types.js' */

/** 32 pieces of grids are 5 MB of text. */
const MOST_PIECES_A_CALL = 32;
const PREVIEW_BYTES = 2048;

/**
 * @param {Job} job
 * @param {GenerateRequest} request
 * @param {number} listed How many of the first puzzles are wanted as data.
 */
async function makeParts({ run, width, lang, meter }, { kind, ...request }, listed) {
  const command = checkedChoice(kind, ['grids', 'puzzles'], 'kind');
  const options = { ...request, lang, ...(kind === 'puzzles' && { listed }) };
  // One puzzle is not worth a second message.
  const onlyPlan = request.count !== 1;
  const planned = await run('command', { command, options, asText: true, onlyPlan });
  const { count, pieces, seed } = planned;
  const seeded = { command, options: { ...options, seed }, asText: true };
  const parts = onlyPlan ? [] : [planned];
  let [calls, next, done] = [0, onlyPlan ? 0 : pieces, 0];
  await spread({
    width,
    smallest: 1,
    largest: MOST_PIECES_A_CALL,
    take(size) {
      if (next === pieces) return null;
      const first = next;
      next = Math.min(pieces, first + size);
      return { index: calls++, first, end: next };
    },
    async work({ index, ...range }) {
      parts[index] = await run('command', { ...seeded, ...range });
      weighed(parts[index].text);
      done += parts[index].written;
      meter.tell({ done, fraction: done / count });
    },
  });
  /** @type {MadePuzzle[]} */
  const puzzles = parts.flatMap(({ records }) =>
    records.map((made) => ({ ...made, rating: withText(made.rating) })),
  );
  return { parts, puzzles, count, seed: seed ?? '' };
}

/** @type {(job: Job, request: GenerateRequest) => Promise<Generated>} */
export async function generate(job, request) {
  const { parts, ...made } = await makeParts(job, request, MAX_LISTED_MADE);
  const blob = await joinText(parts.map((part) => part.text));
  const key = request.kind === 'puzzles' ? await joinText(parts.map((part) => part.key)) : null;
  const opening = await blob.slice(0, PREVIEW_BYTES).text();
  const preview = opening.slice(0, opening.lastIndexOf('\n') + 1);
  return { ...made, blob, key, preview, seconds: job.meter.seconds };
}

/**
 * The puzzles that `generate` writes for the same request, as data to play or print.
 * @param {Job} job
 * @param {GenerateRequest} request
 */
export async function makePuzzles(job, request) {
  checkedChoice(request.kind, ['puzzles'], 'kind');
  const { puzzles, seed } = await makeParts(job, request, Number.MAX_SAFE_INTEGER);
  return { puzzles, seed };
}
