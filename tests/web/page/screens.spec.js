// What a person needs next is on the screen, at each size that we name and in both languages.
import { expect, test } from './driver.js';
import { CHAINED } from './puzzles.js';

const SIZES = [
  [390, 664],
  [360, 640],
  [592, 336],
  [844, 390],
  [768, 1024],
  [1024, 768],
];
const PAD = ['#digits', '#pens', '#tools'];

async function expectInView(page, ...selectors) {
  for (const selector of selectors) {
    await expect(page.locator(selector), selector).toBeInViewport({ ratio: 0.99 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

for (const [at, [width, height]] of SIZES.entries()) {
  for (const locale of at < 3 ? ['en', 'zh-CN'] : ['en']) {
    test.describe(`at ${width}x${height}, in ${locale}`, () => {
      test.use({ viewport: { width, height }, hasTouch: true, isMobile: true, locale });

      test('the board, the pad, the timer, New, Play and warnings are in view', async ({
        page,
      }) => {
        await page.goto('');
        await expectInView(page, '#dailies', '#levels', '#paste', '#solve');
        await page.locator('#type-in').tap();
        await page.keyboard.type(CHAINED);
        await expectInView(page, '#board', '#play', '#digits', '#pad-givens', '#tools');
        await page.locator('#play').tap();
        await expectInView(page, '#board', '#timer', '#pause', '#new', '#help', ...PAD);

        await page.evaluate(() => {
          Storage.prototype.setItem = () => {
            throw new Error('full');
          };
        });
        await page.keyboard.press('5');
        await expectInView(page, '#board', '#save-notice', '#timer', '#new', ...PAD);

        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
        const buffer = Buffer.from('89504e470d0a1a0a0000', 'hex');
        await page
          .locator('#open-input')
          .setInputFiles({ name: 'cut.png', mimeType: 'image/png', buffer });
        await expectInView(page, '.error:visible:not(#save-notice)');
      });
    });
  }
}
