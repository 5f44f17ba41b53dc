import { expect, test, textFile } from './driver.js';
import { blanksOf, EASY } from './puzzles.js';

/** Arto Inkala's "world's hardest Sudoku". */
const HARDEST = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';

/** Keeps each exact rating from its worker until `window.release()`, and counts ended workers. */
const holdExactRatings = (page) =>
  page.addInitScript(() => {
    const { postMessage, terminate } = Worker.prototype;
    window.ended = 0;
    Worker.prototype.postMessage = function (message) {
      const { command, options } = message.argument ?? {};
      if (command !== 'rate' || options.quick) return postMessage.call(this, message);
      this.isHeld = true;
      window.release = () => postMessage.call(this, message);
    };
    Worker.prototype.terminate = function () {
      if (this.isHeld) window.ended++;
      terminate.call(this);
    };
  });

const headline = (page) => page.locator('#verdict-headline');

test('the lower bound shows at once, play goes on, and the rating replaces it', async ({
  app,
  page,
}) => {
  await holdExactRatings(page);
  await app.play(HARDEST);
  await expect(headline(page)).toContainText(/9\.0\+.*Rating…/);
  const [cell] = blanksOf(HARDEST);
  await app.enter(cell, 1);
  await expect(app.cell(cell)).toHaveText('1');
  await page.evaluate(() => window.release());
  await expect(headline(page)).toContainText(/10\.7.*Nested Forcing Chains/);
});

test('leaving the puzzle ends the worker that rates it', async ({ app, page }) => {
  await holdExactRatings(page);
  await app.play(HARDEST);
  await expect(headline(page)).toContainText('9.0+');
  await app.play(EASY);
  await expect.poll(() => page.evaluate(() => window.ended)).toBe(1);
  await expect(headline(page)).toContainText('Easy');
});

test('Rate all is exact, or quick by choice', async ({ app, page }) => {
  await page.goto('');
  await app.pick('Open a file', textFile('hard.txt', `${EASY}\n${HARDEST}\n`));
  await app.press('Rate all');
  expect((await app.download('Download ratings.txt')).text).toContain(`${HARDEST}\t10.7\t`);
  const bars = page.getByRole('figure', { name: 'Puzzles by rating' }).getByRole('term');
  await expect(bars.last()).toHaveText('10+');
  await page.getByLabel('Rate quickly').check();
  await expect(bars.last()).toHaveText('9+');
  expect((await app.download('Download ratings.txt')).text).toContain(`${HARDEST}\t9.0+\t`);
});
