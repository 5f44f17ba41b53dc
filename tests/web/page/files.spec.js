import { expect, test, textFile } from './driver.js';
import {
  asCourseText,
  CHAINED,
  CHAINED_SOLUTION,
  EASY,
  EASY_SOLUTION,
  EMPTY,
  MISTYPED,
  TWO_WAYS,
  withDigit,
} from './puzzles.js';

const lines = (...grids) => grids.map((grid) => `${grid}\n`).join('');
const tally = (page) => page.locator('#batch .tally div').allTextContents();
const faults = (page) => page.getByRole('list', { name: 'Faults by line' }).getByRole('listitem');

test.beforeEach(({ page }) => page.goto(''));

test('many pasted puzzles give a sudoku.txt, with faults by line @http', async ({ app, page }) => {
  await app.box.fill(lines(EASY, MISTYPED, EASY.slice(1), CHAINED));
  await expect(app.heading('3 puzzles')).toBeVisible();
  await app.expectGrid(EASY);
  await expect(page.getByRole('button', { name: 'Solve' })).toHaveCount(1);
  await app.press('Solve');
  expect((await app.download()).text).toBe(
    asCourseText(EASY_SOLUTION, MISTYPED, EMPTY, CHAINED_SOLUTION),
  );
  expect(await tally(page)).toEqual(['Solved2', 'No solution1', 'Unreadable, left blank1']);
  await expect(faults(page)).toHaveText([/^Puzzle 2, line 2/, /^Puzzle 3, line 3/]);

  await page.getByText('Output options').click();
  await app.field('Write as').selectOption('line');
  expect((await app.download()).text).toBe(lines(EASY_SOLUTION, MISTYPED, EMPTY, CHAINED_SOLUTION));
});

test('a fault leads to its puzzle by the same number, and a correction reaches the download', async ({
  app,
  page,
}) => {
  await app.drop('mixed.txt', lines(EASY, EASY.slice(1), MISTYPED));
  await app.press('Puzzle 2, line 2');
  await expect(page.getByText('of 3 · cannot be read')).toBeVisible();
  await app.press('Count solutions');
  await app.press('Puzzle 3, line 3');
  await app.expectGrid(MISTYPED);
  await expect(app.field('Puzzle number')).toHaveValue('3');

  await app.press('Change r4c4 from 1 to 9');
  await expect(page.getByText('Made before your latest correction')).toBeVisible();
  await app.press('Solve');
  expect((await app.download()).text).toBe(asCourseText(EASY_SOLUTION, EMPTY, EASY_SOLUTION));
  await expect(page.getByRole('link', { name: 'Download counts.txt' })).toBeVisible();
});

test('the results of a long file can be browsed to its end', async ({ app, page }) => {
  await app.drop('long.txt', lines(EASY).repeat(20_000) + lines(CHAINED));
  await expect(app.heading('20,001 puzzles')).toBeVisible();
  await app.press('Solve');
  await app.expectGrid(EASY_SOLUTION);
  await app.field('Puzzle number').fill('99999');
  await page.keyboard.press('Enter');
  await app.expectGrid(CHAINED_SOLUTION);
  await expect(page.getByText('of 20,001 · Line 20,001')).toBeVisible();
  await app.press('Previous puzzle');
  await app.expectGrid(EASY_SOLUTION);
});

test('the faults of a finished file follow the language', async ({ app, page }) => {
  await app.paste(lines(EASY, MISTYPED));
  await app.press('Solve');
  await expect(faults(page)).toContainText(['Puzzle 2 has no solution']);
  await app.press('中文');
  await expect(page.locator('.faults li')).toHaveText([/^第 2 题（第 2 行） [^a-z]*无解[^a-z]*$/]);
  expect((await app.download('下载 sudoku.txt')).text).toBe(asCourseText(EASY_SOLUTION, MISTYPED));
});

test('a huge paste is taken as a file, and stays out of the box', async ({ app }) => {
  await app.box.focus();
  await app.paste(lines(EASY).repeat(2000));
  await expect(app.heading('2,000 puzzles')).toBeVisible();
  await expect(app.box).toHaveValue('');
});

test('a file is counted and rated', async ({ app, page }) => {
  await app.pick('Open a file', textFile('mixed.txt', lines(EASY, TWO_WAYS, CHAINED, EASY)));
  await app.press('Count solutions');
  const counts = await app.download('Download counts.txt');
  expect(counts.text).toBe(lines(`${EASY}\t1`, `${TWO_WAYS}\t2`, `${CHAINED}\t1`, `${EASY}\t1`));
  expect(await tally(page)).toEqual(['One solution3', 'Several solutions1']);

  await app.press('Rate all');
  expect((await app.download('Download ratings.txt')).text).toMatch(/^[\d.]{81}\t1\.\d\t/);
  expect(await tally(page)).toEqual(expect.arrayContaining(['Easy2', 'Diabolical1']));
  const bars = page.getByRole('figure', { name: 'Puzzles by rating' }).getByRole('definition');
  await expect(bars).toHaveText(['2', '0', '0', '0', '0', '1', '0', '0', '0']);
});

