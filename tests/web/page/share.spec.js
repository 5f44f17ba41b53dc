import { readFile } from 'node:fs/promises';
import { Driver, expect, test } from './driver.js';
import { CHAINED, EASY, EASY_SOLUTION, withDigit } from './puzzles.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function saved(app, kind) {
  await app.press('Share');
  const starting = app.page.waitForEvent('download');
  await app.press(kind);
  return readFile(await (await starting).path());
}

/** The page on a host of plain HTTP, where browsers close the clipboard. No request leaves the test. */
async function publish(page) {
  const path = new URL('../../../build/site/index.html', import.meta.url);
  const body = await readFile(path);
  await page.route('http://sudoku.test/**', (route) =>
    route.fulfill({ body, contentType: 'text/html' }),
  );
  return 'http://sudoku.test/play/';
}

/** What the clipboard holds, by a real paste. */
async function pasted(page) {
  await page.evaluate(() => {
    window.pasting = new Promise((resolve) => {
      const take = (event) => {
        event.stopPropagation();
        resolve(event.clipboardData.getData('text/plain'));
      };
      addEventListener('paste', take, { capture: true, once: true });
    });
  });
  await page.keyboard.press('ControlOrMeta+v');
  return page.evaluate(() => window.pasting);
}

test('a page on this device gives a code, with no path, that opens elsewhere @http', async ({
  app,
  page,
  browser,
}) => {
  await app.play(EASY);
  await app.enter(0, 8);
  await app.enter(1, 'Shift+Digit3');
  for (const [button, grid] of [
    ['The puzzle alone', EASY],
    ['With my progress', withDigit(EASY, 0, 8)],
  ]) {
    await app.press('Share');
    await expect(page.getByText('a link would not open elsewhere')).toBeVisible();
    await app.press(button);
    await expect
      .poll(() => app.clipboard())
      .toMatch(grid === EASY ? /^sudoku#p=\d{81}$/ : /^sudoku#p=\d{81}&g=/);
    const other = new Driver(await browser.newPage());
    await other.page.goto(await publish(other.page));
    await other.paste(await app.clipboard());
    await other.expectGrid(grid);
  }
});

test('on plain HTTP a link is still copied, and carries my progress', async ({
  app,
  page,
  browser,
}) => {
  await page.goto(`${await publish(page)}#p=${EASY}`);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await app.expectPlaying(EASY);
  await app.enter(0, 8);
  await app.enter(1, 'Shift+Digit3');
  await app.press('Share');
  await expect(page.getByText('a link would not open elsewhere')).toBeHidden();
  await app.press('With my progress');
  await expect(page.getByText('Copied.')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const other = new Driver(await browser.newPage());
  await publish(other.page);
  await other.page.goto(await pasted(page));
  await other.expectGrid(withDigit(EASY, 0, 8));
  await expect(other.cell(1)).toHaveAccessibleName(/corner notes 3/);
  await expect(other.page).toHaveURL(page.url());
});

test('where nothing may be copied, the text is offered whole and selected', async ({
  app,
  page,
}) => {
  await page.goto(`${await publish(page)}#p=${EASY}`);
  await page.evaluate(() => (document.execCommand = () => false));
  await app.expectPlaying(EASY);
  await app.press('Share');
  await app.press('For a forum');
  await expect(page.getByRole('textbox', { name: 'Copy this:' })).toBeFocused();
  await expect(page.getByText('Copied.')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+c');
  await app.press('Close');
  expect((await pasted(page)).trim().split('\n')).toHaveLength(13);
});

test('a board and a step are saved as pictures that need no style sheet', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.play(CHAINED);
  const board = String(await saved(app, 'SVG'));
  const digits = [...board.matchAll(/>(\d)<\/text>/g)].map(([, digit]) => digit);
  expect(digits.join('')).toBe(CHAINED.replaceAll('.', ''));
  expect(board).toMatch(/^<svg xmlns=[^]*fill="rgb\(28, 35, 51\)"/);
  expect(board).not.toMatch(/<style|var\(/);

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

test('a position is copied for HoDoKu or a forum, and pastes back whole', async ({
  app,
  page,
  browser,
}) => {
  await app.play(EASY);
  await app.enter(0, 8);
  await app.press('Fill notes');
  await expect(app.cell(1)).toHaveAccessibleName(/notes 3 9$/);
  await app.enter(1, 'Shift+Digit9');
  const described = (board) =>
    board.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  for (const [button, opening] of [
    ['For HoDoKu', /^:0000:x:\+8\.\.5.*:912::/],
    ['For a forum', /^\*-{11}\*/],
  ]) {
    await app.press('Share');
    await app.press(button);
    await expect.poll(() => app.clipboard()).toMatch(opening);
    const other = new Driver(await browser.newPage());
    await other.page.goto(page.url().split('#')[0]);
    await other.paste(await app.clipboard());
    await other.expectPlaying(EASY);
    expect(await described(other)).toEqual(await described(app));
  }
});

test('a puzzle of candidates alone is solved within them, also after a reload', async ({
  app,
  page,
}) => {
  // Two candidates a cell and no given: raising every digit by one fits all cells but the first.
  const next = (digit) => (digit % 9) + 1;
  const sets = [...EASY_SOLUTION].map((digit, cell) => [
    +digit,
    next(cell ? +digit : next(+digit)),
  ]);
  const text = sets.flatMap((set) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => (set.includes(digit) ? digit : '.')),
  );
  await page.goto('');
  await app.paste(text.join(''));
  await expect(app.heading('One solution')).toBeVisible();
  await expect(app.flagged(/notes \d \d$/)).toHaveCount(81);
  await page.reload();
  await app.press('Hint');
  await app.press('Show me');
  await app.press('Apply');
  await page.reload();
  await app.press('Solution');
  await app.press('Show it');
  await app.expectGrid(EASY_SOLUTION);
  await expect(app.heading('This is the only solution')).toBeVisible();
});
