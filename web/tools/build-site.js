// Usage: node web/tools/build-site.js [WASM_FOLDER]
// Writes the whole page as one file, build/site/index.html, and beside it what makes it an app.
import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { siteFiles } from './app-files.js';
import { bundle, ROOT } from './bundle.js';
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
// The packed core is most of the page. As plain text it is neither hashed nor parsed at the start.
const standIns = { 'embedded:unpacker': "export default document.getElementById('data').text" };
const [script, style, data] = await Promise.all([
  // A browser decodes, hashes and parses a script faster if it is all ASCII.
  bundle('web/ui/main.js', wasmFolder, { format: 'esm', charset: 'ascii' }, standIns),
  bundle('web/ui/styles/main.css', wasmFolder),
  bundle('web/engine/worker/unpacker.js', wasmFolder),
]);
const html = inline(markupOf('index.html'), { script, style, data });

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
