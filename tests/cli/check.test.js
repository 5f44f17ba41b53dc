import assert from 'node:assert/strict';
import { test } from 'node:test';

import { asGrids, asLines, EMPTY, gridsOf, PUZZLE, SOLUTION } from './support/grids.js';
import { Workspace } from './support/workspace.js';

function assertFails(result, finding) {
  assert.match(result.stdout, finding);
  assert.equal(result.status, 1);
}

test('--check passes what -c wrote, and holds it to --expect and the top-left digit', (t) => {
  const here = new Workspace(t);
  here.output('-c 2000 --first 4');
  assert.match(here.output('--check sudoku.txt --expect 2000 --student-id 21'), /^.*2,?000.*\n$/);
  assertFails(here.run('--check sudoku.txt --expect 1999'), /1,?999/);
  assertFails(here.run('--check sudoku.txt --first 5'), /^sudoku.txt:1:\d+: grid 1 /);
});

test('--check names a repeat and an unfinished grid by line', (t) => {
  const here = new Workspace(t);
  const [first, second] = gridsOf(here.output('-c 2 -o -'));
  here.write('theirs.txt', asGrids(first, second, first, PUZZLE));
  const result = here.run('--check theirs.txt');
  assertFails(result, /^theirs.txt:21:\d+: grid 3 .*grid 1/m);
  assertFails(result, /^theirs.txt:3\d:\d+: grid 4 /m);
});

test('--check --puzzles pairs answer k with puzzle k', (t) => {
  const here = new Workspace(t);
  here.write('in.txt', asLines(PUZZLE, PUZZLE, EMPTY));
  here.output('-s in.txt');
  here.output('--check sudoku.txt --puzzles in.txt');
  const input = asGrids(SOLUTION, gridsOf(here.read())[2], SOLUTION);
  assertFails(here.run('--check - --puzzles in.txt', { input }), /^<stdin>:1\d:\d+: \w+ 2 /);
});

test('a grid of garbage is a faulty grid in its place', (t) => {
  const here = new Workspace(t);
  const grids = gridsOf(here.output('-c 3 -o -'));
  for (const at of grids.keys()) {
    const spoilt = grids.map((grid, k) =>
      k === at ? grid.replace(/./g, (d) => ' ABCDEFGHI'[d]) : grid,
    );
    const result = here.run('--check -', { input: asGrids(...spoilt) });
    assertFails(result, new RegExp(`^<stdin>:${10 * at + 1}:1: grid ${at + 1} [^]*1 of 3 grids`));
  }
});

test('a JSON record that repeats a grid is a fault', (t) => {
  const input = `{"grid":"${SOLUTION}"}\n`.repeat(2);
  assertFails(new Workspace(t).run('--check -', { input }), /grid 2 repeats grid 1/);
  const list = JSON.stringify([SOLUTION, SOLUTION]);
  assertFails(new Workspace(t).run('--check -', { input: list }), /grid 2 repeats grid 1/);
});

test('another layout is only a warning, which --quiet hides', (t) => {
  const here = new Workspace(t);
  here.write('theirs.txt', asLines(SOLUTION));
  assert.match(here.output('--check theirs.txt'), /warning: /);
  assert.equal(here.output('--check theirs.txt --quiet -o report.txt'), '');
  assert.match(here.read('report.txt'), /^[^\n]+\n$/);
});
