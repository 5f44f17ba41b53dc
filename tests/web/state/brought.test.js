// What a person brought is kept, and an intake that fails changes nothing.
import assert from 'node:assert/strict';
import test from 'node:test';
import { newGame } from '../../../web/ui/game/game.js';
import { mend } from '../../../web/ui/picture/mending.js';
import { closePicture } from '../../../web/ui/picture/state.js';
import * as moves from '../../../web/ui/play/moves.js';
import { solve, takeText } from '../../../web/ui/source/state.js';
import { discardGame } from '../../../web/ui/table/shelf.js';
import {
  changeGame,
  clearBoard,
  openGame,
  restart,
  resumeGame,
} from '../../../web/ui/table/table.js';
import {
  blanksOf,
  CHAINED,
  EASY,
  EASY_SOLUTION,
  EMPTY,
  MISTYPED,
  withDigit,
} from '../page/puzzles.js';
import { Browser, fileOf, photoOf, settle } from './browser.js';
import { MEND_SLIP, SLIP } from './random/moves.js';

const [A, B] = blanksOf(EASY);
const right = (cell) => Number(EASY_SOLUTION[cell]);
const undo = moves.retrace('undo');
const MISREAD = photoOf({ position: { grid: MISTYPED }, doubtful: [3, SLIP] });
const modeOf = (tab) => tab.state.table.mode;
const givensSaved = (tab) => tab.unfinished.map(({ game }) => game.givens);

for (const [what, fail] of Object.entries({
  'a picture with no Sudoku': (tab) => tab.drop(photoOf({})),
  'a damaged picture': (tab) => tab.drop(photoOf({ damaged: true })),
  'a PDF': (tab) => tab.drop(fileOf('%PDF-1.7')),
})) {
  test(`${what} leaves a pasted puzzle, its text and its address`, async () => {
    const tab = await new Browser().open();
    await tab.do(takeText(EASY));
    const history = structuredClone(tab.history);
    await fail(tab);
    const { jobs, picture, source } = tab.state;
    assert.ok(jobs.picture?.error ?? picture.refused ?? source.refusedFile);
    assert.deepEqual([tab.grid, source.text, tab.history], [EASY, EASY, history]);
    await tab.do(solve);
    assert.deepEqual(tab.state.coach.lesson.grids, [EASY_SOLUTION]);
  });

  test(`${what} leaves the picture before`, async () => {
    const tab = await new Browser().open();
    await tab.drop(MISREAD);
    await fail(tab);
    assert.deepEqual([tab.state.picture.shown.file, tab.doubts], [MISREAD, [3, SLIP]]);
  });
}

test('a broken text leaves the puzzle, but Solve does not answer that in its place', async () => {
  const tab = await new Browser().open();
  await tab.do(takeText(EASY), takeText(CHAINED.slice(1), { typed: true }), solve);
  assert.deepEqual([tab.grid, tab.state.coach.lesson, tab.asksFirst], [EASY, null, true]);
});

for (const [what, [bring, givens]] of Object.entries({
  photographed: [(tab) => tab.drop(MISREAD), MISTYPED],
  mended: [(tab) => tab.do(takeText(MISTYPED), MEND_SLIP), EASY],
  'half-typed': [(tab) => tab.type(4, 7), withDigit(EMPTY, 4, 7)],
})) {
  test(`a ${what} puzzle is a saved game before any move, and outlasts the next picture`, async () => {
    const tab = await new Browser().open();
    await bring(tab);
    await tab.drop(photoOf({ position: { grid: CHAINED } }));
    assert.deepEqual([tab.remark, givensSaved(tab)], ['gameKept', [CHAINED, givens]]);
  });
}

test('a puzzle that was only looked at, or typed and erased, is not listed', async () => {
  const tab = await new Browser().open();
  await tab.type(4, 7);
  await tab.do(undo, takeText(EASY), clearBoard);
  assert.deepEqual(givensSaved(tab), []);
});

