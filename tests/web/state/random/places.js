// Steps of the random play: bringing a puzzle, failing to, and going from one to another.
import assert from 'node:assert/strict';
import { hasProgress, newGame } from '../../../../web/ui/game/game.js';
import { puzzleLink } from '../../../../web/ui/game/link.js';
import * as moves from '../../../../web/ui/play/moves.js';
import { takeText } from '../../../../web/ui/source/state.js';
import { discardGame } from '../../../../web/ui/table/shelf.js';
import * as table from '../../../../web/ui/table/table.js';
import { blanksOf, CHAINED, EASY, EASY_SOLUTION, MISTYPED, withDigit } from '../../page/puzzles.js';
import { fileOf, photoOf, settle } from '../browser.js';
import { SLIP } from './moves.js';

export async function reload({ met, files }, tab) {
  await tab.wake();
  const { id, game, past, future, mode } = tab.state.table;
  const { seconds, doubts } = tab;
  if (Object.values(tab.state.batch.results).some(Boolean)) {
    assert.ok(tab.asksFirst, 'a reload asks before it drops results');
  }
  const wasDeleted = tab.state.table.notice === 'deletedElsewhere';
  files.delete(tab);
  await tab.reload();
  if (wasDeleted) return;
  if (doubts.length > 0) assert.deepEqual(tab.doubts, doubts, 'a reload keeps the doubts');
  if (id === null) return assert.ok(!hasProgress(game) && seconds === 0);
  const now = tab.state.table;
  assert.deepEqual([now.game, now.past, now.future, tab.seconds], [game, past, future, seconds]);
  if (mode === 'play') assert.equal(now.mode, 'play', 'a reload leaves a game in play');
  met('reloaded');
}

export async function leave({ pick, account }, tab) {
  const link = `https://example.org/#${puzzleLink(newGame(CHAINED))}&g=zz5-----9`;
  await tab.wake();
  const { history, at } = tab;
  const hashes = history.slice(0, at + 1).map(({ hash }) => hash);
  await tab.do(
    pick([
      table.clearBoard,
      table.openGame(newGame(EASY)),
      takeText(pick([CHAINED, MISTYPED, link])),
      table.resumeGame(pick([...account.keys()])),
    ]),
  );
  const left = history.slice(0, at + 1).map(({ hash }) => hash);
  assert.deepEqual(left, hashes, 'Back still leads to the puzzle before');
}

export const joinOtherTab = ({ tabs }, tab) =>
  tab.do(table.resumeGame(tabs.find((other) => other !== tab).state.table.id));

export async function photograph({ pick, met }, tab) {
  const cell = pick(blanksOf(EASY));
  const grid = withDigit(pick([EASY, MISTYPED]), cell, EASY_SOLUTION[cell]);
  await tab.drop(photoOf({ position: { grid }, doubtful: [cell, SLIP] }));
  const isListed = tab.unfinished.some(({ game }) => game.givens === grid);
  assert.ok(isListed, 'a photographed puzzle is a saved game');
  met('photographed');
}

export async function bringRubbish({ pick, met }, tab) {
  await tab.wake();
  const standing = () => {
    const { table, batch, picture } = tab.state;
    const ofFile = [batch.input, batch.mended, batch.results];
    const history = tab.history.map(({ hash }) => hash);
    return [table.game, table.mode, table.past, tab.doubts, picture.shown, ...ofFile, history];
  };
  const before = standing();
  await pick([
    () => tab.do(takeText('no puzzle')),
    () => tab.do(takeText(EASY.slice(1), { typed: true })),
    () => tab.drop(fileOf('%PDF-1.7', 'book.pdf')),
    () => tab.drop(photoOf({ damaged: true })),
    () => tab.drop(photoOf({})),
  ])();
  assert.deepEqual(standing(), before, 'an intake that fails changes nothing');
  met('refused');
}

export async function travel({ pick, account, met }, tab) {
  const steps = pick([-1, -1, 1, -tab.at]);
  const [goal, { length }, at] = [tab.history[tab.at + steps], tab.history, tab.at + steps];
  if (!goal || steps === 0) return;
  await tab.go(steps);
  assert.deepEqual([tab.at, tab.history.length], [at, length], 'Back and Forward add no entry');
  const known = account.get(goal.entry?.game);
  if (known) assert.deepEqual(tab.game, known.game, 'Back and Forward find the game');
  else assert.equal(puzzleLink(tab.game), goal.hash, 'Back and Forward find the puzzle');
  met(steps < 0 ? 'back' : 'forward');
}

/** Deletes the game that the other tab shows, while its clock may be running. */
export async function discard({ browser, tabs, account, met }, tab) {
  const other = tabs.find((each) => each !== tab);
  const { id } = other.state.table;
  if (id === null || id === tab.state.table.id) return;
  await other.wake();
  await tab.do(discardGame(id));
  account.delete(id);
  const others = Object.keys(browser.localStorage);
  browser.wait(2);
  await other.wake();
  assert.deepEqual(Object.keys(browser.localStorage), others, 'a deleted game stays deleted');
  met('deleted');
}

export async function finishAndReopenSlowly({ browser, pick, met }, tab) {
  const cell = pick(blanksOf(CHAINED));
  await tab.play(withDigit(EASY_SOLUTION, cell, '.'));
  await tab.do(moves.select([cell]), moves.typeDigit(Number(EASY_SOLUTION[cell]), 'entries'));
  if (tab.grid !== EASY_SOLUTION || tab.state.table.mode !== 'play') return;
  const { seconds } = tab;
  await tab.play(CHAINED);
  let answer;
  tab.engine.slowness = new Promise((resolve) => (answer = resolve));
  await tab.go(-1);
  browser.wait(3);
  answer();
  await settle();
  assert.equal(tab.seconds, seconds, 'the time of a finished game stands');
  met('finished');
}
