import assert from 'node:assert/strict';
import { test } from 'node:test';

import { asLines, linesOf, PUZZLE } from './support/grids.js';
import { Workspace } from './support/workspace.js';

const KILLER =
  '6x6+killer=6A1B1.11A2A3.8A4A5A6.4B2B3.8B4B5.15B6C5C6.6C1C2C3.8C4D4.15D1D2D3.6D5D6E5.9E1F1.' +
  `5E2F2.7E3F3.6E4F4.12E6F5F6:${'.'.repeat(36)}`;
const JIGSAW =
  '6x6+jigsaw=aaabbbaacddbaccdbbeccdddeecfffeeefff:..6.........34...2...2............51';
const TWELVE =
  '.....A....785....7..A93....C..62....B5...9A....4...378..2.5B..8....3.....95.......1A1.4...365C' +
  '...7.6..5.4.2.....C.....4..C1...9.8....BA.51...3..';

const run = (here, args, ...lines) => here.output(args, { input: asLines(...lines) });
const recordOf = (here, command, position) =>
  JSON.parse(run(here, `${command} - --format json`, JSON.stringify(position)));

/** The position before the first step of a technique, with the marks that the walk has left. */
function positionBefore(here, puzzle, technique) {
  const { steps } = recordOf(here, '--explain', { puzzle });
  const index = steps.findIndex((step) => step.technique === technique);
  const entries = Array(36).fill('.');
  const marks = [...puzzle.slice(-36)].map((given) => (given === '.' ? 63 : 0));
  for (const { placements, removals } of steps.slice(0, index)) {
    for (const { cell, digit } of removals) marks[cell] &= ~(1 << (digit - 1));
    for (const { cell, digit } of placements) [entries[cell], marks[cell]] = [digit, 0];
  }
  return { position: { puzzle, entries: entries.join(''), marks }, step: steps[index] };
}

test('a level stands in place of the rating, beside classic puzzles', (t) => {
  const here = new Workspace(t);
  const [killer, classic, jigsaw] = linesOf(run(here, '--rate -', KILLER, PUZZLE, JIGSAW));
  assert.equal(killer, `${KILLER}\tmedium\tInnies`);
  assert.match(classic, /\t\d\.\d\t/);
  assert.equal(jigsaw, `${JIGSAW}\thard\tLaw of Leftovers`);
  assert.equal(
    linesOf(run(here, '--rate - --format csv', KILLER))[1],
    `${KILLER},,medium,innies,one`,
  );
  assert.deepEqual(recordOf(here, '--rate', { puzzle: KILLER }), {
    puzzle: KILLER,
    level: 'medium',
    technique: 'innies',
    name: 'Innies',
  });
  const refusal = here.run('--explain - --techniques se', { input: asLines(KILLER) });
  assert.notEqual(refusal.status, 0);
  assert.match(refusal.stderr, /--techniques se.* classic 9x9 Sudoku only/);
});

test('a hint from entries and marks is the step that the walk takes, and leads every list', (t) => {
  const here = new Workspace(t);
  for (const [puzzle, technique] of [
    [KILLER, 'innies'],
    [JIGSAW, 'leftovers'],
  ]) {
    const { position, step } = positionBefore(here, puzzle, technique);
    assert.deepEqual(recordOf(here, '--hint', position).steps, [step]);
    assert.ok(step.parts.some(({ kind }) => kind === 'innie'));
    const all = recordOf(here, '--all --hint', position).steps;
    assert.deepEqual(all[0], step);
    assert.ok(all.length > 1);
    const named = recordOf(here, `--all --technique ${technique} --hint`, position).steps;
    assert.deepEqual([...new Set(named.map((each) => each.technique))], [technique]);
  }
});

test('hints speak of cages, regions and letters, in both languages', (t) => {
  const here = new Workspace(t);
  assert.match(
    run(here, '--hint -', KILLER),
    /Cage Combinations: The cage of r1c2 and r1c3 adds up to 11\. With no digit repeated, that can only be 5\+6\. Remove 1, 2, 3 and 4 from r1c2 and r1c3\.\n {2}Lesson: List/,
  );
  assert.match(
    run(here, '--hint - --technique innies --lang zh', KILLER),
    /内突格：第 \d [行列宫]的数字之和是 21。.*还差 \d，要由 r\dc\d 补上。/,
  );
  const jigsaw = run(here, '--hint - --technique pointing', JIGSAW);
  assert.match(jigsaw, /In the region of r\dc\d, \d can only go in/);
  assert.match(run(here, '--hint - --technique pointing --lang zh', JIGSAW), /要领：找一个区域/);
  assert.match(jigsaw, /Lesson: Look for a region in which/);
  assert.match(
    run(here, '--explain -', TWELVE),
    /\nLevel: medium\. [^]* B can only go in r1[012]c/,
  );
  assert.match(run(here, '--hint - --technique bug', KILLER), /do not use .* under these rules/);
  assert.match(run(here, '--hint - --technique innies', PUZZLE), /do not use Innies/);
});

test('wrong entries come first, then wrong marks; sparse marks are set aside', (t) => {
  const here = new Workspace(t);
  const hint = (progress, flags = '') =>
    recordOf(here, `${flags} --hint`.trim(), { puzzle: KILLER, ...progress });
  // r1c2 is 5 or 6.
  const lacking = Array(36).fill(0).fill(0b11, 1, 2);
  const { solution } = recordOf(here, '-o - -s', { puzzle: KILLER });
  const { kind, cells } = hint({ entries: `..1${solution.slice(3)}`, marks: lacking });
  assert.deepEqual({ kind, cells }, { kind: 'wrong-entries', cells: [2] });
  assert.deepEqual(hint({ marks: lacking }), {
    puzzle: KILLER,
    steps: [],
    kind: 'wrong-marks',
    cells: [1],
  });
  const lone = Array(36).fill(0).fill(1, 1, 2);
  assert.equal(hint({ marks: lone }).sparseNotes, true);
  assert.equal(hint({ marks: lone }, '--notes complete').kind, 'wrong-marks');
  assert.equal(recordOf(here, '--hint', { puzzle: `6x6:${solution}` }).kind, 'solved');
});

test('a puzzle with several solutions gets its verdict and no step', (t) => {
  const here = new Workspace(t);
  const input = asLines('4x4:1...............');
  const recordFor = (command) =>
    JSON.parse(here.run(`${command} - --format json`, { input }).stdout);
  for (const command of ['--hint', '--explain', '--rate']) {
    assert.equal(recordFor(command).verdict, 'several');
  }
});
