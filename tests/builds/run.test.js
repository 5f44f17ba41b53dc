// The run script's own logic. Nothing here builds or installs.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import test from 'node:test';
import { ROOT } from '../../web/tools/bundle.js';

const options = { cwd: ROOT, encoding: 'utf8' };
const PRELUDE = 'set -euo pipefail; source .ci/steps.sh; source .ci/install.sh';
const shell = (script) => spawnSync('bash', ['-c', `${PRELUDE}; ${script}`], options);

test('a wrong command is refused before any work', () => {
  for (const words of ['bild', 'build twice', 'test cli --al', 'lint spelling']) {
    const { status, stdout, stderr } = spawnSync('./run', words.split(' '), options);
    assert.equal(status, 2, words);
    assert.equal(stdout, '');
    assert.match(stderr, /^run: .*\nTry '\.\/run --help'\.\n$/);
  }
});

test('a failing command ends its suite and fails the run, and later suites still run', () => {
  const { status, stdout, stderr } = shell(`
    suite_bad() { false; echo 'went on'; }
    suite_good() { echo 'ran'; }
    run_each suite bad good`);
  assert.equal(status, 1);
  assert.match(stdout, /^ran\n\nbad +FAILED .*\ngood +ok /);
  assert.match(stderr, /suite failed: bad\n$/);
  assert.equal(shell('suite_good() { :; }; run_each suite good').status, 0);
});

test('only what is missing is installed', () => {
  const { stdout } = shell(`
    have() { [[ $1 == @(apt-get|cmake) ]]; }
    has_package() { [[ $1 == libold-dev ]]; }
    apt_install() { echo "$*"; }
    need cmake :libold-dev
    need cmake ninja:ninja-build file :libold-dev :libnew-dev`);
  assert.equal(stdout, 'ninja-build file libnew-dev\n');
});

test('without apt, the missing programs are named', () => {
  const { status, stderr } = shell('have() { false; }; need cmake ninja:ninja-build :libnew-dev');
  assert.equal(status, 1);
  assert.match(stderr, /on PATH: cmake ninja\n$/);
});
