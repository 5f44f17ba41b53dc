import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { ROOT } from '../../web/tools/bundle.js';

test('the command in architecture.md compiles', () => {
  const [, command] = /```cpp\n(.*?)```/s.exec(
    readFileSync(`${ROOT}/docs/architecture.md`, 'utf8'),
  );
  const input = `#include "jobs/commands/shared.hpp"\nnamespace sudoku::internal {\n${command}}\n`;
  const flags = ['-std=c++20', '-fsyntax-only', `-I${ROOT}/core`, '-xc++', '-'];
  execFileSync(process.env.CXX ?? 'c++', flags, { input });
});
