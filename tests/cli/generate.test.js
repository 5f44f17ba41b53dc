import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';

import { asGrids, blanksOf, gridsOf, isSolved, linesOf, solves } from './support/grids.js';
import { assertSameText, Workspace } from './support/workspace.js';

const METHODS = ['random', 'fill', 'shift', 'uniform'];

test('-c writes distinct valid grids in the course layout', (t) => {
  const here = new Workspace(t);
  for (const method of METHODS) {
    for (const count of [1, 2500]) {
      assert.equal(here.output(`-c ${count} --method ${method}`), '');
      const grids = gridsOf(here.read());
      assert.equal(here.read().length, 163 * count - 1);
      assertSameText(here.read(), asGrids(...grids));
      assert.equal(new Set(grids).size, count);
      assert.ok(grids.every((grid) => isSolved(grid) && grid[0] === '7'));
    }
  }
  assert.deepEqual(here.list(), ['sudoku.txt']);
});

test("the first million shifted grids are the original program's", async (t) => {
  const { child, ended } = new Workspace(t).start('-c 1000000 --method shift -o -');
  const hash = createHash('sha256');
  child.stdout.on('data', (bytes) => hash.update(bytes));
  assert.deepEqual(await ended, { status: 0, signal: null, stderr: '' });
  assert.equal(
    hash.digest('hex'),
    'c5d7d0270facb3b39dd954c0533d2cec098d72ba7f01212e7f96158ba9f4dc58',
  );
});

test('--first and --student-id set the top-left digit', (t) => {
  const here = new Workspace(t);
  const cases = { '--first 3': '3', '--student-id 1120161945': '1', '--student-id ZY08': '9' };
  for (const [flags, digit] of Object.entries(cases)) {
    const grids = gridsOf(here.output(`-c 20 ${flags} -o -`));
    assert.deepEqual(new Set(grids.map((grid) => grid[0])), new Set(digit));
  }
});

test('an unseeded run differs each time, and tells the seed that repeats it', (t) => {
  const here = new Workspace(t);
  for (const command of ['-c 3 -o -', '-n 3 -o -']) {
    const { stdout, stderr } = here.run(command);
    const again = here.run(`${command} --seed ${stderr.match(/^sudoku: seed (\d+)\n$/)[1]}`);
    assert.deepEqual([again.stdout, again.stderr], [stdout, '']);
    const other = here.run(`${command} --quiet`);
    assert.notEqual(other.stdout, stdout);
    assert.equal(other.stderr, '');
  }
});

test('--skip continues the same sequence, across the ends of chunks', (t) => {
  const here = new Workspace(t);
  const grids = (flags) => gridsOf(here.output(`${flags} --seed 18446744073709551615 -o -`));
  for (const method of METHODS) {
    const whole = grids(`-c 2100 --method ${method}`);
    assert.deepEqual(grids(`-c 1077 --skip 1023 --method ${method}`), whole.slice(1023));
  }
  assert.deepEqual(grids('-n 23 --skip 17'), grids('-n 40').slice(17));
});

test('formats and line endings hold the same grids', (t) => {
  const here = new Workspace(t);
  const output = (flags) => here.output(`-c 3 --seed 1 -o - ${flags}`);
  const grids = linesOf(output('--format line'));
  assert.equal(output('--newline crlf'), asGrids(...grids).replaceAll('\n', '\r\n'));
  const objects = linesOf(output('--format json')).map((line) => JSON.parse(line).grid);
  assert.deepEqual(objects, grids);
});

test('--no-limit lifts the limit', (t) => {
  const script = 'sudoku -c 1000001 --no-limit --format line --quiet -o - | wc -l';
  assert.equal(Number(new Workspace(t).shell(script).stdout), 1_000_001);
});

test('-n writes proper puzzles and their key', (t) => {
  const here = new Workspace(t);
  here.output('--solutions key.txt -n 50');
  const [puzzles, key] = [gridsOf(here.read()), gridsOf(here.read('key.txt'))];
  assert.equal(here.read(), asGrids(...puzzles));
  assert.equal(new Set(key).size, 50);
  assert.ok(puzzles.every((puzzle, k) => solves(key[k], puzzle)));
  assert.equal(here.output('--count sudoku.txt').match(/\t1\n/g).length, 50);
});

test('-r, -u and --symmetry are met, in any order', (t) => {
  const here = new Workspace(t);
  const puzzles = gridsOf(here.output('-u --symmetry rotate180 -r 40~44 -n 30 -o -'));
  assert.equal(puzzles.length, 30);
  for (const puzzle of puzzles) {
    assert.ok(blanksOf(puzzle) >= 40 && blanksOf(puzzle) <= 44, puzzle);
    const pattern = [...puzzle].map((cell) => cell === '.');
    assert.deepEqual(pattern, [...pattern].reverse());
  }
});

test('each level and --rating give what --rate confirms', (t) => {
  const here = new Workspace(t);
  const ranges = {
    '-m 1': [1, 1.4],
    '-m 2': [1.5, 2.4],
    '-m 3': [2.5, 4.9],
    '-m diabolical': [5, 12],
    '--rating 2~2.6': [2, 2.6],
  };
  for (const [flags, [low, high]] of Object.entries(ranges)) {
    here.output(`-n 4 --seed 1 ${flags}`);
    const ratings = linesOf(here.output('--rate sudoku.txt')).map((line) => line.split('\t')[1]);
    const within = ratings.filter((text) => parseFloat(text) >= low && parseFloat(text) <= high);
    assert.equal(within.length, 4, `${flags}: ${ratings}`);
  }
  const made = (level) => here.output(`-n 2 --seed 1 -m ${level} -o -`);
  assert.deepEqual(['easy', 'medium', 'hard'].map(made), ['1', '2', '3'].map(made));
});
