/** 81 characters in reading order. A blank is '.', or on input also '0'. */
export type Grid = string;
export type Language = 'en' | 'zh';
export type Level = 'easy' | 'medium' | 'hard' | 'diabolical';
/** Up to 2^64 - 1. Past 2^53, only a string or a BigInt is exact. */
export type Whole = number | bigint | string;

/** A puzzle, and how far a player has come with it. The members are those of the program's JSON. */
export interface Position {
  /** The givens. */
  puzzle: Grid;
  /** The player's digits, with a blank for every other cell. */
  entries?: Grid;
  /** Pencil marks: 81 numbers, in which bit d - 1 stands for digit d. */
  marks?: readonly number[];
  /** The marks are no player's notes: a solution must keep within them. */
  marksArePuzzle?: boolean;
}

export interface SequenceOptions {
  /** 1 by default; at most 10,000 puzzles or 1,000,000 grids a call. */
  count?: number;
  /** Random by default. A seed gives what it gives on the command line. */
  seed?: Whole;
  /** Where to start in the seed's sequence, counting from 0. */
  skip?: Whole;
}

export interface PuzzleOptions extends SequenceOptions {
  kind?: 'puzzles';
  /** Not together with `rating` or `blanks`. */
  level?: Level;
  /** The lowest and highest, such as [4.2, 5]. */
  rating?: readonly [number, number];
  /** The fewest and most, within 20 to 55. */
  blanks?: readonly [number, number];
  symmetry?: 'none' | 'rotate180' | 'rotate90' | 'mirror' | 'diagonal';
  /** The id of a technique that the puzzle's hints must use; see `techniques`. */
  needs?: string;
}

export interface GridOptions extends SequenceOptions {
  kind: 'grids';
  method?: 'random' | 'fill' | 'shift' | 'uniform';
  /** The top-left digit. */
  first?: number;
}

export interface SolveOptions {
  /** 'backtrack' gives the first solution in reading order. */
  solver?: 'fast' | 'backtrack';
}

export interface CountOptions {
  /** Counting stops here; 1,000 by default. */
  limit?: number;
}

export interface ListOptions {
  /** The list ends here; 1,000 by default, and at most 1,000,000. */
  limit?: number;
}

export interface WordingOptions {
  /** Of names, sentences and messages; 'en' by default. */
  lang?: Language;
}

export interface RatingOptions extends WordingOptions {
  /** The hardest puzzles can take seconds. This gives them a lower bound instead. */
  quick?: boolean;
}

export interface ParseOptions extends WordingOptions {
  /** Also give each puzzle with its entries and marks. */
  positions?: boolean;
}

export interface Rating {
  /** On the Sudoku Explainer scale, such as 7.2. */
  rating: number;
  /** The true rating may be higher. */
  lowerBound: boolean;
  level: Level;
  /** The id of the hardest technique. */
  technique: string;
  /** That technique's name. */
  name: string;
}

export interface FullRating extends Rating {
  /** The hardest step up to the first placement; null if a lower bound came before that. */
  ep: number | null;
  /** The first step; null if that is the lower bound. */
  ed: number | null;
}

export interface Candidate {
  /** 0 to 80, in reading order. */
  cell: number;
  digit: number;
}

export interface Step {
  technique: string;
  name: string;
  rating: number;
  placements: Candidate[];
  removals: Candidate[];
  units: { kind: 'row' | 'column' | 'box'; index: number }[];
  cells: number[];
  candidates: (Candidate & { role: string })[];
  links: { from: Candidate; to: Candidate; strong: boolean; chain: number }[];
  sentence: string;
  details: string[];
  /** Only a chain that has other steps as links has these two. */
  inner?: InnerStep[];
  cases?: HintStep['cases'];
}

/** A step that holds within one case of a chain, on its board less the candidates in `gone`. */
export interface InnerStep {
  case: number;
  gone: Candidate[];
  step: HintStep;
}

export interface Explanation extends Rating {
  steps: Step[];
}

/** That one of the cells has the digit, or that none has. */
export interface Claim {
  digit: number;
  cells: number[];
  true: boolean;
  /** The earlier claims of its case that it follows from; none for the assumption. */
  from: number[];
  /** The index of the inner step that gives it, if one does. */
  inner?: number;
  text: string;
}

export interface HintStep extends Step {
  /** Cells that belong together: a 'fin', 'group', 'set', 'colour', or 'filled' corners. */
  parts: { kind: string; cells: number[]; digits: number[] }[];
  /** Each assumption with what follows from it, and the candidate that it makes true and false. */
  cases: { claims: Claim[]; contradiction: Candidate | null }[];
}

