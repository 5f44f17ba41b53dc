import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { asGrids, asLines, CLASHING, gridsOf, SOLUTION } from './support/grids.js';
import { failed, Workspace } from './support/workspace.js';

const HEADING = 'file,result,grids,right,faulty,warnings,first_fault,same_as';
const linesOf = (text) => text.split('\n').slice(0, -1);

function handIn(here, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(here.path(path.dirname(name)), { recursive: true });
    here.write(name, content);
  }
}

/** Twenty puzzles in puzzles.txt; gives their answers. */
function setExercise(here) {
  here.output('-n 20 --seed 3 -o puzzles.txt --solutions key.txt');
  return gridsOf(here.read('key.txt'));
}

test('a folder gives a row for each sudoku.txt, whatever is in it', (t) => {
  const here = new Workspace(t);
  const grids = gridsOf(here.output('-c 3 -o -'));
  handIn(here, {
    'class/a/BIN/sudoku.txt': asGrids(...grids),
    'class/a/notes.txt': 'not judged',
    'class/b/Sudoku.TXT': asGrids(grids[0], grids[0]),
    'class/c/sudoku.txt': '',
    'class/d/main.cpp': '',
    'class/张三/sudoku.txt': asLines(...grids),
  });
  fs.mkdirSync(here.path('class/e'));
  fs.symlinkSync('gone', here.path('class/e/sudoku.txt'));
  fs.symlinkSync('..', here.path('class/e/loop'));
  here.shell('mkdir class/f && mkfifo class/f/sudoku.txt');
  const { status, stdout, stderr } = here.run('--check class --expect 3 --threads 3');
  assert.deepEqual(linesOf(stdout), [
    HEADING,
    'class/a/BIN/sudoku.txt,passed,3,3,0,0,,',
    'class/b/Sudoku.TXT,failed,2,1,1,0,"there are 2 grids, expected 3",',
    'class/c/sudoku.txt,failed,0,0,0,0,"no grid found; expected nine rows of nine digits",',
    'class/d/sudoku.txt,failed,0,0,0,0,the folder has no sudoku.txt,',
    "class/e/sudoku.txt,failed,0,0,0,0,cannot read 'class/e/sudoku.txt': no such file,",
    "class/f/sudoku.txt,failed,0,0,0,0,cannot read 'class/f/sudoku.txt': it is not an ordinary file,",
    'class/张三/sudoku.txt,passed,3,3,0,1,,class/a/BIN/sudoku.txt',
  ]);
  assert.equal(stderr, '');
  assert.equal(status, 1);
  assert.match(here.run('--check class/a class/d').stdout, /\nclass\/d\/sudoku.txt,failed,0,/);
  assert.equal(linesOf(here.output('--check class/a')).length, 2);
});

test('files may stand anywhere among the flags, and JSON has the same columns', (t) => {
  const here = new Workspace(t);
  handIn(here, { 'a"b\\.txt': asGrids(SOLUTION) });
  const args = ['missing.txt', '--check', 'a"b\\.txt', '--format', 'json', '-'];
  const rows = linesOf(here.run(args, { input: asGrids(SOLUTION) }).stdout).map(JSON.parse);
  assert.equal(Object.keys(rows[0]).join(), HEADING);
  assert.deepEqual(Object.values(rows[0]), ['a"b\\.txt', 'passed', 1, 1, 0, 0, null, null]);
  assert.deepEqual(
    rows.slice(1).map(({ file, result }) => [file, result]),
    [
      ['missing.txt', 'failed'],
      ['<stdin>', 'passed'],
    ],
  );
  failed(here.run('--check a - --puzzles -'), /only one of/);
  failed(here.run('--check a --stict'), /unknown option '--stict'/);
});

test('a name never becomes a formula, or more than one cell', (t) => {
  const here = new Workspace(t);
  const names = ['=1+1', '+x', '@x', ' =x', 'a,=x', 'a;=x', 'a\n=x'];
  handIn(here, Object.fromEntries(names.map((name) => [name, asGrids(SOLUTION)])));
  assert.deepEqual(
    linesOf(here.output(['--check', ...names])).map((row) => row.replace(',passed,1,1,0,0,,', ' ')),
    [
      HEADING,
      './=1+1 ',
      ...['./+x', './@x', './ =x', '"a,=x"', '"a;=x"', 'a\\x0A=x'].map((name) => `${name} ./=1+1`),
    ],
  );
});

test('--strict and --expect-newline hold files to one layout', (t) => {
  const here = new Workspace(t);
  const lf = asGrids(SOLUTION);
  handIn(here, { lf, crlf: lf.replaceAll('\n', '\r\n'), spaced: lf.replaceAll('\n', ' \r\n') });
  const results = (flags) =>
    linesOf(here.run(`--check lf crlf spaced ${flags}`).stdout)
      .slice(1)
      .map((row) => row.split(',')[1]);
  assert.deepEqual(results(''), ['passed', 'passed', 'passed']);
  assert.deepEqual(results('--strict'), ['passed', 'passed', 'failed']);
  assert.deepEqual(results('--expect-newline crlf'), ['failed', 'passed', 'passed']);
  assert.deepEqual(results('--expect-newline lf'), ['passed', 'failed', 'failed']);
  assert.match(here.run('--check lf --expect-newline crlf').stdout, /^lf:1:1: .*CRLF/);
  failed(here.run('--check lf --expect-newline cr'), /--expect-newline: expected/);
});

