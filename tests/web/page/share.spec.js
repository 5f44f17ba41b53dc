import { readFile } from 'node:fs/promises';
import { Driver, expect, test } from './driver.js';
import { CHAINED, EASY, withDigit } from './puzzles.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function saved(app, kind) {
  await app.press('Share');
  const starting = app.page.waitForEvent('download');
  await app.press(kind);
  return readFile(await (await starting).path());
}

test('a link carries my progress to another browser', async ({ app, page, browser }) => {
  await app.play(EASY);
  await app.enter(0, 8);
  await app.enter(1, 'Shift+Digit3');
  await app.press('Share');
  await app.press('With my progress');
  const other = new Driver(await browser.newPage());
  await other.page.goto(await app.clipboard());
  await other.expectGrid(withDigit(EASY, 0, 8));
  await expect(other.cell(1)).toHaveAccessibleName(/corner notes 3/);
  await expect(other.page).toHaveURL(page.url());
});

test('a board and a step are saved as pictures that need no style sheet', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.play(CHAINED);
  const board = String(await saved(app, 'SVG'));
  const digits = [...board.matchAll(/>(\d)<\/text>/g)].map(([, digit]) => digit);
  expect(digits.join('')).toBe(CHAINED.replaceAll('.', ''));
  expect(board).toMatch(/^<svg xmlns=.*fill="rgb\(28, 35, 51\)"/);
  expect(board).not.toMatch(/class=|var\(/);

  await app.press('Steps');
  await page.getByRole('slider').evaluate((slider) => {
    while (!document.querySelector('#board .link.weak') && slider.value !== slider.max) {
      slider.stepUp();
      slider.dispatchEvent(new Event('input'));
    }
  });
  expect(String(await saved(app, 'SVG'))).toContain('stroke-dasharray');
  const png = await saved(app, 'PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1458]);
  expect(png.length).toBeGreaterThan(50_000);
});
