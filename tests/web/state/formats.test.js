// Saved games and links are formats for ever, so these tests spell them out.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { digitsOf, newGame } from '../../../web/ui/game/game.js';
import { progressLink, puzzleLink } from '../../../web/ui/game/link.js';
import * as moves from '../../../web/ui/play/moves.js';
import { onlyGameIn } from '../../../web/ui/source/single.js';
import { followLink, takeText } from '../../../web/ui/source/state.js';
import { openGame } from '../../../web/ui/table/table.js';
import { CHAINED, EASY, EMPTY, withDigit } from '../page/puzzles.js';
import { Browser } from './browser.js';

const KEY = `sudoku.game.${EASY}`;
const layer = (values = {}) => [...EMPTY].map((_, cell) => values[cell] ?? 0);
const VERSION_1 = {
  version: 1,
  entries: withDigit(EMPTY, 0, 4),
  marks: layer({ 1: 0b100001001 }),
  seconds: 3723,
  savedAt: 1_700_000_000_000,
};
const VERSION_2 = {
  version: 2,
  givens: EASY,
  candidates: null,
  entries: withDigit(EMPTY, 0, 4),
  marks: layer({ 2: 0b110 }),
  corners: layer({ 1: 1 }),
  rubbedMarks: layer(),
  rubbedCorners: layer({ 1: 8 }),
  filled: layer(),
  colours: layer({ 2: 0o3002 }),
  restartedAt: 7,
  seconds: 60,
  savedAt: 1_700_000_000_000,
  editing: false,
  revision: 9,
  undo: [
    [
      [1, 0, 0],
      [3, 1, 9],
      [5, 1, 0],
    ],
  ],
  redo: [],
};
const VERSION_3 = {
  ...VERSION_2,
  version: 3,
  rules: '',
  sketch: null,
  doubtful: layer(),
  checkpoint: 0,
  fromPicture: false,
};
const PROGRESS = 'g=4-zz06-z01--zz0001g2-60';

function openWith(record, hash = '') {
  const browser = new Browser();
  browser.localStorage[KEY] = typeof record === 'string' ? record : JSON.stringify(record);
  return browser.open(hash);
}

test('version 1 opens whole, and is written as version 3 at the next move', async () => {
  const tab = await openWith(VERSION_1);
  const { localStorage } = tab.browser;
  assert.deepEqual([tab.grid, tab.seconds], [withDigit(EASY, 0, 4), 3723]);
  assert.deepEqual(digitsOf(tab.game.corners[1]), [1, 4, 9]);
  await tab.type(80, 7);
  assert.deepEqual(Object.keys(localStorage), [KEY]);
  const { version, corners, seconds } = JSON.parse(localStorage[KEY]);
  assert.deepEqual([version, corners, seconds], [3, VERSION_1.marks, 3723]);
});

test('version 1 notes in every empty cell stay candidates', async () => {
  const marks = [...withDigit(EASY, 0, 4)].map((digit) => (digit === '.' ? 0b111 : 0));
  const { game } = await openWith({ ...VERSION_1, marks });
  assert.deepEqual([game.marks, game.corners], [marks, layer()]);
});

test('version 2 opens whole, with its undo history, and is written back as version 3', async () => {
  const tab = await openWith(VERSION_2);
  assert.deepEqual([tab.grid, tab.seconds], [withDigit(EASY, 0, 4), 60]);
  await tab.do(moves.retrace('undo'));
  assert.deepEqual([tab.grid, digitsOf(tab.game.corners[1])], [EASY, [1, 4]]);
  await tab.do(moves.retrace('redo'));
  const written = JSON.parse(tab.browser.localStorage[KEY]);
  assert.deepEqual({ ...written, savedAt: VERSION_2.savedAt }, { ...VERSION_3, revision: 11 });
});

test('version 3 has the doubts of a picture, also in its undo history', async () => {
  const undo = [[[9, 0, 0]], [[8, 5, 1]]];
  const tab = await openWith({ ...VERSION_3, doubtful: layer({ 3: 1 }), fromPicture: true, undo });
  assert.deepEqual([tab.doubts, tab.seconds], [[3], 60]);
  await tab.do(moves.retrace('undo'), moves.retrace('undo'));
  assert.deepEqual([tab.doubts, tab.seconds], [[3, 5], 67]);
});

test('the records that release dbad5cd wrote open whole', async () => {
  const browser = new Browser();
  const stored = readFileSync(new URL('saved-by-release.tsv', import.meta.url), 'utf8');
  const records = stored
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  Object.assign(browser.localStorage, Object.fromEntries(records));
  const [{ marks, rubbedMarks, filled, seconds, restartedAt }] = records.map(([, text]) =>
    JSON.parse(text),
  );

  // Played, restarted, played with notes, restarted, and that undone.
  const tab = await browser.open(`p=${EASY}`);
  assert.deepEqual([tab.grid, tab.seconds, tab.doubts], [withDigit(EASY, 2, 4), seconds, []]);
  assert.deepEqual(tab.game, { ...tab.game, marks, rubbedMarks, filled, restartedAt });
  await tab.do(moves.retrace('redo'));
  assert.deepEqual([tab.grid, tab.doubts], [EASY, []]);
  assert.ok(tab.game.restartedAt > restartedAt);
  await tab.reload();
  await tab.do(...Array(4).fill(moves.retrace('undo')));
  assert.deepEqual([tab.grid, tab.seconds], [withDigit(EASY, 0, 8), seconds + restartedAt]);
  assert.deepEqual([digitsOf(tab.game.corners[1]), tab.game.colours[1], tab.doubts], [[3], 2, []]);

  // Left while a given was being changed, at an entry of the history that has only its id.
  tab.history.push({ hash: '', entry: { game: CHAINED } });
  await tab.go(1);
  assert.equal(tab.grid, withDigit(withDigit(CHAINED, 0, '.'), 2, 5));
  await tab.do(moves.retrace('undo'));
  assert.equal(tab.game.givens, CHAINED);
});

