import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Workspace } from './support/workspace.js';

const CLASSIC = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const KINDS = [
  '--size 4',
  '--size 6 --rules jigsaw',
  '--rules killer',
  '--size 8',
  '--rules diagonal,windoku',
  '--size 12',
  '--size 6 --rules killer,diagonal',
];

const linesOf = (text) => text.trimEnd().split('\n');
const recordsOf = (text) => linesOf(text).map((line) => JSON.parse(line));

/** Two puzzles of each kind, with a classic one after each two. */
function writeMix(here) {
  const made = KINDS.map((kind) => here.output(`-n 2 ${kind} -m easy --seed 3 --format line -o -`));
  here.write('mix.txt', made.map((two) => `${two}${CLASSIC}\n`).join(''));
  return linesOf(here.read('mix.txt')).map((line) => line.split(':').at(-1));
}

test('a mixed file keeps its order through every command, and the answers pass', (t) => {
  const here = new Workspace(t);
  const cells = writeMix(here);
  for (const command of ['-s', '--count', '--rate', '--hint', '--explain', '--list', '--convert']) {
    const text = here.output(`${command} mix.txt --format json -o - --threads 3`);
    const puzzles = recordsOf(text).map(({ puzzle }) => puzzle.split(':').at(-1));
    assert.deepEqual(puzzles, cells, command);
  }
  assert.ok(
    recordsOf(here.output('--count mix.txt --format json')).every(({ count }) => count === 1),
  );
  for (const format of ['grid', 'line', 'json', 'csv']) {
    here.output(`--convert mix.txt --format ${format} -o again.txt`);
    assert.equal(
      here.output('--convert again.txt --format line'),
      here.output('--convert mix.txt --format line'),
    );
    here.output(`-s mix.txt --format ${format} -o answers.txt`);
    assert.match(here.output('--check answers.txt --puzzles mix.txt'), /^passed: 21 grids/m);
    assert.match(here.output('--check answers.txt --puzzles again.txt'), /^passed: 21 grids/m);
  }
  here.output('--minimal mix.txt -o minimal.txt');
  assert.equal(
    here.output('-s minimal.txt --format line -o -'),
    here.output('-s mix.txt --format line -o -'),
  );
});

test('an answer is judged by the rules of its puzzle', (t) => {
  const here = new Workspace(t);
  here.write('answer.txt', '1234341221434321\n');
  const faultFor = (puzzle) => {
    here.write('puzzle.txt', puzzle);
    const { status, stdout } = here.run('--check answer.txt --puzzles puzzle.txt');
    assert.equal(status, 1);
    return stdout;
  };
  const blanks = '.'.repeat(16);
  assert.match(
    faultFor(`4x4+killer=4A1A2:${blanks}`),
    /cage at r1c1 of grid 1 adds up to 3, expected 4/,
  );
  assert.match(
    faultFor(`4x4+diagonal:${blanks}`),
    /has two \ds, at r\dc\d and r\dc\d, which its rules/,
  );
  assert.match(faultFor(`4x4:2${blanks.slice(1)}`), /r1c1 is 1, but the given is 2/);
  assert.match(faultFor(CLASSIC), /grid 1 is 4x4, expected 9x9/);
  assert.equal(here.run('--check answer.txt').status, 0);
  assert.equal(here.run('--check answer.txt --rules diagonal').status, 1);
  here.write('twice.txt', here.read('answer.txt').repeat(2));
  assert.match(here.run('--check twice.txt').stdout, /grid 2 repeats grid 1/);
});

test('what is for classic Sudoku only says so, and writes nothing', (t) => {
  const here = new Workspace(t);
  here.write('two.txt', `${CLASSIC}\ndiagonal:${CLASSIC}\n`);
  here.write('one.txt', CLASSIC);
  for (const [args, name] of [
    ['--canonical two.txt', '--canonical'],
    ['--convert two.txt --distinct', '--distinct'],
    ['--convert one.txt --without two.txt', '--without'],
    ['--convert two.txt --format hodoku', '--format hodoku'],
    ['--rate two.txt --ed', '--ed'],
    ['-c 1 --size 6 --method uniform', '--method'],
    ['-n 1 --rules killer --rating 2~3', '--rating'],
  ]) {
    const { status, stderr } = here.run(`${args} -o out.txt`);
    assert.equal(status, 2, args);
    assert.ok(stderr.includes(`${name} is for classic 9x9 Sudoku only`), stderr);
    assert.doesNotMatch(stderr, /kept/);
  }
  assert.deepEqual(here.list(), ['one.txt', 'two.txt']);
});

