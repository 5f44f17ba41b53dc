// A daily player's week, on a phone.
import { expect, test } from './driver.js';

test.use({ viewport: { width: 360, height: 640 }, timezoneId: 'Asia/Shanghai' });

const tile = (page, name) => page.getByRole('button', { name: new RegExp(`^Daily ${name}`) });

test('dailies make a streak, statistics and a backup', async ({ app, page }) => {
  await page.clock.install({ time: new Date('2027-01-31T23:00+08:00') });
  await page.goto('');
  await tile(page, 'Easy').click();
  await expect(page.locator('#verdict-headline')).toContainText('Today’s puzzle');
  await app.expectGrid(
    '..6...493...8.....1..7....2.8..6.3.1.1.4.8.2.9.5.2..7.3....9..8.....3...468...5..',
  );
  await page.clock.fastForward('02:00');
  await app.press('Pause');
  await expect(app.cell(0)).toBeHidden();
  await page.clock.fastForward('10:00');
  await app.press('Resume');
  await app.finish();
  await expect(app.heading(/^Solved in 2:/)).toBeInViewport();
  await app.press('Home');
  await expect(tile(page, 'Easy')).toHaveAccessibleName(/Solved, 2:\d\d, Without help/);

  await page.clock.fastForward('01:00:00');
  await expect(page.locator('#today-date')).toHaveText('1 Feb');
  await tile(page, 'Easy').click();
  await app.press('Hint');
  await app.press('Show me');
  await app.press('Apply');
  const played = await app.grid();
  await page.goto('');
  await app.expectGrid(played);
  await app.finish();
  await expect(page.locator('#finish-facts')).toHaveText('With help · 2 days in a row');
  await app.press('Statistics');
  await expect(page.locator('#figures dd')).toHaveText(['2', '1', '2', '2']);
  await expect(page.locator('#hinted-list')).toContainText('1 hint');
  await app.press('Close');

  await app.press('Settings');
  const saving = page.waitForEvent('download');
  await app.press('Back up');
  const backup = await saving;
  expect(backup.suggestedFilename()).toBe('sudoku-backup-2027-02-01.json');
  await page.evaluate(() => localStorage.clear());
  await page.goto('');
  await app.press('Settings');
  await app.pick('Restore', await backup.path());
  await expect(page.getByText('Restored. Games: 2, results: 2')).toBeVisible();
  await app.press('Close');
  await app.press('Earlier days');
  await app.press('Previous month');
  await app.press('Sun 31 January: 1 solved');
  await expect(tile(page, 'Easy')).toHaveAccessibleName(/Solved, 2:/);
});

test('today’s puzzle from a friend’s link counts as that', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-01-31T23:00+08:00') });
  await page.goto(
    '#p=..6...493...8.....1..7....2.8..6.3.1.1.4.8.2.9.5.2..7.3....9..8.....3...468...5..',
  );
  await expect(page.locator('#verdict-headline')).toContainText('Today’s puzzle');
});

test('Esc ends a pause with the focus in its cell, and a lesson keeps the game', async ({
  app,
  page,
}) => {
  await page.goto('');
  await app.press('Hard');
  const cell = app.cell((await app.grid()).indexOf('.'));
  await expect(cell).toBeFocused();
  await page.keyboard.press('p');
  await expect(cell).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(cell).toBeFocused();
  await page.keyboard.press('1');
  const played = await app.grid();
  await page.getByRole('tab', { name: 'Learn' }).click();
  await page.reload();
  await expect(page.getByRole('tab', { name: 'Learn' })).toHaveAttribute('aria-selected', 'true');
  await page.getByRole('tab', { name: 'Play' }).click();
  await app.expectGrid(played);
});

test('New starts another game of the level, and Solution asks first', async ({ app, page }) => {
  await page.goto('');
  await app.press('Hard');
  await expect(app.heading('Hard')).toBeInViewport();
  const first = await app.grid();
  await app.press('New');
  await expect.poll(() => app.grid()).not.toBe(first);
  await expect(app.heading('Hard')).toBeInViewport();
  await expect(app.button('Solution')).not.toBeInViewport();
  await app.press('Solution');
  await app.press('Keep playing');
  expect(await app.grid()).toContain('.');
  await app.press('Steps');
  await page.getByRole('slider').press('End');
  await app.press('Show it');
  await expect.poll(() => app.grid()).not.toContain('.');
  await app.press('Close');
  await app.finish();
  await expect(page.locator('#finish-facts')).toContainText('not counted as a win');
});

test('the daily variant and other sizes have statistics of their own', async ({ app, page }) => {
  await page.clock.install({ time: new Date('2027-01-31T09:00+08:00') });
  await page.goto('');
  await tile(page, 'Killer').click();
  await app.finish();
  await app.press('Home');
  await expect(tile(page, 'Killer')).toHaveAccessibleName(/Solved/);
  await app.press('Classic');
  await page.getByRole('radio', { name: '4×4' }).check();
  await app.press('Diabolical');
  await expect(page.locator('#new-game-job .error')).toBeInViewport();
  await page.reload();
  await app.press('Beginner');
  await expect(app.cells).toHaveCount(16);
  await app.finish();
  await app.press('Statistics');
  await expect(app.field('Kind of game').getByRole('option')).toHaveText(['4×4', 'Killer']);
  await expect(page.getByRole('row', { name: /^Beginner 1/ })).toBeVisible();
});
