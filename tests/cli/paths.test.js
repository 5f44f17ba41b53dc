import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { asGrids, asLines, PUZZLE, SOLUTION } from './support/grids.js';
import { failed, OLD, succeeded, Workspace } from './support/workspace.js';

const INPUT = asLines(PUZZLE);
const ANSWER = asGrids(SOLUTION);

function prepare(t) {
  const here = new Workspace(t);
  here.write('in.txt', INPUT);
  return here;
}

test('-s and --convert can replace their own input', (t) => {
  const here = prepare(t);
  here.write('sudoku.txt', INPUT.repeat(5000));
  here.output('-s sudoku.txt');
  assert.ok(here.read() === Array(5000).fill(ANSWER).join('\n'));
  here.output('--convert in.txt -o ./in.txt');
  assert.equal(here.read('in.txt'), asGrids(PUZZLE));
});

test('an input is never replaced by a report, through a link, or with records missing', (t) => {
  const here = prepare(t);
  here.write('answers.txt', ANSWER);
  fs.symlinkSync('in.txt', here.path('sudoku.txt'));
  for (const command of [
    'sudoku --count in.txt -o in.txt',
    'sudoku --rate - -o in.txt < in.txt',
    'sudoku --explain in.txt -o ./sudoku.txt',
    'sudoku --check in.txt -o in.txt',
    'sudoku --check answers.txt --puzzles in.txt -o in.txt',
    'sudoku -s in.txt',
    'sudoku --convert in.txt >> in.txt',
  ]) {
    failed(here.shell(command), /would overwrite the input/);
    assert.equal(here.read('in.txt'), INPUT);
  }
  here.write('in.txt', INPUT + INPUT.slice(1));
  failed(here.run('-s in.txt -o in.txt --keep-going'), /skipped records would be lost/);
  assert.equal(here.read('in.txt'), INPUT + INPUT.slice(1));
});

test('a hard link to the input loses only its own name', (t) => {
  const here = prepare(t);
  fs.linkSync(here.path('in.txt'), here.path('sudoku.txt'));
  here.output('-s in.txt');
  assert.deepEqual([here.read('in.txt'), here.read()], [INPUT, ANSWER]);
});

test('the puzzles and their key cannot share a file, by any name', (t) => {
  const here = new Workspace(t);
  fs.symlinkSync('sudoku.txt', here.path('link'));
  for (const flags of [
    '--solutions sudoku.txt',
    '--solutions ./sudoku.txt',
    '--solutions link',
    '--solutions - -o -',
    '--solutions out.txt -o - > out.txt',
  ]) {
    failed(here.shell(`sudoku -n 1 ${flags}`), /would both go to/);
  }
  assert.deepEqual(here.list(), ['link', 'out.txt']);
});

test('symbolic links are written through, even dangling ones', (t) => {
  const here = prepare(t);
  succeeded(here.shell('mkdir far; ln -s far/next sudoku.txt; ln -s real.txt far/next'));
  for (const format of ['line', 'grid']) here.output(`-s in.txt --format ${format}`);
  assert.equal(here.read('far/real.txt'), ANSWER);
  assert.equal(fs.readlinkSync(here.path('sudoku.txt')), 'far/next');
  assert.deepEqual(here.list('far'), ['next', 'real.txt']);
});

test('a named pipe is written through, and read', (t) => {
  const here = prepare(t);
  const script = 'mkfifo pipe; sudoku --convert in.txt -o pipe & sudoku -s pipe; wait $!';
  succeeded(here.shell(script));
  assert.equal(here.read(), ANSWER);
  assert.ok(fs.statSync(here.path('pipe')).isFIFO());
});

test("names of open descriptors keep the shell's appending", (t) => {
  const here = prepare(t);
  here.write('log', OLD);
  succeeded(here.shell('sudoku -s in.txt -o /dev/fd/3 3>> log'));
  succeeded(here.shell('sudoku -s /dev/stdin -o /dev/stdout < in.txt >> log'));
  assert.equal(here.read('log'), OLD + ANSWER + ANSWER);
});

test('an output that cannot be made is refused with the cause', (t) => {
  const here = new Workspace(t);
  succeeded(here.shell('mkdir folder; ln -s loop loop'));
  failed(here.run('-c 1 -o folder'), /'folder': it is a folder/);
  failed(here.run('-c 1 -o missing/a.txt'), /its folder does not exist/);
  failed(here.run('-c 1 -o loop'), /too many levels/);
  failed(here.run(`-c 1 -o ${'x'.repeat(300)}`), /not a usable file name/);
  failed(here.run('-n 1 --solutions missing/key.txt'), /its folder does not exist/);
  assert.deepEqual(here.list(), ['folder', 'loop']);
});

test('names may be Chinese, spaced or of the greatest length', (t) => {
  const here = new Workspace(t);
  here.write('题 目.txt', INPUT);
  for (const name of ['答案 1.txt', 'x'.repeat(255)]) {
    here.output(['-s', '题 目.txt', '-o', name]);
    assert.equal(here.read(name), ANSWER);
  }
});
