// Only type-checked, against the installed package.
import { load, SudokuError, type Grid, type Level, type Step } from 'sudoku-engine';

const sudoku = await load();
const { puzzles } = sudoku.generate({ level: 'hard', seed: 1n, symmetry: 'mirror' });

export const grids: Grid[] = sudoku.generate({ kind: 'grids', method: 'fill' }).grids;
export const answer: Grid | null = sudoku.solve(puzzles[0]);
export const counts: number[] = sudoku.count(puzzles, { limit: 2 });
export const level: Level | undefined = sudoku.rate(puzzles[0])?.level;
export const steps: Step[] | undefined = sudoku.explain(puzzles[0], { lang: 'zh' })?.steps;
export const lines: number[] = sudoku.parse(new Uint8Array()).lines;
export const ratings = sudoku.rate(puzzles, { quick: true }).map((each) => each?.rating);
export const kept: number[] = sudoku.distinct(puzzles, { bySolution: true });
export const cells = sudoku.analyse(puzzles[0]).corrections.map(({ cell }) => cell);
export const table: string = sudoku.write('rate', puzzles, { format: 'csv', ed: true });
export const fieldOf = (error: unknown) => (error instanceof SudokuError ? error.field : '');

// @ts-expect-error Complete grids have no level.
sudoku.generate({ kind: 'grids', level: 'hard' });
// @ts-expect-error Ratings are no grids.
sudoku.write('rate', puzzles, { format: 'grid' });
// @ts-expect-error A puzzle may have no solution.
export const certain: Grid = sudoku.solve(puzzles[0]);
