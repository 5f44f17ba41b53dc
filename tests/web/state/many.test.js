// Many puzzles: their corrections and results last, and every record can be mended.
import assert from 'node:assert/strict';
import test from 'node:test';
import { browseTo, editExcerpt, isBrowsing } from '../../../web/ui/batch/browsing.js';
import { faultsOf } from '../../../web/ui/batch/faults.js';
import { runTask, setOptions } from '../../../web/ui/batch/tasks.js';
import * as moves from '../../../web/ui/play/moves.js';
import { takeText } from '../../../web/ui/source/state.js';
import { CHAINED, EASY, EMPTY, MISTYPED, TWO_WAYS, withDigit } from '../page/puzzles.js';
import { Browser, fileOf } from './browser.js';
import { MEND_SLIP } from './random/moves.js';

const CUT = EASY.slice(1);
const typed = (...lines) => takeText(lines.join('\n'), { typed: true });
const listed = (tab) => faultsOf(tab.state.batch).diagnostics.map(({ line, code }) => [line, code]);

async function opened(...lines) {
  const tab = await new Browser().open();
  await tab.drop(fileOf(lines.join('\n')));
  return tab;
}

async function answered(tab) {
  await tab.do(runTask('solve'));
  await tab.finishJobs();
  return tab.state.batch.results.solve.blob;
}

test('another format keeps the ratings, and their download until the new one is there', async () => {
  const tab = await opened(EASY, CHAINED);
  assert.equal(tab.asksFirst, false);
  await tab.do(runTask('rate'));
  await tab.finishJobs();
  const { rate } = tab.state.batch.results;
  await tab.do(setOptions({ format: 'csv' }));
  assert.equal(tab.state.batch.results.rate, rate);
  await tab.finishJobs();
  assert.equal(tab.state.batch.results.rate.order.request.format, 'csv');
  assert.deepEqual([tab.engine.rated, tab.asksFirst], [[EASY, CHAINED], true]);
});

test('other puzzles take the place of a result only if the person agrees', async () => {
  const tab = await opened(EASY, CHAINED);
  await answered(tab);
  const other = fileOf(`${MISTYPED}\n${TWO_WAYS}`, 'other.txt');
  tab.agrees = false;
  await tab.drop(other);
  assert.deepEqual([tab.grid, tab.state.batch.results.solve.total], [EASY, 2]);
  tab.agrees = true;
  await tab.drop(other);
  assert.deepEqual([tab.grid, tab.state.batch.results, tab.questions.length], [MISTYPED, {}, 2]);
});

test('a correction follows its puzzle through edits of the text, and not its twin', async () => {
  const tab = await new Browser().open();
  await tab.do(typed(CUT, MISTYPED, MISTYPED), browseTo(3), MEND_SLIP);
  await tab.do(typed(CHAINED, EASY, MISTYPED, MISTYPED));
  assert.deepEqual([tab.grid, tab.state.batch.place.number], [EASY, 4]);
  await tab.do(typed(CHAINED, EASY, MISTYPED, MISTYPED.slice(1)));
  await tab.do(typed(CHAINED, EASY, MISTYPED, MISTYPED));
  assert.deepEqual(await answered(tab), [CHAINED, EASY, MISTYPED, EASY]);
  assert.deepEqual(tab.questions, []);
});

test('a correction of the one readable puzzle stays when the other line is mended', async () => {
  const tab = await new Browser().open();
  await tab.do(typed(MISTYPED, CHAINED.slice(1)), MEND_SLIP);
  assert.equal(tab.state.source.text, `${MISTYPED}\n${CHAINED.slice(1)}`);
  await tab.do(typed(MISTYPED, CHAINED));
  assert.deepEqual(await answered(tab), [EASY, CHAINED]);
});

test('an unreadable line far into a file is shown, and mended in its text', async () => {
  const tab = await opened(...Array(299).fill(CHAINED), CUT, CHAINED);
  await answered(tab);
  await tab.do(browseTo(300, true));
  assert.deepEqual([tab.grid, tab.state.batch.place.excerpt.text], [EMPTY, CUT]);
  await tab.do(editExcerpt(`${EASY}\n${CHAINED}`));
  assert.deepEqual([tab.grid, listed(tab)], [EMPTY, [[300, 'cell-count']]]);
  await tab.do(editExcerpt(EASY), editExcerpt(CUT));
  await tab.finishJobs();
  assert.deepEqual([tab.grid, listed(tab)], [EASY, [[300, 'recordMended']]]);
  assert.equal(tab.state.batch.results.solve.blob[299], EASY);
});

test('what is typed in the place of an unreadable record is in the download, until undone', async () => {
  const tab = await opened(CHAINED, CUT);
  await tab.do(browseTo(2, true));
  await tab.type(4, 7);
  assert.deepEqual(await answered(tab), [CHAINED, withDigit(EMPTY, 4, 7)]);
  await tab.do(moves.retrace('undo'));
  assert.deepEqual([await answered(tab), listed(tab)], [[CHAINED, null], [[2, 'cell-count']]]);
});

test('a record that Back leads to is still part of its file', async () => {
  const tab = await opened(MISTYPED, CHAINED);
  await tab.do(takeText(TWO_WAYS));
  assert.equal(isBrowsing(tab.state), false);
  await tab.go(-1);
  await tab.do(MEND_SLIP);
  assert.deepEqual(await answered(tab), [EASY, CHAINED]);
});

test('answering lists the puzzles that have several solutions', async () => {
  const tab = await opened(EASY, TWO_WAYS);
  await answered(tab);
  assert.deepEqual(listed(tab), [[2, 'severalSolutions']]);
});

test('answers that were asked for are still shown if the format changes meanwhile', async () => {
  const tab = await opened(EASY, CHAINED);
  await tab.do(runTask('solve'), setOptions({ format: 'csv' }));
  await tab.finishJobs();
  assert.equal(tab.state.batch.results.solve.order.request.format, 'csv');
  assert.equal(tab.state.coach.lesson.kind, 'solutions');
});
