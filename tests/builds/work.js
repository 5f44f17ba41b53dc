// The work that every build must answer with the same bytes, and ways to run it.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { ROOT } from '../../web/tools/bundle.js';
import { drawGrid } from '../pictures/drawn.js';

export const NATIVE = path.join(ROOT, 'build/native/sudoku');

const VERBS = { grids: '-c', puzzles: '-n', solve: '-s', count: '--count', rate: '--rate' };
const FLAGS = { level: '-m', blanks: '-r' };

/** The command line that matches one of the engine's requests. Input is standard input. */
function argumentsFor({ kind, count = '-', newline = 'lf', lang = 'en', ...options }) {
  const flags = Object.entries({ ...options, newline, lang }).flatMap(([name, value]) => [
    FLAGS[name] ?? `--${name}`,
    ...(value === true ? [] : [String(value)]),
  ]);
  const reading = count === '-' && !['list', 'check'].includes(kind) ? ['--keep-places'] : [];
  return [VERBS[kind] ?? `--${kind}`, String(count), ...flags, ...reading, '-o', '-'];
}

/** What a build of the program writes for a request. Status 1 only means an unsolvable puzzle. */
export function runProgram(request, input = '', { command = [NATIVE], env = {} } = {}) {
  const [program, ...prefix] = command;
  const options = { input, env: { ...process.env, ...env }, maxBuffer: 2 ** 28, stdio: 'pipe' };
  try {
    return execFileSync(program, [...prefix, ...argumentsFor(request)], options);
  } catch (error) {
    if (error.status === 1 && input && error.stdout.length > 0) return error.stdout;
    throw error;
  }
}

export const GENERATIONS = [
  { kind: 'grids', count: 5000, seed: '18446744073709551615' },
  { kind: 'grids', count: 3000, seed: 1, skip: '5000000123', first: 3, format: 'line' },
  { kind: 'grids', count: 1500, seed: 2, method: 'fill', newline: 'crlf' },
  { kind: 'grids', count: 1500, skip: 40000, method: 'shift', format: 'json' },
  { kind: 'grids', count: 1500, seed: 8, skip: '5000000123', method: 'uniform', first: 2 },
  { kind: 'puzzles', count: 200, seed: 3 },
  { kind: 'puzzles', count: 40, seed: 3, skip: 5, format: 'csv' },
  { kind: 'puzzles', count: 50, seed: 4, blanks: '40~50', symmetry: 'rotate180', format: 'json' },
  { kind: 'puzzles', count: 10, seed: 5, level: 'hard', format: 'line' },
  { kind: 'puzzles', count: 10, seed: 6, level: 'diabolical', symmetry: 'diagonal' },
  { kind: 'puzzles', count: 10, seed: 8, needs: 'w-wing', format: 'line' },
  { kind: 'puzzles', count: 12, seed: 9, level: 'beginner', format: 'line' },
  { kind: 'grids', count: 4, seed: 1, size: 16, rules: 'diagonal', format: 'line' },
  { kind: 'puzzles', count: 30, seed: 2, size: 6, rules: 'jigsaw', format: 'line' },
  { kind: 'puzzles', count: 4, seed: 3, rules: 'killer,windoku', level: 'hard', format: 'line' },
];

export const FILE_JOBS = [
  { kind: 'solve' },
  { kind: 'solve', solver: 'backtrack', format: 'json', newline: 'crlf' },
  { kind: 'count', limit: 200 },
  { kind: 'rate', lang: 'zh' },
  { kind: 'rate', format: 'csv' },
  { kind: 'rate', ed: true, quick: true },
];

/** The page never asks these of a file. */
export const PROGRAM_JOBS = [
  { kind: 'canonical', format: 'line' },
  { kind: 'minimal', format: 'csv' },
  { kind: 'explain', techniques: 'player', format: 'json' },
  { kind: 'hint', technique: 'aic', all: true, lang: 'zh' },
];

/** One for each nesting of chains, rated 9.5, 10.3, 10.9 and 11.6. */
const NESTED = [
  '.......744.39.715.1....43..3......95.58..9.....6.........4.3..7....71946...59..13',
  '...3.....7..8.26.9.2...7....826.973.3..7...989...832.62.9...8...4..3.....5..76...',
  '...56.....753.8....6..1....15.7..36..83...57.....3......8....9.........1637....28',
  '...56.....753.8....6..1....15.7..36..83...57...6........8....9.........1637....28',
];

/** Lines of puzzles with every verdict: proper ones, and others with givens erased or changed. */
export function mixedPuzzles() {
  const request = { kind: 'puzzles', count: 150, seed: 7, format: 'line' };
  const proper = runProgram(request).toString().trim().split('\n');
  const several = proper.map((puzzle, k) => '.'.repeat(9 + (k % 40)) + puzzle.slice(9 + (k % 40)));
  const changed = proper.map((puzzle, k) => puzzle.replace('.', String(1 + (k % 9))));
  return `${[...proper, ...NESTED, ...several, ...changed, '.'.repeat(81)].join('\n')}\n`;
}

/** Killer jigsaws as they are made, and without their first cages, which leaves several solutions. */
export function variantPuzzles() {
  const request = { kind: 'puzzles', count: 8, seed: 7, rules: 'killer,jigsaw', format: 'line' };
  const proper = runProgram(request).toString();
  return proper + proper.replace(/killer=(\w+\.){6}/g, 'killer=');
}

export const PUZZLE =
  '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
/** Pictures from clean to hardly legible, where the least difference in arithmetic would show. */
export const pictures = () =>
  [0, 4, 8, 12, 16, 20].map((grain) =>
    drawGrid(PUZZLE, { tilt: grain / 200, grain, faint: [1, 9, 13, 20, 27, 44, 60, 79] }),
  );

export const SOLUTION =
  '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
