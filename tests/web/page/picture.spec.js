import AxeBuilder from '@axe-core/playwright';
import { drawGrid, pageOf, pngOf } from '../../pictures/drawn.js';
import { chooser, randomLook, screenOf, screenshot } from '../../pictures/screens.js';
import { PUZZLE, runProgram, SOLUTION } from '../../builds/work.js';
import { expect, test } from './driver.js';

const LOOK = {
  ...randomLook(chooser(1)),
  screen: [480, 640, 1.5],
  weight: 500,
  marksAt: 'places',
  markSize: 0.27,
  fontSize: 0.65,
  ruling: 'lines',
  entriesBy: 'colour',
  sameDigit: 'none',
};

/** With LOOK, a game with 12 right entries, and one with none. */
const [SEED_WITH_PROGRESS, SEED_AT_START] = [7, 3];

const png = (buffer) => ({ name: 'shot.png', mimeType: 'image/png', buffer });

const shifted = (by) => PUZZLE.replace(/\d/g, (digit) => ((Number(digit) + by - 1) % 9) + 1);

/** Draws on a page of its own. */
async function shoot(browser, screen) {
  const page = await browser.newPage();
  const buffer = await screenshot(page, screen);
  await page.close();
  return buffer;
}

const textScreen = (html) => ({ html, width: 600, height: 600, scale: 1 });

/** Digits in rows and columns, with no line for the reader to find. */
const unruled = () =>
  textScreen(
    `<body style="margin:60px;display:grid;grid:repeat(9,50px)/repeat(9,50px);place-items:center;font-size:32px">` +
      [...PUZZLE].map((digit) => `<span>${digit.replace('.', '')}</span>`).join(''),
  );

const digitsOf = ({ puzzle, entries }) =>
  [...puzzle].map((given, cell) => (given === '.' ? entries[cell] : given)).join('');

test('a pasted screenshot becomes the game, with its entries and notes @http', async ({
  app,
  page,
  browser,
}) => {
  const screen = screenOf(chooser(SEED_WITH_PROGRESS), PUZZLE, SOLUTION, LOOK);
  expect(screen.entries).toMatch(/\d/);
  const bytes = [...(await shoot(browser, screen))];
  await page.goto('');
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, bytes);
  await app.expectGrid(digitsOf(screen));
  await app.expectPlaying(PUZZLE);
  const noted = screen.marks.findIndex((marks) => marks.length > 1);
  await expect(app.cell(noted)).toHaveAccessibleName(new RegExp(screen.marks[noted].join(' ')));
  await expect(page.getByRole('img', { name: 'The grid in your picture' })).toBeVisible();

  await app.paste(SOLUTION.replace(/^.{9}/, '.........'));
  await expect(page.locator('#picture-card')).toBeHidden();
});

test('doubtful cells are marked, and one tap mends each', async ({ app, page, browser }) => {
  const screen = screenOf(chooser(SEED_AT_START), `55${PUZZLE.slice(2)}`, SOLUTION, LOOK);
  await page.goto('');
  await app.pick('Open a file', png(await shoot(browser, screen)));
  await expect(app.flagged('may be misread')).toHaveText(['5', '5']);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const answer = (cell, name) =>
    page
      .getByRole('group', { name: `What is in ${cell}?` })
      .getByRole('button', { name })
      .click();
  await answer('r1c1', '5');
  await answer('r1c2', '3');
  await expect(app.flagged('may be misread')).toHaveCount(0);
  await expect(page.locator('#mender')).toBeHidden();
  await app.expectPlaying(PUZZLE);

  // Any other cell can be mended too, and that can be undone.
  await page.locator('#picture-cells i').nth(0).click();
  await answer('r1c1', 'None');
  await app.expectGrid(`.${PUZZLE.slice(1)}`);
  await page.keyboard.press('Control+z');
  await app.expectGrid(PUZZLE);
});

