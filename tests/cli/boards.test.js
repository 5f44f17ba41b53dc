import assert from 'node:assert/strict';
import { test } from 'node:test';

import { asLines, PUZZLE, SOLUTION } from './support/grids.js';
import { Workspace } from './support/workspace.js';

const BLANK = PUZZLE.indexOf('.');
const entries = [...PUZZLE].map((_, cell) => (cell === BLANK ? SOLUTION[cell] : '.')).join('');
/** Each blank has only its right digit left. */
const marks = [...PUZZLE].map((digit, cell) =>
  digit === '.' && cell !== BLANK ? 1 << (SOLUTION[cell] - 1) : 0,
);
const GAME = { puzzle: PUZZLE, entries, marks };
const input = `${JSON.stringify(GAME)}\n`;

for (const format of ['hodoku', 'forum']) {
  test(`--format ${format} reads back with its entries and marks`, (t) => {
    const here = new Workspace(t);
    const readBack = (text) => here.output('--convert - --format json', { input: text });
    for (const text of [input, `{"puzzle":"${PUZZLE}"}\n`, input + input]) {
      for (const newline of ['lf', 'crlf']) {
        const written = here.output(`--convert - --format ${format} --newline ${newline}`, {
          input: text,
        });
        assert.equal(readBack(written), readBack(text));
      }
    }
  });
}

test('the two layouts are those that HoDoKu and the forums use', (t) => {
  const here = new Workspace(t);
  const marks = Array(81).fill(0).fill(0b111111001, 80);
  const game = { puzzle: '5'.padEnd(81, '.'), entries: '.7'.padEnd(81, '.'), marks };
  const write = (format) =>
    here.output(`--convert - --format ${format}`, { input: JSON.stringify(game) });
  assert.equal(write('hodoku'), `:0000:x:5+7${'.'.repeat(79)}:299 399::\n`);
  const lines = write('forum').split('\n');
  assert.deepEqual(
    [0, 1, 4, 12, 13, 15].map((at) => lines[at]),
    ['*-----------*', '|5..|...|...|', '|---+---+---|', '*-----------*', '', '|57.|...|...|'],
  );
  assert.match(lines[29], /^\| 5 +7 +1234689 +\| 1234689 /);
  assert.match(lines[39], / 1456789 +\|$/);
});

test('a picture has each given, entry and mark in its cell', (t) => {
  const svg = new Workspace(t).output('--convert - --format svg', { input });
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"[^]*<\/svg>\n$/);
  const drawn = (kind) => {
    const grid = Array(81).fill('.');
    const [group] = svg.match(new RegExp(`<g class="${kind}".*`));
    for (const [, x, y, digit] of group.matchAll(/x="(\d+)" y="(\d+)"[^>]*>(\d)/g)) {
      grid[Math.floor(y / 100) * 9 + Math.floor(x / 100)] = digit;
    }
    return grid.join('');
  };
  const marked = marks.map((set, cell) => (set ? SOLUTION[cell] : '.')).join('');
  assert.deepEqual(['givens', 'entries', 'marks'].map(drawn), [PUZZLE, entries, marked]);
});

test('a picture is of one puzzle, and is for --convert alone', (t) => {
  const here = new Workspace(t);
  here.write('one.txt', asLines(PUZZLE));
  here.write('two.txt', asLines(PUZZLE, PUZZLE));
  for (const [command, cause] of [
    ['--convert two.txt --format svg', /one puzzle/],
    ['-s one.txt --format svg -o -', /--format/],
  ]) {
    const { status, stdout, stderr } = here.run(command);
    assert.deepEqual([status, stdout], [2, ''], command);
    assert.match(stderr, cause);
  }
});
