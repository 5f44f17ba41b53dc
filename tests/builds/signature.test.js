// One signature of grids, puzzles, solutions, counts, ratings, hints, checks and pictures, which every build must reproduce.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import path from 'node:path';
import test from 'node:test';
import { bundle, ROOT } from '../../web/tools/bundle.js';
import { startWine, stopWine, WINE_ENV } from '../cli/support/wine.js';
import { pngOf } from '../pictures/drawn.js';
import {
  FILE_JOBS,
  GENERATIONS,
  PROGRAM_JOBS,
  mixedPuzzles,
  pictures,
  runProgram,
  variantPuzzles,
} from './work.js';

const hash = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 16);
const built = (file) => path.join(ROOT, 'build', file);
const puzzles = mixedPuzzles();
const variants = variantPuzzles();
/** With grids that repeat, clash or are unfinished. */
const ANSWERS = runProgram({ kind: 'solve' }, puzzles).toString();
const PICTURES = pictures();

/** A hash for each request, so that a mismatch names its cause. */
async function hashesOf(run) {
  const hashes = {};
  for (const request of [...GENERATIONS, ...FILE_JOBS, ...PROGRAM_JOBS]) {
    const output = await run(request, GENERATIONS.includes(request) ? undefined : puzzles);
    assert.ok(output.length > 800, `too little output for ${JSON.stringify(request)}`);
    hashes[JSON.stringify(request)] = hash(output);
  }
  hashes.variants = hash(await run({ kind: 'solve' }, variants));
  const request = { kind: 'check', format: 'csv', newline: 'crlf', first: 7 };
  hashes.check = Buffer.from(await run(request, ANSWERS)).toString();
  for (const [k, pixels] of PICTURES.entries()) {
    const { puzzle, entries, marks, doubtful } = JSON.parse(
      Buffer.from(await run({ kind: 'convert', format: 'json' }, pngOf(pixels), pixels)),
    );
    hashes[`picture ${k}`] = JSON.stringify({ puzzle, entries, marks, doubtful });
  }
  return hashes;
}

const program = (kernel, command, env) => (request, input) =>
  runProgram(request, input, { command, env: { SUDOKU_KERNEL: kernel, ...env } });

async function wasm() {
  const script = await bundle('tests/builds/wasm-entry.js', built('wasm'), { format: 'esm' });
  const source = Buffer.from(script).toString('base64');
  return (await import(`data:text/javascript;base64,${source}`)).runWasm;
}

function skipUnlessUsable(kernel) {
  try {
    program(kernel)({ kind: 'grids', count: 1 });
    return false;
  } catch (error) {
    if (error.status !== 2) throw error;
    return `this processor has no ${kernel}`;
  }
}

// SUDOKU_TEST_BUILD names one of these.
const OTHER_BUILDS = {
  neon: program('neon', ['qemu-aarch64', built('neon/sudoku')]),
  baseline: program(undefined, ['qemu-x86_64', '-cpu', 'qemu64', built('native/sudoku')]),
  haswell: program(undefined, ['qemu-x86_64', '-cpu', 'Haswell', built('native/sudoku')]),
  windows: program(undefined, ['wine', built('windows/sudoku.exe')], WINE_ENV),
  clang: program(undefined, [built('clang/sudoku')]),
};

const reference = await hashesOf(program('plain'));

function compare(name, run, skip = false) {
  test(`${name} gives the signature of plain C++`, { skip }, async (context) => {
    const hashes = await hashesOf(run);
    assert.deepEqual(hashes, reference);
    context.diagnostic(`${name}: ${hash(JSON.stringify(hashes))}`);
  });
}

const other = process.env.SUDOKU_TEST_BUILD;
if (other === 'windows') {
  startWine();
  process.on('exit', stopWine);
}
if (other) {
  compare(other, OTHER_BUILDS[other]);
} else {
  for (const kernel of process.arch === 'arm64' ? ['neon'] : ['sse2', 'avx2', 'avx512']) {
    compare(kernel, program(kernel), skipUnlessUsable(kernel));
  }
  compare('wasm', await wasm());
}
