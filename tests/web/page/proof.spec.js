// For every hint and step, what is drawn is enough to prove it. Only the page's elements are read.
import { execFileSync } from 'node:child_process';
import { PROGRAM } from '../../cli/support/workspace.js';
import { expect, test } from './driver.js';
import { sees, STUCK } from './puzzles.js';

const run = (args, input) =>
  execFileSync(PROGRAM, `${args} --quiet`.split(' '), { input, maxBuffer: 1 << 28 })
    .toString()
    .split('\n')
    .filter(Boolean);

/** Runs in the page: the drawing of each step of a walk, and then of each hint to the end. */
async function drawings() {
  const byId = (id) => document.getElementById(id);
  const inView = (id) => !byId(id).closest('[hidden]');
  const until = async (id) => {
    while (!inView(id)) await new Promise((resume) => setTimeout(resume));
  };
  const cells = [...document.querySelectorAll('#board [role=gridcell]')];
  const having = (flag) => cells.flatMap((cell, at) => (cell.classList.contains(flag) ? at : []));
  const digitsAt = (selector) =>
    [...document.querySelectorAll(`#board .marks ${selector}`)].map((text) => {
      const [column, row] = ['x', 'y'].map((axis) => Math.floor(text.getAttribute(axis) / 100));
      return { cell: 9 * row + column, digit: Number(text.textContent) };
    });
  const read = () => ({
    name: byId('coach-title').textContent,
    sentence: byId('coach-text').textContent,
    grid: cells.map((cell) => cell.textContent || '.').join(''),
    candidates: digitsAt(':is(g:not(.large, .letter) > text, .marks > text)'),
    removed: digitsAt('.look-removed text'),
    placed: digitsAt('.look-placed text'),
    unit: having('unit'),
    pattern: having('pattern'),
  });

  const drawn = [];
  byId('steps').click();
  await until('coach-pager');
  while (byId('coach-forward').ariaDisabled !== 'true') {
    drawn.push(read());
    byId('coach-forward').click();
  }
  byId('coach-close').click();
  while (!inView('finish')) {
    byId('hint').click();
    await until('coach-go');
    byId('coach-go').click();
    drawn.push(read());
    byId('coach-go').click();
  }
  return drawn;
}

/** On a bare board, the marked digits must rule out every other blank of the marked unit. */
function proveBare({ grid, placed: [placed], unit, pattern, sentence }) {
  const blockers = pattern.filter((cell) => grid[cell] === String(placed.digit));
  const open = unit.filter((cell) => grid[cell] === '.' && !blockers.some((at) => sees(at, cell)));
  expect(open, sentence).toEqual([placed.cell]);
}

/** The program, given just the digits and candidates in view, must come to the same. */
function proveFromCandidates(givens, drawn) {
  const input = drawn.map(({ grid, candidates }) => {
    const marks = Array(81).fill(0);
    for (const { cell, digit } of candidates) marks[cell] |= 1 << (digit - 1);
    return JSON.stringify({ puzzle: givens, entries: grid, marks });
  });
  const answers = run('--hint - --format json', input.join('\n'));
  expect(answers).toHaveLength(drawn.length);
  drawn.forEach(({ name, sentence, placed, removed }, at) => {
    const [step] = JSON.parse(answers[at]).steps;
    expect([step.name, step.sentence]).toEqual([name, sentence]);
    expect(step.placements).toEqual(expect.arrayContaining(placed));
    expect(step.removals).toEqual(expect.arrayContaining(removed));
  });
}

const GAMES = {
  'a position that a player is stuck in': () => [
    STUCK.join(' ').replace(/((\d+ ){8}\d+) /g, '$1\n'),
  ],
  'hard puzzles': () => run('-n 2 -m hard --seed 21 --format line -o -'),
  'diabolical puzzles': () => run('-n 2 -m diabolical --seed 21 --format line -o -'),
};

for (const [name, texts] of Object.entries(GAMES)) {
  test(`each drawing proves its step, in ${name}`, async ({ app, page }) => {
    test.slow();
    const seen = { bare: 0, singlesOnCandidates: 0, others: 0 };
    for (const text of texts()) {
      await page.goto('');
      await app.paste(text);
      await expect(app.button('Hint')).toBeEnabled();
      const givens = await app.grid();
      const drawn = await page.evaluate(drawings);
      const bare = drawn.filter(({ candidates }) => candidates.length === 0);
      const rest = drawn.filter(({ candidates }) => candidates.length > 0);
      bare.forEach(proveBare);
      proveFromCandidates(givens, rest);
      const singles = rest.filter((step) => /hidden single/i.test(step.name));
      seen.bare += bare.length;
      seen.singlesOnCandidates += singles.length;
      seen.others += rest.length - singles.length;
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
  });
}
