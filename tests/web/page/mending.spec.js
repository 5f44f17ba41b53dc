// A file is mended where its faults are shown.
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './driver.js';
import {
  asCourseText,
  asRows,
  CHAINED,
  CHAINED_SOLUTION,
  EASY,
  EASY_SOLUTION,
  gridsIn,
  MISTYPED,
  TWO_WAYS,
  withDigit,
} from './puzzles.js';

const lines = (...grids) => grids.map((grid) => `${grid}\n`).join('');
const faults = (page) => page.locator('#batch-faults').getByRole('listitem');
const CUT = EASY.slice(1);
/** Nine rows, of which the fourth lacks a cell. */
const CUT_ROWS = asRows(EASY).replace('37.9', '37.');

test.beforeEach(({ page }) => page.goto(''));

test('a cut line is seen, mended and downloaded', async ({ app, page }) => {
  await app.drop('long.txt', lines(CHAINED).repeat(149) + lines(CUT, CHAINED));
  await expect(faults(page)).toContainText([CUT.slice(0, 30)]);
  await app.press('Answer all');
  await app.press('Line 150');
  const text = app.field('The text of puzzle 150');
  await expect(text).toHaveValue(CUT);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await text.fill(EASY);
  await app.expectGrid(EASY);
  await expect(faults(page)).toHaveText(['Line 150 Puzzle 150 is mended']);
  expect(gridsIn((await app.download()).text).slice(148)).toEqual([
    CHAINED_SOLUTION,
    EASY_SOLUTION,
    CHAINED_SOLUTION,
  ]);
  await app.press('Save the puzzles as mended');
  expect(gridsIn((await app.download('Download mended.txt')).text)[149]).toBe(EASY);
});

test('a puzzle typed on the board takes the place of an unreadable one, also in a booklet', async ({
  app,
  page,
}) => {
  await app.drop('two.txt', lines(CHAINED, CUT));
  await app.press('Line 2');
  await expect(app.field('The text of puzzle 2')).toBeVisible();
  await app.cell(0).click();
  await page.keyboard.type(EASY);
  await app.press('Answer all');
  expect((await app.download()).text).toBe(asCourseText(CHAINED_SOLUTION, EASY_SOLUTION));
  await app.press('Print a booklet');
  await expect(page.locator('#booklet-summary')).toContainText('2 puzzles · 2 pages');
  await expect(page.locator('#booklet-limit')).toHaveText('');
});

const WHOLE_ROWS = asRows(CHAINED);
const banded = (rows) => rows.replace(/(.+\n.+\n.+\n)/g, '$1\n');

for (const [layout, [file, record]] of Object.entries({
  'nine rows': [`${WHOLE_ROWS}\n\n${CUT_ROWS}\n\n${WHOLE_ROWS}\n`, CUT_ROWS],
  'nine rows with CRLF, at the end': [
    `${WHOLE_ROWS}\n\n${CUT_ROWS}\n`.replaceAll('\n', '\r\n'),
    CUT_ROWS,
  ],
  'titled grids': [`Grid 01\n${WHOLE_ROWS}\nGrid 02\n${CUT_ROWS}\n`, `Grid 02\n${CUT_ROWS}`],
  'bands set apart': [
    [WHOLE_ROWS, CUT_ROWS, WHOLE_ROWS].map(banded).join('\n\n\n'),
    banded(CUT_ROWS),
  ],
  'a data set': [lines('id,puzzle', `a,${CHAINED}`, `b,${CUT}`, `c,${CHAINED}`), `b,${CUT}`],
  'UTF-16': [Buffer.from(`\ufeff${CHAINED}\r\n${CUT}\r\n`, 'utf16le'), CUT],
})) {
  test(`the whole of an unreadable record is shown, and no more: ${layout}`, async ({
    app,
    page,
  }) => {
    await app.pick('Open a file', {
      name: 'set.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(file),
    });
    await faults(page).getByRole('button').click();
    const text = app.field('The text of puzzle 2');
    await expect(text).toHaveValue(record);
    await text.fill(record.replace(CUT, EASY).replace('37..8', '37.9.8'));
    await app.expectGrid(EASY);
  });
}

test('a file whose only puzzle is faulty is mended in the box', async ({ app, page }) => {
  await app.play(CHAINED);
  await app.drop('one.sdk', CUT_ROWS);
  await expect(page.getByText('still shows the puzzle from before')).toBeVisible();
  await app.expectGrid(CHAINED);
  await page.getByRole('button', { name: /^Line 4/ }).click();
  await page.keyboard.type(EASY.slice(27, 36));
  await app.expectPlaying(EASY);
});

test('puzzles with several solutions are listed, and not called solved', async ({ app, page }) => {
  await app.drop('two.txt', lines(EASY, TWO_WAYS));
  await app.press('Answer all');
  await expect(page.locator('#batch .tally div')).toHaveText([
    'Solved1',
    'Several solutions, one written1',
  ]);
  await expect(faults(page)).toHaveText(['Line 2 Puzzle 2 has several solutions']);
  await app.press('Line 2');
  await app.press('Add 2 in r1c5');
  await expect(page.locator('#batch .tally div')).toHaveText(['Solved2']);
  expect(gridsIn((await app.download()).text)).toEqual([EASY_SOLUTION, EASY_SOLUTION]);
});

test('mending a line in the box keeps the corrections made on the board', async ({ app }) => {
  await app.box.fill(lines(MISTYPED, withDigit(CHAINED, 5, ''), CHAINED));
  await app.press('Change r4c4 from 1 to 9');
  await app.box.fill(lines(MISTYPED, CHAINED, CHAINED));
  await expect(app.heading('3 puzzles')).toBeVisible();
  await app.press('Answer all');
  expect((await app.download()).text).toBe(
    asCourseText(EASY_SOLUTION, CHAINED_SOLUTION, CHAINED_SOLUTION),
  );
});
