import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { asLines, PUZZLE } from './support/grids.js';
import { succeeded, Workspace } from './support/workspace.js';

const skip = process.platform !== 'linux';

function peakMebibytes(child) {
  return fs.readFileSync(`/proc/${child.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1] / 1024;
}

test('-c stays under 32 MiB on any number of threads', { skip }, async (t) => {
  const { child, ended } = new Workspace(t).start('-c 1000000 --threads 1024 -o -');
  let [bytes, peak] = [0, undefined];
  child.stdout.on('data', ({ length }) => {
    bytes += length;
    if (bytes > 150e6) peak ??= peakMebibytes(child);
  });
  assert.equal((await ended).status, 0);
  assert.ok(peak < 32, `${peak} MiB`);
});

test('-s stays under 32 MiB, even behind a slow reader', { skip }, async (t) => {
  const { child, feed, ended } = new Workspace(t).start('-s - --threads 1024 -o -');
  const fed = feed(asLines(PUZZLE).repeat(600_000));
  await sleep(200);
  child.stdout.resume();
  await fed;
  const peak = peakMebibytes(child);
  child.stdin.end();
  assert.equal((await ended).status, 0);
  assert.ok(peak < 32, `${peak} MiB`);
});

test('a long run shows progress on a terminal, unless it is to be quiet', { skip }, (t) => {
  const here = new Workspace(t);
  here.write('in.txt', asLines(PUZZLE).repeat(10));
  const slowly = (flags) => `{ cat in.txt in.txt; sleep 1; cat in.txt; } | sudoku -s - ${flags}`;
  const script = `script -qec '${slowly('')}' /dev/null > shown &
    script -qec '${slowly('--quiet')}' /dev/null > hidden &
    ${slowly('')} 2>> hidden; wait`;
  succeeded(here.shell(script));
  assert.match(here.read('shown'), /\d done, .* a second *\r +\rsudoku: wrote 30 answers/);
  assert.equal(here.read('hidden'), '');
});
