import { expect, test } from './driver.js';

const said = (page) => page.locator('#lesson-text');

async function move(page, row, column, digit) {
  await page
    .locator('#lesson-board [role=gridcell]')
    .nth(9 * (row - 1) + (column - 1))
    .click();
  await page.keyboard.press(String(digit));
}

test('three drills teach a technique, and Back leads out of a lesson', async ({ app, page }) => {
  await page.goto('');
  await page.getByRole('link', { name: /^Learn Last Value/ }).click();
  await expect(said(page)).toContainText('Example.');
  await app.press('Try it');
  for (let drill = 0; drill < 3; drill++) {
    await app.press('Hint');
    const [, row, column] = /r(\d)c(\d)/.exec(await said(page).textContent());
    for (let digit = 1; !(await said(page).textContent()).startsWith('Right!'); digit++) {
      expect(digit).toBeLessThan(10);
      await move(page, row, column, digit);
      await expect(said(page)).toHaveText(/^Right!|does not go there/);
    }
    await app.press('Another');
  }
  await app.press('Hint');
  await app.press('Show me');
  await app.press('Practice puzzle');
  await expect(page.locator('#verdict-headline')).toHaveText('PracticeLast Value');
  await page.goBack();
  await expect(app.heading('Last Value')).toBeVisible();
  await page.reload();
  await expect(page.locator('#lesson').getByRole('img', { name: 'Learnt' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: /^Learn Hidden Single/ })).toBeVisible();
});

test('a drill takes the removals of the technique, and no others', async ({ app, page }) => {
  await page.goto('#learn=swordfish');
  await app.press('Try it');
  await app.press('Hint');
  await app.press('Show me');
  const [, digit, cells] = /Remove (\d) from (.*)/.exec(await said(page).textContent());
  const places = [...cells.matchAll(/r(\d)c(\d)/g)].slice(0, 4);
  await page.reload();
  await app.press('Try it');
  await expect(said(page)).toContainText('What can Swordfish remove?');
  for (const [at, [, row, column]] of places.entries()) {
    await move(page, row, column, (digit % 9) + 1);
    await expect(said(page)).toHaveText(/has to stay|no candidate|does not show it/);
    await move(page, row, column, digit);
    await expect(said(page)).toContainText(at === places.length - 1 ? 'Right!' : 'more');
  }
});

test('a drill under other rules hints at the place, and not at the digit', async ({
  app,
  page,
}) => {
  await page.goto('#learn=innies');
  await app.press('Try it');
  await app.press('Hint');
  await expect(said(page)).toContainText('Look at');
  await expect(said(page)).not.toContainText('digit');
});

test('every lesson has a drawn example and a drill', async ({ app, page }) => {
  test.skip(!process.env.SUDOKU_TEST_ALL, 'needs SUDOKU_TEST_ALL=1');
  test.slow();
  await page.goto('#learn');
  await expect(app.heading('Killers and other variants')).toBeVisible();
  for (const link of await page
    .locator('#chapters a')
    .evaluateAll((all) => all.map((a) => a.hash))) {
    await page.goto(link);
    await expect(said(page), link).toContainText('Example.');
    await expect(
      page.locator('#lesson-board :is(.look-removed, .look-placed, .supposed)').first(),
    ).toBeVisible();
    await app.press('Try it');
    await expect(said(page), link).toContainText(/choose/i);
  }
});
