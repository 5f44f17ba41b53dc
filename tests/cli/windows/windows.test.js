import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, before, test } from 'node:test';

import { asGrids, asLines, CLASHING, PUZZLE, SOLUTION } from '../support/grids.js';
import { checkFailedPair, checkRacingPairs } from '../support/pairs.js';
import { startWine, stopWine, WINE_ENV } from '../support/wine.js';
import { assertSameText, failed, OLD, ROOT, Workspace } from '../support/workspace.js';

const BUILT = path.resolve(process.env.SUDOKU_EXE ?? `${ROOT}/build/windows/sudoku.exe`);

// A copy that stands alone shows that the program needs no DLL of the toolchain.
const elsewhere = fs.mkdtempSync(path.join(os.tmpdir(), 'sudoku-exe-'));
const command = ['wine', path.join(elsewhere, 'sudoku.exe')];
const crlf = (text) => text.replaceAll('\n', '\r\n');

before(() => {
  fs.copyFileSync(BUILT, command[1]);
  startWine();
});

after(() => {
  stopWine();
  fs.rmSync(elsewhere, { recursive: true });
});

function prepare(t) {
  const here = new Workspace(t, { command, env: WINE_ENV });
  here.write('sudoku.txt', OLD);
  return here;
}

test('a seed gives the same output as on Linux, with CRLF by default', (t) => {
  const [here, linux] = [prepare(t), new Workspace(t)];
  for (const job of ['-c 20000', '-c 3000 --method fill', '-n 20', '-n 3 -m hard']) {
    here.output(`${job} --seed 9 --threads 3`);
    assertSameText(here.read(), crlf(linux.output(`${job} --seed 9 -o -`)), job);
  }
  assert.deepEqual(here.list(), ['sudoku.txt']);
});

test('unseeded runs differ', (t) => {
  const here = prepare(t);
  assert.notEqual(here.output('-c 1 -o -'), here.output('-c 1 -o -'));
});

test('standard input and output are binary', (t) => {
  const input = Buffer.from(`\ufeff${crlf(asGrids(PUZZLE))}`, 'utf16le');
  assert.equal(prepare(t).output('-s - -o - --newline lf', { input }), asGrids(SOLUTION));
});

test('Chinese paths and messages work', (t) => {
  const here = prepare(t);
  fs.mkdirSync(here.path('作业'));
  here.write('作业/题目.txt', asLines(PUZZLE, CLASHING));
  const { status, stderr } = here.run('-s 作业\\题目.txt -o 作业/答案.txt --lang zh');
  assert.match(stderr, /^作业\\题目.txt:2: 第 2 题无解/);
  assert.deepEqual([status, here.read('作业/答案.txt')], [1, crlf(asGrids(SOLUTION, CLASHING))]);
  failed(here.run('-s 没有.txt --lang zh'), /无法读取“没有.txt”：文件不存在/);
});

test('an input that is replaced is kept, whatever the case of its name', (t) => {
  const here = prepare(t);
  here.write('sudoku.txt', asLines(PUZZLE));
  here.output('-s sudoku.txt');
  here.output('--rate sudoku.txt -o SUDOKU.TXT');
  assert.equal(here.read('sudoku.old.txt'), asLines(PUZZLE));
  assert.equal(here.read('sudoku.old-2.txt'), crlf(asGrids(SOLUTION)));
});

test('a key is written beside its puzzles, but never over them', (t) => {
  const here = prepare(t);
  failed(here.run('-n 1 -o a.txt --solutions A.TXT'), /would both go to/);
  here.output('-n 2 --solutions key.txt');
  here.output('--check key.txt --puzzles sudoku.txt');
  assert.deepEqual(here.list(), ['key.txt', 'sudoku.txt']);
});

test('puzzles and their key change together or not at all', async (t) => {
  const empty = () => new Workspace(t, { command, env: WINE_ENV });
  await checkRacingPairs(empty(), 8);
  await checkFailedPair(empty(), 'puzzles');
  await checkFailedPair(empty(), 'key');
});

