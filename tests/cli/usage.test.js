import assert from 'node:assert/strict';
import { test } from 'node:test';

import { asLines, PUZZLE } from './support/grids.js';
import { failed, OLD, succeeded, Workspace } from './support/workspace.js';

const HAN = /\p{Script=Han}/u;
const BAD_COUNTS = ['0', '-100', 'abc', '1000abc', 'abc1000', '1.5', '+5', '1e3', '0x10', '1,000'];

const MISTAKES = [
  ['', /no command/],
  ['--quiet', /no command/],
  ...['-c', '-n', '-s', '--count', '--rate', '--explain', '--convert', '--check'].map((flag) => [
    flag,
    new RegExp(`${flag} needs a value`),
  ]),
  ...BAD_COUNTS.map((count) => [`-c ${count}`, /-c: expected a whole number from 1 to 1,000,000/]),
  [['-c', ' 5'], /-c: expected/],
  [['-c', ''], /-c needs a value/],
  ['-c 1000001', /--no-limit allows more/],
  ['-c 10000000', /--no-limit allows more/],
  ['-c 18446744073709551617', /not '18446744073709551617'$/],
  ['-c 2903041 --method shift --no-limit', /1 to 2,903,040/],
  ['-c 2 --method shift --skip 2903039', /--skip: .* only 2,903,040/],
  ['-c 2 --skip 18446744073709551615', /--skip: expected/],
  ['-c -c 1', /-c needs a value/],
  ['-c 1 -c 2', /-c is given more than once/],
  ['-c 5 6', /unexpected argument '6'/],
  ['-abc 1', /unknown option '-abc'/],
  ['-c 1 --frobnicate', /unknown option '--frobnicate'/],
  ['-c 1 -o --quiet', /-o needs a value/],
  ['-c 1 --quiet=no', /--quiet takes no value/],
  ['-s missing.txt', /cannot read 'missing.txt': no such file/],
  ['-s .', /it is a folder/],
  ['--check in.txt --puzzles missing.txt', /cannot read 'missing.txt'/],
  ['--check - --puzzles -', /only one of/],
  ['-c 1 --method best', /--method: expected one of random, fill, shift/],
  ['-c 1 --first 0', /--first: .* 1 to 9/],
  ['-c 1 --first 10', /--first: .* 1 to 9/],
  ['-c 1 --first 1 --student-id 12', /--first cannot be used with --student-id/],
  ['-c 1 --student-id 7', /--student-id: .* two digits/],
  ['-c 1 --student-id 112x', /--student-id: .* two digits/],
  ['-c 1 --seed -1', /--seed: expected/],
  ['-c 1 --seed 18446744073709551616', /--seed: expected/],
  ['-c 1 --threads 0', /--threads: expected/],
  ['-c 1 --format xml', /--format: expected/],
  ['-c 1 --newline cr', /--newline: expected/],
  ['-c 1 --lang fr', /--lang: expected/],
  ['-s in.txt --solver best', /--solver: expected/],
  ['--count in.txt --limit 0', /--limit: expected/],
  ['--check in.txt --expect x', /--expect: expected/],
  ['--check in.txt --newline cr', /--newline: expected/],
  ['-n 0', /-n: .* 1 to 10,000/],
  ['-n 10001', /--no-limit allows more/],
  ['-n 1 -m 4', /-m: expected/],
  ['-n 1 -m 0', /-m: expected/],
  ['-n 1 -m 1 -r 20~30', /-m cannot be used with -r/],
  ['-n 1 -m 1 --rating 2~3', /-m cannot be used with --rating/],
  ['-n 1 -r 40~30', /-r: the lower end must come first/],
  ...['19~30', '20~56', '19', '20~', '~30', '-30', '20~30~40', '20.5~30'].map((range) => [
    `-n 1 -r ${range}`,
    /-r: expected a range within 20~55/,
  ]),
  ['-n 1 --rating 2.55~3', /--rating: expected/],
  ['-n 1 --rating 0.1~0.5', /--rating: no technique/],
  ['-n 1 -r 22~23 --symmetry rotate90', /-r: no number of blanks/],
  ['-n 1 --symmetry spiral', /--symmetry: expected/],
  ['-m 1', /no command/],
  ['-c 1 -s in.txt', /-s cannot be used with -c/],
  ['-c 1 -n 1', /-n cannot be used with -c/],
  ['-c 1 -m 1', /-m cannot be used with -c/],
  ['-c 1 --keep-going', /--keep-going cannot be used with -c/],
  ['-n 1 --first 1', /--first cannot be used with -n/],
  ['-s in.txt --seed 1', /--seed cannot be used with -s/],
  ['--rate in.txt --limit 2', /--limit cannot be used with --rate/],
  ['--rate in.txt --format grid', /--format: expected one of line, json, csv, not 'grid'/],
  ['--hint in.txt --format hodoku', /--format: expected one of line, json, csv, not/],
  ['--check in.txt --format line', /--format: expected one of json, csv, not 'line'/],
  [
    '--convert in.txt --format xml',
    /one of grid, line, json, csv, hodoku, forum, svg, solo, html, not/,
  ],
  ['-s in.txt --no-limit', /--no-limit cannot be used with -s/],
  [['-c', '\x1b[2J\n'], /not '\\x1B\[2J\\x0A'/],
];

test('a wrong argument gets one line, a hint and status 2, and changes nothing', (t) => {
  const here = new Workspace(t);
  here.write('sudoku.txt', OLD);
  here.write('in.txt', asLines(PUZZLE));
  for (const [args, cause] of MISTAKES) {
    const { status, stdout, stderr } = here.run(args);
    const [line, hint, ...rest] = stderr.split('\n');
    assert.match(line, cause, `sudoku ${args} said: ${line}`);
    assert.match(hint, /^Usage: .*--help/);
    assert.deepEqual([status, stdout, rest], [2, '', ['']], `sudoku ${args}`);
    assert.match(here.run(args, { env: { LC_ALL: 'zh_CN' } }).stderr.split('\n')[0], HAN);
  }
  assert.equal(here.read(), OLD);
  assert.deepEqual(here.list(), ['in.txt', 'sudoku.txt']);
});

test('--lang beats the locale, whose variables count in the usual order', (t) => {
  const here = new Workspace(t, { env: { LC_ALL: '', LC_MESSAGES: '', LANG: '' } });
  const isChinese = (args, env) => HAN.test(here.run(args, { env }).stderr);
  assert.ok(!isChinese('-c 0', {}));
  assert.ok(isChinese('--lang zh -c', {}));
  assert.ok(isChinese('-c 0', { LANG: 'zh_CN.UTF-8' }));
  assert.ok(!isChinese('-c 0', { LANG: 'zh_CN.UTF-8', LC_MESSAGES: 'en_GB' }));
  assert.ok(!isChinese('-c 0 --lang en', { LC_ALL: 'zh_TW' }));
});

test('--version names the instruction set in use', (t) => {
  const here = new Workspace(t);
  const using = (SUDOKU_KERNEL) => here.run('--version', { env: { SUDOKU_KERNEL } });
  assert.match(succeeded(using('')), /^sudoku \d+\.\d+\.\d+ \((plain|sse2|avx2|avx512|neon)\)\n$/);
  assert.match(succeeded(using('plain')), /\(plain\)/);
  failed(using('mmx'), /'mmx' is not usable here/);
});