test('doubts outlast a reload and a restart, and Undo brings back each one', async () => {
  const tab = await new Browser().open();
  await tab.drop(MISREAD);
  await tab.do(mend(Number(EASY[3])), mend(Number(EASY[SLIP])));
  await tab.reload();
  assert.deepEqual([tab.grid, tab.doubts], [EASY, []]);
  await tab.do(undo);
  assert.deepEqual([tab.grid, tab.doubts], [MISTYPED, [SLIP]]);
  await tab.do(undo, restart);
  await tab.reload();
  assert.deepEqual(tab.doubts, [3, SLIP]);
  await tab.do(closePicture);
  assert.deepEqual(tab.doubts, []);
  await tab.do(undo);
  assert.deepEqual(tab.doubts, [3, SLIP]);
});

test('the clock of a photographed puzzle waits for the player', async () => {
  const tab = await new Browser().open();
  await tab.drop(photoOf({ position: { grid: EASY } }));
  tab.browser.wait(9);
  await tab.wake();
  assert.equal(tab.seconds, 0);
});

test('Back to the empty page keeps Forward', async () => {
  const tab = await new Browser().open();
  await tab.do(takeText(EASY), takeText(CHAINED));
  await tab.go(-1);
  await tab.go(-1);
  assert.deepEqual([tab.grid, tab.at, tab.history.length], [EMPTY, 0, 3]);
  await tab.go(2);
  assert.equal(tab.grid, CHAINED);
});

test('a finished game keeps its time while the engine is slow to see that it is finished', async () => {
  const tab = await new Browser().open(`p=${withDigit(EASY_SOLUTION, A, '.')}`);
  await tab.type(A, right(A));
  let answer;
  tab.engine.slowness = new Promise((resolve) => (answer = resolve));
  await tab.reload();
  tab.browser.wait(5);
  answer();
  await settle();
  assert.equal(tab.seconds, 0);
});

test('a deleted game stays deleted though another tab shows it, until that makes a move', async () => {
  const browser = new Browser();
  const [showing, deleting] = [await browser.open(`p=${EASY}`), await browser.open(`p=${CHAINED}`)];
  await showing.type(A, right(A));
  await deleting.do(discardGame(showing.state.table.id));
  browser.wait(3);
  await showing.wake();
  assert.deepEqual([givensSaved(showing), showing.state.table.notice], [[], 'deletedElsewhere']);
  await showing.type(B, right(B));
  assert.deepEqual(showing.unfinished[0].game, showing.game);
});

test('Undo of a correction does not make digits change the givens', async () => {
  const tab = await new Browser().open();
  await tab.do(takeText(MISTYPED), MEND_SLIP, undo);
  await tab.type(A, right(A));
  assert.deepEqual([tab.game.givens, tab.game.entries[A]], [MISTYPED, String(right(A))]);
});

test('Undo brings back the candidates that a correction set aside', async () => {
  const tab = await new Browser().open();
  const brought = newGame(
    EASY,
    [...EASY].map((given) => (given === '.' ? 0b111 : 0)),
  );
  await tab.do(
    openGame(brought),
    changeGame((game) => ({ ...game, candidates: null })),
  );
  await tab.reload();
  await tab.do(undo);
  assert.deepEqual(tab.game, brought);
});

test('Edit in one tab does not make digits change the givens in another', async () => {
  const browser = new Browser();
  const [playing, editing] = [await browser.open(`p=${EASY}`), await browser.open(`p=${EASY}`)];
  await playing.type(A, right(A));
  await editing.do(moves.startEditing);
  await playing.wake();
  assert.equal(modeOf(playing), 'play');
  await playing.reload();
  assert.equal(modeOf(playing), 'play');

  const { id } = editing.state.table;
  await editing.type(B, right(B));
  await editing.do(clearBoard, resumeGame(id));
  assert.equal(modeOf(editing), 'play');
});

test('Solve takes a typed puzzle as whole', async () => {
  const tab = await new Browser().open();
  await tab.type(4, 7);
  assert.equal(tab.state.table.handTyped, true);
  await tab.do(solve);
  assert.equal(tab.state.table.handTyped, false);
});

test('a game that storage could not take is not let go without a question', async () => {
  const tab = await new Browser().open(`p=${EASY}`);
  await tab.type(A, right(A));
  assert.equal(tab.asksFirst, false);
  tab.browser.full = true;
  await tab.type(B, right(B));
  assert.equal(tab.asksFirst, true);
});
