import assert from 'node:assert/strict';
import test from 'node:test';
import { submissionsIn } from '../../../web/ui/check/submissions.js';
import { replacesText } from '../../../web/ui/source/state.js';
import { EASY } from '../page/puzzles.js';

const missingIn = (...paths) =>
  submissionsIn(paths.map((path) => ({ path, file: {} })))
    .filter(({ source }) => source === null)
    .map(({ name }) => name);

test('a student with no sudoku.txt gets a row, however the class is packed', () => {
  const students = ['ann/BIN/sudoku.txt', 'ann/src/main.cpp', 'bo/sudoku.txt', 'cy/main.cpp'];
  const under = (folder) => students.map((path) => `${folder}/${path}`);
  assert.deepEqual(missingIn(...under('4b')), ['4b/cy/sudoku.txt']);
  assert.deepEqual(missingIn(...under('4b'), '4b/sudoku.txt'), ['4b/cy/sudoku.txt']);
  assert.deepEqual(missingIn(...under('4b/4b'), '4b/__MACOSX/4b/._ann'), ['4b/4b/cy/sudoku.txt']);
  assert.deepEqual(missingIn('4b/bo/sudoku.txt', '4b/cy/main.cpp'), ['4b/cy/sudoku.txt']);
});

test('the folders of one student are not taken for students', () => {
  assert.deepEqual(missingIn('ann/sudoku.txt', 'ann/BIN/sudoku.txt', 'ann/src/main.cpp'), []);
  assert.deepEqual(missingIn('ann/src/main.cpp'), ['ann/sudoku.txt']);
});

test('a pasted puzzle that lacks a cell replaces the text too, but a row does not', () => {
  const state = { source: { opensLine: false } };
  assert.equal(replacesText(state, EASY.slice(1)), true);
  assert.equal(replacesText(state, EASY.slice(0, 9)), false);
});
