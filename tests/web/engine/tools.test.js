import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import test from 'node:test';
import { inline } from '../../../web/tools/inline.js';

const TEMPLATE = `<meta charset="utf-8" /><link rel="stylesheet" href="styles/main.css" />
<script src="main.js"></script>`;

test('the page holds its script as it is, under a policy that names its hash', () => {
  const script = "'$& $1'.length";
  const html = inline(TEMPLATE, { script, style: 'p{}' });
  const hash = createHash('sha256').update(script).digest('base64');
  assert.ok(html.includes(`<script>${script}</script>`));
  assert.ok(
    html.includes(`default-src 'none'; script-src 'sha256-${hash}' blob: 'wasm-unsafe-eval';`),
  );
  assert.ok(html.indexOf('Content-Security-Policy') < html.indexOf('<script'));
});

test('a page that could not work is not built', () => {
  assert.throws(() => inline(TEMPLATE, { script: '"</script>"', style: '' }), /end its element/);
  assert.throws(() => inline('<p>', { script: '', style: '' }), /has no tag/);
});
