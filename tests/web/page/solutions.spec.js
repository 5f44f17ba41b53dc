import { readFile } from 'node:fs/promises';
import { runProgram } from '../../builds/work.js';
import { expect, test } from './driver.js';
import { EASY, EMPTY, TWO_WAYS, withDigit } from './puzzles.js';

const MANY = 'Download the solutions (up to 1,000,000)';

async function downloadBy(app, button) {
  const starting = app.page.waitForEvent('download');
  await app.press(button);
  const download = await starting;
  expect(download.suggestedFilename()).toBe('solutions.txt');
  return readFile(await download.path());
}

test('all solutions download as --list writes them', async ({ app, page }) => {
  await page.goto(`#p=${TWO_WAYS}`);
  const bytes = await downloadBy(app, 'Download all 2 solutions');
  expect(bytes.toString()).toBe(runProgram({ kind: 'list' }, `${TWO_WAYS}\n`).toString());
  await expect(page.getByText('solutions.txt holds all 2 solutions.')).toBeVisible();

  await app.play(EASY);
  await expect(page.locator('#solutions')).toBeHidden();
  await page.goto(`#p=${TWO_WAYS}`);
  await expect(app.button('Download all 2 solutions')).toBeVisible();
  await expect(page.getByText('solutions.txt')).toBeHidden();
});

test('a list that the limit cuts says so, and one can be cancelled', async ({ app, page }) => {
  const puzzle = withDigit(EMPTY, 40, '5');
  await app.interceptWorkers();
  await page.goto(`#p=${puzzle}`);
  await expect(app.button(MANY)).toBeEnabled();
  await app.setWorkers('held');
  await app.press(MANY);
  await app.press('Cancel');
  await expect(page.locator('#solutions')).toContainText('Cancelled');
  await app.setWorkers(null);

  const bytes = await downloadBy(app, MANY);
  expect(bytes.equals(runProgram({ kind: 'list', limit: 1_000_000 }, `${puzzle}\n`))).toBe(true);
  await expect(page.getByText('holds the first 1,000,000 solutions')).toBeVisible();
});
