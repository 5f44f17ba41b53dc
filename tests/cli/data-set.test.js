import assert from 'node:assert/strict';
import { test } from 'node:test';

import {
  asLines,
  blanksOf,
  CLASHING,
  EMPTY,
  gridsOf,
  IMPOSSIBLE,
  isSolved,
  linesOf,
  PUZZLE,
  SOLUTION,
  solves,
  TWO_WAYS,
} from './support/grids.js';
import { assertSameText, failed, succeeded, Workspace } from './support/workspace.js';

/** Transposed, with the bands turned round and the digits renamed. */
function disguised(grid) {
  const cellAt = (_, k) => grid[(k % 9) * 9 + ((Math.floor(k / 9) + 3) % 9)];
  return [...grid]
    .map(cellAt)
    .join('')
    .replace(/\d/g, (digit) => String((Number(digit) % 9) + 1));
}

const made = (here, flags) => linesOf(here.output(`${flags} --format line -o -`));
const objectsOf = (text) => linesOf(text).map((line) => JSON.parse(line));
const run = (here, args, ...grids) => here.run(args, { input: asLines(...grids) });
const lines = (here, args, ...grids) => linesOf(succeeded(run(here, args, ...grids)));
/** PUZZLE with one more given. */
const RICHER = `534${PUZZLE.slice(3)}`;
const OTHER_WAY = SOLUTION.replace(/./g, (digit, k) => (TWO_WAYS[k] === '.' ? 4 - digit : digit));

test('--canonical gives disguises one form, and its columns read back as the form', (t) => {
  const here = new Workspace(t);
  const grids = [PUZZLE, SOLUTION, CLASHING, TWO_WAYS, EMPTY];
  const forms = lines(here, '--canonical -', ...grids);
  assert.equal(new Set(forms).size, grids.length);
  assert.match(forms[1], /^12345678945/);
  assert.deepEqual(lines(here, '--canonical -', ...grids.map(disguised)), forms);
  assert.deepEqual(objectsOf(run(here, '--canonical - --format json', PUZZLE).stdout), [
    { puzzle: forms[0], original: PUZZLE },
  ]);
  const table = lines(here, '--canonical - --format csv', PUZZLE);
  assert.deepEqual(table, ['puzzle,original', `${forms[0]},${PUZZLE}`]);
  assert.deepEqual(lines(here, '--convert - --format line', ...table), [forms[0]]);
});

test('--distinct keeps the first of each kind, on any number of threads, and counts', (t) => {
  const here = new Workspace(t);
  const puzzles = made(here, '-n 3000 --seed 1');
  here.write('in.txt', asLines(...puzzles.flatMap((p, k) => [p, disguised(puzzles[k >> 1])])));
  for (const threads of [1, 5]) {
    const result = here.run(`--convert in.txt --distinct --threads ${threads}`);
    assertSameText(succeeded(result), here.output('-n 3000 --seed 1 -o -'));
    assert.match(result.stderr, /an earlier one: 3,000\n.*kept: 3,000 of 6,000\n$/);
  }
  const shifted = made(here, '-c 500 --method shift');
  assert.deepEqual(lines(here, '--convert - --distinct --format line', ...shifted), [shifted[0]]);
});

test('--without drops what the other file has, and leaves repeats to --distinct', (t) => {
  const here = new Workspace(t);
  here.write('train.txt', asLines(disguised(PUZZLE)));
  const sift = (flags) =>
    run(here, `--convert - --without train.txt ${flags}`, PUZZLE, RICHER, RICHER);
  assert.equal(succeeded(sift('--format line')), asLines(RICHER, RICHER));
  const both = sift('--format line --distinct');
  assert.equal(succeeded(both), asLines(RICHER));
  assert.match(both.stderr, /in 'train\.txt': 1\n.*earlier one: 1\n.*kept: 1 of 3\n$/);
  assert.equal(succeeded(sift('--by-solution --format csv')), 'puzzle\n');
  assert.match(sift('--by-solution --lang zh').stderr, /3 道题中保留了 0 道/);
});

