import { expect, test } from './driver.js';
import { CHAINED, EASY, gridsIn, TWO_WAYS } from './puzzles.js';

const POINTS = { A4: [595, 842], Letter: [612, 792] };

/** The size of each page that the browser would print, to the nearest few points. */
async function printedPages(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return sizes.map(([, width, height]) => [Math.round(width), Math.round(height)]);
}

const givensOnPaper = (page) => page.locator('#sheets .given').allTextContents();

test('sheets of 1, 2, 4 and 6 fill A4 and Letter pages, with the key', async ({ app, page }) => {
  await page.goto('');
  await page.evaluate(() => (window.print = () => document.body.classList.add('printing')));
  await app.generate('Puzzles', { 'How many': '13', Level: 'easy' });
  const givens = gridsIn((await app.download()).text).map((grid) => grid.replaceAll('.', ''));
  await app.press('Print a booklet');
  await app.press('Print');
  await expect(page.locator('body')).toHaveClass('printing');

  for (const [paper, size] of Object.entries(POINTS)) {
    for (const perPage of [1, 2, 4, 6]) {
      await page.getByRole('radio', { name: paper }).check();
      await page.getByRole('radio', { name: String(perPage), exact: true }).check();
      const pages = Math.ceil(13 / perPage) + 2;
      expect(await printedPages(page), `${perPage} on ${paper}`).toEqual(Array(pages).fill(size));
    }
  }
  expect(await givensOnPaper(page)).toEqual([...givens, ...givens]);
  await expect(page.locator('#sheets figcaption').first()).toHaveText(/^No\. 1Easy 1\.\d$/);
  await expect(page.locator('#sheets .filled')).toHaveCount(13);

  await page.getByRole('checkbox', { name: 'Answer key' }).uncheck();
  expect(await printedPages(page)).toHaveLength(3);
});

test('the puzzle on the board prints on one page', async ({ app, page }) => {
  await app.play(EASY);
  expect(await printedPages(page)).toEqual([POINTS.Letter]);
  expect(await givensOnPaper(page)).toEqual([EASY.replaceAll('.', '')]);
});

test('the browser’s own Print gets every puzzle, not only those previewed', async ({
  app,
  page,
}) => {
  await page.goto('');
  await app.generate('Puzzles', { 'How many': '20', Level: 'easy' });
  await expect(app.heading('20 puzzles')).toBeVisible();
  await expect.poll(() => printedPages(page)).toHaveLength(4 + 2);
  await expect(page.locator('#sheets')).not.toContainText('Only the first');
});

test('sheets that leave puzzles out say so', async ({ app, page }) => {
  await page.goto('');
  await app.generate('Puzzles', { 'How many': '601', Level: 'easy' });
  await expect(app.heading('601 puzzles')).toBeVisible();
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    const foot = await page.locator('.sheet-foot').first().textContent();
    expect(foot).toContain('Only the first 600 are printed');
  }).toPass();
});

test('a file becomes a booklet with my title, easiest first', async ({ app, page }) => {
  await page.goto('');
  await page.evaluate(() => (window.print = () => document.body.classList.add('printing')));
  await app.drop('class.txt', [TWO_WAYS, CHAINED, EASY].join('\n'));
  await app.press('Print a booklet');
  await app.field('Title').fill('<b>Class 4</b>');
  await app.field('Easiest first').check();
  await app.field('Name and date').uncheck();
  await app.press('Print');
  await expect(page.locator('body')).toHaveClass('printing');
  expect(await printedPages(page)).toHaveLength(2);
  const givens = [EASY, CHAINED, TWO_WAYS].map((grid) => grid.replaceAll('.', ''));
  expect(await givensOnPaper(page)).toEqual([...givens, ...givens]);
  await expect(page.locator('.sheet-head')).toHaveText([
    '<b>Class 4</b>',
    '<b>Class 4</b> · Answers',
  ]);
  await expect(page.locator('.sheet-foot')).toHaveText(['1 / 2', '2 / 2']);
  await expect(page.locator('#sheets figcaption').nth(2)).toContainText('Not exactly one solution');

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('header, main, dialog').filter({ visible: true })).toHaveCount(0);
});

test('a booklet mixes levels, and printing it again makes nothing anew', async ({ app, page }) => {
  await app.interceptWorkers();
  await page.goto('');
  await page.evaluate(() => (window.print = () => (document.body.dataset.prints += '+')));
  await app.openTab('Generate');
  await app.press('A booklet of mixed levels');
  for (const [level, count] of Object.entries({
    Easy: '2',
    Medium: '',
    Hard: '1',
    Diabolical: 'x',
  })) {
    await app.field(level).fill(count);
  }
  await expect(app.field('Diabolical')).toHaveAccessibleErrorMessage(/whole number/);
  await app.field('Diabolical').fill('1');
  await app.field('Answer key').uncheck();
  await app.press('Print');
  await expect(page.locator('body')).toHaveAttribute('data-prints', /\+$/);
  await printedPages(page);
  await expect(page.locator('#sheets .level')).toHaveText([/Easy/, /Easy/, /Hard/, /Diabolical/]);
  await expect(page.locator('.sheet-foot')).toHaveText(/^seed\s\d+ · 1 \/ 1$/);
  const first = await givensOnPaper(page);

  await app.setWorkers('broken');
  await app.field('The seed').uncheck();
  await app.field('Page numbers').uncheck();
  await app.press('Print');
  await expect(page.locator('body')).toHaveAttribute('data-prints', /\+\+$/);
  await printedPages(page);
  expect(await givensOnPaper(page)).toEqual(first);
  await expect(page.locator('.sheet-foot')).toBeEmpty();
});
