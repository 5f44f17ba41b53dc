// Other sizes and rules: playing, saving, links, and drawing cages and regions.
import assert from 'node:assert/strict';
import test from 'node:test';
import { colourOf } from '../../../web/ui/game/colours.js';
import { digitsOf, gameFrom } from '../../../web/ui/game/game.js';
import { layoutOf } from '../../../web/ui/game/layouts.js';
import { progressLink, puzzleLink } from '../../../web/ui/game/link.js';
import { aimAt, dragOver, select, takePen } from '../../../web/ui/play/hand.js';
import { moveFor } from '../../../web/ui/play/keys.js';
import * as moves from '../../../web/ui/play/moves.js';
import { eraseOutline, typeSum } from '../../../web/ui/rules/drawing.js';
import { chooseKind } from '../../../web/ui/rules/state.js';
import { solve, takeText } from '../../../web/ui/source/state.js';
import { inTurn } from '../../../web/ui/state/store.js';
import { openGame, restart } from '../../../web/ui/table/table.js';
import { EASY, EMPTY } from '../page/puzzles.js';
import { Browser, settle } from './browser.js';
import { rulesText } from './layouts.js';

const undo = moves.retrace('undo');
const LARGE = { grid: 'G'.padEnd(256, '.'), rules: rulesText({ size: 16 }) };
const caged = (sum) => ({ grid: EMPTY, rules: rulesText({ cages: [{ sum, cells: [20, 30] }] }) });
const cagesOf = (tab) => layoutOf(tab.game).cages;

async function playing(puzzle, browser = new Browser()) {
  const tab = await browser.open();
  await tab.do(openGame(gameFrom(puzzle)));
  return tab;
}

async function entering(size, ...rules) {
  const tab = await new Browser().open();
  await tab.do(chooseKind({ size, rules }));
  return tab;
}

const stroke = (tab, ...cells) =>
  tab.do(...cells.slice(1).map((to, at) => dragOver(cells[at], to)));

test('a 16x16 game outlasts a reload and travels in a link, to its highest note', async () => {
  const tab = await playing(LARGE);
  await tab.type(255, 12);
  await tab.type(100, 16, 'marks');
  await tab.do(takePen('colours'), moves.paint(2), aimAt(16), moves.paint(6));
  const { game } = tab;
  assert.deepEqual([game.entries[255], digitsOf(game.marks[100])], ['C', [16]]);
  assert.deepEqual(
    [0, 15, 16].map((digit) => colourOf(game.colours[100], digit)),
    [2, 0, 6],
  );
  await tab.reload();
  assert.deepEqual(tab.game, game);
  const link = progressLink(game, 5);
  assert.deepEqual((await new Browser().open(link)).game, game);
  const other = await new Browser().open();
  await other.do(takeText(`sudoku#${link}`));
  assert.deepEqual(other.game, game);
  await tab.do(select([255]), takePen('entries'), moves.erase);
  assert.equal(tab.grid, LARGE.grid);
  await tab.do(restart);
  assert.equal(puzzleLink(tab.game), puzzleLink(game));
});

test('letters are digits on a board that has them, and arrows wrap at its edge', async () => {
  const tab = await playing(LARGE);
  await tab.do(select([0]));
  for (const key of ['ArrowLeft', 'ArrowUp', 'f']) await tab.do(moveFor({ key }, tab.state));
  assert.equal(tab.game.entries[255], 'F');
  const small = await playing({ grid: '1'.padEnd(16, '.'), rules: rulesText({ size: 4 }) });
  await small.type(5, 5);
  assert.deepEqual([small.grid[5], small.remark], ['.', 'noSuchDigit']);
});

test('an entry rubs its digit out of its cage, and waits until the cage is known', async () => {
  const tab = await new Browser().open();
  let answer;
  tab.engine.slowness = new Promise((resolve) => (answer = resolve));
  await tab.do(openGame(gameFrom(caged(11)), { mode: 'play' }));
  await tab.type(20, 4);
  assert.equal(tab.grid, EMPTY);
  answer();
  await settle();
  for (const cell of [30, 31]) await tab.type(cell, 4, 'corners');
  await tab.type(20, 4);
  assert.deepEqual(tab.game.corners.slice(30, 32), [0, 8]);
  await tab.do(moves.erase);
  assert.deepEqual(tab.game.corners.slice(30, 32), [8, 8]);
});

