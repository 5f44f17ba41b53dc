import assert from 'node:assert/strict';
import test from 'node:test';
import { replacesText } from '../../../web/ui/source/state.js';
import { EASY } from '../page/puzzles.js';

test('a pasted puzzle that lacks a cell replaces the text too, but a row does not', () => {
  const state = { source: { opensLine: false } };
  assert.equal(replacesText(state, EASY.slice(1)), true);
  assert.equal(replacesText(state, EASY.slice(0, 9)), false);
});
