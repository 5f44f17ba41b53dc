import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { race } from './race.js';

export const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

/** A scratch folder, and the programs that run in it. */
export class Workbench {
  constructor(options) {
    this.options = options;
    this.sudoku = quoted(path.join(options.native, 'sudoku'));
    this.stopwatch = this.helper('stopwatch');
    this.folder = mkdtempSync(path.join(os.tmpdir(), 'sudoku-bench-'));
    this.out = this.file('out.txt');
  }

  close() {
    rmSync(this.folder, { recursive: true, force: true });
  }

  file(name) {
    return path.join(this.folder, name);
  }

  scaled(count) {
    return Math.ceil(count * this.options.scale);
  }

  /** Builds one of the C++ programs in this folder, and returns its path. */
  helper(target) {
    const { native } = this.options;
    execFileSync('cmake', ['--build', native, '--target', target], { stdio: ['ignore', 2, 2] });
    return path.join(native, 'tests/core', target);
  }

  /** Times a command that writes a new {out}. */
  time(command, slots = {}) {
    rmSync(this.out, { force: true });
    const values = { ...slots, out: this.out };
    const line = command.replace(/\{(in|out|count|solo)\}/g, (_, slot) =>
      quoted(String(values[slot])),
    );
    const run = spawnSync(this.stopwatch, [line], {
      cwd: this.folder,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    if (run.status !== 0) throw new Error(`this failed: ${line}\n${run.error ?? run.stderr}`);
    return JSON.parse(run.stdout);
  }

  /** Our program as a peer. */
  ours(args, name = 'sudoku') {
    return { name, command: `${this.sudoku} ${args} --quiet -o {out}` };
  }

  /** The program of the earlier release as a peer, in a list that is empty without --release. */
  released(args) {
    const { release } = this.options;
    if (!release) return [];
    const program = quoted(path.join(release, 'build/native/sudoku'));
    return [{ name: 'release', command: `${program} ${args} --quiet -o {out}` }];
  }

  /** A contestant for `race`. `check` gets the path of the output, and throws if it is wrong. */
  contestant({ name, command }, slots, check) {
    return { name, run: () => ({ ...this.time(command, slots), output: this.out }), check };
  }

  /** `repeat` multiplies the rounds, for work so short that noise matters. */
  race(contestants, repeat = 1) {
    return race(contestants, this.options.rounds * repeat);
  }
}
