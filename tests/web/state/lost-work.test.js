import assert from 'node:assert/strict';
import test from 'node:test';
import { browseTo } from '../../../web/ui/batch/browsing.js';
import { runTask } from '../../../web/ui/batch/tasks.js';
import { countFilled, digitsOf, gameFrom } from '../../../web/ui/game/game.js';
import * as moves from '../../../web/ui/play/moves.js';
import { solve, takeText } from '../../../web/ui/source/state.js';
import { clearBoard, openGame, restart } from '../../../web/ui/table/table.js';
import { correct } from '../../../web/ui/verdict/analysis.js';
import {
  blanksOf,
  CHAINED,
  EASY,
  EASY_SOLUTION,
  EMPTY,
  MISTYPED,
  withDigit,
} from '../page/puzzles.js';
import { Browser, settle } from './browser.js';

const BLANKS = blanksOf(EASY);
const [A, B] = BLANKS;
const right = (cell) => Number(EASY_SOLUTION[cell]);
const SLIP = [...EASY].findIndex((digit, cell) => digit !== MISTYPED[cell]);
const undo = moves.retrace('undo');

const playing = (browser = new Browser()) => browser.open(`p=${EASY}`);

async function enterRight(tab, cells) {
  for (const cell of cells) await tab.type(cell, right(cell));
}

test('one game follows its edits, with its undo history', async () => {
  const tab = await playing();
  const extra = BLANKS.at(-1);
  await enterRight(tab, BLANKS.slice(0, 5));
  await tab.do(moves.startEditing);
  await tab.type(extra, right(extra));
  await tab.reload();
  assert.deepEqual([tab.state.table.mode, countFilled(tab.game.entries)], ['edit', 5]);

  await tab.do(moves.startPlaying);
  await enterRight(tab, BLANKS.slice(5, 20));
  await tab.do(moves.startEditing, moves.select([extra]), moves.erase, moves.startPlaying);
  assert.deepEqual([tab.game.givens, countFilled(tab.game.entries)], [EASY, 20]);
  assert.equal(tab.state.shelf.games.length, 1);
  await tab.do(...Array(22).fill(undo));
  assert.equal(tab.grid, EASY);
});

for (const [what, act] of Object.entries({
  'moves in': (tab) => tab.type(B, right(B)),
  closes: (tab) => tab.close(),
})) {
  test(`the time stays when a second tab ${what}`, async () => {
    const browser = new Browser();
    const first = await playing(browser);
    await first.type(A, right(A));
    browser.wait(4);
    const second = await playing(browser);
    await second.do((state) => ({ ...state, shell: { ...state.shell, visible: false } }));
    browser.wait(30);
    await first.wake();
    await act(second);
    assert.equal((await playing(browser)).seconds, 34);
  });
}

test('Undo takes back a restart with its time, even after a reload', async () => {
  const browser = new Browser();
  const tab = await playing(browser);
  await tab.type(A, right(A));
  browser.wait(65);
  await tab.do(restart);
  assert.deepEqual([tab.grid, tab.seconds], [EASY, 0]);
  browser.wait(2);
  await tab.reload();
  await tab.do(undo);
  assert.deepEqual([tab.grid, tab.seconds], [withDigit(EASY, A, right(A)), 67]);
});

test('among givens, Skip erases nothing and Backspace only what is in its cell', async () => {
  const tab = await playing();
  const afterGiven = BLANKS.find((cell) => EASY[cell - 1] > '0');
  await tab.type(afterGiven, right(afterGiven));
  const { grid } = tab;
  await tab.do(moves.startEditing, moves.select([0]), ...Array(20).fill(moves.skip));
  assert.equal(tab.grid, grid);
  await tab.do(moves.select([afterGiven]), moves.typeBlank);
  assert.equal(tab.grid, grid);
  await tab.do(moves.select([afterGiven]), moves.backspace);
  assert.equal(tab.grid, EASY);
  await tab.do(moves.backspace);
  assert.equal(tab.grid, withDigit(EASY, afterGiven - 1, '.'));
});

test('a note on a filled cell leaves the entry, and says why', async () => {
  const tab = await playing();
  await tab.type(A, right(A));
  await tab.type(A, 1, 'corners');
  assert.deepEqual([tab.grid[A], tab.remark], [String(right(A)), 'noteOnEntry']);
});

