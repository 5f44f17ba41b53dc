import { pathToFileURL } from 'node:url';
import { deadlineRow } from '../table.js';
import { inChromium } from './wasm.js';

const THROTTLING = 4;
const PHONE = { viewport: { width: 360, height: 640 }, locale: 'en-US' };

/** Runs in the page, from its start: presses the daily if that is offered, and waits for a game. */
function watchForGame() {
  let pressed = false;
  window.playable = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      const daily = document.querySelector('#home:not([hidden]) [aria-label="Daily Hard"]');
      if (daily && !pressed) {
        pressed = true;
        daily.click();
      }
      if (!document.querySelector('#hint[aria-disabled=false]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() / 1000)));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/** From the start of loading to the drawn game, with its hints ready. */
async function secondsToPlay(context, url) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  await page.addInitScript(watchForGame);
  await page.goto(url);
  const seconds = await page.evaluate(() => window.playable);
  await page.keyboard.press('Shift+Digit1');
  const givens = await page.locator('#board .given').count();
  if (givens < 17) throw new Error(`the board has ${givens} givens`);
  await page.close();
  return seconds;
}

async function* starts(bench, browser) {
  const url = pathToFileURL(bench.options.page).href;
  const visits = ['first visit, today’s puzzle', 'return to a saved game'].map((name, before) => ({
    name,
    async run() {
      const context = await browser.newContext(PHONE);
      if (before) await secondsToPlay(context, url);
      const seconds = await secondsToPlay(context, url);
      await context.close();
      return { seconds };
    },
  }));
  for (const { name, seconds } of await bench.race(visits, 5)) {
    yield deadlineRow(`page, ${THROTTLING}x throttled, ${name}`, seconds, 1);
  }
}

export const start = (bench) => inChromium((browser) => starts(bench, browser));
