import assert from 'node:assert/strict';
import { test } from 'node:test';

import { asLines, CLASHING, linesOf, PUZZLE, SOLUTION } from './support/grids.js';
import { Workspace } from './support/workspace.js';

/** Arto Inkala's "world's hardest Sudoku", published as ED=10.7/10.7/9.7. */
const HARDEST = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const NESTED = '...3.....7..8.26.9.2...7....826.973.3..7...989...832.62.9...8...4..3.....5..76...';

test('--rate is exact, and --ed writes it as the forums do', (t) => {
  const here = new Workspace(t);
  const input = asLines(HARDEST, PUZZLE, SOLUTION, CLASHING);
  assert.deepEqual(linesOf(here.output('--rate - --ed --quiet', { input })), [
    `${HARDEST} ED=10.7/10.7/9.7`,
    `${PUZZLE} ED=1.2/1.2/1.2`,
    `${SOLUTION} ED=0.0/0.0/0.0`,
    `${CLASHING} - givens clash`,
  ]);
  assert.deepEqual(linesOf(here.output('--rate - --ed --format csv', { input: NESTED })), [
    'puzzle,rating,level,technique,verdict,ep,ed',
    `${NESTED},10.3,diabolical,nested-chains,one,1.2,1.2`,
  ]);
  const { rating, lowerBound, ep, ed } = JSON.parse(
    here.output('--rate - --format json', { input: NESTED }),
  );
  assert.deepEqual([rating, lowerBound, ep, ed], [10.3, false, 1.2, 1.2]);
});

test('--quick gives a lower bound, and says what it did not reach', (t) => {
  const here = new Workspace(t);
  const output = (flags) => here.output(`${flags} --quick`, { input: HARDEST });
  assert.deepEqual(linesOf(output('--rate -')), [`${HARDEST}\t9.0+\tBeyond Dynamic Chains`]);
  assert.deepEqual(linesOf(output('--rate - --ed')), [`${HARDEST} ED=9.0+/9.0+/9.0+`]);
  const { lowerBound, ep, ed } = JSON.parse(output('--rate - --format json'));
  assert.deepEqual([lowerBound, ep, ed], [true, null, null]);
  for (const ladder of ['se', 'player']) {
    assert.match(output(`--explain - --techniques ${ladder}`), /taken from the solution/);
  }
});

test('--explain takes no digit from the solution, and indents inner steps', (t) => {
  const here = new Workspace(t);
  for (const ladder of ['se', 'player']) {
    const text = here.output(`--explain - --techniques ${ladder}`, { input: NESTED });
    assert.doesNotMatch(text, /from the solution/);
    assert.match(text, /\(by inner step 1\)/);
    assert.match(text, /^ {4}Inner step \d+, [\w -]+, with .+ ruled out: .+\r?\n {8}Suppose /m);
  }
  const chinese = here.output('--explain - --lang zh', { input: NESTED });
  assert.match(chinese, /^ {4}内层步骤 1，/m);
  assert.doesNotMatch(chinese, /[{}]|inner/i);
});

test('in JSON, each inner step gives the claims that name it, from their premises', (t) => {
  const json = new Workspace(t).output('--explain - --format json', { input: NESTED });
  const nested = JSON.parse(json).steps.filter((step) => step.inner);
  assert.ok(nested.length > 0);
  const named = ({ cell, cells: [first] = [cell], digit }) => `${first}:${digit}`;
  for (const { cases, inner } of nested) {
    const used = new Set();
    for (const [number, { claims }] of cases.entries()) {
      for (const claim of claims.filter((each) => 'inner' in each)) {
        const { case: within, gone, step } = inner[claim.inner];
        used.add(claim.inner);
        assert.equal(within, number);
        assert.deepEqual(
          gone.map(named),
          claim.from.map((at) => named(claims[at])),
        );
        const displaced = step.placements.some(({ cell }) => cell === claim.cells[0]);
        assert.ok(displaced || step.removals.map(named).includes(named(claim)));
      }
    }
    assert.equal(used.size, inner.length);
  }
});
