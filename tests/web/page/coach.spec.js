import { expect, test } from './driver.js';
import { blanksOf, CHAINED, EASY, EASY_SOLUTION } from './puzzles.js';

const HARDEST = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const SKIP = 'Next step that is not a single';

test('a hint has its lesson, and another hint is another step', async ({ app, page }) => {
  await app.play(EASY);
  await app.press('Hint');
  await expect(page.locator('#technique-sign')).not.toBeEmpty();
  await app.press('Show me');
  const target = app.flagged('to be filled');
  const first = await target.getAttribute('aria-label');
  await app.press('Another hint');
  await expect(target).not.toHaveAttribute('aria-label', first);
  await app.field('Steps that apply here').selectOption({ index: 0 });
  await expect(target).toHaveAttribute('aria-label', first);
  await app.press('Another hint');
  const [cell] = await target.evaluateAll((found) =>
    found.map((each) => [...document.querySelectorAll('#board [role=gridcell]')].indexOf(each)),
  );
  await app.press('Apply');
  await expect(app.cell(cell)).toHaveText(EASY_SOLUTION[cell]);
});

test('steps skip singles, keep their place, and switch ladder and start', async ({ app, page }) => {
  const [place, title] = [page.locator('#coach-place'), page.locator('#coach-title')];
  await app.play(CHAINED);
  await app.press('Steps');
  await app.press(SKIP);
  await expect(title).not.toHaveText(/single|last value/i);
  const left = await place.textContent();
  await app.press('Close');
  await app.press('Steps');
  await expect(place).toHaveText(left);
  await app.field('Use the steps of the standard rating').check();
  await expect(place).toHaveText(/^Step 1 of/);
  await app.press('Close');

  await app.play(EASY);
  const [cell] = blanksOf(EASY);
  await app.enter(cell, EASY_SOLUTION[cell]);
  await app.press('Steps');
  await expect(place).toHaveText(`Step 1 of ${blanksOf(EASY).length}`);
  await app.field('Start from my position').check();
  await expect(place).toHaveText(`Step 1 of ${blanksOf(EASY).length - 1}`);
});

test('on a phone a nested chain is followed beside its board', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.play(HARDEST);
  await app.press('Hint');
  await app.press('Show me');
  await expect(page.locator('#link-place')).toHaveText(/^Link 1 of/);
  await app.press('Next link');
  await page.locator('#link-text').scrollIntoViewIfNeeded();
  await expect(page.locator('#board')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('#link-text')).toBeInViewport();
  await expect(page.locator('#board .arrowhead')).toHaveCount(1);

  await page.getByText('The reasoning in full').click();
  await page
    .getByRole('button', { name: /^Open inner step 1/ })
    .first()
    .click();
  await expect(page.getByRole('heading', { name: /^Inner step 1/ })).toBeVisible();
  await expect(page.locator('#board .look-gone').first()).toBeVisible();
  await app.press('Back to the outer chain');
  await expect(page.locator('#link-text')).toContainText('inner step 1');
});

test('puzzles can be made to practise a technique', async ({ app, page }) => {
  await page.goto('');
  await app.generate('Puzzles', { 'How many': '1', 'Technique to practise': 'skyscraper' });
  await expect(page.getByText('--hardest skyscraper')).toBeVisible();
  await app.press('Play the first');
  await expect(page.locator('#verdict-headline')).toHaveText('PracticeSkyscraper');
  await app.press('Steps');
  const title = page.locator('#coach-title');
  await expect(page.locator('#coach-place')).toHaveText(/^Step 1 of/);
  while ((await title.textContent()) !== 'Skyscraper') await app.press(SKIP);
  await expect(page.locator('#coach-text')).toContainText('towers');
});
