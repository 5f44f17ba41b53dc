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

test('a run that replaces its own input keeps it, under a name that overwrites nothing', (t) => {
  const here = new Workspace(t);
  const texts = [INPUT.repeat(5000), `# a title\n${INPUT}`, INPUT + INPUT.slice(1)];
  const kept = ['sudoku.old.txt', 'sudoku.old-2.txt', 'sudoku.old-3.txt'];
  for (const [k, text] of texts.entries()) {
    here.write('sudoku.txt', text);
    assert.ok(here.run('-s sudoku.txt --keep-going').stderr.includes(`kept as '${kept[k]}'`));
  }
  assert.equal(here.read(), ANSWER);
  assert.ok(kept.every((name, k) => here.read(name) === texts[k]));
  assert.equal(here.list().length, 4);
});

test('that holds for every command and input, by any name', (t) => {
  for (const command of [
    'sudoku --convert in.txt -o ./in.txt',
    'sudoku --convert in.txt --format svg -o in.txt',
    'sudoku --convert in.txt --distinct -o in.txt',
    'sudoku --convert answers.txt --without in.txt -o in.txt',
    'sudoku --count in.txt -o in.txt --quiet',
    'sudoku --rate - -o in.txt < in.txt',
    'sudoku --explain in.txt -o ./sudoku.txt',
    'sudoku --list in.txt -o in.txt',
    'sudoku --minimal in.txt -o in.txt',
    'sudoku --check answers.txt --puzzles in.txt -o in.txt',
    'sudoku -s in.txt',
    'SUDOKU_TEST_NO_HARD_LINKS=1 SUDOKU_TEST_NAMED_TEMPORARY=1 sudoku -s in.txt',
  ]) {
    const here = prepare(t);
    here.write('answers.txt', ANSWER);
    fs.symlinkSync('in.txt', here.path('sudoku.txt'));
    succeeded(here.shell(command));
    assert.equal(here.read('in.old.txt'), INPUT, command);
    assert.notEqual(here.read('in.txt'), INPUT, command);
  }
});

test('a run that fails, or that the shell sends into its input, keeps no copy', (t) => {
  const here = prepare(t);
  failed(here.shell('sudoku --convert in.txt >> in.txt'), /would overwrite the input/);
  here.write('cut.txt', INPUT + INPUT.slice(1));
  failed(here.run('-s cut.txt -o cut.txt'), /^cut.txt:2:/);
  assert.deepEqual([here.read('in.txt'), here.read('cut.txt')], [INPUT, INPUT + INPUT.slice(1)]);
  assert.deepEqual(here.list(), ['cut.txt', 'in.txt']);
});

test("a file's extension chooses its format, unless --format does", (t) => {
  const here = prepare(t);
  for (const [name, format] of [
    ['x.csv', 'csv'],
    ['X.CSV', 'csv'],
    ['x.json', 'json'],
    ['x.jsonl', 'json'],
    ['x.sdm', 'line'],
    ['x.svg', 'svg'],
    ['x.dat', 'grid'],
  ]) {
    here.output(`--convert in.txt -o ${name}`);
    assert.equal(here.read(name), here.output(`--convert in.txt --format ${format}`), name);
  }
  here.output('--convert in.txt -o x.csv --format line');
  assert.equal(here.read('x.csv'), INPUT);
  here.output('-n 1 -o set.txt --solutions key.csv');
  assert.match(here.read('key.csv'), /^puzzle,solution\n/);

  const before = here.list();
  for (const args of ['-n 1 -o book.pdf', '-n 1 --solutions key.xlsx', '-s in.txt -o y.svg']) {
    failed(here.run(args), /\.(pdf|xlsx|svg)/);
  }
  assert.deepEqual(here.list(), before);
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
