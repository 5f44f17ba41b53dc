// A backup moves everything, and restoring it never costs anything.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { backupText } from '../../../web/ui/backup/file.js';
import { saveBackup } from '../../../web/ui/backup/state.js';
import { gridOf } from '../../../web/ui/game/game.js';
import { winsIn } from '../../../web/ui/history/statistics.js';
import { setSetting } from '../../../web/ui/settings/state.js';
import { blanksOf, EASY, EASY_SOLUTION, withDigit } from '../page/puzzles.js';
import { Browser, fileOf } from './browser.js';

const [A, B, C] = blanksOf(EASY);
const NAME = 'sudoku-backup-2027-01-15 (1).json';

async function backupOf(tab) {
  await tab.do(saveBackup);
  return tab.downloaded.text();
}

async function restore(tab, text) {
  await tab.drop(fileOf(text, NAME));
  return tab.state.backup.outcome.word;
}

const gridsOf = (tab) => tab.unfinished.map(({ game }) => gridOf(game)).sort();

/** Two devices with one game, of one move. */
async function twoDevices() {
  const [here, there] = [await new Browser().open(), await new Browser().open()];
  await here.play(EASY);
  await here.type(A, 4);
  await restore(there, await backupOf(here));
  await there.play(EASY);
  there.browser.date += 1000;
  return [here, there];
}

test('games, wins and settings arrive, once, and a choice made here stays', async () => {
  const [here, there] = [await new Browser().open(), await new Browser().open()];
  await here.do(setSetting('theme', 'dark'), setSetting('timer', 'hidden'));
  await here.play(withDigit(EASY_SOLUTION, A, '.'));
  await here.type(A, Number(EASY_SOLUTION[A]));
  await here.play(EASY);
  await here.type(A, 4);
  await there.do(setSetting('theme', 'light'));
  const text = await backupOf(here);

  assert.equal(await restore(there, text), 'restored');
  assert.deepEqual(gridsOf(there), [withDigit(EASY, A, 4)]);
  assert.equal(winsIn(there.state.history.results).length, 1);
  assert.deepEqual([there.state.settings.theme, there.state.settings.timer], ['light', 'hidden']);
  assert.equal(await restore(there, text.replaceAll('\n', '\r\n')), 'nothingToRestore');
});

test('an older backup leaves newer moves, and a newer one brings them to the board', async () => {
  const [here, there] = await twoDevices();
  const older = await backupOf(here);
  await there.type(B, 5);
  const later = there.grid;
  await restore(there, older);
  assert.deepEqual(gridsOf(there), [later]);
  await restore(here, await backupOf(there));
  assert.deepEqual([here.grid, gridsOf(here)], [later, [later]]);
});

test('a game that went two ways is kept twice', async () => {
  const [here, there] = await twoDevices();
  await here.type(C, 6);
  await there.type(B, 5);
  const both = [here.grid, there.grid];
  const text = await backupOf(there);
  await restore(here, text);
  assert.equal(await restore(here, text), 'nothingToRestore');
  assert.equal(here.grid, both[0]);
  assert.deepEqual(gridsOf(here), both.sort());
});

test('games of both earlier releases come through a backup whole', async () => {
  const lines = readFileSync(new URL('saved-by-release.tsv', import.meta.url), 'utf8');
  const records = Object.fromEntries(
    lines
      .trim()
      .split('\n')
      .map((line) => line.split('\t')),
  );
  const marks = Array(81).fill(0);
  const first = {
    version: 1,
    entries: withDigit('.'.repeat(81), A, 4),
    marks,
    seconds: 9,
    savedAt: 1,
  };
  records[`sudoku.game.${EASY}`] = JSON.stringify(first);
  const tab = await new Browser().open();
  await restore(tab, backupText(records));
  assert.deepEqual({ ...tab.browser.localStorage }, records);
  assert.equal(tab.state.shelf.games.length, Object.keys(records).length);
});

test('a damaged backup is refused with its cause, and changes nothing', async () => {
  const [here] = await twoDevices();
  const text = await backupOf(here);
  const tab = await new Browser().open();
  for (const [flawed, cause] of [
    [text.slice(0, -40), 'backupCut'],
    [text.replace('.4', '.5'), 'backupChanged'],
    [text.replace('"version": 1', '"version": 2'), 'backupNewer'],
    [backupText({ 'other.app': '1' }), 'backupChanged'],
    [EASY, 'notABackup'],
    ['', 'notABackup'],
  ]) {
    assert.equal(await restore(tab, flawed), cause);
    assert.deepEqual(Object.keys(tab.browser.localStorage), []);
  }
  tab.browser.full = true;
  assert.equal(await restore(tab, text), 'restoredForNow');
});

test('the browser is asked to keep the storage once a game is well under way', async () => {
  const tab = await new Browser().open();
  await tab.play(EASY);
  for (const cell of blanksOf(EASY).slice(0, 10)) {
    assert.equal(tab.state.backup.persistent, false);
    await tab.type(cell, 1);
  }
  assert.equal(tab.state.backup.persistent, true);
});
