// The site on a plain static host, under a path of its own.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { siteFiles } from '../../../web/tools/app-files.js';
import { expect, test } from './driver.js';

const TYPES = { html: 'text/html', js: 'text/javascript' };

test('it installs, takes a new version between games, and opens with no host', async ({
  app,
  page,
}) => {
  const html = await readFile(new URL('../../../build/site/index.html', import.meta.url), 'utf8');
  let files = await siteFiles(html);
  const host = createServer(({ url }, response) => {
    const name = /^\/games\/sudoku\/([^?]*)/.exec(url)?.[1] || 'index.html';
    response.writeHead(200, { 'Content-Type': TYPES[name.split('.')[1]] ?? '' }).end(files[name]);
  });
  await new Promise((listening) => host.listen(0, '127.0.0.1', listening));
  const site = `http://127.0.0.1:${host.address().port}/games/sudoku/`;

  await page.goto(site);
  await app.press('Settings');
  await expect(page.getByText('It opens with no network')).toBeVisible();
  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], site, site]);
  await app.press('Close');
  await app.press('Easy');
  await app.press('Fill notes');
  const game = await app.grid();

  files = await siteFiles(html.replace('<body>', '<body data-version="next">'));
  await page.evaluate(() => {
    document.dispatchEvent(new Event('visibilitychange'));
    return new Promise((done) => (navigator.serviceWorker.oncontrollerchange = () => done()));
  });
  const update = app.button('A new version is ready: reload');
  await expect(update).toBeHidden();
  await app.expectGrid(game);
  await app.press('Home');
  await expect(update).toBeVisible();

  host.close();
  host.closeAllConnections();
  await page.goto(`${site}?from=chat`);
  await expect(page.locator('body')).toHaveAttribute('data-version', 'next');
  await app.expectGrid(game);
  await app.press('Hint');
  await expect(app.button('Show me')).toBeVisible();
});