test('a damaged or newer record is named, and never changed', async () => {
  const damage = [
    ...[
      { entries: '12' },
      { entries: EASY },
      { marks: [1] },
      { seconds: -1 },
      { version: '1' },
    ].flatMap((change) => [VERSION_1, VERSION_2].map((whole) => ({ ...whole, ...change }))),
    ...[{ undo: [[[10, 0, 0]]] }, { redo: 3 }, { colours: null }, { rubbedMarks: EMPTY }].map(
      (change) => ({ ...VERSION_2, ...change }),
    ),
    ...[
      { undo: [[[14, 0, 0]]] },
      { undo: [[[8, 0, 2]]] },
      { undo: [[[12, 0, 2]]] },
      { doubtful: null },
      { rules: null },
      { givens: 'A'.padEnd(81, '.') },
      { sketch: [1] },
    ].map((change) => ({
      ...VERSION_3,
      ...change,
    })),
  ];
  const cases = [
    ...['{"vers', 'null', '7', ...damage.map((record) => JSON.stringify(record))].map((text) => [
      text,
      'damaged',
    ]),
    ['{"version":4}', 'newer'],
  ];
  for (const [text, notice] of cases) {
    const tab = await openWith(text, `p=${EASY}`);
    assert.deepEqual([tab.grid, tab.state.table.notice], [EASY, notice], text);
    await tab.type(0, 4);
    await tab.reload();
    assert.deepEqual([tab.grid[0], tab.browser.localStorage[KEY]], ['4', text]);
  }
});

test('a link carries entries, both kinds of notes, colours and the time', async () => {
  const { game } = await openWith(VERSION_2);
  const plain = `p=${EASY.replaceAll('.', '0')}`;
  assert.equal(progressLink(game, 60), `${plain}&${PROGRESS}`);
  const tab = await new Browser().open(`${plain}&${PROGRESS}`);
  assert.deepEqual(tab.game, { ...game, rubbedCorners: layer(), restartedAt: 0 });
  assert.deepEqual([tab.seconds, tab.address.hash], [60, plain]);
});

test('a link with filled notes, or to a puzzle of candidates, opens the same game', async () => {
  const tab = await new Browser().open(`p=${EASY}`);
  await tab.do(moves.fillNotes);
  await tab.type(0, 4);
  assert.deepEqual((await new Browser().open(progressLink(tab.game, 0))).game, tab.game);
  await tab.do(
    openGame(
      newGame(
        EASY,
        [...EASY].map((digit) => (digit === '.' ? 0b111 : 0)),
      ),
    ),
  );
  assert.deepEqual((await new Browser().open(puzzleLink(tab.game))).game, tab.game);
});

test('a link pasted into the box keeps its progress too', async () => {
  const tab = await new Browser().open();
  await tab.do(takeText(`https://example.org/#p=${EASY.replaceAll('.', '0')}&${PROGRESS}\n`));
  assert.deepEqual([tab.grid, tab.seconds], [withDigit(EASY, 0, 4), 60]);
});

test('progress that was cut short is never taken for the whole', async () => {
  for (let length = 2; length <= PROGRESS.lastIndexOf('-') + 1; length++) {
    const tab = await new Browser().open(`p=${EASY}&${PROGRESS.slice(0, length)}`);
    assert.deepEqual([tab.grid, tab.state.table.notice], [EASY, 'linkDamaged']);
  }
});

test('a broken address does not show the puzzle before as its own', async () => {
  const tab = await new Browser().open(`p=${EASY}`);
  await tab.do(followLink(`p=${CHAINED.slice(1)}`, null));
  assert.deepEqual([tab.grid, tab.state.analysis.report], [EMPTY, null]);
  assert.equal(tab.state.source.text, CHAINED.slice(1));
});

test('a post that repeats its puzzle, or adds its candidates, holds one game', () => {
  const gameIn = (...puzzles) => onlyGameIn({ puzzles, total: puzzles.length, errors: 0 }, 'text');
  const further = withDigit(EASY, 0, 8);
  const marks = [...further].map((digit) => (digit === '.' ? 0b11 : 0));
  assert.deepEqual(gameIn({ grid: EASY }, { grid: EASY }), newGame(EASY));
  const stuck = gameIn({ grid: EASY }, { grid: further, marks, marksArePuzzle: true });
  assert.deepEqual([stuck.givens, stuck.entries[0], stuck.marks], [EASY, '8', marks]);
  assert.equal(gameIn({ grid: EASY }, { grid: further }), null);
  assert.equal(gameIn({ grid: CHAINED }, { grid: further, marks, marksArePuzzle: true }), null);
});