test('--by-solution compares other puzzles by their givens, and says so', (t) => {
  const here = new Workspace(t);
  const puzzles = [PUZZLE, TWO_WAYS, SOLUTION, IMPOSSIBLE, disguised(TWO_WAYS), disguised(RICHER)];
  const result = run(here, '--convert - --distinct --by-solution --format line', ...puzzles);
  assert.equal(succeeded(result), asLines(PUZZLE, TWO_WAYS, IMPOSSIBLE));
  assert.match(result.stderr, /compared by their givens.*: 3\n/);
});

test('puzzles that are candidates are never dropped for their givens', (t) => {
  const here = new Workspace(t);
  const records = [0b011, 0b110].map((first) => ({
    puzzle: EMPTY,
    marks: [first, ...Array(80).fill(511)],
    marksArePuzzle: true,
  }));
  const texts = records.map((record) => JSON.stringify(record));
  const result = run(here, '--convert - --distinct --format json', ...texts);
  assert.deepEqual(objectsOf(succeeded(result)), records);
  assert.match(result.stderr, /not compared.*: 2\n/);
  assert.match(run(here, '--canonical -', ...texts).stderr, /only givens are written: 2\n/);
  assert.match(lines(here, '--list - --limit 1', texts[1])[1], /^213456789/);
});

test('sifting refuses what would miss puzzles, and changes no file', (t) => {
  const here = new Workspace(t);
  here.write('a.txt', asLines(PUZZLE, PUZZLE));
  here.write('cut.txt', asLines(RICHER, PUZZLE.slice(1)));
  for (const [args, cause] of [
    ['--convert a.txt --without cut.txt -o out.txt', /^cut\.txt:2:/],
    ['--convert a.txt --without missing.txt -o out.txt', /missing\.txt/],
    ['--convert - --without -', /only one of the inputs can be standard input/],
    ['--convert a.txt --by-solution', /--by-solution needs --distinct or --without/],
    ['--convert a.txt --distinct --keep-places', /--keep-places cannot be used with --distinct/],
    ['--list a.txt --limit 0', /--limit: expected a whole number/],
  ]) {
    failed(here.run(args), cause);
  }
  assert.deepEqual(here.list(), ['a.txt', 'cut.txt']);
  assert.equal(here.read('a.txt'), asLines(PUZZLE, PUZZLE));
  assert.equal(here.run('--convert a.txt --without cut.txt --keep-going').status, 1);
});

test('the records that stay keep their other columns and members', (t) => {
  const here = new Workspace(t);
  const rows = ['id,puzzle,note', `1,${PUZZLE},"a, ""b"""`, `2,${PUZZLE},c`, `3,${RICHER},难`];
  here.write('set.csv', asLines(...rows));
  here.write('ban.txt', asLines(PUZZLE));
  here.output('--convert set.csv --distinct -o kept.csv');
  assert.equal(here.read('kept.csv'), asLines(rows[0], rows[1], rows[3]));
  here.output('--convert set.csv --without ban.txt -o kept.csv');
  assert.equal(here.read('kept.csv'), asLines(rows[0], rows[3]));
  assert.match(
    here.run('--convert set.csv --distinct -o kept.json').stderr,
    /rest of their row.*: 2;/,
  );

  const objects = [PUZZLE, PUZZLE, RICHER].map((puzzle, id) => ({ id, puzzle, tags: ['x', {}] }));
  here.write('set.json', JSON.stringify(objects, null, 2));
  here.output('--convert set.json --distinct -o kept.jsonl');
  assert.deepEqual(objectsOf(here.read('kept.jsonl')), [objects[0], objects[2]]);
});

