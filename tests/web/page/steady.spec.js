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

    async function doubleTap(page, control) {
      const { x, y, width, height } = await control.boundingBox();
      const place = [x + width / 2, y + height / 2];
      for (const clickCount of [1, 2]) {
        await page.mouse.move(...place);
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
        await page.waitForTimeout(120);
      }
    }

    test('a double tap does what one tap does', async ({ app, page }) => {
      await app.play(EASY);
      await app.press('Hint');
      await expect(app.button('Close')).toBeEnabled();
      await doubleTap(page, app.button('Close'));
      await expect(page.locator('#coach')).toBeHidden();
      await doubleTap(page, app.button('Solution'));
      await expect(app.heading('This is the only solution')).toBeVisible();

      await app.press('Hint');
      await app.press('Show me');
      await doubleTap(page, app.button('Apply'));
      expect(blanksOf(await app.grid())).toHaveLength(blanksOf(EASY).length - 1);
      await expect(app.pen('Digit')).toHaveAttribute('aria-pressed', 'true');

      await app.play(withDigit(EASY_SOLUTION, 0, '.'));
      await app.cell(0).click();
      const before = await app.button('8').boundingBox();
      await doubleTap(page, app.button('8'));
      await expect(app.heading('Well done!')).toBeVisible();
      expect(await app.button('8').boundingBox()).toEqual(before);
      await expect(app.button('Diabolical')).toBeInViewport({ ratio: 1 });
    });

    test('the pad stays put while givens are typed, whatever the verdict', async ({
      app,
      page,
    }) => {
      await page.goto('');
      await app.cell(0).click();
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
      await expect(page.getByText(/^Hard \d\.\d$/)).toBeVisible();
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
