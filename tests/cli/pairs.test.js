import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';

import { checkFailedPair, checkRacingPairs } from './support/pairs.js';
import { Workspace } from './support/workspace.js';

test('runs that write one pair at once leave puzzles with their own key', (t) =>
  checkRacingPairs(new Workspace(t), 25));

test('an old output that another run moves aside is no fault', async (t) => {
  const here = new Workspace(t);
  const moveToAndFro = `
    const { renameSync } = require('node:fs');
    const { workerData: [key, aside] } = require('node:worker_threads');
    for (;;) {
      renameSync(key, aside);
      renameSync(aside, key);
    }`;
  here.write('key', '');
  const workerData = [here.path('key'), here.path('aside')];
  const mover = new Worker(moveToAndFro, { eval: true, workerData });
  try {
    await once(mover, 'online');
    for (let trial = 0; trial < 200; trial++) {
      const { status, stderr } = await here.start('-n 1 -o key').ended;
      assert.equal(status, 0, stderr);
    }
  } finally {
    await mover.terminate();
  }
});

for (const blocked of ['puzzles', 'key']) {
  test(`if the ${blocked} cannot take its name, the other file stays as it was`, (t) =>
    checkFailedPair(new Workspace(t), blocked));
}
