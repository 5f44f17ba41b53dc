// Positions, and the strings that go straight into the core's memory.
import assert from 'node:assert/strict';
import path from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../web/tools/bundle.js';
import { PUZZLE, SOLUTION } from '../builds/work.js';

const { load } = await import(pathToFileURL(path.join(ROOT, 'build/npm/index.js')));
const sudoku = await load();

const CLASH = `55${PUZZLE.slice(2)}`;
const EMPTY = '0'.repeat(81);

test('parses positions on request, and solves within candidates', () => {
  const puzzle = SOLUTION.replace(/(?<=^.{32}|^.{35}|^.{41}|^.{44})./g, '.');
  const marks = Array.from(EMPTY, (_, cell) => (cell === 32 ? 0b100000100 : 0));
  const position = { puzzle, marks, marksArePuzzle: true };
  const text = `${JSON.stringify({ puzzle })}\n${JSON.stringify(position)}\n`;
  assert.deepEqual(sudoku.parse(text, { positions: true }).positions, [{ puzzle }, position]);
  assert.deepEqual([sudoku.count(position), sudoku.count({ puzzle, marks })], [1, 2]);
  assert.equal(sudoku.solve(position)[32], '3');
  assert.equal(sudoku.explain(position).rating, sudoku.rate(position).rating);
  assert.throws(() => sudoku.solve({ puzzle, marks: [1] }), { field: 'marks' });
});

test('refuses any character that is no cell, wherever it is', () => {
  for (const stray of ['x', '/', ':', '\0', 'é', '数', '\ud83d']) {
    for (const wrong of [stray + PUZZLE.slice(1), PUZZLE.slice(0, 80) + stray]) {
      assert.throws(() => sudoku.solve(wrong), { field: 'puzzle' });
      for (const index of [0, 2047, 2048]) {
        const puzzles = [...Array(index).fill(PUZZLE), wrong];
        assert.throws(() => sudoku.solve(puzzles), { field: `puzzles[${index}]` });
      }
    }
  }
  assert.equal(sudoku.solve(CLASH), null);
});
