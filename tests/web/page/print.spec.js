import { execFileSync } from 'node:child_process';
import { boardsOf, readPdf } from '../../books/pdf.js';
import { PROGRAM } from '../../cli/support/workspace.js';
import { expect, test } from './driver.js';
import { CHAINED, EASY, EASY_SOLUTION, gridsIn, TWO_WAYS } from './puzzles.js';

const printedBy = async (page) => readPdf(await page.pdf({ preferCSSPageSize: true }));
const sizesOf = ({ pages }) => pages.map(({ width, height }) => [width, height].map(Math.round));
const summary = (page) => page.locator('#booklet-summary');
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const prints = (page) => expect.poll(() => page.evaluate(() => window.prints));

test.beforeEach(({ page }) =>
  page.addInitScript(() => Object.assign(window, { prints: 0, print: () => window.prints++ })),
);

/** The file that the dialog saves, which the command that it shows must write too. */
async function savedBook(app, page, input) {
  const { text } = await app.download('Save');
  const command = await page.locator('#booklet-command code').textContent();
  const script = command.replace('sudoku', '"$0"').replace('class.txt', '-');
  const written = execFileSync(
    'bash',
    ['-c', `${script.replace('book.html', '- --format html')}; true`, PROGRAM],
    { input, stdio: 'pipe' },
  );
  expect(String(written) === text, command).toBe(true);
  return { html: text, command };
}

test('a generated set prints as the program would, with its title and its paper', async ({
  app,
  page,
}) => {
  await page.goto('');
  await app.generate('Puzzles', { 'How many': '5', Level: 'easy' });
  const grids = gridsIn((await app.download()).text);
  await expect(page.locator('.gallery .picture svg')).toHaveCount(5);
  await app.press('Print a booklet');
  await expect(summary(page)).toHaveText('5 puzzles · 2 pages');
  await app.field('Title').fill('<b>Class 4</b>');
  await choose(page, 'Book');
  await app.field('Paper').selectOption('6x9in');
  await expect(summary(page)).toHaveText('5 puzzles · 8 pages');
  await expect(page.locator('#booklet-sheet h1')).toHaveText('<b>Class 4</b>');
  await app.press('Next page');
  await expect(page.locator('#booklet-sheet')).toContainText('--paper 6x9in');

  await app.press('Print');
  await prints(page).toBe(1);
  const pdf = await printedBy(page);
  expect([pdf.title, sizesOf(pdf)]).toEqual(['<b>Class 4</b>', Array(8).fill([432, 648])]);
  await expect(page).toHaveTitle('Sudoku');
  const boards = boardsOf(pdf, (await savedBook(app, page)).html);
  expect(boards.filter(({ role }) => role === 'puzzle').map(({ digits }) => digits)).toEqual(grids);

  await app.field('Paper').selectOption('');
  await app.field('Width and height, in mm or in').fill('6x9');
  await expect(app.field('Width and height, in mm or in')).toHaveAccessibleErrorMessage(/6x9in/);
  await expect(page.locator('#booklet-print')).toHaveAttribute('aria-disabled', 'true');
  expect((await printedBy(page)).pages.map(({ text }) => text)).toEqual([
    expect.stringContaining('not ready'),
  ]);
});

test('the board prints on one page with its entries, also from the browser’s menu', async ({
  app,
  page,
}) => {
  await app.play(EASY);
  const blank = EASY.indexOf('.');
  await app.enter(blank, EASY_SOLUTION[blank]);
  const digits = [...EASY.replace('.', EASY_SOLUTION[blank]).replaceAll('.', '')].sort();
  const digitsOn = ({ words }) =>
    words
      .map(({ text }) => text)
      .filter((text) => /^\d$/.test(text))
      .sort();
  expect((await printedBy(page)).pages.map(digitsOn)).toEqual([digits]);
  await app.press('Print');
  await prints(page).toBe(1);
  const { pages } = await printedBy(page);
  expect(pages.map(digitsOn)).toEqual([digits]);
  expect(pages[0].text).toContain('Name');
});

test('the browser’s own Print gets every puzzle of a set, or none', async ({ app, page }) => {
  await page.goto('');
  await app.generate('Puzzles', { 'How many': '20', Level: 'easy' });
  await expect(app.heading('20 puzzles')).toBeVisible();
  await expect.poll(async () => (await printedBy(page)).pages).toHaveLength(4 + 2);
  await app.generate('Puzzles', { 'How many': '1001', Level: 'easy' });
  await expect(app.heading('1,001 puzzles')).toBeVisible();
  expect((await printedBy(page)).pages.map(({ text }) => text)).toEqual([
    expect.stringContaining('Only 1,000'),
  ]);
  await app.press('Print a booklet');
  await expect(page.locator('#booklet-limit')).toHaveText('Only the first 1,000 are printed.');
  await expect(summary(page)).toHaveText(/^1,000 puzzles · \d+ pages$/);
});

test('a file keeps its numbers, and an improper puzzle is named first', async ({ app, page }) => {
  const file = [TWO_WAYS, EASY.slice(1), CHAINED, EASY].join('\n');
  await page.goto('');
  await app.drop('class.txt', file);
  await app.press('Print a booklet');
  await expect(page.locator('#booklet-warnings')).toContainText(/Puzzle 1 has/);
  await expect(page.locator('#booklet-limit')).toContainText(
    'One puzzle of the file cannot be read',
  );
  await page.getByText('More choices').click();
  await app.field('Easiest first').check();
  await app.field('Ratings').uncheck();
  await expect(page.locator('#booklet-command')).toContainText('--hide ratings');
  const { html } = await savedBook(app, page, file);
  const boards = boardsOf(await printedBy(page), html).slice(0, 3);
  expect(boards.map(({ digits }) => digits)).toEqual([EASY, CHAINED, TWO_WAYS]);
  expect(boards.map(({ caption }) => caption.split(' ', 2)[1])).toEqual(['4', '3', '1']);
  expect(boards[2].caption).toContain('Not exactly one solution');
});

test('a mix follows the form, and Print waits until all of it is there', async ({ app, page }) => {
  await page.goto('');
  await app.generate('Puzzles', { 'How many': '1', Symmetry: 'mirror', Seed: '42' });
  await app.press('A booklet of mixed levels');
  await expect(summary(page)).toHaveText('12 puzzles · 3 pages');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Diabolical').fill('x');
  await expect(dialog.getByLabel('Diabolical')).toHaveAccessibleErrorMessage(/whole numbers/);
  await expect(page.locator('#booklet-print')).toHaveAttribute('aria-disabled', 'true');
  await page.evaluate(() => {
    const form = document.querySelector('#booklet-form');
    form.diabolical.value = '2';
    form.diabolical.dispatchEvent(new Event('input', { bubbles: true }));
    form.requestSubmit();
    dispatchEvent(new Event('beforeprint'));
    window.early = [window.prints, document.querySelector('#sheets').textContent];
  });
  expect(await page.evaluate(() => window.early)).toEqual([
    0,
    expect.stringContaining('not ready'),
  ]);
  await prints(page).toBe(1);
  expect((await printedBy(page)).pages).toHaveLength(3 + 2);
  const { command } = await savedBook(app, page);
  expect(command).toMatch(
    /-n 13 -m easy,medium,hard,diabolical --shares "4,4,3,2" --symmetry mirror --seed 42 /,
  );
  await app.press('Other puzzles');
  await expect(page.locator('#booklet-command')).toContainText(/--seed \d{3,}/);
});
