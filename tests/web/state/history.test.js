// Wins, help, streaks and the lesson that follows from them.
import assert from 'node:assert/strict';
import test from 'node:test';
import { askFor } from '../../../web/ui/coach/state.js';
import { daysAfter, monthOf, weekdayOf } from '../../../web/ui/daily/days.js';
import { newGame } from '../../../web/ui/game/game.js';
import { clearHistory, giveUp, resultOf } from '../../../web/ui/history/state.js';
import { streaksOf, timesOf, winsIn } from '../../../web/ui/history/statistics.js';
import { suggestion } from '../../../web/ui/learn/progress.js';
import { dealGame } from '../../../web/ui/play/new-game.js';
import { CLASSIC_KIND } from '../../../web/ui/rules/kind.js';
import { openDialog } from '../../../web/ui/shell/state.js';
import { restart, setMode } from '../../../web/ui/table/table.js';
import { EASY_SOLUTION } from '../page/puzzles.js';
import { Browser } from './browser.js';

const NEARLY = `..${EASY_SOLUTION.slice(2)}`;
const DEAL = { origin: 'new', topic: '', level: 'hard', kind: CLASSIC_KIND };

async function dealt() {
  const browser = new Browser();
  const tab = await browser.open();
  await tab.do(dealGame(newGame(NEARLY), DEAL));
  return { browser, tab };
}

async function finish(tab) {
  for (const cell of [0, 1]) await tab.type(cell, Number(EASY_SOLUTION[cell]));
}

const winOn = (day, more) => ({
  ...DEAL,
  startedOn: day,
  aids: [],
  hints: {},
  ...more,
  end: { won: true, day, at: Date.parse(day), seconds: more?.seconds ?? 60 },
});

test('a win keeps its time, without pauses and with what a restart took back', async () => {
  const { browser, tab } = await dealt();
  browser.wait(30);
  await tab.do(openDialog('paused'));
  browser.wait(500);
  await tab.do(openDialog(null));
  await tab.type(0, 1);
  await tab.do(restart);
  browser.wait(12);
  await finish(tab);
  await tab.reload();
  const [win, ...others] = winsIn(tab.state.history.results);
  assert.deepEqual([win.end.seconds, win.level, win.aids, others], [42, 'hard', [], []]);

  await tab.do(restart, askFor('hint'));
  await finish(tab);
  assert.deepEqual(winsIn(tab.state.history.results), [win], 'the first ending stands');
});

test('the solution asks first also while the givens are open', async () => {
  const { tab } = await dealt();
  await tab.do(setMode('edit'), askFor('solutions'));
  assert.deepEqual([tab.state.shell.dialog, resultOf(tab.state).end], ['giving-up', null]);
});

test('a cleared win stays gone, and an unfinished game stays what it was', async () => {
  const { tab } = await dealt();
  await finish(tab);
  const other = newGame(`...${EASY_SOLUTION.slice(3)}`);
  await tab.do(dealGame(other, DEAL));
  await tab.type(0, 1);
  await tab.do(clearHistory);
  await tab.reload();
  assert.equal(resultOf(tab.state).origin, 'new');
  await tab.play(NEARLY);
  assert.deepEqual([tab.grid, winsIn(tab.state.history.results)], [NEARLY, []]);

  await finish(tab);
  await tab.do(clearHistory);
  await tab.reload();
  assert.deepEqual(winsIn(tab.state.history.results), []);
});

test('a game whose solution was shown stays that after the history is cleared', async () => {
  const { tab } = await dealt();
  await tab.type(0, 1);
  await tab.do(giveUp, clearHistory);
  await tab.reload();
  assert.deepEqual([resultOf(tab.state).origin, resultOf(tab.state).end.won], ['new', false]);
});

test('a paused game is still paused after a reload', async () => {
  const { browser, tab } = await dealt();
  browser.wait(6);
  await tab.do(openDialog('paused'));
  await tab.reload();
  browser.wait(60);
  await tab.do(openDialog(null));
  assert.equal(tab.seconds, 6);
  await tab.reload();
  assert.equal(tab.state.shell.dialog, null);
});

test('help stays had after a restart, a reload and in another tab', async () => {
  const { browser, tab } = await dealt();
  const other = await browser.open(tab.address.hash);
  await tab.do(askFor('check'), restart);
  await finish(other);
  await tab.reload();
  assert.deepEqual(resultOf(tab.state).aids, ['check']);
});

