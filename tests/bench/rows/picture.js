import { pathToFileURL } from 'node:url';
import { PUZZLE } from '../../builds/work.js';
import { drawGrid, pngOf } from '../../pictures/drawn.js';
import { median } from '../race.js';
import { deadlineRow } from '../table.js';
import { inChromium } from './wasm.js';

const LONG_TASK_SECONDS = 0.05;

/** Runs in the page: a JPEG of 4000 x 3000 with a camera's grain, which makes it slow to decode. */
async function photograph(png) {
  const canvas = new OffscreenCanvas(4000, 3000);
  const context = canvas.getContext('2d');
  context.fillStyle = '#cfc8b8';
  context.fillRect(0, 0, 4000, 3000);
  context.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 600, 200, 2800, 2600);
  const pixels = context.getImageData(0, 0, 4000, 3000);
  for (let at = 0; at < pixels.data.length; at++) {
    if (at % 4 < 3) pixels.data[at] -= 16 * Math.random();
  }
  context.putImageData(pixels, 0, 0);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 });
  window.photo = new File([jpeg], 'photo.jpg', { type: jpeg.type });
}

/** Runs in the page: from the drop until the board shows digits. */
async function dropAndWait() {
  let longestTask = 0;
  new PerformanceObserver((list) => {
    longestTask = Math.max(longestTask, ...list.getEntries().map((task) => task.duration / 1000));
  }).observe({ type: 'longtask' });
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(window.photo);
  const cells = [...document.querySelectorAll('#board [role=gridcell]')];
  const grid = () => cells.map((cell) => cell.textContent || '.').join('');
  const start = performance.now();
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  while (!/\d/.test(grid()) && performance.now() - start < 30_000) {
    await new Promise(requestAnimationFrame);
  }
  const seconds = (performance.now() - start) / 1000;
  await new Promise((resume) => setTimeout(resume, 200));
  return { seconds, longestTask, grid: grid() };
}

async function* readings(bench, browser) {
  const png = [...pngOf(drawGrid(PUZZLE, { tilt: 0.06 }))];
  const runs = [];
  for (let round = 0; round < bench.options.rounds; round++) {
    // A new page each time, as a person's first picture finds the worker cold.
    const page = await browser.newPage();
    await page.goto(pathToFileURL(bench.options.page).href);
    await page.evaluate(photograph, png);
    await page.waitForTimeout(500);
    runs.push(await page.evaluate(dropAndWait));
    await page.close();
    if (runs.at(-1).grid !== PUZZLE) throw new Error(`the photo was read as ${runs.at(-1).grid}`);
  }
  const seconds = median(runs.map((run) => run.seconds));
  yield deadlineRow('page, 12-megapixel JPEG, drop to puzzle on the board', seconds, 1);
  const longest = Math.max(...runs.map((run) => run.longestTask));
  const row = deadlineRow(
    'page, longest main-thread task while reading it',
    longest,
    LONG_TASK_SECONDS,
  );
  yield longest > 0 ? row : { ...row, ours: 'under 50 ms' };
}

export const picture = (bench) => inChromium((browser) => readings(bench, browser));