export interface WalkOptions extends WordingOptions {
  /** Whether the position's marks list all that their cells can be. By default that is judged. */
  notes?: 'auto' | 'complete' | 'partial';
}

export interface HintOptions extends WalkOptions {
  /** Every step that applies, easiest first. */
  all?: boolean;
  /** The id of the only technique to try; see `techniques`. */
  technique?: string;
}

export interface Hint {
  /** 'improper': not exactly one solution. 'no-step': the technique does not apply. */
  kind: 'step' | 'wrong-entries' | 'wrong-marks' | 'solved' | 'improper' | 'no-step';
  /** Where the wrong entries are, or the marks that lack the right digit. */
  cells: number[];
  steps: HintStep[];
  /** The position has marks, which were not taken as complete and so played no part. */
  sparseNotes?: true;
}

export interface Technique {
  id: string;
  name: string;
  /** What to look for, and what follows from it. */
  lesson: [string, string];
}

export interface Diagnostic {
  /** Such as 'row-count'. */
  code: string;
  /** After an error, a record or the rest of the input was skipped. */
  severity: 'error' | 'warning' | 'note';
  /** From 1; 0 when it is about the whole input. */
  line: number;
  /** From 1, in characters; 0 when `line` is. */
  column: number;
  message: string;
}

export interface Parsed {
  puzzles: Grid[];
  /** The line on which each puzzle starts. */
  lines: number[];
  /** The first 100 of each code. */
  diagnostics: Diagnostic[];
  /** One for each puzzle, if they were asked for. */
  positions?: Position[];
}

/** As a canvas's ImageData: rows from the top, unpadded, and up to 250 million pixels. */
export interface Pixels {
  /** For each pixel 1 byte (grey), 2 (grey, alpha), 3 (red, green, blue) or 4 (with alpha). */
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

export interface PictureGrid {
  position: Position;
  /** Cells (0 to 80) that may be misread. Show them to the person. */
  doubtful: number[];
  /** For each cell, from 0 to 1: how much it looks like what was read. */
  confidence: number[];
}

/** The largest grid, and all of them. */
export interface PictureReading extends Omit<PictureGrid, 'position'> {
  /** Null if no 9x9 grid was found. */
  position: Position | null;
  /** In reading order. */
  grids: PictureGrid[];
  /** Why there is no position, or warnings that name the doubtful cells. */
  diagnostics: Diagnostic[];
}

/** Every method runs on the calling thread, and throws a SudokuError for a wrong argument. */
export interface Sudoku {
  /** Puzzles that each have one solution. */
  generate(options?: PuzzleOptions): { seed: string; puzzles: Grid[]; solutions: Grid[] };
  /** Distinct complete grids. The method 'shift' has no seed. */
  generate(options: GridOptions): { seed: string | null; grids: Grid[] };

  /** A solution, or null if there is none. */
  solve(puzzle: Grid | Position, options?: SolveOptions): Grid | null;
  /** Much faster than a call for each. */
  solve(puzzles: readonly Grid[], options?: SolveOptions): (Grid | null)[];

  /** The number of solutions, up to the limit. */
  count(puzzle: Grid | Position, options?: CountOptions): number;
  count(puzzles: readonly Grid[], options?: CountOptions): number[];

  /** The solutions in ascending order, up to the limit. */
  listSolutions(puzzle: Grid | Position, options?: ListOptions): Grid[];
  /** The minlex form. Equivalent puzzles, or grids, have the same one. */
  canonicalForm(grid: Grid): Grid;

  /** Null unless the puzzle has exactly one solution. */
  rate(puzzle: Grid | Position, options?: RatingOptions): FullRating | null;
  /** Null unless the puzzle has exactly one solution. */
  explain(puzzle: Grid | Position, options?: RatingOptions): Explanation | null;

  /** The next step from a position. */
  hint(position: Grid | Position, options?: HintOptions): Hint;
  /** One hint after another, from a position to the solution. */
  walk(position: Grid | Position, options?: WalkOptions): Hint;
  /** Those that hints use, easiest first. */
  techniques(options?: WordingOptions): Technique[];

  /** Finds the puzzles in a text, or in a file's bytes, whatever the layout. */
  parse(input: string | Uint8Array, options?: ParseOptions): Parsed;
  /** Finds the puzzle in a photo or a screenshot. */
  readPicture(pixels: Pixels, options?: WordingOptions): PictureReading;
}

export class SudokuError extends Error {
  private constructor();
  /** 'unmet': the search for a very rare kind of puzzle ended at its budget. */
  readonly code: 'invalid' | 'unmet';
  /** The argument or option at fault. */
  readonly field: string;
}

/** Compiles the embedded WebAssembly. Load once, and keep the result. */
export function load(): Promise<Sudoku>;