test('a hint counts once for its position', async () => {
  const { tab } = await dealt();
  tab.engine.hint = async () => ({ kind: 'step', steps: [{ technique: 'x-wing' }] });
  await tab.do(askFor('hint'), askFor('hint'), askFor('others'));
  await tab.type(0, Number(EASY_SOLUTION[0]));
  await tab.do(askFor('hint'));
  assert.deepEqual(resultOf(tab.state).hints, { 'x-wing': 2 });
});

test('the solution is asked about in a game under way, which is then no win', async () => {
  const { tab } = await dealt();
  await tab.do(askFor('solutions'));
  assert.deepEqual([tab.state.shell.dialog, tab.state.coach.lesson], ['giving-up', null]);
  await tab.do(giveUp);
  assert.equal(tab.state.coach.lesson.kind, 'solutions');
  await tab.reload();
  await finish(tab);
  assert.equal(resultOf(tab.state).end.won, false);
});

test('a puzzle that is only brought is solved unasked, and leaves no record', async () => {
  const browser = new Browser();
  const tab = await browser.open();
  await tab.play(NEARLY);
  await tab.do(askFor('solutions'));
  assert.equal(tab.state.coach.lesson.kind, 'solutions');
  assert.deepEqual(Object.keys(browser.localStorage), []);
});

test('a damaged result is left alone, and the others are read', async () => {
  const { browser, tab } = await dealt();
  await finish(tab);
  const damaged = { 'sudoku.result.a': '{"version":1,"end":7}', 'sudoku.result.b': '[' };
  Object.assign(browser.localStorage, damaged);
  await tab.reload();
  assert.equal(winsIn(tab.state.history.results).length, 1);
  assert.equal(browser.localStorage['sudoku.result.b'], '[');
});

test('times are by level and kind, with and without help apart', () => {
  const wins = [
    ...[300, 100, 250, 900].map((seconds) => winOn('2027-01-01', { seconds })),
    winOn('2027-01-01', { seconds: 5, aids: ['singles'] }),
    winOn('2027-01-01', { seconds: 6, level: 'easy' }),
    winOn('2027-01-01', { seconds: 7, origin: 'brought' }),
    winOn('2027-01-01', { seconds: 8, kind: { size: 9, rules: ['killer'] } }),
  ];
  const times = (group, helped) => timesOf(wins, { group, level: 'hard', helped });
  assert.deepEqual(times('9', false), { count: 4, best: 100, median: 275 });
  assert.deepEqual(times('9', true), { count: 1, best: 5, median: 5 });
  assert.deepEqual(times('9 killer', false), { count: 1, best: 8, median: 8 });
});

test('a streak runs over the ends of months, and lasts until today is over', () => {
  const wins = ['2027-12-31', '2028-02-28', '2028-02-29', '2028-02-29', '2028-03-01'].map((day) =>
    winOn(day),
  );
  assert.deepEqual(streaksOf(wins, '2028-03-02'), { current: 3, longest: 3 });
  assert.deepEqual(streaksOf(wins, '2028-03-03'), { current: 0, longest: 3 });
  const late = winOn('2028-03-03', { topic: '2028-03-02', startedOn: '2028-03-02' });
  assert.equal(streaksOf([...wins, late], '2028-03-03').current, 5);
  const caughtUp = winOn('2028-03-03', { topic: '2028-03-02' });
  assert.equal(streaksOf([...wins, caughtUp], '2028-03-03').current, 1);
  assert.deepEqual(
    [daysAfter('2027-03-01', -1), monthOf('2027-01-31', -1), weekdayOf('2027-01-04')],
    ['2027-02-28', '2026-12-01', 0],
  );
});

test('the next lesson is what took most hints, and else what is not yet known', () => {
  const course = ['last-value', 'hidden-single', 'naked-single', 'pointing', 'naked-pair'];
  const next = (results, drills = {}) => suggestion(course, { ...results }, drills)?.id;
  const learntOn = (day) => ({ passed: 3, at: Date.parse(day) });
  const hinted = winOn('2027-01-02', { aids: ['hint'], hints: { pointing: 1, 'naked-pair': 2 } });
  assert.equal(next([]), 'last-value');
  assert.equal(next([], { 'last-value': learntOn('2027-01-01') }), 'hidden-single');
  assert.equal(next([winOn('2027-01-01', { level: 'medium' })]), 'pointing');
  assert.equal(next([hinted]), 'naked-pair');
  assert.equal(next([hinted], { 'naked-pair': learntOn('2027-01-03') }), 'pointing');
  assert.equal(next([hinted], { 'naked-pair': learntOn('2027-01-01') }), 'naked-pair');
});