test('erasing an entry brings back the notes that it rubbed out', async () => {
  const tab = await playing();
  await tab.do(moves.fillNotes);
  await tab.type(B, right(B), 'corners');
  const { marks, corners } = tab.game;
  await tab.type(A, right(B));
  assert.ok(!digitsOf(tab.game.marks[B] | tab.game.corners[B]).includes(right(B)));
  await tab.reload();
  await tab.do(moves.select([A]), moves.erase);
  assert.deepEqual([tab.game.marks, tab.game.corners], [marks, corners]);

  // The same for notes that were filled in, or brought along, under the wrong entry.
  await tab.type(A, right(B));
  await tab.do(moves.fillNotes);
  const position = { grid: EASY, entries: tab.game.entries, marks: tab.game.marks };
  const other = await new Browser().open();
  await other.do(openGame(gameFrom(position)));
  for (const each of [tab, other]) {
    await each.do(moves.select([A]), moves.erase);
    assert.deepEqual(each.game.marks, marks);
  }
});

test('a position never writes over a saved game of its puzzle', async () => {
  const tab = await playing();
  await tab.type(A, right(A));
  const position = gameFrom({ grid: EASY, entries: withDigit(EMPTY, B, right(B)) });
  await tab.do(openGame(position), openGame(position));
  await tab.reload();
  assert.equal(tab.grid, withDigit(EASY, B, right(B)));
  assert.equal(tab.unfinished.length, 2);
});

test('a finished game is not unfinished, but a full board with a mistake is', async () => {
  const browser = new Browser();
  const tab = await browser.open(`p=${withDigit(EASY_SOLUTION, A, '.')}`);
  await tab.type(A, (right(A) % 9) + 1);
  assert.equal((await browser.open()).grid, tab.grid);
  await tab.type(A, right(A));
  await tab.do(clearBoard);
  assert.deepEqual([tab.unfinished, tab.remark], [[], undefined]);
  assert.equal((await browser.open()).grid, EMPTY);
});

test('only the latest finished games are kept, and every unfinished one', async () => {
  const browser = new Browser();
  const tab = await playing(browser);
  await tab.type(A, right(A));
  for (const cell of BLANKS.slice(0, 30)) {
    await tab.play(withDigit(EASY_SOLUTION, cell, '.'));
    await tab.type(cell, right(cell));
  }
  const games = Object.keys(browser.localStorage).filter((key) => key.startsWith('sudoku.game.'));
  assert.equal(games.length, 21);
  assert.equal(tab.unfinished.length, 1);
});

test('with storage full, the page does not say that the game is kept', async () => {
  const browser = new Browser();
  const tab = await playing(browser);
  browser.full = true;
  await tab.type(A, right(A));
  await tab.play(CHAINED);
  assert.equal(tab.remark, 'gameKeptForNow');
  await tab.play(EASY);
  assert.equal(tab.grid[A], String(right(A)));
});

test('a remark goes with the moment that it was about', async () => {
  const tab = await playing();
  await tab.type(A, right(A));
  await tab.do(restart);
  assert.equal(tab.remark, 'restarted');
  await tab.do(undo);
  assert.equal(tab.remark, undefined);
});

test('a move written over by the other tab in the same instant is written again', async () => {
  const browser = new Browser();
  const tab = await playing(browser);
  await tab.type(A, right(A));
  const earlier = { ...browser.localStorage };
  await tab.type(B, right(B));
  Object.assign(browser.localStorage, earlier);
  await tab.wake();
  assert.equal(countFilled((await playing(browser)).game.entries), 2);
});

test('a correction outlasts typing in the box', async () => {
  const tab = await new Browser().open();
  await tab.do(takeText(MISTYPED), correct({ cell: SLIP, digit: Number(EASY[SLIP]) }));
  await tab.do(takeText(`${tab.state.source.text}\n`, { typed: true }), solve);
  assert.equal(tab.game.givens, EASY);
});

test('with many puzzles open, corrections, downloads and running jobs all stay', async () => {
  const tab = await new Browser().open();
  const { jobs } = tab.engine;
  await tab.do(takeText(`${CHAINED}\n${MISTYPED}`), browseTo(2));
  await tab.do(correct({ cell: SLIP, digit: Number(EASY[SLIP]) }), solve);
  jobs[0].finish();
  await settle();
  await tab.do(browseTo(1), browseTo(2));
  assert.equal(tab.game.givens, EASY);

  await tab.do(runTask('rate'), runTask('count'));
  await tab.play(withDigit(EASY, A, right(A)));
  assert.deepEqual([jobs[1].signal.aborted, jobs[2].signal.aborted], [false, false]);
  jobs[1].finish();
  await settle();
  assert.ok(tab.state.batch.results.solve && tab.state.batch.results.rate);
  assert.equal(tab.game.givens, withDigit(EASY, A, right(A)));
});
