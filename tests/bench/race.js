import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { forEachChunk } from './grids.js';

/** Programs run synchronously, so Ctrl-C is heard only at such a pause. */
export const hearSignals = () => setTimeout(2);

export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function digestOf(file) {
  const hash = createHash('sha256');
  forEachChunk(file, (chunk) => hash.update(chunk));
  return hash.digest('hex');
}

/** Checks an output, unless the same bytes have passed before. */
function checkOutput({ name, check }, output, passed) {
  if (!check) return;
  const digest = digestOf(output);
  if (passed.has(digest)) return;
  try {
    check(output);
  } catch (error) {
    throw new Error(`wrong output from ${name}: ${error.message}`);
  }
  passed.add(digest);
}

/**
 * Runs the contestants in turn, round after round, so that a slow spell hits them alike.
 * A contestant is {name, run, check}; run() gives {seconds, peakKib, output: a path}.
 */
export async function race(contestants, rounds) {
  const entries = contestants.map((contestant) => ({ contestant, runs: [], passed: new Set() }));
  for (let round = 0; round < rounds; round++) {
    for (const { contestant, runs, passed } of round % 2 ? [...entries].reverse() : entries) {
      await hearSignals();
      runs.push(await contestant.run());
      checkOutput(contestant, runs.at(-1).output, passed);
    }
  }
  return entries.map(({ contestant, runs }) => ({
    name: contestant.name,
    runs,
    seconds: median(runs.map((run) => run.seconds)),
    peakKib: Math.max(...runs.map((run) => run.peakKib ?? 0)),
  }));
}

/** The median over the rounds of a's time divided by b's. */
export const pairedRatio = (a, b) =>
  median(a.runs.map((run, round) => run.seconds / b.runs[round].seconds));
