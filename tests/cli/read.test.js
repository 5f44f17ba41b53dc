import assert from 'node:assert/strict';
import { test } from 'node:test';

import * as grids from './support/grids.js';
import { failed, OLD, Workspace } from './support/workspace.js';

const { asGrids, asLines, linesOf, gridsOf, solves } = grids;
const { CLASHING, EMPTY, IMPOSSIBLE, PUZZLE, SOLUTION, TWO_WAYS } = grids;

const EVERY_VERDICT = asLines(PUZZLE, CLASHING, IMPOSSIBLE, TWO_WAYS);
const DAMAGED = asLines(PUZZLE, PUZZLE.slice(1), PUZZLE);
const objectsOf = (text) => linesOf(text).map((line) => JSON.parse(line));

test('-s solves both clean layouts into sudoku.txt, in silence', (t) => {
  const here = new Workspace(t);
  for (const layout of [asGrids, asLines]) {
    here.write('in.txt', layout(PUZZLE, TWO_WAYS, EMPTY));
    const { status, stdout, stderr } = here.run('-s in.txt');
    assert.deepEqual([status, stdout, stderr], [0, '', '']);
    const answers = gridsOf(here.read());
    assert.equal(here.read(), asGrids(SOLUTION, answers[1], answers[2]));
    assert.ok(solves(answers[1], TWO_WAYS) && solves(answers[2], EMPTY));
  }
});

test('backtrack gives the first solution in reading order', (t) => {
  const input = asLines(EMPTY);
  assert.equal(
    new Workspace(t).output('-s - -o - --solver backtrack --format line', { input }),
    '123456789456789123789123456214365897365897214897214365531642978642978531978531642\n',
  );
});

test('an unsolvable puzzle is named and written back, and the rest are solved', (t) => {
  const here = new Workspace(t);
  here.write('in.txt', asGrids(PUZZLE, CLASHING, IMPOSSIBLE, PUZZLE));
  for (const flags of ['', '--quiet', '--solver backtrack']) {
    const { status, stderr } = here.run(`-s in.txt ${flags}`);
    assert.equal(status, 1);
    assert.equal(here.read(), asGrids(SOLUTION, CLASHING, IMPOSSIBLE, SOLUTION));
    assert.match(stderr, /^in.txt:11: puzzle 2 has no solution: r1c1 and r1c3 .* 5, in row 1$/m);
    assert.match(stderr, /^in.txt:21: puzzle 3 has no solution: no givens clash/m);
  }
});

test('a lone puzzle is told why it has no solution, or that it has several', (t) => {
  const here = new Workspace(t);
  const solve = (puzzle) => here.run('-s -', { input: asLines(puzzle) });
  assert.equal(solve(PUZZLE).stderr, '');
  assert.match(solve(IMPOSSIBLE).stderr, /cannot stand together: .*r1c3=1/);
  assert.match(solve(IMPOSSIBLE).stderr, /erase r1c3, change r1c3 to 4/);
  assert.match(solve(EMPTY).stderr, /at least 1,000 solutions/);
  const { status, stderr } = solve(TWO_WAYS);
  assert.equal(status, 0);
  assert.match(stderr, /has 2 solutions.*one of them.*\n.*differ at r4c6, r4c9, r5c6, r5c9/);
});

test('a damaged record is refused by position, unless it is to be skipped', (t) => {
  const here = new Workspace(t);
  here.write('sudoku.txt', OLD);
  here.write('in.txt', DAMAGED);
  failed(here.run('-s in.txt'), /^in.txt:2:\d+: puzzle 2 has 80 cells.*\n.*--keep-going/);
  assert.equal(here.read(), OLD);
  assert.equal(here.run('--convert in.txt --format line').stdout, asLines(PUZZLE));

  const { status, stderr } = here.run('-s in.txt --keep-going');
  assert.match(stderr, /^in.txt:2:\d+: puzzle 2 has 80 cells/);
  assert.deepEqual([status, here.read()], [1, asGrids(SOLUTION, SOLUTION)]);
});

