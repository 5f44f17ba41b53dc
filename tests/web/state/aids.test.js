// A digit first, mistakes marked at once, and the checkpoint.
import assert from 'node:assert/strict';
import test from 'node:test';
import { enter } from '../../../web/ui/game/game.js';
import { resultOf } from '../../../web/ui/history/state.js';
import { aids, backToCheckpoint, keepMoves, setCheckpoint } from '../../../web/ui/play/aids.js';
import { aimAt, takePen } from '../../../web/ui/play/hand.js';
import * as moves from '../../../web/ui/play/moves.js';
import { setSetting } from '../../../web/ui/settings/state.js';
import { inTurn } from '../../../web/ui/state/store.js';
import { changeGame } from '../../../web/ui/table/table.js';
import { blanksOf, EASY, EASY_SOLUTION, withDigit } from '../page/puzzles.js';
import { Browser } from './browser.js';

const [A, B, C] = blanksOf(EASY);
const right = (cell) => Number(EASY_SOLUTION[cell]);
const playing = () => new Browser().open(`p=${EASY}`);
const flagsOf = (tab) => aids.scene({ flags: {} }, tab.state).flags;
const tap = (cell) => moves.tapCell(cell, false);

test('a digit in hand is written by a tap, taken back by another, and spares the givens', async () => {
  const tab = await playing();
  await tab.do(aimAt(8), tap(A));
  assert.equal(tab.grid, EASY);
  await tab.do(setSetting('input', 'digit'), tap(A), tap(EASY.search(/\d/)));
  assert.deepEqual([tab.grid, tab.remark], [withDigit(EASY, A, 8), undefined]);
  await tab.do(tap(A), takePen('corners'), tap(B), tap(C), tap(B));
  assert.deepEqual([tab.grid, tab.game.corners[B], tab.game.corners[C]], [EASY, 0, 128]);
});

test('mistakes are marked at once only for whoever chose that', async () => {
  const tab = await playing();
  await tab.type(A, right(A));
  await tab.type(B, 9);
  assert.deepEqual(flagsOf(tab).wrong, []);
  await tab.do(setSetting('mistakes', 'marked'));
  assert.deepEqual([flagsOf(tab).wrong, resultOf(tab.state).aids], [[B], ['mistakes']]);
});

test('going back to the checkpoint restores entries and notes, and can be undone', async () => {
  const tab = await playing();
  await tab.do(moves.fillNotes);
  await tab.type(A, right(A));
  const before = tab.game;
  await tab.do(setCheckpoint);
  await tab.type(B, 9);
  await tab.type(C, 6, 'marks');
  await tab.reload();
  const guessed = tab.game;
  assert.deepEqual(flagsOf(tab).tried, [B]);
  for (let round = 0; round < 2; round++) {
    await tab.do(backToCheckpoint);
    assert.deepEqual(tab.game, before);
    await tab.do(moves.retrace('undo'));
    assert.deepEqual(tab.game, guessed);
  }
  await tab.do(keepMoves, backToCheckpoint);
  assert.deepEqual([tab.grid[B], flagsOf(tab).tried], ['9', []]);
});

test('a checkpoint outlasts more moves than Undo keeps', async () => {
  const tab = await playing();
  const many = [...Array(1100).keys()].map((n) =>
    changeGame((game) => enter(game, A, 1 + (n % 2))),
  );
  await tab.do(setCheckpoint, inTurn(...many), backToCheckpoint);
  assert.equal(tab.grid, EASY);
});
