import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';

import { checkFailedPair, checkRacingPairs } from './support/pairs.js';
import { PROGRAM, Workspace } from './support/workspace.js';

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

/** Kills a run as it enters its nth system call of a kind. Says whether it got that far. */
function killAt(here, call, nth, args) {
  const inject = `inject=${call}:signal=KILL:when=${nth}`;
  const { signal } = here.execute('strace', ['-o', '/dev/null', '-e', inject, PROGRAM, ...args]);
  return signal === 'SIGKILL';
}

const canTrace = spawnSync('strace', ['-o', '/dev/null', 'true']).status === 0;

for (const [disk, env] of [
  ['with', {}],
  ['without', { SUDOKU_TEST_NO_HARD_LINKS: '1', SUDOKU_TEST_NAMED_TEMPORARY: '1' }],
]) {
  const name = `a kill at any step loses no old key and leaves no false pair, ${disk} hard links`;
  test(name, { skip: !canTrace && 'strace cannot run here' }, (t) => {
    const pair = (seed) => `-n 2 --seed ${seed} -o set.txt --solutions key.txt`.split(' ');
    let kills = 0;
    for (const call of ['?link', '?linkat', '?rename', '?renameat', '?unlink', '?unlinkat']) {
      for (let nth = 1; ; nth++, kills++) {
        const here = new Workspace(t, { env });
        const read = (file) => fs.existsSync(here.path(file)) && here.read(file);
        here.output(pair(1));
        const old = [read('set.txt'), read('key.txt')];
        here.write('key.old.txt', 'not ours');
        if (!killAt(here, call, nth, pair(2))) break;
        assert.equal(read('key.old.txt'), 'not ours');
        if (read('set.txt') && read('key.txt')) {
          here.output('--check key.txt --puzzles set.txt');
        } else {
          assert.deepEqual([read('set.old.txt'), read('key.old-2.txt') || read('key.txt')], old);
        }
      }
    }
    assert.ok(kills >= 6);
  });
}

test('an old file is never kept under the name of the other output', (t) => {
  const here = new Workspace(t);
  here.output('-n 1 -o a.txt');
  here.output('-n 1 -o a.txt --solutions a.old.txt');
  here.output('--check a.old.txt --puzzles a.txt');
  const long = `${'题'.repeat(83)}.txt`;
  for (const seed of [1, 2]) here.output(`-n 1 --seed ${seed} -o a.txt --solutions ${long}`);
  assert.deepEqual(here.list(), ['a.old.txt', 'a.txt', long]);
});