test('where no grid is found, four corners are dragged onto it', async ({ app, page, browser }) => {
  await page.goto('');
  await app.pick('Open a file', png(await shoot(browser, unruled())));
  await expect(page.getByRole('dialog', { name: 'No grid was found' })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const { x, y, width } = await page.getByRole('img', { name: 'Your picture' }).boundingBox();
  // The second and third are dragged past each other.
  const places = [
    [60, 60],
    [510, 510],
    [510, 60],
    [60, 510],
  ];
  for (const index of [0, 3, 2, 1]) {
    await page.getByRole('button', { name: `Corner ${index + 1}` }).hover();
    await page.mouse.down();
    await page.mouse.move(
      x + (places[index][0] * width) / 600,
      y + (places[index][1] * width) / 600,
    );
    await page.mouse.up();
  }
  await app.press('Read the grid');
  await app.expectPlaying(PUZZLE);
});

test('a damaged or huge picture, or another size of grid, is named as such', async ({
  app,
  page,
  browser,
}) => {
  const status = page.locator('#picture-status');
  await app.play(PUZZLE);
  await app.dropFiles([{ name: 'shot.png', text: 'PNG\0\0\0', type: 'image/png' }]);
  await expect(status).toHaveText(/^This picture is damaged/);

  const six = await shoot(
    browser,
    textScreen(
      `<table style="border-collapse:collapse">${`<tr>${'<td style="border:1px solid;width:70px;height:70px">'.repeat(6)}`.repeat(6)}`,
    ),
  );
  await app.pick('Open a file', png(six));
  await expect(status).toHaveText(/has 6×6 cells/);

  six.writeUInt32BE(20_000, 16);
  six.writeUInt32BE(20_000, 20);
  await app.pick('Open a file', png(six));
  await expect(status).toHaveText(/past the limit of 250 megapixels/);
  await app.expectGrid(PUZZLE);
});

test('a file is known by its content, whatever its name', async ({ app, page }) => {
  await page.goto('');
  const open = (name, mimeType, bytes) =>
    app.pick('Open a file', { name, mimeType, buffer: Buffer.from(bytes) });
  await open('puzzle.txt', 'text/plain', pngOf(drawGrid(PUZZLE)));
  await app.expectPlaying(PUZZLE);
  await open('photo.jpg', 'image/jpeg', '\0\0\0\x18ftypheic\0\0\0\0');
  await expect(page.locator('#picture-status')).toHaveText(/cannot open this HEIC picture/);
  await open('shot.png', 'image/png', shifted(1));
  await app.expectPlaying(shifted(1));
  await open(
    'board.svg',
    'image/svg+xml',
    runProgram({ kind: 'convert', format: 'svg' }, shifted(2)),
  );
  await app.expectPlaying(shifted(2));
});

test('each grid of a page can be chosen', async ({ app, page }) => {
  const puzzles = [0, 1, 2, 3, 4, 5].map(shifted);
  const grids = puzzles.map((puzzle) => drawGrid(puzzle));
  await page.goto('');
  await app.pick('Open a file', png(pngOf(pageOf(grids, 3))));
  await app.expectPlaying(puzzles[0]);
  await expect(page.locator('#picture-status')).toHaveText(/has 6 grids/);
  await app.press('Grid 5');
  await app.expectPlaying(puzzles[4]);
  await expect(app.button('Grid 5')).toHaveAttribute('aria-pressed', 'true');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('notes that a hint would blame are confirmed first, and mended', async ({
  app,
  page,
  browser,
}) => {
  const screen = screenOf(chooser(SEED_WITH_PROGRESS), PUZZLE, SOLUTION, LOOK);
  const cell = screen.marks.findIndex(
    (marks, at) => marks.length > 1 && !marks.includes(Number(SOLUTION[at])),
  );
  await page.goto('');
  await app.pick('Open a file', png(await shoot(browser, screen)));
  await app.expectPlaying(PUZZLE);
  await app.press('Hint');
  await expect(page.getByText('Check this cell first.').first()).toBeVisible();
  await page.locator('#picture-cells i').nth(cell).click();
  const notes = page.getByRole('group', { name: /Which notes are in/ });
  await notes.getByRole('button', { name: SOLUTION[cell], pressed: false }).click();
  await notes.getByRole('button', { name: 'Done' }).click();
  const mended = [...screen.marks[cell], SOLUTION[cell]].sort().join(' ');
  await expect(app.cell(cell)).toHaveAccessibleName(new RegExp(mended));
  await expect(app.cell(cell)).not.toHaveAccessibleName(/may be misread/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a button opens the camera', async ({ app, page, browser }) => {
    await page.goto('');
    await expect(page.locator('#camera-input')).toHaveAttribute('capture', 'environment');
    await app.pick(
      'Photo',
      png(await shoot(browser, screenOf(chooser(SEED_AT_START), PUZZLE, SOLUTION, LOOK))),
    );
    await app.expectPlaying(PUZZLE);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
