// The benchmark's figures count only if its judge can say no.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { asCourseGrid, asLine, fromLine } from './grids.js';
import { checkAnswers, checkCounts, checkGrids, checkPuzzles, ratingsIn } from './judge.js';
import { pairedRatio, race } from './race.js';
import { countToTwo } from './reference.js';

const PUZZLE = fromLine(
  '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..',
);
const SOLUTION = fromLine(
  '812753649943682175675491283154237896369845721287169534521974368438526917796318452',
);
const OTHER = SOLUTION.map((digit) => ({ 1: 2, 2: 1 })[digit] ?? digit);

const folder = mkdtempSync(path.join(os.tmpdir(), 'sudoku-judge-'));
after(() => rmSync(folder, { recursive: true }));

function fileOf(...texts) {
  const file = path.join(folder, 'out.txt');
  writeFileSync(file, texts.join(''));
  return file;
}

const changed = (grid, cell, digit) => grid.map((old, at) => (at === cell ? digit : old));

test('the reference solver tells none, one and several apart', () => {
  const puzzles = [changed(PUZZLE, 1, 8), changed(PUZZLE, 1, 2), PUZZLE, changed(PUZZLE, 0, 0)];
  assert.deepEqual(puzzles.map(countToTwo), [0, 0, 1, 2]);
});

test('answers must be whole, valid, all there, and keep the givens', () => {
  const judge = (...texts) => checkAnswers(fileOf(...texts), [PUZZLE], 2);
  judge(asCourseGrid(SOLUTION), `${asLine(PUZZLE).trim()},${asLine(SOLUTION)}`);
  assert.throws(() => judge(asLine(SOLUTION)), /1 records, not 2/);
  assert.throws(() => judge(asLine(SOLUTION), '123\n'), /not whole/);
  assert.throws(() => judge(asLine(SOLUTION), asLine(PUZZLE)), /2 is not a valid/);
  assert.throws(() => judge(asLine(changed(SOLUTION, 1, 2))), /1 is not a valid/);
  assert.throws(() => judge(asLine(SOLUTION), asLine(OTHER)), /2 changes a given/);
});

test('grids must differ and share their first digit', () => {
  const judge = (...grids) => checkGrids(fileOf(...grids.map(asLine)), grids.length);
  judge(SOLUTION, OTHER);
  assert.throws(() => judge(SOLUTION, OTHER, SOLUTION), /repeated/);
  assert.throws(
    () =>
      judge(
        SOLUTION,
        SOLUTION.map((digit) => 10 - digit),
      ),
    /start with 8/,
  );
});

test('puzzles must have one solution, and be minimal when that is asked', () => {
  const judge = (puzzle) => checkPuzzles(fileOf(asLine(puzzle)), 1, { minimal: true });
  judge(PUZZLE);
  assert.throws(() => judge(changed(PUZZLE, 0, 0)), /not one solution/);
  assert.throws(() => judge(changed(PUZZLE, 1, 1)), /not minimal/);
});

test('counts and ratings are read from the ends of lines', () => {
  const line = asLine(PUZZLE).trim();
  checkCounts(fileOf(`${line}\t1\n${line}\t2+\n`), [1, 2], 2);
  assert.throws(() => checkCounts(fileOf(`${line}\t2+\n`), [1], 1), /2 solutions, not 1/);
  assert.deepEqual([...ratingsIn(fileOf(`# title\n${line} ED=10.7/1.2/1.2\n`))], [[line, 107]]);
});

test('a race pairs its rounds, and stops at a wrong output in any of them', async () => {
  const contestant = (times, outputs) => ({
    name: 'peer',
    run: () => ({ seconds: times.shift(), output: fileOf(asLine(outputs.shift())) }),
    check: (file) => checkGrids(file, 1),
  });
  const right = () => [SOLUTION, SOLUTION, OTHER];
  const results = await race([contestant([2, 30, 8], right()), contestant([1, 10, 1], right())], 3);
  assert.equal(pairedRatio(...results), 3);
  await assert.rejects(race([contestant([1, 1], [SOLUTION, PUZZLE])], 2), /wrong output from peer/);
});