test('input with nothing to solve never replaces the output', (t) => {
  const here = new Workspace(t);
  here.write('sudoku.txt', OLD);
  for (const input of ['', 'hello\n', asLines(PUZZLE.slice(1)), Buffer.alloc(1 << 20, 1)]) {
    failed(here.run('-s -', { input }), /^<stdin>:/);
    failed(here.run('-s - --keep-going', { input }), /^<stdin>:/);
  }
  assert.equal(here.read(), OLD);
});

test('repeated messages are capped, and summed up', (t) => {
  const input = asLines(PUZZLE.slice(1), CLASHING).repeat(3000);
  const { status, stderr } = new Workspace(t).run('-s - --keep-going --quiet', { input });
  assert.equal(status, 1);
  assert.ok(linesOf(stderr).length < 120);
  assert.match(stderr, /skipped: 3,000\n.*unsolved: 3,000 of 3,000\n$/);
});

test('--count prints each count, with a plus where it stopped', (t) => {
  const here = new Workspace(t);
  const count = (flags) => here.output(`--count - ${flags}`, { input: EVERY_VERDICT + EMPTY });
  const rows = [`${PUZZLE}\t1`, `${CLASHING}\t0`, `${IMPOSSIBLE}\t0`];
  assert.equal(count(''), asLines(...rows, `${TWO_WAYS}\t2`, `${EMPTY}\t1000+`));
  assert.equal(count('--limit 2'), asLines(...rows, `${TWO_WAYS}\t2+`, `${EMPTY}\t2+`));
  assert.deepEqual(objectsOf(count('--format json')).slice(3), [
    { puzzle: TWO_WAYS, count: 2, stoppedAtLimit: false },
    { puzzle: EMPTY, count: 1000, stoppedAtLimit: true },
  ]);
  assert.deepEqual(here.list(), []);
});

test('--rate gives proper puzzles a rating, and the others their verdict', (t) => {
  const here = new Workspace(t);
  const rate = (flags) => here.output(`--rate - ${flags}`, { input: EVERY_VERDICT });
  const [rated, ...others] = linesOf(rate(''));
  assert.match(rated, /^[.\d]{81}\t1\.2\thidden single[^\t]*$/i);
  assert.deepEqual(others, [
    `${CLASHING}\t-\tgivens clash`,
    `${IMPOSSIBLE}\t-\tno solution`,
    `${TWO_WAYS}\t-\tseveral solutions`,
  ]);
  assert.match(rate('--lang zh'), /\t-\t无解\n/);
  const objects = objectsOf(rate('--format json'));
  assert.deepEqual([objects[0].rating, objects[0].level], [1.2, 'easy']);
  assert.deepEqual(objects[3], { puzzle: TWO_WAYS, rating: null, verdict: 'several' });
});

test('--explain gives steps that reach the solution, or the reason for none', (t) => {
  const here = new Workspace(t);
  const explain = (flags) => here.output(`--explain - ${flags}`, { input: EVERY_VERDICT });
  const [proper, clashing, impossible, twoWays] = explain('').split('\n\n');
  assert.match(proper, /Rated 1\.2[^]*\n51\. /);
  assert.match(clashing, /The givens clash: r1c1 and r1c3/);
  assert.match(impossible, /no solution[^]*change r1c3 to 4/);
  assert.match(twoWays, /has 2 solutions/);

  const [{ steps }, ...others] = objectsOf(explain('--format json'));
  const cells = [...PUZZLE];
  for (const { cell, digit } of steps.flatMap((step) => step.placements)) cells[cell] = digit;
  assert.equal(cells.join(''), SOLUTION);
  const verdicts = others.map((object) => object.verdict);
  assert.deepEqual(verdicts, ['clash', 'none', 'several']);
});

test('--convert reads back each format that it writes', (t) => {
  const here = new Workspace(t);
  for (const format of ['grid', 'line', 'json']) {
    const input = here.output(`--convert - --format ${format}`, { input: EVERY_VERDICT });
    assert.equal(here.output('--convert - --format line', { input }), EVERY_VERDICT);
  }
});
