// The page in WebKit, from file://, where its workers can read no file.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import test from 'node:test';
import {
  asCourseText,
  asRows,
  blanksOf,
  CHAINED,
  CHAINED_SOLUTION,
  EASY,
  EASY_SOLUTION,
  gridsIn,
  solves,
} from '../page/puzzles.js';
import { openWebKit } from './session.js';

const PAGE = new URL('../../../build/site/index.html', import.meta.url).href;

/** A new browser with the page in it. */
async function openPage(t) {
  const folder = mkdtempSync(path.join(tmpdir(), 'sudoku-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const page = await openWebKit(t);
  await page.open(PAGE);
  // The policy forbids fetching a link's address, so its file is caught as the link is made.
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    window.files = {};
    URL.createObjectURL = (blob) => {
      const address = createObjectURL(blob);
      window.files[address] = blob;
      return address;
    };
  });
  return {
    ...page,
    async downloaded() {
      await page.see('Download sudoku.txt');
      return page.evaluate(() =>
        window.files[document.querySelector('a[download="sudoku.txt"]').href].text(),
      );
    },
    pick(input, name, content) {
      writeFileSync(path.join(folder, name), content);
      return page.type(input, path.join(folder, name));
    },
    board: () =>
      page.evaluate(() =>
        [...document.querySelectorAll('#board [role=gridcell]')]
          .map((cell) => cell.textContent || '.')
          .join(''),
      ),
  };
}

test('WebKit solves, hints and keeps a game', async (t) => {
  const { type, click, see, board, reload } = await openPage(t);
  await type('#paste', asRows(EASY));
  await click('#solve');
  await see('This is the only solution');
  assert.equal(await board(), EASY_SOLUTION);
  for (const button of ['#coach-close', '#hint', '#coach-go', '#coach-go']) await click(button);
  const played = await board();
  assert.equal(blanksOf(played).length, blanksOf(EASY).length - 1);
  await reload();
  await see('One solution');
  assert.equal(await board(), played);
});

test('WebKit solves a file', async (t) => {
  const { pick, click, see, downloaded } = await openPage(t);
  await pick('#open-input', 'many.txt', `${EASY}\n${CHAINED}\n`.repeat(500));
  await see('1,000 puzzles');
  await click('#solve');
  const answers = Array(500).fill([EASY_SOLUTION, CHAINED_SOLUTION]).flat();
  assert.equal(await downloaded(), asCourseText(...answers));
});

test('WebKit judges a file against another', async (t) => {
  const { pick, click, see } = await openPage(t);
  await click('#check-tab');
  await pick('#questions-input', 'puzzles.txt', asCourseText(EASY, CHAINED));
  await pick('#answers-input', 'sudoku.txt', asCourseText(EASY_SOLUTION, CHAINED_SOLUTION));
  await see('Passed');
  await pick('#answers-input', 'swapped.txt', asCourseText(CHAINED_SOLUTION, EASY_SOLUTION));
  await see('Failed');
});

// The page carries its own font, so a picture of it is the same on any machine.
test('WebKit reads a picture', async (t) => {
  const { type, pick, click, see, board, screenshot } = await openPage(t);
  await type('#paste', CHAINED);
  await see('One solution');
  const picture = await screenshot();
  await click('#go-home');
  await see('New game');
  await pick('#open-input', 'shot.png', picture);
  await see('Place the corners');
  assert.equal(await board(), CHAINED);
});

test('WebKit generates', async (t) => {
  const { click, downloaded } = await openPage(t);
  await click('#generate-tab');
  await click('#generate-form .primary');
  const grids = gridsIn(await downloaded());
  assert.equal(new Set(grids.filter((grid) => solves(grid, '^7'))).size, 1000);
});
