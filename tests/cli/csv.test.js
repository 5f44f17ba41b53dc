import assert from 'node:assert/strict';
import { test } from 'node:test';

import {
  asLines,
  blanksOf,
  CLASHING,
  linesOf,
  PUZZLE,
  SOLUTION,
  TWO_WAYS,
} from './support/grids.js';
import { assertSameText, Workspace } from './support/workspace.js';

/** RFC 4180, for fields without line breaks. */
function rowsOf(text) {
  const fields = (line) =>
    [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,"]*)),/gy)].map(
      ([, quoted, plain]) => plain ?? quoted.replaceAll('""', '"'),
    );
  const [heading, ...rows] = linesOf(text).map(fields);
  for (const row of rows) assert.equal(row.length, heading.length);
  return rows.map((row) => Object.fromEntries(heading.map((name, k) => [name, row[k]])));
}

const objectsOf = (text) => linesOf(text).map((line) => JSON.parse(line));

test('-n gives in one pass what -s and --rate say of its puzzles', (t) => {
  const here = new Workspace(t);
  here.output('-n 40 --seed 5 --format csv -o set.csv --solutions key.csv --threads 2');
  const puzzles = linesOf(here.output('-n 40 --seed 5 --format line -o -'));
  const input = asLines(...puzzles);
  const solutions = linesOf(here.output('-s - --format line -o -', { input }));
  const ratings = objectsOf(here.output('--rate - --format json', { input }));
  const expected = ratings.map(({ puzzle, rating, lowerBound, level, technique }, k) => ({
    puzzle,
    solution: solutions[k],
    givens: String(81 - blanksOf(puzzle)),
    rating: rating.toFixed(1) + (lowerBound ? '+' : ''),
    level,
    technique,
  }));
  assert.deepEqual(rowsOf(here.read('set.csv')), expected);
  assert.equal(here.output('--convert set.csv --format line'), input);
  assert.equal(here.output('-s set.csv --format csv -o -'), here.read('key.csv'));
  here.output('--check key.csv --puzzles set.csv');
});

test('a file has one heading however it was made, and joined parts read back', (t) => {
  const here = new Workspace(t);
  const lines = here.output('-c 3000 --seed 1 --format line -o -');
  const part = (args) => here.output(`-c ${args} --seed 1 --format csv -o - --threads 2`);
  here.output('-c 3000 --seed 1 --format csv');
  assertSameText(here.read(), `grid\n${lines}`);
  const input = part('1500') + part('1500 --skip 1500');
  assertSameText(here.output('--convert - --format csv', { input }), `puzzle\n${lines}`);
});

test('every command that reads puzzles writes a table that reads back', (t) => {
  const here = new Workspace(t);
  const input = asLines(PUZZLE, CLASHING, TWO_WAYS);
  const table = (args) => here.run(`${args} - --format csv -o -`, { input }).stdout;
  const after = (args) => rowsOf(table(args)).map((row) => Object.values(row).slice(1).join());
  assert.deepEqual(after('-s').slice(0, 2), [SOLUTION, '']);
  assert.deepEqual(after('--limit 2 --count'), ['1,false', '0,false', '2,true']);
  assert.deepEqual(after('--lang zh --rate'), [
    '1.2,easy,hidden-single,one',
    ',,,clash',
    ',,,several',
  ]);
  for (const command of ['-s', '--count', '--rate', '--convert']) {
    assert.equal(here.output('--convert - --format line', { input: table(command) }), input);
  }

  const [{ steps }] = objectsOf(here.output('--explain - --format json', { input }));
  const rows = rowsOf(table('--explain'));
  assert.deepEqual(
    rows.slice(0, -2).map(({ technique, sentence }) => ({ technique, sentence })),
    steps.map(({ technique, sentence }) => ({ technique, sentence })),
  );
  assert.match(rows[0].placements, /^r\dc\d=\d$/);
  assert.match(rows.at(-2).sentence, /^The givens clash: .*, in row 1\.$/);
});