test('a request that cannot be met is refused with the cause', (t) => {
  const here = new Workspace(t);
  for (const [args, cause] of [
    ['-c 289 --size 4', /only 288 such grids exist/],
    ['-n 1 --size 4 -m diabolical', /no 4x4 puzzle with these rules is harder than/],
    ['-n 1 --size 7', /expected 4, 6, 8, 9, 10, 12, 16 or 25, not '7'/],
    ['-n 1 --rules thermo', /expected one of diagonal, windoku, jigsaw, killer, not 'thermo'/],
    ['-n 1 --size 6 --rules windoku', /not 6x6/],
    ['-c 1 --rules killer', /cages belong to a puzzle/],
    ['-n 1 --size 4 -r 40~50', /expected a range within/],
    ['-n 1 --rules windoku --format solo', /Solo cannot hold puzzle 1/],
  ]) {
    const { status, stderr } = here.run(args);
    assert.equal(status, 2, args);
    assert.match(stderr, cause);
  }
  here.output('-c 288 --size 4');
  assert.match(here.output('--check sudoku.txt --strict'), /^passed: 288 grids/);
});

test('levels take turns, share no solution, and are the same however the job is cut', (t) => {
  const here = new Workspace(t);
  for (const kind of ['--size 9', '--size 8']) {
    const make = (args) => here.output(`${args} ${kind} -m easy,hard --seed 5 --format csv -o -`);
    const rows = linesOf(make('-n 12 --threads 1')).slice(1);
    const columns = rows.map((row) => row.split(','));
    assert.deepEqual(
      columns.map((row) => row.at(-2)),
      Array(6).fill(['easy', 'hard']).flat(),
    );
    assert.equal(new Set(columns.map((row) => row[1])).size, 12);
    assert.deepEqual(linesOf(make('-n 7 --skip 5 --threads 3')).slice(1), rows.slice(5));
  }
  for (const line of linesOf(here.output('-n 5 -m beginner --format line -o -'))) {
    assert.ok(line.replaceAll('.', '').length >= 36);
  }
});

test('a list goes on past its parts, in order, and says where it stops', (t) => {
  const here = new Workspace(t);
  here.write('empty.txt', `4x4:${'.'.repeat(16)}\n6x6:${'.'.repeat(36)}\n${CLASSIC}\n`);
  const text = here.output('--list empty.txt --limit 130000');
  const lists = text
    .split(/^# puzzle .*\n/m)
    .slice(1)
    .map(linesOf);
  assert.deepEqual(
    lists.map((list) => list.pop()),
    ['# solutions: 288', '# solutions: 130000+', '# solutions: 1'],
  );
  for (const list of lists) assert.ok(list.every((line, k) => k === 0 || list[k - 1] < line));
  // Of the solutions with one first row, none is left out where a part ends.
  const row = lists[1][113_000].slice(0, 12);
  here.write('row.txt', `6x6:${row.padEnd(36, '.')}`);
  const { count } = JSON.parse(here.output('--count row.txt --limit 99999 --format json'));
  assert.equal(lists[1].filter((line) => line.startsWith(row)).length, count);
});

test('a lone puzzle gets its cause and its corrections', (t) => {
  const here = new Workspace(t);
  const killer = here.output('-n 1 --rules killer -m easy --seed 1 --format line -o -');
  const [, sum] = killer.match(/killer=(\d+)/);
  here.write('typo.txt', killer.replace(`=${sum}`, `=${Number(sum) + (sum > 5 ? -1 : 1)}`));
  const { status, stderr } = here.run('-s typo.txt -o -');
  assert.equal(status, 1);
  assert.ok(stderr.includes(`make the sum of the cage at r1c1 ${sum}`), stderr);
  assert.equal(here.output(['--count', killer.trim()]), `${killer.trim()}\t1\n`);
});

test("Solo's ids go in and out", (t) => {
  const here = new Workspace(t);
  for (const kind of ['--size 9', '--size 6 --rules jigsaw,diagonal', '--rules killer']) {
    const make = (format) => here.output(`-n 2 ${kind} -m easy --seed 1 --format ${format} -o -`);
    here.write('ids.txt', make('solo'));
    assert.equal(here.output('--convert ids.txt --format line'), make('line'));
    assert.equal(here.output('--convert ids.txt --format solo'), here.read('ids.txt'));
  }
});
