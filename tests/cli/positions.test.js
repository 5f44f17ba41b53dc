import assert from 'node:assert/strict';
import { test } from 'node:test';

import { asGrids, asLines, EMPTY, PUZZLE, SOLUTION } from './support/grids.js';
import { Workspace } from './support/workspace.js';

test("a player's entries and marks read back, and are never lost in silence", (t) => {
  const here = new Workspace(t);
  const marks = Array.from(EMPTY, (_, cell) => (cell === 3 ? 0b10 : 0));
  const game = asLines(JSON.stringify({ puzzle: PUZZLE, entries: '..1'.padEnd(81, '.'), marks }));
  here.write('game.json', game);
  assert.equal(here.output('--convert game.json --format json'), game);
  assert.equal(here.output('-s game.json -o -'), asGrids(SOLUTION));

  const { stdout, stderr } = here.run('--convert game.json --format line');
  assert.equal(stdout, asLines(PUZZLE));
  assert.match(stderr, /without their entries and pencil marks: 1/);

  here.output('--convert game.json -o game.json');
  assert.equal(here.read('game.json'), game);
});

test('a line that might be a puzzle is not destroyed by converting its file in place', (t) => {
  const here = new Workspace(t);
  const text = asLines(`# ${[...PUZZLE].reverse().join('')}`, PUZZLE);
  here.write('in.txt', text);
  assert.match(here.run('--convert in.txt').stderr, /^in.txt:1:\d+: warning/);
  here.output('--convert in.txt -o in.txt --quiet');
  assert.equal(here.read('in.old.txt'), text);
});
