import assert from 'node:assert/strict';
import test from 'node:test';
import { jobs } from '../../../web/ui/jobs/job.js';
import { booklet, MOST_OF_A_LEVEL, setMix } from '../../../web/ui/print/state.js';
import { Store } from '../../../web/ui/state/store.js';
import { settle } from './browser.js';

test('no two puzzles of a booklet have the same place in the sequence of its seed', async () => {
  const places = [];
  async function makePuzzles({ skip, count }) {
    const puzzles = Array.from({ length: count }, (_, at) => skip + at);
    places.push(...puzzles);
    return { puzzles, seed: '1' };
  }
  const rest = { initial: () => ({ shell: { language: 'en' }, batch: { input: null } }) };
  const world = { engine: { makePuzzles }, languages: ['en'], now: () => 0 };
  const store = new Store([jobs, booklet, rest], world, () => {});
  for (const count of [2, MOST_OF_A_LEVEL]) {
    store.dispatch(setMix({ easy: count, medium: count, hard: count, diabolical: count }));
    await settle();
    assert.deepEqual([places.length, new Set(places).size], [4 * count, 4 * count]);
  }
});
