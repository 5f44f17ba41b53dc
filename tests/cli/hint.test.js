import assert from 'node:assert/strict';
import { test } from 'node:test';

import { asLines, linesOf, PUZZLE, SOLUTION, TWO_WAYS } from './support/grids.js';
import { failed, Workspace } from './support/workspace.js';

const SKYSCRAPER =
  '.......2.....59..1..4.125...7..9..3.....86..4.......7..21.4...33.65............6.';

const objectsOf = (text) => linesOf(text).map((line) => JSON.parse(line));
const only = (digit, cell) => `${'.'.repeat(cell)}${digit}`.padEnd(81, '.');
const positionText = (position) => `${JSON.stringify(position)}\n`;

function hintFor(here, position, flags = '') {
  const input = positionText(position);
  return objectsOf(here.output(`--hint - --format json ${flags}`, { input }))[0];
}

/** The position before the first step of a technique, with the marks that the walk has left. */
function positionBefore(here, puzzle, technique) {
  const input = asLines(puzzle);
  const [{ steps }] = objectsOf(
    here.output('--explain - --techniques player --format json', { input }),
  );
  const index = steps.findIndex((step) => step.technique === technique);
  const entries = Array(81).fill('.');
  const marks = [...puzzle].map((given) => (given === '.' ? 511 : 0));
  for (const { placements, removals } of steps.slice(0, index)) {
    for (const { cell, digit } of removals) marks[cell] &= ~(1 << (digit - 1));
    for (const { cell, digit } of placements) [entries[cell], marks[cell]] = [digit, 0];
  }
  return { position: { puzzle, entries: entries.join(''), marks }, step: steps[index] };
}

test('a hint from entries and marks is the step that the walk takes there', (t) => {
  const here = new Workspace(t);
  const { position, step } = positionBefore(here, SKYSCRAPER, 'skyscraper');
  assert.deepEqual(hintFor(here, position), { puzzle: SKYSCRAPER, steps: [step] });
  assert.equal(step.cases[0].claims.length, 4);

  const all = hintFor(here, position, '--all').steps;
  assert.deepEqual(all[0], step);
  assert.ok(all.some(({ technique }) => technique === 'aic'));
  const chains = hintFor(here, position, '--all --technique x-chain').steps;
  assert.deepEqual([...new Set(chains.map(({ technique }) => technique))], ['x-chain']);
  assert.deepEqual(hintFor(here, position, '--technique x-chain').steps, [chains[0]]);

  const input = positionText(position);
  assert.match(
    here.output('--hint -', { input }),
    /^1\. Skyscraper: .*\n {2}Lesson: .*\n {2}.*\n$/m,
  );
  assert.match(here.output('--hint - --lang zh', { input }), /^1\. 摩天楼：.*\n {2}要领：/m);
  assert.match(here.output('--hint - --format csv', { input }), /^[.\d]{81},1,skyscraper,/m);
});

test("a hint starts from a line of HoDoKu's library, whatever its technique's code", (t) => {
  const here = new Workspace(t);
  for (const code of ['0003', '0600-1', '03111']) {
    const input = `:${code}:4:${PUZZLE.replace('..', '.+6')}:113 213:::\n`;
    const [{ steps }] = objectsOf(
      here.output('--hint - --technique naked-single --all --format json', { input }),
    );
    assert.ok(
      steps.some(({ placements: [{ cell, digit }] }) => cell === 2 && digit === 4),
      code,
    );
  }
});

test('a wrong entry comes first, and a position with no step says why', (t) => {
  const here = new Workspace(t);
  const wrong = { puzzle: PUZZLE, entries: only(1, 2) };
  assert.deepEqual(hintFor(here, wrong, '--all --technique x-wing'), {
    puzzle: PUZZLE,
    steps: [],
    kind: 'wrong-entries',
    cells: [2],
  });
  assert.match(here.output('--hint -', { input: positionText(wrong) }), /entry in r1c3 is wrong/);
  assert.equal(hintFor(here, { puzzle: SOLUTION }).kind, 'solved');
  assert.equal(hintFor(here, { puzzle: TWO_WAYS }).verdict, 'several');
  const nearlyDone = { puzzle: `.${SOLUTION.slice(1)}` };
  assert.equal(hintFor(here, nearlyDone, '--technique x-wing').kind, 'no-step');
});

