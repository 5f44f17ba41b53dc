// The drawing of every step of real walks, held to the step's own words.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { figureOf, keyOf } from '../../../web/ui/coach/figure/figure.js';
import { isShape, nextLink, openInner, startOf, stepAt } from '../../../web/ui/coach/focus.js';
import { PROGRAM } from '../../cli/support/workspace.js';

const HARDEST = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const run = (args, input) =>
  execFileSync(PROGRAM, `${args} --quiet`.split(' '), { input, maxBuffer: 1 << 28 }).toString();
const puzzles = `${run('-n 60 -m diabolical --seed 1 --format line -o -')}${HARDEST}\n`;
const steps = run('--explain - --techniques player --format json', puzzles)
  .split('\n')
  .filter(Boolean)
  .flatMap((line) => JSON.parse(line).steps)
  .map((step) => ({ ...step, marks: Array(81).fill(511) }));

function* focusesOf(outermost, start) {
  const step = stepAt(outermost, start);
  for (let focus = start; (focus = step.cases.length && nextLink(step, focus, 1));) yield focus;
  for (const index of step.cases.keys()) yield { ...start, case: index, link: null };
  for (const index of step.inner?.keys() ?? []) {
    yield* focusesOf(outermost, { ...openInner(outermost, start, index), link: null });
  }
}

/** What the words say of each candidate that a claim names alone. */
function saidBy(claims) {
  const said = new Map();
  for (const { text } of claims) {
    const [, row, column, not, digit] = text.match(/^(?:Suppose )?r(.)c(.) is (not )?(\d)/) ?? [];
    if (!digit) continue;
    const key = keyOf({ cell: 9 * (row - 1) + (column - 1), digit: Number(digit) });
    said.set(key, said.has(key) && said.get(key) !== !not ? 'both' : !not);
  }
  return said;
}

const TRUTH = { on: true, placed: true, off: false, removed: false, contradiction: 'both' };

test('each drawn candidate is as true as its own case says, at every link', () => {
  const seen = { severalCases: 0, contradictions: 0, inner: 0 };
  for (const outermost of steps) {
    for (const focus of focusesOf(outermost, { case: null, link: null })) {
      const step = stepAt(outermost, focus);
      const { claims, contradiction } = step.cases[focus.case];
      const shown = claims.slice(0, (focus.link ?? claims.length) + 1);
      const { looks, arrows } = figureOf(step, focus);
      for (const [key, truth] of saidBy(shown)) {
        assert.equal(TRUTH[looks.get(key)], truth, `${step.sentence} (${key})`);
      }
      for (const [key, look] of looks) {
        if (['removed', 'placed', 'gone'].includes(look)) continue;
        const claimed = ({ cells, digit }) => cells.some((cell) => keyOf({ cell, digit }) === key);
        assert.ok(shown.some(claimed), `${step.sentence} (${key} is of no claim)`);
      }
      if (focus.link !== null) {
        assert.equal(arrows.filter(({ faint }) => !faint).length, shown.at(-1).from.length);
      } else if (contradiction) {
        assert.equal(looks.get(keyOf(contradiction)), 'contradiction', step.sentence);
        seen.contradictions++;
      }
      seen.severalCases += step.cases.length > 1;
      seen.inner += Boolean(focus.within);
    }
  }
  assert.ok(Object.values(seen).every((count) => count > 10));
});

test('a pattern shows its fins and colours, and no truth', () => {
  const used = new Set();
  for (const step of steps.filter(isShape)) {
    for (const look of figureOf(step, startOf(step)).looks.values()) used.add(look);
  }
  const expected = ['fin', 'first-colour', 'key', 'pattern', 'placed', 'removed', 'second-colour'];
  assert.deepEqual([...used].sort(), expected);
});

test('a step opens with no more arrows than can be read', () => {
  assert.ok(steps.some(({ links }) => links.length > 28));
  for (const step of steps) assert.ok(figureOf(step, startOf(step)).arrows.length <= 12);
});
