import { createHash } from 'node:crypto';

const CHARSET = /<meta charset="utf-8"\s*\/?>/i;
const STYLE_LINK = /<link rel="stylesheet" href="styles\/main\.css"\s*\/?>/;
const SCRIPT_LINK = /<script src="main\.js"><\/script>/;

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * @param {string} html
 * @param {RegExp} tag
 * @param {(found: string) => string} replace
 */
function replaceTag(html, tag, replace) {
  if (!tag.test(html)) throw new Error(`the page's template has no tag that matches ${tag}`);
  return html.replace(tag, replace);
}

/**
 * Puts the script and the styles into the template, under a policy that allows only them.
 * @param {string} template
 * @param {{script: string, style: string, texts?: Record<string, string>}} parts `texts`, by id,
 *   are for the script to read
 */
export function inline(template, { script, style, texts = {} }) {
  if (/<\/script|<!--/i.test([script, ...Object.values(texts)].join()) || /<\/style/i.test(style)) {
    throw new Error('the bundle holds text that would end its element early');
  }
  const policy = [
    "default-src 'none'",
    // Only a script that already runs can make a blob's address.
    `script-src ${hashOf(script)} blob: 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "worker-src blob: 'self'",
    "manifest-src 'self'",
    "img-src data: 'self'",
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  let html = replaceTag(template, CHARSET, (charset) => `${charset}\n    ${meta}`);
  html = replaceTag(html, STYLE_LINK, () => `<style>${style}</style>`);
  const blocks = Object.entries(texts).map(
    ([id, text]) => `<script type="text/plain" id="${id}">${text}</script>`,
  );
  return replaceTag(html, SCRIPT_LINK, () => `${blocks.join('')}<script>${script}</script>`);
}
