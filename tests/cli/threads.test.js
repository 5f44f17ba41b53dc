import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { asLines, CLASHING, linesOf, PUZZLE } from './support/grids.js';
import { assertSameText, Workspace } from './support/workspace.js';

/** Blanks many cells of generated grids, so that puzzles differ and many are ambiguous. */
function makePuzzles(here, count) {
  const grids = linesOf(here.output(`-c ${count} --seed 1 --format line -o -`));
  return grids.map((grid, k) => grid.replace(new RegExp(`[1-${2 + (k % 2)}]`, 'g'), '.'));
}

function assertSameOnAnyThreads(here, command) {
  const expected = here.run(`${command} -o - --threads 1`);
  assert.ok(expected.stdout.length > 0, expected.stderr);
  for (const threads of [2, 7]) {
    const { status, stdout, stderr } = here.run(`${command} -o - --threads ${threads}`);
    assert.deepEqual([status, stderr], [expected.status, expected.stderr]);
    assertSameText(stdout, expected.stdout, `the outputs of ${command}`);
  }
}

test('generating gives the same bytes on any number of threads', (t) => {
  const here = new Workspace(t);
  for (const command of ['-c 30000', '-c 9000 --method fill --skip 5', '-n 100', '-n 9 -m 2']) {
    assertSameOnAnyThreads(here, `${command} --seed 5`);
  }
});

test('file jobs give the same output and messages on any number of threads', (t) => {
  const here = new Workspace(t);
  const puzzles = makePuzzles(here, 12000);
  for (let k = 3000; k < puzzles.length; k += 1700) puzzles.splice(k, 2, CLASHING, PUZZLE.slice(1));
  here.write('many.txt', asLines(...puzzles));
  here.output('-n 40 -m 2 --seed 1 -o few.txt');
  for (const command of [
    '-s many.txt',
    '-s many.txt --keep-going',
    '--count many.txt --limit 3 --keep-going',
    '--convert many.txt --keep-going',
    '-s few.txt --solver backtrack',
    '--rate few.txt',
    '--explain few.txt',
  ]) {
    assertSameOnAnyThreads(here, command);
  }
});

test('a large file is judged alike whether or not another thread reads it', (t) => {
  const here = new Workspace(t);
  const grids = linesOf(here.output('-c 60000 --seed 1 --format line -o -'));
  here.write('puzzles.txt', asLines(...grids.map((grid) => grid.replaceAll(/[12]/g, '.'))));
  grids[20000] = grids[3];
  grids[40000] = grids[40000].slice(1);
  grids[59999] = PUZZLE;
  here.write('answers.txt', asLines(...grids));
  for (const command of ['--check answers.txt', '--check answers.txt --puzzles puzzles.txt']) {
    assertSameOnAnyThreads(here, command);
    const { status, stdout } = here.run(`${command} --threads 2`);
    assert.equal(status, 1);
    const lines = [...stdout.matchAll(/^answers\.txt:(\d+):\d+: (?!warning)/gm)].map(
      (found) => found[1],
    );
    assert.deepEqual(lines, ['20001', '40001', '60000']);
  }
});

test('the plain instruction set gives the same answers', (t) => {
  const here = new Workspace(t);
  const input = asLines(...makePuzzles(here, 500));
  for (const command of ['-s - -o -', '-c 2000 --seed 1 -o -', '-n 10 --seed 1 -o -']) {
    const plain = here.output(command, { input, env: { SUDOKU_KERNEL: 'plain' } });
    assertSameText(plain, here.output(command, { input }));
  }
});

const canInspect = fs.existsSync('/proc/self/status');

test('--threads is the number of threads that run', { skip: !canInspect }, async (t) => {
  const here = new Workspace(t);
  const threadsWith = async (wanted) => {
    const { child, feed, ended } = here.start(`-s - --threads ${wanted}`);
    await feed(asLines(PUZZLE).repeat(40000));
    const running = fs.readdirSync(`/proc/${child.pid}/task`).length;
    child.stdin.end();
    assert.equal((await ended).status, 0);
    return running;
  };
  assert.equal(await threadsWith(1), 1);
  // A sanitizer adds a thread of its own to a program that starts any.
  assert.equal((await threadsWith(5)) - (await threadsWith(2)), 3);
});
