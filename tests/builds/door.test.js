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
  for (const folder of ['core/jobs/inner', 'core/cli', 'core/api', 'core/solve', 'wasm']) {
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
  assert.equal(lint('wasm/a.cpp', '"../core/solve/solver.hpp"'), 1);
  assert.equal(lint('wasm/a.cpp', '"jobs/inner/checks.hpp"'), 1);
  assert.equal(lint('core/jobs/a.hpp', '"solve/solver.hpp"'), 1);
});

test("the lists of choices that cannot ask the core are the core's", () => {
  const source = (name) => fs.readFileSync(path.join(ROOT, name), 'utf8');
  const completion = source('core/cli/package/completion.bash');
  const declarations = source('web/package/api.d.ts');
  const lists = [
    ['-n 1 -m', ['1', '2', '3', ...names.LEVELS], names.LEVELS],
    ['-n 1 --symmetry', names.SYMMETRIES, names.SYMMETRIES],
    ['-c 1 --method', names.METHODS, names.METHODS],
    ['-s - --solver', names.SOLVERS, names.SOLVERS],
    ['-c 1 --format', names.FORMATS, []],
  ];
  for (const [command, choices, inPackage] of lists) {
    const { stderr } = spawnSync(NATIVE, `--lang en ${command} ?`.split(' '), { encoding: 'utf8' });
    assert.deepEqual(/one of (.*), not/.exec(stderr)[1].split(', '), choices);
    assert.ok(completion.includes(`words='${choices.join(' ')}`), command);
    assert.ok(declarations.includes(inPackage.map((name) => `'${name}'`).join(' | ')), command);
  }
});