test('the same givens under other rules are another game', async () => {
  const tab = await playing(caged(9));
  await tab.type(0, 1);
  await tab.do(openGame(gameFrom(caged(10))));
  assert.equal(tab.grid, EMPTY);
  await tab.go(-1);
  assert.deepEqual([tab.grid[0], cagesOf(tab)[0].sum], ['1', 9]);
});

test('cages are drawn, replaced, erased and undone, however fast they are typed', async () => {
  const tab = await entering(9, 'killer');
  await tab.do(inTurn(dragOver(0, 1), typeSum(1), typeSum(7), dragOver(2, 11), typeSum(5)));
  const [first, second] = [
    { sum: 17, cells: [0, 1] },
    { sum: 5, cells: [2, 11] },
  ];
  assert.deepEqual([cagesOf(tab), tab.state.hand.selection], [[first, second], [3]]);
  await tab.do(moves.tapCell(1, false), typeSum(8));
  assert.deepEqual(cagesOf(tab), [second, { ...first, sum: 8 }]);
  await tab.do(moves.tapCell(11, false), eraseOutline);
  assert.equal(cagesOf(tab).length, 1);
  await tab.reload();
  await tab.do(undo, undo);
  assert.deepEqual(cagesOf(tab), [first, second]);
});

test('a sum that cannot be is refused, and its cells stay selected', async () => {
  const tab = await entering(9, 'killer');
  await tab.do(dragOver(0, 1), typeSum(2));
  assert.deepEqual([cagesOf(tab), tab.state.hand.selection], [[], [0, 1]]);
  assert.ok(tab.state.ruling.fault);
  await tab.do(typeSum(3));
  assert.deepEqual([cagesOf(tab).length, tab.state.ruling.fault], [1, null]);
});

test('a stroke away from a refused cage begins the next, and one beside it mends it', async () => {
  const tab = await entering(9, 'killer');
  await tab.do(dragOver(0, 1), typeSum(2), dragOver(30, 31));
  assert.deepEqual(tab.state.hand.selection, [30, 31]);
  await tab.do(typeSum(2), dragOver(32, 33));
  assert.deepEqual(tab.state.hand.selection, [30, 31, 32, 33]);
});

test('drawing goes on after a reload', async () => {
  const tab = await entering(9, 'killer');
  await tab.do(dragOver(0, 1), typeSum(3));
  await tab.reload();
  assert.deepEqual([tab.state.hand.pen, tab.state.table.handTyped], ['cages', true]);
});

test('a half-drawn jigsaw is saved but not judged, and its last region draws itself', async () => {
  const tab = await entering(4, 'jigsaw', 'killer');
  await stroke(tab, 0, 1, 2, 4);
  await stroke(tab, 3, 7, 6, 11);
  await tab.do(solve);
  assert.deepEqual([tab.state.analysis.report, tab.address.hash], [null, '']);
  assert.deepEqual([tab.state.coach.wish, tab.remark], [null, 'regionsFirst']);
  const { game } = tab;
  const other = await tab.browser.open();
  assert.deepEqual(other.game, game);
  await stroke(tab, 5, 9, 8, 12);
  assert.deepEqual(layoutOf(tab.game).regions, [0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]);
  assert.deepEqual([tab.game.sketch, tab.state.hand.pen], [null, 'cages']);
  await tab.do(undo);
  assert.deepEqual(tab.game, game);
});

test('a rule is added to the givens on the board, and another size leaves them saved', async () => {
  const tab = await playing({ grid: EASY });
  await tab.type(0, 8);
  await tab.do(moves.startEditing, chooseKind({ size: 9, rules: ['diagonal'] }));
  assert.deepEqual([tab.game.givens, tab.grid[0], layoutOf(tab.game).diagonal], [EASY, '8', true]);
  await tab.do(chooseKind({ size: 4, rules: ['diagonal'] }));
  assert.deepEqual([tab.grid.length, tab.state.table.mode], [16, 'edit']);
  await tab.go(-1);
  await tab.do(undo);
  assert.deepEqual([tab.game.rules, tab.grid[0]], ['', '8']);
});
