import { expect, test } from './driver.js';
import { CHAINED, EASY, EASY_SOLUTION } from './puzzles.js';

const CRASH = 'The background worker stopped';

test('a browser without wasm SIMD gets a plain message', async ({ app, page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto('');
  await expect(page.getByText('needs WebAssembly with SIMD')).toBeVisible();
  await expect(app.button('Solve')).toBeHidden();
});

test('a browser that refuses workers still shows the page, and says what failed', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.Worker = function () {
      throw new DOMException('refused', 'SecurityError');
    };
  });
  await page.goto('');
  await app.box.fill(EASY);
  await expect(page.getByText(CRASH)).toBeVisible();
});

test('when the browser has no room for a download, the page says just that', async ({
  app,
  page,
}) => {
  await page.goto('');
  await page.evaluate(() => (Blob.prototype.arrayBuffer = () => Promise.reject(new Error())));
  await app.generate('Complete grids', { 'How many': '5' });
  await expect(page.getByText('too little memory left')).toBeVisible({ timeout: 30_000 });
});

test('the policy allows no script but the page’s own @http', async ({ page }) => {
  await page.goto('');
  const refused = await page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.body.append(script);
    return !window.ran;
  });
  expect(refused).toBe(true);
});

test.describe(() => {
  test.beforeEach(async ({ app, page }) => {
    await app.interceptWorkers();
    await page.goto('');
  });

  test('after a crash the text stays, and the next try works', async ({ app, page }) => {
    await app.setWorkers('broken');
    await app.box.fill(EASY);
    await expect(page.getByText(CRASH)).toBeVisible();
    await expect(app.box).toHaveValue(EASY);
    await app.setWorkers(null);
    await app.press('Solve');
    await app.expectGrid(EASY_SOLUTION);

    await app.press('Close');
    await app.setWorkers('broken');
    await app.press('Hint');
    await expect(page.getByText(CRASH)).toBeVisible();
    await app.setWorkers(null);
    await app.press('Hint');
    await expect(app.button('Show me')).toBeVisible();
    await expect(page.getByText(CRASH)).toBeHidden();
  });

  test('generating survives a crash and Cancel, and a newer request wins', async ({
    app,
    page,
  }) => {
    await app.setWorkers('broken');
    await app.generate('Complete grids', { 'How many': '5' });
    await expect(page.getByText(CRASH)).toBeVisible();

    await app.setWorkers('held');
    await app.press('Generate');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await app.press('Cancel');
    await expect(page.getByText('Cancelled.')).toBeVisible();
    await expect(app.button('Generate')).toBeFocused();

    await app.press('Generate');
    await app.setWorkers(null);
    await app.generate('Complete grids', { 'How many': '7' });
    await expect(app.heading('7 complete grids')).toBeVisible();
    await expect(page.getByRole('progressbar')).toBeHidden();
  });

  test('work on a file shows its speed, and can be cancelled', async ({ app, page }) => {
    await app.drop('slow.txt', `${CHAINED}\n`.repeat(200_000));
    await app.press('Rate all');
    await expect(page.getByText(/[\d,]+ done · [\d,]+ a second/)).toBeVisible();
    await app.press('Cancel');
    await expect(page.getByRole('link', { name: 'Download' })).toBeHidden();
    await app.paste(EASY);
    await app.press('Solve');
    await app.expectGrid(EASY_SOLUTION);
  });
});
