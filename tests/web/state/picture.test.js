// Choosing among a picture's grids, and mending what was read before it is held against the player.
import assert from 'node:assert/strict';
import test from 'node:test';
import { askFor } from '../../../web/ui/coach/state.js';
import { chooseCell, mend, switchNotes } from '../../../web/ui/picture/mending.js';
import { chooseGrid } from '../../../web/ui/picture/state.js';
import {
  blanksOf,
  CHAINED,
  EASY,
  EASY_SOLUTION,
  EMPTY,
  MISTYPED,
  withDigit,
} from '../page/puzzles.js';
import { Browser, photoOf } from './browser.js';
import { SLIP } from './random/moves.js';

const [A, B] = blanksOf(EASY);
const WRONG = (Number(EASY_SOLUTION[A]) % 9) + 1;
const marksWith = (cell, set) => Array(81).fill(0).with(cell, set);

async function tabWith(content) {
  const tab = await new Browser().open();
  await tab.drop(photoOf(content));
  return tab;
}

const blame = (tab, kind, cell) => (tab.engine.hint = async () => ({ kind, cells: [cell] }));

test('each grid of a picture keeps what was mended in it', async () => {
  const others = [{ position: { grid: CHAINED }, doubtful: [7] }];
  const tab = await tabWith({ position: { grid: MISTYPED }, doubtful: [SLIP], others });
  await tab.do(mend(Number(EASY[SLIP])), chooseGrid(1));
  assert.deepEqual([tab.grid, tab.doubts], [CHAINED, [7]]);
  await tab.do(chooseGrid(0));
  assert.deepEqual([tab.grid, tab.doubts, tab.unfinished.length], [EASY, [], 2]);
});

for (const doubtful of [[A], []]) {
  test(`an entry is confirmed before a hint blames it, with ${doubtful.length} doubts`, async () => {
    const position = { grid: EASY, entries: withDigit(EMPTY, A, WRONG) };
    const tab = await tabWith({ position, doubtful });
    blame(tab, 'wrong-entries', A);
    await tab.do(askFor('hint'));
    assert.deepEqual([tab.state.coach.lesson, tab.doubts, tab.remark], [null, [A], 'checkFirst']);
    await tab.do(mend(WRONG), askFor('hint'));
    assert.deepEqual([tab.state.coach.lesson.cells, tab.doubts], [[A], []]);
  });
}

test("the player's own mistake is named at once, unless a given is in doubt", async () => {
  for (const doubtful of [[], [SLIP]]) {
    const tab = await tabWith({ position: { grid: EASY }, doubtful });
    await tab.type(A, WRONG);
    blame(tab, 'wrong-entries', A);
    await tab.do(askFor('hint'));
    const { coach, picture } = tab.state;
    assert.deepEqual(coach.lesson?.cells ?? [picture.chosen], doubtful.length ? [SLIP] : [A]);
  }
});

test('notes are confirmed before a hint blames them, and are mended digit by digit', async () => {
  const tab = await tabWith({ position: { grid: EASY, marks: marksWith(A, 0b1) } });
  blame(tab, 'wrong-marks', A);
  await tab.do(askFor('hint'), mend(1), mend(2), mend(9));
  assert.deepEqual([tab.state.table.game.marks[A], tab.doubts], [0b100000010, [A]]);
  await tab.do(mend(0));
  assert.deepEqual([tab.state.table.game.marks[A], tab.doubts], [0b100000010, []]);
});

test('notes that were read as a digit become notes, and the reverse', async () => {
  const grid = withDigit(EASY, A, 7);
  const tab = await tabWith({ position: { grid, marks: marksWith(B, 0b1) }, doubtful: [A] });
  await tab.do(switchNotes, mend(1), mend(7), mend(0));
  assert.deepEqual([tab.grid, tab.state.table.game.marks[A], tab.doubts], [EASY, 0b1000001, []]);
  await tab.do(chooseCell(B), switchNotes, mend(Number(EASY_SOLUTION[B])));
  assert.equal(tab.grid, withDigit(EASY, B, EASY_SOLUTION[B]));
});
