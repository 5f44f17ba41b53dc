import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import test from 'node:test';
import { PEERS, UNITS } from '../../../web/engine/units.js';
import { inline } from '../../../web/tools/inline.js';

const TEMPLATE = `<meta charset="utf-8" /><link rel="stylesheet" href="styles/main.css" />
<script type="module" src="main.js"></script>`;

test('the page holds its script as it is, under a policy that names its hash', () => {
  const script = "'$& $1'.length";
  const html = inline(TEMPLATE, { script, style: 'p{}' });
  const hash = createHash('sha256').update(script).digest('base64');
  assert.ok(html.includes(`<script type="module">${script}</script>`));
  assert.ok(html.includes(`default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval';`));
  assert.ok(html.indexOf('Content-Security-Policy') < html.indexOf('<style>'));
});

test('a page that could not work is not built', () => {
  assert.throws(() => inline(TEMPLATE, { script: '"</script>"', style: '' }), /end its element/);
  assert.throws(() => inline('<p>', { script: '', style: '' }), /has no tag/);
});

test('units are rows, then columns, then boxes', () => {
  assert.deepEqual(UNITS[1], [9, 10, 11, 12, 13, 14, 15, 16, 17]);
  assert.deepEqual(UNITS[9 + 2], [2, 11, 20, 29, 38, 47, 56, 65, 74]);
  assert.deepEqual(UNITS[18 + 5], [33, 34, 35, 42, 43, 44, 51, 52, 53]);
  assert.ok(PEERS.every((peers, cell) => peers.length === 20 && !peers.includes(cell)));
});