test('each submission is held to the same puzzles, even from a pipe', (t) => {
  const here = new Workspace(t);
  const answers = setExercise(here);
  handIn(here, { all: asGrids(...answers), gap: asGrids(...answers.filter((_, k) => k !== 4)) });
  const { stdout } = here.run('--check all gap --puzzles -', { input: here.read('puzzles.txt') });
  assert.deepEqual(linesOf(stdout).slice(1), [
    'all,passed,20,20,0,0,,',
    'gap,failed,19,19,0,0,"line 41: the answer to puzzle 5 is missing, before grid 5",',
  ]);
});

test("a broken puzzle file is the grader's fault, and is told once", (t) => {
  const here = new Workspace(t);
  setExercise(here);
  const puzzles = gridsOf(here.read('puzzles.txt'));
  puzzles.splice(3, 2, puzzles[3].slice(1), CLASHING);
  here.write('broken.txt', asLines(...puzzles));
  here.run('-s broken.txt --keep-places -o ours.txt');
  here.run('-s broken.txt --keep-places --format json -o ours.json');
  const result = here.run('--check key.txt ours.txt ours.json --puzzles broken.txt');
  assert.deepEqual(
    linesOf(result.stdout).map((row) => row.split(',').slice(1, 5).join()),
    ['result,grids,right,faulty', 'passed,20,18,0', 'passed,20,18,0', 'passed,20,18,0'],
  );
  failed(result, /^broken.txt:4:.*\nbroken.txt:5:.*\nbroken.txt: the puzzle file is at fault.*\n$/);
  failed(here.run('--check key.txt --puzzles broken.txt'), /puzzle file is at fault/);

  here.write('empty.txt', '');
  const unjudged = here.run('--check key.txt ours.txt --puzzles empty.txt');
  failed(unjudged, /puzzle file is at fault/);
  assert.equal(unjudged.stdout, '');
});

test('the table never destroys a submission', (t) => {
  const here = new Workspace(t);
  handIn(here, { 'class/a/sudoku.txt': asGrids(SOLUTION) });
  here.output('--check class -o class/marks.csv --newline crlf');
  assert.equal(
    here.read('class/marks.csv'),
    `${HEADING}\r\nclass/a/sudoku.txt,passed,1,1,0,0,,\r\n`,
  );
  here.output('--check class -o class/a/sudoku.txt');
  assert.equal(here.read('class/a/sudoku.old.txt'), asGrids(SOLUTION));
});

const crlf = (text) => text.replaceAll('\n', '\r\n');

test('--as-marker takes each top-left digit from the ID in the name of the folder', (t) => {
  const here = new Workspace(t);
  const made = (id) => here.output(`-c 5 --student-id ${id} -o -`);
  handIn(here, {
    'class/031502334/BIN/sudoku.txt': crlf(made('031502334')),
    'class/031502335-李四/sudoku.txt': `\ufeff${crlf(made('031502335').replace(/\d$/gm, '$& '))}\r\n`,
    'class/031502336/sudoku.txt': crlf(made('031502301')),
    'class/031502337/sudoku.txt': made('031502337'),
    'class/ann/sudoku.txt': crlf(made('11')),
  });
  for (const names of ['class', 'class/*']) {
    const { stdout, stderr, status } = here.shell(`sudoku --check ${names} --as-marker --expect 5`);
    assert.deepEqual(linesOf(stdout).slice(1), [
      'class/031502334/BIN/sudoku.txt,passed,5,5,0,0,,',
      'class/031502335-李四/sudoku.txt,passed,5,5,0,0,,',
      'class/031502336/sudoku.txt,failed,5,0,5,0,"line 1: grid 1 has 2 at the top left, expected 1 for the ID 031502336 (likewise in 5 grids in all)",',
      'class/031502337/sudoku.txt,failed,0,0,0,1,"line 1: this line ends with a lone LF, but the marking program needs CRLF",',
      'class/ann/sudoku.txt,passed,5,5,0,1,,',
    ]);
    assert.match(stderr, /^warning: the top-left digit is not checked in class\/ann\/sudoku.txt/);
    assert.equal(status, 1);
  }
  assert.match(here.run('--check class/031502336/sudoku.txt --as-marker').stdout, /for the ID/);
  failed(here.run('--check class --student-id 031502334'), /--student-id: one ID cannot stand/);
  here.output('--check class/031502334 --student-id 031502334');
});

test('every student of every section gets a row', (t) => {
  const here = new Workspace(t);
  handIn(here, { 'class/A/ann/sudoku.txt': asGrids(SOLUTION), 'class/A/bo/main.cpp': '' });
  here.shell('mkdir -p class/B/cy class/B/di');
  for (const names of ['class', 'class/*', 'class/*/*']) {
    const { stdout, status } = here.shell(`sudoku --check ${names}`);
    assert.deepEqual(
      linesOf(stdout).map((row) => row.split(',')[0]),
      ['file', ...['A/ann', 'A/bo', 'B/cy', 'B/di'].map((name) => `class/${name}/sudoku.txt`)],
    );
    assert.equal(status, 1);
  }
});

test('a saved CSV that holds Chinese starts with a byte order mark', (t) => {
  const here = new Workspace(t);
  handIn(here, { '张三/sudoku.txt': asGrids(SOLUTION) });
  here.shell('sudoku --check 张三 -o a.csv; sudoku --check 张三 > b.csv');
  const piped = here.output('--check 张三');
  assert.match(piped, /^file,/);
  assert.deepEqual([here.read('a.csv'), here.read('b.csv')], [`\ufeff${piped}`, `\ufeff${piped}`]);
  here.output('--check 张三 --format json -o c.json');
  assert.match(here.read('c.json'), /^\{/);
});
