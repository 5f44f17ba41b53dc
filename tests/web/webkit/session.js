// WebKitGTK, which is Safari's engine, driven by the W3C WebDriver protocol.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { DOUBLE_TAP_MILLISECONDS } from '../../../web/ui/shell/steady.js';
import { findProgram } from '../support/browser.js';

const PATIENCE = 120_000;
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The first answer that is neither false nor an error. */
async function eventually(ask, complaint) {
  const end = Date.now() + PATIENCE;
  for (;;) {
    const answer = await ask().catch((error) => (Date.now() < end ? null : Promise.reject(error)));
    if (answer) return answer;
    if (Date.now() > end) assert.fail(await complaint());
    await sleep(100);
  }
}

/** Opens a browser that closes with the test `t`. It needs a display, such as xvfb-run's. */
export async function openWebKit(t) {
  const program = findProgram('WebKitWebDriver');
  assert.ok(program, 'WebKitWebDriver is not on PATH; `./run test webkit` installs it');
  const port = await freePort();
  const env = { ...process.env, LANGUAGE: 'en', LC_ALL: 'C.UTF-8' };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: 'ignore' });
  let root = `http://127.0.0.1:${port}`;
  async function call(method, path, body) {
    const response = await fetch(root + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }
  t.after(() => call('DELETE', '').finally(() => driver.kill()));
  await eventually(() => call('GET', '/status'));
  root += `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  await call('POST', '/timeouts', { script: PATIENCE, implicit: PATIENCE });
  await call('POST', '/window/rect', { width: 1280, height: 1000 });

  const evaluate = (script, ...args) =>
    call('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  const element = async (value) =>
    `/element/${(await call('POST', '/element', { using: 'css selector', value }))[ELEMENT]}`;
  const words = () => evaluate(() => document.body.innerText);
  return {
    evaluate,
    open: (url) => call('POST', '/url', { url }),
    reload: () => call('POST', '/refresh', {}),
    async click(selector) {
      await sleep(DOUBLE_TAP_MILLISECONDS);
      await eventually(async () =>
        call('POST', `${await element(selector)}/click`, {}).then(() => true),
      );
    },
    /** Into a file input, the text is a path. */
    type: async (selector, text) => call('POST', `${await element(selector)}/value`, { text }),
    screenshot: async () => Buffer.from(await call('GET', '/screenshot'), 'base64'),
    see: (text) =>
      eventually(
        async () => (await words()).includes(text),
        async () => `"${text}" is not in:\n${await words()}`,
      ),
  };
}
