// The puzzles to time: two sets made here, and any in the folder that --sets names.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { fromLine, linesOf, writeGrids } from './grids.js';

/** The same numbers in every run, from 0 to bound - 1. */
function seededRandom() {
  let state = 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

function made(bench, args) {
  bench.time(bench.ours(`${args} --seed 1 --no-limit --format line`).command);
  return linesOf(bench.out).map(fromLine);
}

/** As graders make them: 30 to 60 cells blanked at random, so many have several solutions. */
function coursePuzzles(bench) {
  const below = seededRandom();
  const puzzles = made(bench, `-c ${bench.scaled(50_000)} --method fill`);
  for (const puzzle of puzzles) {
    const shift = below(9);
    puzzle.forEach((digit, cell) => (puzzle[cell] = 1 + ((digit + shift) % 9)));
    for (let left = 30 + below(31); left > 0;) {
      const cell = below(81);
      if (puzzle[cell] !== 0) left--;
      puzzle[cell] = 0;
    }
  }
  return puzzles;
}

export const minimalPuzzles = (bench, count) => made(bench, `-n ${bench.scaled(count)}`);
export const diabolicalPuzzles = (bench, count) =>
  made(bench, `-n ${bench.scaled(count)} -m diabolical`);

export function filesIn(folder, extension) {
  const names = folder ? readdirSync(folder).filter((name) => name.endsWith(extension)) : [];
  return names.sort().map((name) => path.join(folder, name));
}

export function allSets(bench) {
  if (bench.sets) return bench.sets;
  const given = filesIn(bench.options.setsFolder, '.txt').map((file) => ({
    name: path.basename(file, '.txt'),
    puzzles: linesOf(file)
      .filter((line) => /^[.\d]{81}/.test(line))
      .map(fromLine),
  }));
  const sets = [
    { name: 'course-style', puzzles: coursePuzzles(bench) },
    { name: 'minimal', puzzles: minimalPuzzles(bench, 20_000) },
    ...given.filter(({ puzzles }) => puzzles.length > 0),
  ];
  const { onlySets = sets.map(({ name }) => name) } = bench.options;
  bench.sets = onlySets.map((name) => {
    const set = sets.find((each) => each.name === name);
    if (!set) throw new Error(`there is no set '${name}'`);
    return set;
  });
  return bench.sets;
}

/** About how long one thread of the program needs for a puzzle of the set. */
function secondsEach(bench, { puzzles }) {
  const trial = Math.max(puzzles.length, 20_000);
  const file = writeGrids(bench.file('in.txt'), puzzles, trial);
  const { command } = bench.ours('-s {in} --threads 1 --format line');
  return bench.time(command, { in: file }).seconds / trial;
}

const written = (bench, { puzzles }, count) => ({
  file: writeGrids(bench.file('in.txt'), puzzles, count),
  count,
});

/**
 * Writes the set, repeated until one thread needs about `seconds` for it, so that start-up does not
 * decide. Returns the path and the number of puzzles in it.
 */
export function repeatedSet(bench, set, seconds) {
  const laps = Math.max(1, Math.round(seconds / secondsEach(bench, set) / set.puzzles.length));
  return written(bench, set, bench.scaled(laps * set.puzzles.length));
}

/** The same for slower contestants: it may stop before the end of the set. */
export const sampleOf = (bench, set, seconds) =>
  written(bench, set, bench.scaled(seconds / secondsEach(bench, set)));
