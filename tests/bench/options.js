import path from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../../web/tools/bundle.js';

export const usage = (groups) => `Usage: ./run bench [OPTION]...

  --only A,B        only these groups: ${groups.join(', ')}
  --only-sets A,B   only these sets of puzzles, such as course-style or minimal
  --sets FOLDER     also time each *.txt there (one puzzle a line), and rate each *.tsv whose
                    lines are PUZZLE<TAB>RATING; those with two more columns, EP and ED, are for hard
  --variant-sets FOLDER  also count each *.txt there, of other sizes and rules, up to 16x16
  --rounds N        runs of each program for each row (default 5; more for the shortest rows)
  --scale X         multiply every amount of work by X, such as 0.1 for a quick look
  --native FOLDER   the CMake build that holds sudoku (default build/native)
  --wasm FOLDER     holds core.js and core.wasm (default build/wasm)
  --page FILE       the built page (default build/site/index.html)
  --release FOLDER  also race an earlier release: its checkout, built with ./run build

Peers, each as NAME=COMMAND, and as often as you like. A command runs in sh, in a scratch folder.
{in} is a file of 81-character lines with . for a blank, and {out} is the file to write.

  --solver          each line of {out} ends with a solution
  --counter         each line of {out} ends with the number of solutions, counted up to 2
  --rater           each line of {out} holds the puzzle, then its rating
  --explainer       {out} has a line that starts with each puzzle, and then one for each step
  --generator       writes {count} puzzles to {out}, one a line
  --minlexer        each line of {out} begins with the minlex form
  --variant-counter as --counter, for the lines of docs/variants.md. If it leaves a number in
                    {out}.seconds, that is its time, so that it can leave out its start
  --variant-generator  writes {count} Solo game ids to {out}, for parameters {solo} such as 3x3kdi
  --wasm-solver     NAME=FILE: a module that exports memory, malloc(bytes), and
                    solve(address, count), which solves 82-byte lines in place`;

const text = { type: 'string' };
const peers = { type: 'string', multiple: true };

function positive(name, typed, isAllowed) {
  const value = Number(typed);
  if (!(value > 0 && isAllowed(value))) throw new Error(`--${name} cannot be '${typed}'`);
  return value;
}

function peersOf(list = []) {
  return list.map((peer) => {
    const [, name, command] = peer.match(/^([^=\s]+)=(.+)$/s) ?? [];
    if (!name) throw new Error(`expected NAME=COMMAND, not '${peer}'`);
    return { name, command };
  });
}

export function readOptions(args, groups) {
  const { values } = parseArgs({
    args,
    options: {
      help: { type: 'boolean' },
      ...{ only: text, 'only-sets': text, sets: text, rounds: text, scale: text },
      ...{ native: text, wasm: text, page: text, release: text },
      ...{
        solver: peers,
        counter: peers,
        rater: peers,
        generator: peers,
        explainer: peers,
        'wasm-solver': peers,
      },
      minlexer: peers,
      ...{ 'variant-sets': text, 'variant-counter': peers, 'variant-generator': peers },
    },
  });
  const only = values.only?.split(',') ?? groups;
  const unknown = only.find((group) => !groups.includes(group));
  if (unknown !== undefined) throw new Error(`there is no group '${unknown}'`);
  const place = (typed, usual) => (typed ? path.resolve(typed) : path.join(ROOT, usual));
  return {
    help: values.help,
    only,
    onlySets: values['only-sets']?.split(','),
    setsFolder: values.sets && path.resolve(values.sets),
    rounds: positive('rounds', values.rounds ?? 5, Number.isInteger),
    scale: positive('scale', values.scale ?? 1, Number.isFinite),
    native: place(values.native, 'build/native'),
    wasm: place(values.wasm, 'build/wasm'),
    page: place(values.page, 'build/site/index.html'),
    release: values.release && path.resolve(values.release),
    solvers: peersOf(values.solver),
    counters: peersOf(values.counter),
    raters: peersOf(values.rater),
    explainers: peersOf(values.explainer),
    generators: peersOf(values.generator),
    minlexers: peersOf(values.minlexer),
    variantSets: values['variant-sets'] && path.resolve(values['variant-sets']),
    variantCounters: peersOf(values['variant-counter']),
    variantGenerators: peersOf(values['variant-generator']),
    wasmSolvers: peersOf(values['wasm-solver']),
  };
}
