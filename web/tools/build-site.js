// Usage: node web/tools/build-site.js [WASM_FOLDER]
// Writes the whole page as one file, build/site/index.html, and beside it what makes it an app.
import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { siteFiles } from './app-files.js';
import { bundle, packedCore, ROOT } from './bundle.js';
import { inline } from './inline.js';

const MAX_GZIPPED_KIB = 800;

/**
 * @param {string} file in web/ui
 * @returns {string} with the files that it includes
 */
const markupOf = (file) =>
  readFileSync(path.join(ROOT, 'web/ui', file), 'utf8').replace(
    /<!-- include (\S+) -->/g,
    (_, part) => markupOf(part),
  );

const wasmFolder = process.argv[2] ?? path.join(ROOT, 'build/wasm');
const standIns = { 'embedded:wasm': "export default document.getElementById('core').textContent" };
/** Asks Chromium to compile all of it at once, which it does on another thread. */
const COMPILE_ALL = '//# allFunctionsCalledOnLoad';
// A browser decodes, hashes and parses a file faster if it is all ASCII.
const charset = 'ascii';
const [script, page, style] = await Promise.all([
  bundle('web/ui/main.js', wasmFolder, { charset }, standIns),
  bundle('web/ui/page.js', wasmFolder, { charset, globalName: 'sudokuPage' }),
  bundle('web/ui/styles/main.css', wasmFolder, { charset }),
]);
const markup = markupOf('index.html')
  .replace(/<!--.*?-->/gs, '')
  .replace(/\n\s+/g, '\n')
  .replace(/\P{ASCII}/gu, (sign) => `&#${sign.codePointAt(0)};`);
const texts = { 'page-code': `${COMPILE_ALL}\n${page}`, core: packedCore(wasmFolder) };
const html = inline(markup, { script, style, texts });

await mkdir(path.join(ROOT, 'build/site'), { recursive: true });
for (const [name, content] of Object.entries(await siteFiles(html))) {
  await writeFile(path.join(ROOT, 'build/site', name), content);
}

const gzippedKib = Math.ceil(gzipSync(html).length / 1024);
console.log(`build/site/index.html: ${gzippedKib} KiB gzipped, of ${MAX_GZIPPED_KIB} allowed`);
if (gzippedKib > MAX_GZIPPED_KIB) {
  console.error('The page is too large.');
  process.exitCode = 1;
}
