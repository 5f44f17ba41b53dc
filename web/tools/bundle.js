// What the page and the npm package share: esbuild, taught to embed the compiled engine.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { BROWSERS } from './browsers.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The decoder knows only this check, and sets the dictionary's size aside in memory. */
const XZ_OPTIONS = ['--stdout', '--check=crc32', '--lzma2=preset=9e,dict=2MiB'];

/**
 * Base64 hides repeats from a host's gzip, so the module is compressed before it is encoded.
 * With xz it is a quarter smaller than with gzip.
 * @param {string} wasmFolder
 */
export const packedCore = (wasmFolder) =>
  execFileSync('xz', [...XZ_OPTIONS, path.join(wasmFolder, 'core.wasm')]).toString('base64');

/**
 * Supplies the modules that web/engine/embedded.d.ts declares.
 * @param {string} wasmFolder
 * @param {Record<string, string>} standIns
 * @returns {import('esbuild').Plugin}
 */
function embedEngine(wasmFolder, standIns) {
  /** @type {Record<string, () => Promise<import('esbuild').OnLoadResult>>} */
  const loaders = {
    'embedded:glue': async () => ({ contents: await readFile(path.join(wasmFolder, 'core.js')) }),
    'embedded:wasm': async () => ({ contents: packedCore(wasmFolder), loader: 'text' }),
    // A module worker fails silently on file:// in Chromium, so this is a classic script.
    'embedded:worker': async () => ({
      contents: await bundle('web/engine/worker/main.js', wasmFolder, { charset: 'ascii' }),
      loader: 'text',
    }),
  };
  return {
    name: 'embedded',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^embedded:/ }, (found) => ({ path: found.path, namespace: 'embedded' }));
      onLoad({ filter: /./, namespace: 'embedded' }, ({ path: name }) =>
        name in standIns ? { contents: standIns[name] } : loaders[name](),
      );
    },
  };
}

/**
 * One script or style sheet, with all that it imports.
 * @param {string} entry Relative to the project's root.
 * @param {string} wasmFolder Holds core.js and core.wasm.
 * @param {import('esbuild').BuildOptions} [options]
 * @param {Record<string, string>} [standIns] The source to use for some of the embedded modules.
 */
export async function bundle(entry, wasmFolder, options = {}, standIns = {}) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    charset: 'utf8',
    target: Object.entries(BROWSERS).map((browser) => browser.join('')),
    loader: { '.woff2': 'dataurl', '.svg': 'dataurl' },
    plugins: [embedEngine(wasmFolder, standIns)],
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}
