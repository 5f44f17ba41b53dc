// The saved game is a format for ever, and a game in progress is never lost silently.
import { Driver, expect, test } from './driver.js';
import { blanksOf, CHAINED, EASY, EASY_SOLUTION, EMPTY, withDigit } from './puzzles.js';

const [A, B] = blanksOf(EASY);
const KEY = `sudoku.game.${EASY}`;
const PLAYED = withDigit(EASY, A, 4);
const VERSION_1 = {
  version: 1,
  entries: withDigit(EMPTY, A, 4),
  marks: [...EMPTY].map((_, cell) => (cell === B ? 0b100000001 : 0)),
  seconds: 3723,
  savedAt: 1_700_000_000_000,
};

const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function openWith(page, record, address = '') {
  await page.goto(address);
  await page.evaluate(([key, record]) => localStorage.setItem(key, record), [KEY, record]);
  await page.reload();
}

test('a game survives a reload, and so does its undo history @http', async ({ app, page }) => {
  await app.play(EASY);
  await app.enter(A, 4);
  await app.pen('Corner').click();
  await app.enter(B, 1);
  await app.enter(B, 9);
  await app.press('Restart');
  await page.reload();
  await app.press('Undo');
  await app.expectGrid(PLAYED);
  await expect(app.cell(B)).toHaveAccessibleName(/notes 1 9/);
});

test('a version 1 record goes on when the page is opened with no link', async ({ app, page }) => {
  await openWith(page, JSON.stringify(VERSION_1));
  await app.expectGrid(PLAYED);
  await expect(app.cell(B)).toHaveAccessibleName(/notes 1 9/);
  await expect(page.getByRole('timer')).toHaveText(/^1:0\d:\d\d$/);
});

test('a paste, a link or a bad text in mid-game keeps the game', async ({ app, page }) => {
  await page.goto('');
  await app.box.fill(EASY);
  await app.expectPlaying(EASY);
  await app.enter(A, 4);
  await app.box.fill('no puzzle');
  await expect(app.box).toHaveAttribute('aria-invalid', 'true');
  await app.expectGrid(PLAYED);

  for (const leave of [
    () => app.box.fill(CHAINED),
    () => page.goto(`#p=${CHAINED}`),
    () => app.press('Home'),
  ]) {
    await leave();
    await expect(page.getByText('Saved games (1)')).toBeVisible();
    await expect(page.getByText(/Your game is kept|Continue$/)).toBeVisible();
    if (!(await app.button('Resume').isVisible())) await page.getByText('Saved games (1)').click();
    await app.button('Resume').press('Enter');
    await app.expectGrid(PLAYED);
  }
});

test('a saved game is deleted only after a question, and is not listed once finished', async ({
  app,
  page,
}) => {
  await openWith(page, JSON.stringify(VERSION_1), `#p=${CHAINED}`);
  await page.getByText('Saved games (1)').click();
  page.once('dialog', (dialog) => dialog.dismiss());
  await app.press('Delete');
  expect(await stored(page)).not.toBeNull();
  page.once('dialog', (dialog) => dialog.accept());
  await app.press('Delete');
  expect(await stored(page)).toBeNull();

  await app.play(withDigit(EASY_SOLUTION, A, '.'));
  await app.enter(A, EASY_SOLUTION[A]);
  await expect(app.heading('Well done!')).toBeVisible();
  await app.press('Home');
  await expect(page.getByText('Saved games')).toBeHidden();
});

test('two tabs share one puzzle, and keep different ones apart @http', async ({
  app,
  page,
  context,
}) => {
  const other = new Driver(await context.newPage());
  await app.play(EASY);
  await other.play(EASY);
  await app.enter(A, 4);
  await other.expectGrid(PLAYED);
  await other.enter(B, 5);
  await app.expectGrid(withDigit(PLAYED, B, 5));

  await other.play(CHAINED);
  await other.expectGrid(CHAINED);
  await other.press('Fill notes');
  await expect(page.getByText('Saved games (1)')).toBeVisible();
  await page.reload();
  await app.expectGrid(withDigit(PLAYED, B, 5));
});

test('a record from a newer version is left alone, and the page says so', async ({ app, page }) => {
  const record = JSON.stringify({ version: 4, moves: ['r1c1=4'] });
  await openWith(page, record, `#p=${EASY}`);
  await expect(page.getByText('A newer version of this page')).toBeVisible();
  await app.enter(A, 4);
  await app.expectGrid(PLAYED);
  await app.press('Home');
  expect(await stored(page)).toBe(record);
});

test('a damaged record does not break the page', async ({ app, page }) => {
  await openWith(page, '{"vers', `#p=${EASY}`);
  await expect(page.getByText('is damaged')).toBeVisible();
  await app.expectPlaying(EASY);
  await app.enter(A, 4);
  await page.reload();
  await app.expectGrid(PLAYED);
});

test('with storage blocked the game goes on, with a warning', async ({ app, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
  });
  await app.play(EASY);
  await app.enter(A, 4);
  await expect(page.getByText('not saving your game')).toBeVisible();
  await app.paste(CHAINED);
  await page.getByText('Saved games (1)').click();
  await app.press('Resume');
  await app.expectGrid(PLAYED);
  await expect(page.getByText('not saving your game')).toBeVisible();
});
