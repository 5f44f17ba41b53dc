// Usage: node web/tools/build-package.js
// Lays out the npm package in build/npm, ready for `npm pack`.
import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { bundle, ROOT } from './bundle.js';

const wasmFolder = path.join(ROOT, 'build/wasm');
const folder = path.join(ROOT, 'build/npm');

const cmake = await readFile(path.join(ROOT, 'CMakeLists.txt'), 'utf8');
const manifest = {
  name: 'sudoku-engine',
  version: /^project\(sudoku VERSION (\S+)/m.exec(cmake)?.[1],
  description: 'Fast Sudoku solver, generator and rater in WebAssembly, for Node and browsers',
  type: 'module',
  types: './index.d.ts',
  exports: { '.': { types: './index.d.ts', default: './index.js' } },
  sideEffects: false,
  engines: { node: '>=18' },
};
const copies = {
  'index.d.ts': 'web/package/api.d.ts',
  'declared.d.ts': 'build/native/described/declared.d.ts',
  'third-party-notices.txt': 'core/cli/package/third-party-notices.txt',
  'licenses/emscripten.txt': 'build/licenses/emscripten.txt',
  'licenses/musl.txt': 'build/licenses/musl.txt',
};

await rm(folder, { recursive: true, force: true });
await mkdir(path.join(folder, 'licenses'), { recursive: true });
await writeFile(path.join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
await writeFile(
  path.join(folder, 'index.js'),
  await bundle('web/package/index.js', wasmFolder, { format: 'esm', minify: false }),
);
// The manual's other pages are not in the package, so links to them become plain words.
const manual = await readFile(path.join(ROOT, 'docs/embedding-js.md'), 'utf8');
await writeFile(
  path.join(folder, 'README.md'),
  manual.replaceAll(/\[([^\]]+)\]\([\w-]+\.md[^)]*\)/g, '$1'),
);
for (const [name, source] of Object.entries(copies)) {
  await copyFile(path.join(ROOT, source), path.join(folder, name));
}
