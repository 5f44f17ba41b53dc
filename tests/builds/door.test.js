import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import test from 'node:test';
import * as names from '../../web/engine/names.js';
import { ROOT } from '../../web/tools/bundle.js';
import { NATIVE } from './work.js';

function lint(file, header) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'sudoku-door-'));
  for (const folder of [
    'core/jobs/commands',
    'core/cli',
    'core/api',
    'core/python',
    'core/solve',
    'wasm',
  ]) {
    fs.mkdirSync(path.join(root, folder), { recursive: true });
  }
  fs.writeFileSync(path.join(root, file), `#include ${header}\n`);
  const { status } = spawnSync('bash', [path.join(ROOT, '.ci/door.sh'), root]);
  fs.rmSync(root, { recursive: true });
  return status;
}

test('the linter fails a front end that includes past the door, and a door that opens it', () => {
  assert.equal(lint('core/cli/a.cpp', '"jobs/solving.hpp"'), 0);
  assert.equal(lint('core/jobs/a.cpp', '"solve/solver.hpp"'), 0);
  assert.equal(lint('core/cli/a.cpp', '"solve/verdict.hpp"'), 1);
  assert.equal(lint('core/api/a.hpp', '<solve/solver.hpp>'), 1);
  assert.equal(lint('core/python/a.cpp', '"solve/solver.hpp"'), 1);
  assert.equal(lint('wasm/a.cpp', '"../core/solve/solver.hpp"'), 1);
  assert.equal(lint('wasm/a.cpp', '"jobs/commands/shared.hpp"'), 1);
  assert.equal(lint('core/jobs/a.hpp', '"solve/solver.hpp"'), 1);
});

test("the choices that the page's forms show before the core has loaded are the core's", () => {
  const lists = [
    [
      '-n 1 -m',
      ['1', '2', '3', ...names.LEVELS.filter((level) => level !== 'beginner'), 'beginner'],
    ],
    ['-n 1 --rules', names.RULES],
    ['-n 1 --symmetry', names.SYMMETRIES],
    ['-c 1 --method', names.METHODS],
    ['-c 1 --format', names.FORMATS],
  ];
  for (const [command, choices] of lists) {
    const { stderr } = spawnSync(NATIVE, `--lang en ${command} ?`.split(' '), { encoding: 'utf8' });
    assert.deepEqual(/one of (.*), not/.exec(stderr)[1].split(', '), choices);
  }
});
