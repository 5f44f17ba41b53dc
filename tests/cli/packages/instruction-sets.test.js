// Which files get AVX flags in builds that we do not make ourselves, and what those files export.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { ROOT, succeeded, Workspace } from '../support/workspace.js';

const skip = process.arch !== 'x64' && 'the compiler must build for x86-64';

/** The commands that compile the AVX files. */
function configure(here, ...flags) {
  const usual = ['-DSUDOKU_BUILD_CLI=OFF', '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON', '-GNinja'];
  succeeded(here.execute('cmake', ['-S', ROOT, '-B', 'build', ...usual, ...flags]));
  const commands = JSON.parse(here.read('build/compile_commands.json'));
  const [wide, plain] = [true, false].map((wanted) =>
    commands.filter(({ file }) => /_avx(2|512)\.cpp$/.test(file) === wanted),
  );
  assert.ok(wide.length >= 3);
  assert.ok(plain.every(({ command }) => !command.includes('-mavx')));
  return wide;
}

test('in a Debug build, the AVX files offer the linker no shared function', { skip }, (t) => {
  const here = new Workspace(t);
  const debug = ['-DCMAKE_BUILD_TYPE=Debug', '-DCMAKE_CXX_FLAGS_DEBUG=-O0'];
  for (const { command, directory, file } of configure(here, ...debug)) {
    succeeded(here.shell(command, { cwd: directory }));
    const object = command.match(/ -o (\S+)/)[1];
    const symbols = succeeded(here.execute('nm', ['-C', object], { cwd: directory }));
    assert.match(symbols, / T sudoku::/);
    assert.deepEqual(symbols.match(/ W .*/g), null, file);
  }
});

test('the flags follow the target, whatever the processor is called', { skip }, (t) => {
  const named = ['-DCMAKE_SYSTEM_NAME=Linux', '-DCMAKE_SYSTEM_PROCESSOR=arm64'];
  for (const { command } of configure(new Workspace(t), ...named)) assert.match(command, / -mavx/);

  const other = ['-DCMAKE_CXX_FLAGS=-U__x86_64__'];
  for (const { command } of configure(new Workspace(t), ...other)) {
    assert.doesNotMatch(command, / -mavx/);
  }
});

test('in a universal build for macOS, only the x86-64 half gets the flags', (t) => {
  const here = new Workspace(t);
  here.write('apple.cmake', 'set(APPLE ON)\nset(CMAKE_OSX_ARCHITECTURES arm64 x86_64)\n');
  for (const { command } of configure(
    here,
    `-DCMAKE_PROJECT_INCLUDE=${here.path('apple.cmake')}`,
  )) {
    assert.match(command, / -Xarch_x86_64 -mavx/);
    assert.doesNotMatch(command, /(?<!-Xarch_x86_64) -m(avx|bmi|popcnt)/);
  }
});
