// What the package shares with the program beyond solving: batches, writers, progress, cancelling.
import assert from 'node:assert/strict';
import path from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../web/tools/bundle.js';
import { PUZZLE, runProgram, SOLUTION } from '../builds/work.js';

const { load } = await import(pathToFileURL(path.join(ROOT, 'build/npm/index.js')));
const sudoku = await load();

const CLASH = `55${PUZZLE.slice(2)}`;
const EMPTY = '.'.repeat(81);
const renamed = (grid) => grid.replace(/\d/g, (digit) => String((digit % 9) + 1));
const { puzzles } = sudoku.generate({ count: 300, seed: 1 });

test('rates a batch as it rates each, with null for an improper puzzle', () => {
  const some = [...puzzles.slice(0, 5), EMPTY];
  const ratings = sudoku.rate(some);
  assert.deepEqual(
    ratings,
    some.map((puzzle) => sudoku.rate(puzzle)),
  );
  assert.equal(ratings.indexOf(null), 5);
});

test('finds minimal puzzles, and drops equivalent ones', () => {
  const [minimal, none] = sudoku.minimal([PUZZLE, CLASH]);
  assert.deepEqual([sudoku.solve(minimal), sudoku.count(minimal), none], [SOLUTION, 1, null]);
  assert.ok(minimal.replaceAll('.', '').length < PUZZLE.replaceAll('.', '').length);

  const mixed = [PUZZLE, puzzles[0], renamed(PUZZLE), minimal];
  assert.deepEqual(sudoku.distinct(mixed), [0, 1, 3]);
  assert.deepEqual(sudoku.distinct(mixed, { bySolution: true }), [0, 1]);
  assert.deepEqual(sudoku.distinct(mixed, { without: [renamed(puzzles[0])] }), [0, 3]);
  assert.deepEqual(sudoku.distinct([...puzzles, ...puzzles]), [...puzzles.keys()]);
});

test('gives a verdict with its corrections, and judges answers', () => {
  const { verdict, clashing, corrections } = sudoku.analyse(CLASH);
  assert.deepEqual([verdict, clashing], ['clash', [0, 1]]);
  assert.ok(corrections.some(({ cell, digit }) => cell === 1 && digit === Number(SOLUTION[1])));

  assert.equal(sudoku.check([SOLUTION], { puzzles: [PUZZLE] }).passed, true);
  const { passed, faults } = sudoku.check([renamed(SOLUTION)], { puzzles: [PUZZLE] });
  assert.equal(passed, false);
  assert.ok(faults.diagnostics.some(({ code }) => code === 'given-changed'));
});

test('writes the bytes that the program writes', () => {
  const some = puzzles.slice(0, 3);
  for (const kind of ['convert', 'solve', 'count', 'rate', 'explain', 'hint', 'list', 'minimal']) {
    for (const format of ['line', 'json', 'csv']) {
      const written = runProgram({ kind, format }, `${some.join('\n')}\n`).toString();
      assert.equal(sudoku.write(kind, some, { format }), written, `${kind} ${format}`);
    }
  }
  const request = { count: 3, seed: 5, format: 'csv' };
  const made = runProgram({ kind: 'puzzles', ...request }).toString();
  assert.equal(sudoku.write('puzzles', [], request), made);
  assert.match(sudoku.write('convert', PUZZLE, { format: 'svg' }), /^<svg/);
});

test('writes the books that the program writes', () => {
  const design = { format: 'html', paper: '6x9in', title: '数独', style: 'book', lang: 'zh' };
  const some = [PUZZLE, EMPTY, puzzles[0]];
  const read = runProgram({ kind: 'convert', ...design }, `${some.join('\n')}\n`).toString();
  assert.ok(sudoku.write('convert', some, design) === read);
  const request = { count: 9, seed: 5, level: 'easy,hard', ...design };
  const made = runProgram({ kind: 'puzzles', ...request }).toString();
  assert.ok(sudoku.write('puzzles', [], request) === made);
  assert.throws(() => sudoku.write('convert', [], design), /没有可以放进题册的题目/);
});

test('tells progress, and stops when it is cancelled', () => {
  const told = [];
  sudoku.rate(puzzles, { onProgress: ({ done, total }) => told.push(done / total) });
  assert.ok(told.length > 1 && told.every((share, k) => k === 0 || share >= told[k - 1]));
  assert.equal(told.at(-1), 1);

  for (const start of [
    (options) => sudoku.rate(puzzles, options),
    (options) => sudoku.generate({ count: 10_000, level: 'diabolical', ...options }),
    (options) => sudoku.count(EMPTY, { limit: 2 ** 50, ...options }),
  ]) {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    assert.throws(() => start(options), { code: 'cancelled' });
  }
  assert.equal(sudoku.solve(PUZZLE), SOLUTION);
});
