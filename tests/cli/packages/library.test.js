import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { PROGRAM, ROOT, succeeded, Workspace } from '../support/workspace.js';

// The consumer project is the one in the manual.
const manual = fs.readFileSync(`${ROOT}/docs/embedding-cpp.md`, 'utf8');
const blocksOf = (kind) =>
  [...manual.matchAll(new RegExp(`^\`\`\`${kind}\\n([^]*?)^\`\`\``, 'gm'))].map(([, text]) => text);
const [project, fetching] = blocksOf('cmake');

function buildAndRun(here, cmakeLists, ...flags) {
  here.write('CMakeLists.txt', cmakeLists);
  here.write('main.cpp', blocksOf('cpp')[0]);
  const cmake = (...args) => succeeded(here.execute('cmake', args, { timeout: 900_000 }));
  cmake('-B', 'build', ...flags);
  cmake(
    '--build',
    'build',
    '--parallel',
    process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? `${os.cpus().length}`,
  );
  assert.equal(succeeded(here.execute('build/demo', [])), blocksOf('text')[0]);
}

test('a project finds the installed library, even after it has moved', (t) => {
  const here = new Workspace(t);
  succeeded(here.execute('cmake', ['--install', path.dirname(PROGRAM), '--prefix', 'first']));
  fs.renameSync(here.path('first'), here.path('prefix'));
  assert.equal(here.shell('find prefix -name "*.h*"').stdout, 'prefix/include/sudoku/sudoku.hpp\n');
  buildAndRun(here, project, `-DCMAKE_PREFIX_PATH=${here.path('prefix')}`);
});

const skip = !process.env.SUDOKU_TEST_ALL && 'it builds the whole core; set SUDOKU_TEST_ALL=1';

test('a project fetches the library from a git URL, and gets nothing else', { skip }, (t) => {
  const here = new Workspace(t);
  const commit = succeeded(here.execute('git', ['-C', ROOT, 'rev-parse', 'HEAD'])).trim();
  const cmakeLists = project.replace(/^find_package.*\n/m, () => fetching);
  buildAndRun(here, cmakeLists, `-DSUDOKU_URL=${pathToFileURL(ROOT)}`, `-DSUDOKU_COMMIT=${commit}`);
  assert.ok(!here.list('build/_deps/sudoku-build').includes('sudoku'));
  assert.deepEqual(here.list('build/_deps'), ['sudoku-build', 'sudoku-src', 'sudoku-subbuild']);
});