test('marks count unless they look like jottings', (t) => {
  const here = new Workspace(t);
  const marks = [...PUZZLE].map((given) => (given === '.' ? 511 : 0));
  marks[2] = 1; // the cell is 4
  const complete = hintFor(here, { puzzle: PUZZLE, marks });
  assert.deepEqual([complete.kind, complete.cells], ['wrong-marks', [2]]);
  assert.deepEqual(
    hintFor(here, { puzzle: PUZZLE, marks: marks.map((set, cell) => (cell === 3 ? 0 : set)) }),
    complete,
  );
  const sparse = hintFor(here, { puzzle: PUZZLE, marks: marks.map((set) => set % 511) });
  assert.deepEqual(sparse, { ...hintFor(here, { puzzle: PUZZLE }), sparseNotes: true });
  assert.deepEqual(hintFor(here, { puzzle: PUZZLE, marks }, '--notes partial'), sparse);
  const lone = { puzzle: PUZZLE, marks: marks.map((set) => set % 511) };
  assert.deepEqual(hintFor(here, lone, '--notes complete'), complete);
  failed(here.run('--hint - --notes some', { input: asLines(PUZZLE) }), /auto, complete/);
});

test('the two ladders give one rating, and the standard one is the default', (t) => {
  const here = new Workspace(t);
  const explain = (flags) => here.output(`--explain - ${flags}`, { input: asLines(SKYSCRAPER) });
  assert.equal(explain('--techniques se'), explain(''));
  assert.doesNotMatch(explain(''), /Skyscraper/);
  assert.equal(linesOf(explain('--techniques player'))[1], linesOf(explain(''))[1]);
});

test('--needs gives puzzles whose walk uses the technique, on any number of threads', (t) => {
  const here = new Workspace(t);
  for (const [id, flags] of [
    ['w-wing', ''],
    ['naked-pair', '-m diabolical'],
    ['x-wing', '--symmetry mirror -r 45~55'],
  ]) {
    const command = `-n 4 --needs ${id} ${flags} --seed 1 --format line -o -`;
    const input = here.output(`${command} --threads 1`);
    assert.equal(here.output(`${command} --threads 3`), input);
    const walks = objectsOf(
      here.output('--explain - --techniques player --format json', { input }),
    );
    assert.equal(
      walks.filter(({ steps }) => steps.some((step) => step.technique === id)).length,
      4,
    );
  }
  failed(here.run('-n 1 --needs aic -m medium'), /--needs: no puzzle this easy/);
});

test('--hardest gives puzzles that need the technique and nothing harder', (t) => {
  const here = new Workspace(t);
  const ladder = ['last-value', 'hidden-single', 'naked-single', 'pointing', 'claiming'];
  for (const [rung, id] of ladder.entries()) {
    const input = here.output(`-n 3 --hardest ${id} --seed 1 --format line -o -`);
    const walks = objectsOf(
      here.output('--explain - --techniques player --format json', { input }),
    );
    assert.equal(walks.length, 3);
    for (const { steps } of walks) {
      const rungs = steps.map(({ technique }) => ladder.indexOf(technique));
      assert.deepEqual([Math.max(...rungs), rungs.includes(-1)], [rung, false], id);
    }
  }
  failed(here.run('-n 1 --hardest aic -m medium'), /--hardest: no puzzle this easy/);
  failed(here.run('-n 1 --hardest aic --needs bug'), /cannot be used with/);
});

test('an unknown id lists the known ones', (t) => {
  const here = new Workspace(t);
  const known = /expected one of last-value, .*skyscraper, .*sue-de-coq, .*not 'tower'/;
  failed(here.run('--hint - --technique tower', { input: asLines(PUZZLE) }), known);
  failed(here.run('-n 1 --needs tower'), known);
});
