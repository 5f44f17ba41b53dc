import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const PROGRAM = path.resolve(process.env.SUDOKU_BIN ?? `${ROOT}/build/native/sudoku`);
export const OLD = 'the old content\n';

const HANG = 120_000;

/** An empty folder in which to run the program. It is removed after the test. */
export class Workspace {
  constructor(t, { command = [PROGRAM], env = {} } = {}) {
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sudoku-test-'));
    this.command = command;
    const PATH = `${path.dirname(PROGRAM)}:${process.env.PATH}`;
    this.env = { ...process.env, PATH, LC_ALL: 'C.UTF-8', ...env };
    t.after(() => fs.rmSync(this.folder, { recursive: true }));
  }

  path = (name) => path.join(this.folder, name);
  write = (name, content) => fs.writeFileSync(this.path(name), content);
  read = (name = 'sudoku.txt') => fs.readFileSync(this.path(name), 'utf8');
  list = (name = '.') => fs.readdirSync(this.path(name)).sort();

  /** Runs any program to its end. */
  execute(file, args, { env, ...options } = {}) {
    const result = spawnSync(file, args, {
      cwd: this.folder,
      env: { ...this.env, ...env },
      encoding: 'utf8',
      maxBuffer: 1 << 30,
      timeout: HANG,
      ...options,
    });
    if (result.error && result.error.code !== 'EPIPE') throw result.error;
    return result;
  }

  /** `args` is a list, or a text to split at spaces. */
  run(args, options) {
    return this.execute(this.command[0], this.#argumentsOf(args), options);
  }

  /** The standard output of a run that must succeed. */
  output(args, options) {
    return succeeded(this.run(args, options));
  }

  /** Runs a script in which `sudoku` is the program. */
  shell(script, options) {
    return this.execute('bash', ['-e', '-o', 'pipefail', '-c', script], options);
  }

  /** Starts the program; `ended` gives its status, signal and standard error. */
  start(args) {
    const options = { cwd: this.folder, env: this.env, timeout: HANG };
    const child = spawn(this.command[0], this.#argumentsOf(args), options);
    let stderr = '';
    child.stderr.on('data', (text) => (stderr += text));
    const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, stderr }));
    const feed = (text) => new Promise((resolve) => child.stdin.write(text, resolve));
    return { child, ended, feed };
  }

  #argumentsOf(args) {
    const words = Array.isArray(args) ? args : args.split(' ').filter(Boolean);
    return [...this.command.slice(1), ...words];
  }
}

export function succeeded({ status, stdout, stderr }) {
  assert.equal(status, 0, `${stderr}${stdout.slice(-2000)}`);
  return stdout;
}

export function failed({ status, stderr }, cause) {
  assert.match(stderr, cause);
  assert.equal(status, 2);
}

/** Compares without printing megabytes of difference. */
export function assertSameText(actual, expected, what = 'the outputs') {
  assert.ok(actual === expected, `${what} differ (${actual.length} and ${expected.length} long)`);
}
