// Faulty records that keep their places, and pipes.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { asGrids, asLines, EMPTY, linesOf, PUZZLE, SOLUTION } from './support/grids.js';
import { assertSameText, Workspace } from './support/workspace.js';

const CUT = PUZZLE.slice(1);

test('--keep-places leaves a gap for each faulty record, first and last too', (t) => {
  const here = new Workspace(t);
  const input = asLines(CUT, PUZZLE, CUT, CUT, PUZZLE, CUT);
  const written = (args) => {
    const { status, stdout } = here.run(`${args} - -o - --keep-places`, { input });
    assert.equal(status, 1, args);
    return stdout;
  };
  const pattern = (gap, answer) => [gap, answer, gap, gap, answer, gap];
  assert.equal(written('-s'), asGrids(...pattern(EMPTY, SOLUTION)));
  assert.equal(written('--format line --convert'), asLines(...pattern(EMPTY, PUZZLE)));
  assert.equal(written('--count'), asLines(...pattern('-\t-', `${PUZZLE}\t1`)));
  assert.deepEqual(linesOf(written('--rate')).at(0), '-\t-\t-');
  assert.match(written('--explain'), /^-\n\n53[^]*\n\n-\n\n-\n\n53[^]*\n\n-\n$/);
  assert.equal(
    written('--format csv -s'),
    asLines('puzzle,solution', ...pattern('-,-', `${PUZZLE},${SOLUTION}`)),
  );
  for (const command of ['-s', '--count', '--rate', '--explain', '--convert']) {
    const records = linesOf(written(`--format json ${command}`)).map((line) => JSON.parse(line));
    assert.deepEqual(
      records.map(({ puzzle }) => puzzle),
      pattern(null, PUZZLE),
    );
  }
});

test('answer k stays with puzzle k across batches and threads', (t) => {
  const here = new Workspace(t);
  const grids = linesOf(here.output('-c 20000 --seed 1 --format line -o -'));
  const isFaulty = (k) => k % 1024 === 1023 || k % 997 === 0 || (k > 5000 && k < 8000);
  here.write(
    'in.txt',
    asLines(...grids.map((grid, k) => (isFaulty(k) ? '' : '.') + grid.slice(1))),
  );
  const expected = asGrids(...grids.map((grid, k) => (isFaulty(k) ? EMPTY : grid)));
  for (const threads of [1, 3]) {
    assert.equal(here.run(`-s in.txt --keep-places --threads ${threads}`).status, 1);
    assertSameText(here.read(), expected);
  }
});

test('a program that sends whole puzzles and waits gets their answers', async (t) => {
  const messages = [
    [asLines(PUZZLE), 1],
    [asLines(PUZZLE).repeat(50), 50],
    [asLines(PUZZLE).repeat(1500), 1500],
    [asGrids(PUZZLE), 1],
    [asLines(...PUZZLE.match(/.{9}/g)), 1],
    [asLines(JSON.stringify({ puzzle: PUZZLE })), 1],
  ];
  for (const [message, count] of messages) {
    const { child, feed, ended } = new Workspace(t).start('-s - -o - --format line');
    const answers = child.stdout[Symbol.asyncIterator]();
    const expected = asLines(SOLUTION).repeat(count);
    for (let round = 0; round < 3; round++) {
      feed(message);
      let text = '';
      while (text.length < expected.length) text += (await answers.next()).value;
      assertSameText(text, expected);
    }
    child.stdin.end();
    assert.equal((await ended).status, 0);
  }
});