test('the size limit is stated, and past it the page points to the command line', async ({
  app,
  page,
}) => {
  await expect(page.getByText('up to 1,000,000 puzzles and 256 MB')).toBeVisible();
  await page.evaluate(() => Object.defineProperty(File.prototype, 'size', { value: 2 ** 28 + 1 }));
  await app.drop('huge.txt', EASY);
  await expect(page.getByRole('alert').filter({ hasText: 'command-line program' })).toBeVisible();
});

test.describe('Check', () => {
  const PASSED = 'Passed: 2 grids, with no fault';
  const answers = asCourseText(EASY_SOLUTION, CHAINED_SOLUTION);

  test('passes a good file, and holds it to the requirements @http', async ({ app, page }) => {
    await app.openTab('Check');
    await app.press('Check');
    await expect(page.getByText('Choose the file to check first')).toBeVisible();
    await app.pick('Choose or drop', textFile('sudoku.txt', answers));
    await expect(app.heading(PASSED)).toBeVisible();

    await app.field('Grids expected').fill('3');
    await expect(app.heading(PASSED)).toBeHidden();
    await app.press('Check');
    await expect(
      app.heading('Failed: 2 valid grids, but the input as a whole is wrong'),
    ).toBeVisible();

    await app.field('Grids expected').fill('');
    await app.field('Student ID').fill(`20240${Number(EASY_SOLUTION[0]) - 1}`);
    await app.press('Check');
    await expect(faults(page)).toHaveText([/^Line 11/]);
    await app.field('Student ID').fill('abc');
    await app.press('Check');
    await expect(app.field('Student ID')).toHaveAccessibleErrorMessage(
      "Expected letters and digits that end in two digits, not 'abc'",
    );
  });

  test('names a broken grid and a repeat by their lines', async ({ app, page }) => {
    await app.openTab('Check');
    const broken = withDigit(CHAINED_SOLUTION, 0, CHAINED_SOLUTION[1]);
    await app.drop('sudoku.txt', asCourseText(EASY_SOLUTION, broken, EASY_SOLUTION));
    await expect(app.heading('Failed: 2 of 3 grids are faulty')).toBeVisible();
    await expect(faults(page)).toHaveText([
      'Line 11 Grid 2 has two 4s in row 1, at r1c1 and r1c2',
      'Line 21 Grid 3 repeats grid 1, at line 1',
    ]);
  });

  test('takes a file dropped on "Choose the puzzles" as the puzzles', async ({ app, page }) => {
    await app.openTab('Check');
    const puzzles = { name: 'puzzles.txt', text: lines(EASY, EASY) };
    await app.dropFiles([puzzles], app.button('Choose the puzzles'));
    await expect(app.button('puzzles.txt')).toBeVisible();
    await app.drop('sudoku.txt', answers);
    await expect(faults(page)).toHaveText([/^Line 11/]);
  });

  test('answers in the language chosen while it was at work', async ({ app, page }) => {
    await app.interceptWorkers();
    await page.reload();
    await app.openTab('Check');
    await app.setWorkers('held');
    await app.drop('sudoku.txt', answers);
    await expect(page.getByRole('progressbar')).toBeVisible();
    await app.setWorkers(null);
    await app.press('中文');
    await expect(app.heading('通过：共 2 个盘面，没有错误')).toBeVisible();
  });

  test('says which of several dropped files it took', async ({ app, page }) => {
    await app.openTab('Check');
    await app.dropFiles(['a.txt', 'b.txt'].map((name) => ({ name, text: answers })));
    await expect(page.getByText('One file at a time: only a.txt was opened.')).toBeVisible();
  });

  test('matches answers to their puzzles', async ({ app, page }) => {
    await app.drop('sudoku.txt', answers);
    await app.press('Check as answers');
    await expect(app.heading(PASSED)).toBeVisible();
    await app.pick('Choose the puzzles', textFile('puzzles.txt', lines(EASY, EASY)));
    await app.press('Check');
    await expect(faults(page)).toHaveText([/^Line 11/]);
    await app.press('Remove the puzzle file');
    await app.press('Check');
    await expect(app.heading(PASSED)).toBeVisible();
  });
});