test('a puzzle from a pipe is answered while the pipe is open', async (t) => {
  const { child, feed, ended } = prepare(t).start('-s - -o - --format line');
  await feed(asGrids(PUZZLE));
  assert.equal(String(await once(child.stdout, 'data')), `${SOLUTION}\r\n`);
  child.stdin.end();
  assert.equal((await ended).status, 0);
});

test('a target held open by another program gets a clear error', (t) => {
  const here = prepare(t);
  here.write('hold.bat', `@Z:${command[1].replaceAll('/', '\\')} -c 1 < sudoku.txt\r\n`);
  failed(here.execute('wine', ['cmd', '/c', 'hold.bat']), /open in another program/);
  assert.deepEqual([here.read(), here.list()], [OLD, ['hold.bat', 'sudoku.txt']]);
});

test('mistakes and bad input leave the old file and no litter', (t) => {
  const here = prepare(t);
  failed(here.run('-c abc'), /-c: expected/);
  failed(here.run('/c 1'), /unexpected argument '\/c'/);
  failed(here.run('-c 1 -o .'), /it is a folder/);
  failed(here.run('-c 1 -o missing\\a.txt'), /its folder does not exist/);
  failed(here.run('-s -', { input: asLines(PUZZLE, PUZZLE.slice(1)) }), /80 cells/);
  here.output('-c 1 -o NUL');
  assert.deepEqual([here.read(), here.list()], [OLD, ['sudoku.txt']]);
});

test('a run killed in mid-write leaves the old file and no litter', async (t) => {
  const here = prepare(t);
  const { child, feed, ended } = here.start('-s -');
  await feed(asLines(PUZZLE).repeat(40000));
  assert.equal(here.list().length, 2);
  child.kill('SIGKILL');
  await ended;
  here.output('--version'); // by its end, Wine has closed the files of the killed run
  assert.deepEqual([here.read(), here.list()], [OLD, ['sudoku.txt']]);
});

test('on Chinese Windows captured messages are in code page 936, and data is UTF-8', (t) => {
  const here = prepare(t);
  // Wine takes its code page from the locale.
  fs.mkdirSync(here.path('locales'));
  here.execute('localedef', ['-i', 'zh_CN', '-f', 'UTF-8', 'locales/zh_CN.UTF-8']);
  const env = { LOCPATH: here.path('locales'), LC_ALL: 'zh_CN.UTF-8' };
  const captured = (args) => here.run(`${args} --lang zh`, { env, encoding: 'buffer' });
  const fromGbk = (bytes) => new TextDecoder('gbk').decode(bytes);
  fs.mkdirSync(here.path('张三'));
  here.write('张三/sudoku.txt', asGrids(SOLUTION));
  assert.match(fromGbk(captured('-s 没有.txt').stderr), /无法读取“没有.txt”：文件不存在/);
  assert.match(fromGbk(captured('--help').stdout), /^数独/);
  assert.match(fromGbk(captured('--check 张三/sudoku.txt').stdout), /^通过/);
  assert.match(captured('--check 张三').stdout.toString(), /\n张三\\sudoku.txt,passed,/);
});

test('--check expands the wildcards that cmd and PowerShell leave alone', (t) => {
  const here = prepare(t);
  for (const name of ['ann', 'bo', '张三', '.git'])
    fs.mkdirSync(here.path(`class/${name}`), { recursive: true });
  for (const name of ['ann', '张三']) here.write(`class/${name}/sudoku.txt`, asGrids(SOLUTION));
  const students = ({ stdout }) => stdout.match(/(?<=^class.)[^\\/]+(?=.sudoku.txt,)/gm);
  for (const pattern of ['class/*', 'class\\*', 'cl?ss\\*\\sudoku.txt']) {
    assert.deepEqual(students(here.run(['--check', pattern])), ['ann', 'bo', '张三'], pattern);
  }
  here.write('mark.bat', `@Z:${command[1].replaceAll('/', '\\')} --check class\\* > marks.csv\r\n`);
  here.execute('wine', ['cmd', '/c', 'mark.bat']);
  assert.match(here.read('marks.csv'), /^\ufefffile,[^]*\nclass\\bo\\sudoku.txt,failed,/);
  failed(here.run('--check nobody/*'), /cannot read 'nobody\/\*'/);
});
