// Steps of the random play: many puzzles, as a text in the box or as a file. The account of each
// tab's is a list of lines, each with the puzzle that the downloads must have for it.
import assert from 'node:assert/strict';
import { browseTo, isBrowsing } from '../../../../web/ui/batch/browsing.js';
import { runTask, setOptions } from '../../../../web/ui/batch/tasks.js';
import * as moves from '../../../../web/ui/play/moves.js';
import { takeText } from '../../../../web/ui/source/state.js';
import { blanksOf, CHAINED, CHAINED_SOLUTION, EMPTY, withDigit } from '../../page/puzzles.js';
import { fileOf } from '../browser.js';

const BLANKS = blanksOf(CHAINED);
const textOf = (lines) => lines.map(({ text }) => text).join('\n');

/** No two in one play are alike. A cut one keeps the puzzle that it was `meant` to be. */
function newLine(play, isCut) {
  const count = ++play.lines;
  const cells = BLANKS.filter((_, bit) => bit < 12 && (count >> bit) & 1);
  const meant = cells.reduce(
    (grid, cell) => withDigit(grid, cell, CHAINED_SOLUTION[cell]),
    CHAINED,
  );
  return isCut ? { text: meant.slice(1), meant, due: null } : { text: meant, meant, due: meant };
}

async function open(play, tab) {
  const { random, files, met } = play;
  const lines = [false, true, false, random(2)].map((isCut) => newLine(play, isCut));
  const isText = random(2);
  const { input, results } = tab.state.batch;
  const hasWork = Object.values(results).some(Boolean) || files.get(tab)?.isMended;
  tab.agrees = random(2) === 0;
  await (isText ? tab.do(takeText(textOf(lines))) : tab.drop(fileOf(textOf(lines))));
  if (hasWork && !tab.agrees) {
    assert.equal(tab.state.batch.input, input, 'results and corrections go only if agreed');
    return met('declined');
  }
  files.set(tab, {
    lines,
    isText,
    isMended: false,
    isJustRead: true,
    ratedFrom: tab.engine.rated.length,
  });
}

async function correctOnBoard({ random, pick, met }, tab, file) {
  const at = random(file.lines.length);
  await tab.do(browseTo(at + 1, true), moves.startEditing);
  assert.equal(tab.game.givens, file.lines[at].due ?? EMPTY, 'a record shows as it was left');
  const cell = pick(blanksOf(tab.game.givens).slice(-30));
  await tab.type(cell, Number(CHAINED_SOLUTION[cell]));
  met(file.lines[at].text.length < 81 ? 'typed for an unreadable record' : 'corrected');
}

async function editText(play, tab, file) {
  const { lines, isText } = file;
  if (!isText) return;
  const at = play.random(lines.length);
  const { text, meant } = lines[at];
  if (text !== meant) lines[at] = { text: meant, meant, due: meant };
  else lines.splice(at, 0, newLine(play, play.random(2)));
  await tab.do(takeText(textOf(lines), { typed: true }));
  file.isJustRead = true;
  play.met('text edited');
}

const changeFormat = ({ pick }, tab) =>
  tab.do(setOptions({ format: pick(['line', 'csv', 'json']) }));

const startTask = ({ pick }, tab) => tab.do(runTask(pick(['rate', 'rate', 'solve'])));

export function workOnFile(play, tab) {
  const file = play.files.get(tab);
  const steps = [open, correctOnBoard, correctOnBoard, editText, editText, changeFormat, startTask];
  return (file ? play.pick(steps) : open)(play, tab, file);
}

/** Around any step: what is on the board counts for its record, and the downloads hold all that. */
export async function reviewFile({ files, met }, tab) {
  const file = files.get(tab);
  if (!file) return;
  if (!tab.state.batch.input) {
    assert.ok(!file.isMended, 'corrected puzzles stay open');
    return files.delete(tab);
  }
  // The other tab may have changed the game that is this record.
  if (isBrowsing(tab.state)) await tab.wake();
  const line = isBrowsing(tab.state) && file.lines[tab.state.batch.place.number - 1];
  if (line && !file.isJustRead) {
    line.due = tab.game.givens === EMPTY && line.text !== line.meant ? null : tab.game.givens;
  }
  file.isJustRead = false;
  file.isMended = file.lines.some(({ text, due }) => due !== null && due !== text);
  await tab.finishJobs();
  const rated = tab.engine.rated.slice(file.ratedFrom);
  assert.equal(new Set(rated).size, rated.length, 'no puzzle is rated twice');
  for (const { blob } of Object.values(tab.state.batch.results).filter(Boolean)) {
    const due = file.lines.map(({ due }) => due);
    assert.deepEqual(blob, due, 'a download holds every correction');
    if (file.isMended) met('downloaded with corrections');
  }
}
