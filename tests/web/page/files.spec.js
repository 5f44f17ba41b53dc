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
  await expect
    .poll(() => tally(page))
    .toEqual(['Solved2', 'No solution1', 'Unreadable, left blank1']);
  await expect(faults(page)).toHaveText([/^Line 2 Puzzle 2/, /^Line 3 Puzzle 3/]);

  await page.getByText('Output options').click();
  await app.field('Write as').selectOption('line');
  expect((await app.download()).text).toBe(lines(EASY_SOLUTION, MISTYPED, EMPTY, CHAINED_SOLUTION));
});

test('a fault leads to its puzzle by the same number, and a correction reaches the download', async ({
  app,
  page,
}) => {
  await app.drop('mixed.txt', lines(EASY, EASY.slice(1), MISTYPED));
  await app.press('Line 2');
  await expect(page.getByText('of 3 · cannot be read')).toBeVisible();
  await expect(page.locator('#batch-headline')).toContainText(/2 puzzles.*1 more cannot be read/);
  await app.press('Count solutions');
  await app.press('Line 3');
  await app.expectGrid(MISTYPED);
  await expect(app.field('Puzzle number')).toHaveValue('3');

  await app.press('Change r4c4 from 1 to 9');
  expect((await app.download('Download counts.txt')).text).toBe(
    lines(`${EASY}\t1`, '-\t-', `${EASY}\t1`),
  );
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
  await expect(page.locator('.faults li')).toHaveText([/^第 2 行 [^a-z]*无解[^a-z]*$/]);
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
  await expect(app.button('Open a file')).toHaveAccessibleDescription(
    /1,000,000 puzzles and 256 MB/,
  );
  await page.evaluate(() => Object.defineProperty(File.prototype, 'size', { value: 2 ** 28 + 1 }));
  await app.drop('huge.txt', EASY);
  await expect(page.getByRole('alert').filter({ hasText: 'command-line program' })).toBeVisible();
});

test('a download is named for its format', async ({ app, page }) => {
  await app.drop('two.txt', lines(EASY, CHAINED));
  await app.press('Answer all');
  await app.press('Count solutions');
  await page.getByText('Output options').click();
  for (const [format, extension, start] of [
    ['csv', 'csv', 'puzzle,'],
    ['json', 'jsonl', '{"puzzle"'],
    ['line', 'txt', EASY_SOLUTION],
  ]) {
    await app.field('Write as').selectOption(format);
    const { name, text } = await app.download(`Download sudoku.${extension}`);
    expect([name, text.slice(0, start.length)]).toEqual([`sudoku.${extension}`, start]);
    expect((await app.download(`Download counts.${extension}`)).name).toBe(`counts.${extension}`);
  }
});

test('ratings are written in another format without being worked out again', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.unrated = 0;
    Worker.prototype.postMessage = function (message) {
      window.unrated += message.argument?.batch?.findings?.filter((found) => !found).length ?? 0;
      postMessage.call(this, message);
    };
  });
  await page.reload();
  await app.drop('three.txt', lines(EASY, CHAINED, TWO_WAYS));
  await app.press('Rate all');
  const [, rating] = (await app.download('Download ratings.txt')).text.match(`${CHAINED}\t(.*?)\t`);
  await page.getByText('Output options').click();
  await app.field('Write as').selectOption('csv');
  expect((await app.download('Download ratings.csv')).text).toContain(`${CHAINED},${rating},`);
  expect(await page.evaluate(() => window.unrated)).toBe(3);
});

test('neither a reload nor another file drops a result without a question', async ({
  app,
  page,
}) => {
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.type()) && dialog.dismiss());
  await app.drop('two.txt', lines(EASY, CHAINED));
  await app.press('Rate all');
  await expect(page.getByRole('link', { name: 'Download ratings.txt' })).toBeVisible();
  await page.evaluate(() => location.reload());
  await app.drop('three.txt', lines(EASY, EASY, EASY));
  await expect.poll(() => questions).toEqual(['beforeunload', 'confirm']);
  expect((await app.download('Download ratings.txt')).text).toContain(CHAINED);
});
