// Controls stay where they are, and what matters is in view on a phone.
import { expect, test } from './driver.js';
import { blanksOf, EASY, EASY_SOLUTION, TWO_WAYS, withDigit } from './puzzles.js';

const SCREENS = {
  desktop: {},
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    const seen = (sign) => () => expect(sign).toBeVisible();

    test('a double tap does what one tap does', async ({ app, page }) => {
      await app.play(EASY);
      await app.press('Hint');
      await app.doubleTap(app.button('Show me'), seen(app.button('Apply')));
      await app.expectGrid(EASY);
      await app.doubleTap(app.button('Apply'));
      expect(blanksOf(await app.grid())).toHaveLength(blanksOf(EASY).length - 1);
      await expect(app.pen('Digit')).toHaveAttribute('aria-pressed', 'true');
      await app.doubleTap(app.button('Share'), seen(app.button('PNG')));
      await expect(app.button('PNG')).toBeVisible();
      await app.doubleTap(app.button('Close').last());
      await app.doubleTap(app.button('中文'));
      await app.press('English');

      await app.play(withDigit(EASY_SOLUTION, 0, '.'));
      await app.cell(0).click();
      await app.doubleTap(app.button('8'), seen(app.heading('Well done!')));
      await expect(app.button('Play another')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('#coach')).toBeHidden();
    });

    test('a double tap on a level starts a game, and does no more', async ({ app, page }) => {
      await page.goto('');
      for (const level of ['Easy', 'Medium', 'Hard', 'Diabolical']) {
        await app.doubleTap(app.button(level), seen(app.heading(level)));
        await expect(app.button('Close')).toBeDisabled();
        await expect(page.locator('#toast')).toBeEmpty();
        await expect(app.pen('Digit')).toHaveAttribute('aria-pressed', 'true');
        await app.doubleTap(app.button('Home'), seen(app.button('Easy')));
        await expect(page.locator('#new-game-job')).not.toHaveClass(/running/);
        await expect(app.flagged('given')).toHaveCount(0);
        await page.evaluate(() => localStorage.clear());
        await page.goto('');
      }
    });

    test('a double tap mends one doubtful cell', async ({ app, page }) => {
      const misread = withDigit(withDigit(EASY, 0, 5), 1, 5);
      await page.goto(`#p=${misread}`);
      await expect(app.heading('A digit repeats')).toBeVisible();
      const buffer = await page.screenshot();
      await app.press('Home');
      await app.pick('Open a file', { name: 'shot.png', mimeType: 'image/png', buffer });
      const question = page.locator('#mend-question');
      await expect(question).toHaveText('What is in r1c1?');
      const none = page.locator('#mender').getByRole('button', { name: 'None' });
      await app.doubleTap(none, () => expect(question).toHaveText('What is in r1c2?'));
      await expect(question).toHaveText('What is in r1c2?');
      await app.expectGrid(withDigit(EASY, 1, 5));
    });

    test('quick taps on what stays the same all count', async ({ app, page }) => {
      await app.play(EASY);
      await app.press('Steps');
      await app.doubleTap(app.button('Next'));
      await expect(page.locator('#coach-place')).toHaveText(/^Step 3 of/);
      await app.press('Close');
      await app.pen('Corner').click();
      await page.evaluate(() => (window.tapGap = 100));
      for (const control of [app.cell(0), app.cell(1), app.button('3'), app.button('4')])
        await control.click();
      await expect(app.cell(1)).toHaveAccessibleName(/corner notes 3 4$/);
    });

    test('the pad stays put while givens are typed, whatever the verdict', async ({
      app,
      page,
    }) => {
      await page.goto('');
      await app.press('Type one in');
      const before = await app.button('5').boundingBox();
      for (const [keys, title] of [
        ['5', '1 given so far'],
        ['5', 'A digit repeats'],
        [EASY, 'One solution'],
      ]) {
        if (keys === EASY) await page.keyboard.press('Control+Home');
        await page.keyboard.type(keys);
        await expect(app.heading(title)).toBeVisible();
        expect(await app.button('5').boundingBox()).toEqual(before);
      }
    });

    test('a new game, the solutions and a generated puzzle are each a tap away', async ({
      app,
      page,
    }) => {
      await page.goto('');
      for (const part of [
        app.button('Easy'),
        app.button('Diabolical'),
        app.box,
        app.button('Solve'),
      ]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      await app.press('Hard');
      await expect(app.heading('Hard')).toBeVisible();
      await expect(app.button('9')).toBeInViewport({ ratio: 1 });

      await app.paste(TWO_WAYS);
      await expect(app.heading('2 solutions')).toBeInViewport();
      await expect(app.button('Solution')).toBeInViewport({ ratio: 1 });
      await app.press('Solution');
      await expect(app.button('Next')).toBeInViewport({ ratio: 1 });

      await app.generate('Puzzles', { 'How many': '2' });
      await expect(app.button('Play the first')).toBeInViewport({ ratio: 1 });
    });
  });
}
