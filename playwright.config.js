import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './tests/web/support/browser.js';

const port = Number(process.env.SUDOKU_TEST_PORT ?? 8431);
const overHttp = `http://127.0.0.1:${port}/`;
const fromFile = new URL('build/site/index.html', import.meta.url).href;

export default defineConfig({
  testDir: 'tests/web',
  testMatch: '**/*.spec.js',
  outputDir: 'build/test-results',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: chromiumOptions },
  projects: [
    { name: 'file', use: { baseURL: fromFile } },
    { name: 'http', use: { baseURL: overHttp }, grep: /@http/ },
  ],
  webServer: { command: `node web/tools/serve.js ${port}`, url: overHttp },
});
