// Other sizes and rules, as strings.
import assert from 'node:assert/strict';
import path from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../web/tools/bundle.js';
import { PUZZLE, SOLUTION } from '../builds/work.js';

const { load } = await import(pathToFileURL(path.join(ROOT, 'build/npm/index.js')));
const sudoku = await load();

const FOUR = '1..4.4.22.4..3.1';
const killers = sudoku.generate({ count: 2, size: 6, rules: ['killer'], level: 'easy', seed: 1 });

test('variants are made, solved and judged among classic puzzles', () => {
  const mixed = [killers.puzzles[0], PUZZLE, FOUR, killers.puzzles[1]];
  const answers = [killers.solutions[0], SOLUTION, '1234341221434321', killers.solutions[1]];
  assert.match(mixed[0], /^6x6\+killer=/);
  assert.deepEqual(sudoku.solve(mixed), answers);
  assert.equal(sudoku.solve(FOUR), answers[2]);
  assert.deepEqual(sudoku.count([...mixed, `diagonal:${PUZZLE}`]), [1, 1, 1, 1, 0]);
  assert.equal(sudoku.listSolutions(`4x4:${'.'.repeat(16)}`).length, 288);
  assert.equal(sudoku.check(killers.solutions, { puzzles: killers.puzzles }).passed, true);
  assert.equal(sudoku.analyse(`4x4:11${'.'.repeat(14)}`).verdict, 'clash');
  assert.equal(sudoku.solve(sudoku.minimal(FOUR)), answers[2]);
  assert.equal(sudoku.rate(mixed[0]).level, 'easy');
  assert.equal(sudoku.hint({ puzzle: FOUR, entries: '.3'.padEnd(16, '.') }).kind, 'wrong-entries');
});

test('they are read, written and laid out with their rules', () => {
  const text = sudoku.write('convert', killers.puzzles, { format: 'grid' });
  assert.deepEqual(sudoku.parse(text).puzzles, killers.puzzles);
  assert.deepEqual(sudoku.parse(PUZZLE, { rules: 'diagonal' }).puzzles, [`diagonal:${PUZZLE}`]);
  const game = { puzzle: FOUR, entries: '.2'.padEnd(16, '.') };
  const json = sudoku.write('convert', game, { format: 'json' });
  assert.deepEqual(sudoku.parse(json, { positions: true }).positions, [game]);
  const { size, houses, cages } = sudoku.layout(killers.puzzles[0]);
  assert.deepEqual([size, houses.length, cages.flatMap(({ cells }) => cells).length], [6, 18, 36]);
});

test('a wrong one, or a classic method, throws with the cause', () => {
  assert.throws(() => sudoku.solve([PUZZLE, `thermo:${PUZZLE}`]), /puzzle 2 has the rule "thermo"/);
  assert.throws(() => sudoku.solve('.3'.padEnd(16, '.')), /or a damaged 9x9/);
  assert.throws(() => sudoku.solve(PUZZLE, { rules: 'diagonal' }), /rules: unknown here/);
  assert.throws(() => sudoku.canonicalForm(FOUR), /classic 9x9 Sudoku only/);
  assert.throws(() => sudoku.parse(PUZZLE, { size: 7 }), { field: 'size' });
  assert.equal(sudoku.solve(PUZZLE), SOLUTION);
});
