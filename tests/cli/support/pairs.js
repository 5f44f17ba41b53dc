// Puzzles and their key change together or not at all, on every system.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';

import { gridsOf, solves } from './grids.js';
import { OLD } from './workspace.js';

const PAIR = '-o puzzles --solutions key';

export async function checkRacingPairs(here, trials) {
  for (let trial = 0; trial < trials; trial++) {
    const runs = [1, 2, 3].map((seed) => here.start(`-n 2 --seed ${seed} ${PAIR}`).ended);
    for (const { status, stderr } of await Promise.all(runs)) assert.equal(status, 0, stderr);
    assert.ok(solves(gridsOf(here.read('key'))[0], gridsOf(here.read('puzzles'))[0]));
  }
  assert.deepEqual(here.list(), ['key', 'puzzles']);
}

/** A folder takes one of the two names while the run is at work. */
export async function checkFailedPair(here, blocked) {
  const other = blocked === 'key' ? 'puzzles' : 'key';
  for (const existed of [false, true]) {
    if (existed) here.write(other, OLD);
    // The seed is told once both outputs are open, and these puzzles take a good while.
    const { child, ended } = here.start(`-n 1500 -m hard --threads 1 ${PAIR}`);
    await once(child.stderr, 'data');
    fs.mkdirSync(here.path(blocked));
    const { status, stderr } = await ended;
    assert.match(stderr, new RegExp(`cannot write '${blocked}'`));
    assert.equal(status, 2);
    fs.rmdirSync(here.path(blocked));
    assert.deepEqual(here.list(), existed ? [other] : []);
    if (existed) assert.equal(here.read(other), OLD);
  }
}