test('--list stops by itself, and says so, unless it is told how far to go', (t) => {
  const here = new Workspace(t);
  const { status, stdout, stderr } = run(here, '--list -', EMPTY);
  assert.deepEqual([status, linesOf(stdout).at(-1)], [1, '# solutions: 1000+']);
  assert.match(stderr, /stop at 1,000 solutions.*--limit K or --no-limit/);
  assert.equal(lines(here, '--list - --limit 1200', EMPTY).at(-1), '# solutions: 1200+');
  const loose = PUZZLE.slice(0, 54).padEnd(81, '.');
  const count = lines(here, '--count - --limit 1000000', loose)[0].split('\t')[1];
  assert.ok(Number(count) > 1000);
  assert.equal(lines(here, '--list - --no-limit', loose).at(-1), `# solutions: ${count}`);
});

test('--minimal judges candidates alone by their candidates', (t) => {
  const here = new Workspace(t);
  // One of the four open cells may not take the other way's digit.
  const marks = Array.from(TWO_WAYS, (given) => (given === '.' ? 511 : 0));
  marks[32] -= 1 << (OTHER_WAY[32] - 1);
  const text = JSON.stringify({ puzzle: TWO_WAYS, marks, marksArePuzzle: true });
  const [written] = objectsOf(succeeded(run(here, '--minimal - --format json', text)));
  assert.equal(written.verdict, 'one');
  assert.deepEqual(lines(here, '--list -', written.puzzle).slice(1, -1), [SOLUTION]);
});

test('--minimal leaves no spare given, and writes other puzzles unchanged', (t) => {
  const here = new Workspace(t);
  const result = run(here, '--minimal -', PUZZLE, TWO_WAYS, SOLUTION, CLASHING);
  assert.equal(result.status, 1);
  assert.match(result.stderr, /written unchanged.*: 2 of 4\n/);
  const [fewer, several, dug, clashing] = gridsOf(result.stdout);
  assert.deepEqual([several, clashing], [TWO_WAYS, CLASHING]);
  assert.ok(new RegExp(fewer).test(PUZZLE) && blanksOf(fewer) > blanksOf(PUZZLE));
  for (const puzzle of [fewer, dug]) {
    assert.ok(solves(SOLUTION, puzzle));
    const erased = [...puzzle.matchAll(/\d/g)].map(
      ({ index }) => `${puzzle.slice(0, index)}.${puzzle.slice(index + 1)}`,
    );
    const counts = lines(here, '--count - --limit 2', puzzle, ...erased).map((l) => l.slice(82));
    assert.deepEqual(counts, ['1', ...erased.map(() => '2+')]);
  }
  assert.deepEqual(linesOf(run(here, '--minimal - --format csv', PUZZLE, TWO_WAYS).stdout), [
    'puzzle,original,verdict',
    `${fewer},${PUZZLE},one`,
    `${TWO_WAYS},${TWO_WAYS},several`,
  ]);
});

test('--list tells each solution its puzzle, and where a limit cut the list', (t) => {
  const here = new Workspace(t);
  const list = (flags) => lines(here, `--list - ${flags}`, TWO_WAYS, IMPOSSIBLE, PUZZLE);
  const rest = [`# puzzle 2: ${IMPOSSIBLE}`, '# solutions: 0', `# puzzle 3: ${PUZZLE}`];
  rest.push(SOLUTION, '# solutions: 1');
  const all = [`# puzzle 1: ${TWO_WAYS}`, SOLUTION, OTHER_WAY, '# solutions: 2', ...rest];
  assert.deepEqual(list(''), all);
  assert.deepEqual(list('--limit 2'), all);
  assert.deepEqual(list('--limit 1'), [all[0], SOLUTION, '# solutions: 1+', ...rest]);
  assert.match(run(here, '--list - --limit 1', TWO_WAYS, PUZZLE).stderr, /--limit lists: 1 of 2/);
  assert.deepEqual(list('--limit 1 --format csv'), [
    'puzzle,solution,number,stoppedAtLimit',
    `${TWO_WAYS},${SOLUTION},1,true`,
    `${IMPOSSIBLE},,,false`,
    `${PUZZLE},${SOLUTION},1,false`,
  ]);
  assert.deepEqual(objectsOf(asLines(...list('--format json'))).slice(1, 3), [
    { puzzle: TWO_WAYS, solution: OTHER_WAY, number: 2, stoppedAtLimit: false },
    { puzzle: IMPOSSIBLE, solution: null, number: null, stoppedAtLimit: false },
  ]);
  for (const format of ['line', 'grid']) {
    const back = lines(here, '--convert - --format line', ...list(`--format ${format}`));
    assert.deepEqual(back, [SOLUTION, OTHER_WAY, SOLUTION]);
  }
});

