// A page with the engine and nothing else, built and guarded as the real one is.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base } from '@playwright/test';
import { bundle, ROOT } from '../../../web/tools/bundle.js';
import { inline } from '../../../web/tools/inline.js';

const TEMPLATE = `<!doctype html><meta charset="utf-8" /><title>Engine</title>
<link rel="stylesheet" href="styles/main.css" /><script src="main.js"></script>`;

/** Writes the page into the folder, and returns its URL. */
export async function buildHarness(folder) {
  const wasmFolder = path.join(ROOT, 'build/wasm');
  const script = await bundle('tests/web/engine/harness-page.js', wasmFolder);
  const file = path.join(folder, 'engine.html');
  await mkdir(folder, { recursive: true });
  await writeFile(file, inline(TEMPLATE, { script, style: '' }));
  return pathToFileURL(file).href;
}

export const test = base.extend({
  harnessUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from the pattern
    async ({}, use, { project, workerIndex }) =>
      use(await buildHarness(path.join(project.outputDir, `engine-${workerIndex}`))),
    { scope: 'worker' },
  ],
  page: async ({ page, harnessUrl }, use) => {
    await page.goto(harnessUrl);
    await use(page);
  },
});