test('long lists are whole and ascending, on any number of threads', (t) => {
  const here = new Workspace(t);
  const open = made(here, '-n 40 --seed 2').map((puzzle) => puzzle.replace(/\d/, '.'));
  here.write('in.txt', asLines(...open.slice(0, 20), EMPTY, ...open.slice(20)));
  const text = here.output('--list in.txt --limit 60000 --threads 1');
  assertSameText(here.output('--list in.txt --limit 60000 --threads 4'), text);
  const counts = linesOf(here.output('--count in.txt --limit 60000'));
  const lists = text.split(/^# puzzle \d+: /m).slice(1);
  assert.equal(lists.length, 41);
  for (const [k, [puzzle, ...solutions]] of lists.map(linesOf).entries()) {
    const count = solutions.pop().replace('# solutions: ', '');
    assert.equal(`${puzzle}\t${count}`, counts[k]);
    assert.equal(solutions.length, parseInt(count));
    assert.ok(solutions.every((grid, n) => n === 0 || solutions[n - 1] < grid));
    assert.ok(solutions.every((grid, n) => n % 50 > 0 || solves(grid, puzzle)));
  }
  const table = linesOf(run(here, '--list - --limit 30000 --format csv', EMPTY).stdout);
  assert.equal(table.length, 30_001);
  assert.deepEqual(table.filter((row) => !row.endsWith('false')).slice(1), [table.at(-1)]);
});

test('--method uniform makes valid grids, nearly all of different kinds', (t) => {
  const here = new Workspace(t);
  const grids = made(here, '-c 3000 --method uniform --seed 5 --first 2');
  assert.ok(grids.every((grid) => isSolved(grid) && grid[0] === '2'));
  assert.deepEqual(made(here, '-c 1 --method uniform --seed 5 --first 2 --skip 2999'), [
    grids[2999],
  ]);
  assert.equal(new Set(lines(here, '--canonical -', ...grids)).size, 3000);
});

test('a range of ratings that the generator cannot reach is refused at once', (t) => {
  const here = new Workspace(t);
  failed(here.run('-n 10000 --rating 6.3~6.4'), /--rating: no technique/);
  failed(here.run('-n 10000 --rating 11~12'), /--rating: the generator cannot/);
});

test('threads that wait for a first rare puzzle go on once it is made, or end with it', (t) => {
  const here = new Workspace(t);
  const rare = (threads) => here.output(`-n 8 --seed 1 --rating 4.0~4.0 --threads ${threads} -o -`);
  assertSameText(rare(8), rare(1));
  failed(here.run('-n 10000 -r 20~20 --rating 9~12 --threads 8'), /gave up on puzzle 1 /);
});

test(
  'one long count shows its progress on a terminal',
  { skip: process.platform !== 'linux' },
  (t) => {
    const here = new Workspace(t);
    here.write('in.txt', asLines(PUZZLE, EMPTY));
    // Progress starts after half a second, and this count never ends.
    const shown = succeeded(
      here.shell(`script -qfec 'echo $$ > pid; exec sudoku --count in.txt --limit 9999999999999' shown > /dev/null &
      for _ in $(seq 600); do grep -qs 'so far' shown && break; sleep 0.1; done
      kill "$(cat pid)"; wait; cat shown`),
    );
    assert.match(shown, /\t1\r\npuzzle 2: [\d,]+ solutions so far/);
  },
);
