// The options and records are those of the core's commands, whose declarations give declared.d.ts.
import type * as declared from './declared.js';
import type {
  Diagnostic,
  Explanation,
  FullRating,
  Grid,
  Judgement,
  Report,
  Step,
} from './declared.js';

export type * from './declared.js';

export type Language = NonNullable<WordingOptions['lang']>;
export type Level = FullRating['level'];
export type Rating = Omit<FullRating, 'ep' | 'ed'>;
export type Technique = Omit<declared.Technique, 'canBeAskedFor'>;

/** A puzzle, and how far a player has come with it. The members are those of the program's JSON. */
export interface Position extends Omit<declared.Progress, 'marks' | 'doubtful'> {
  /** The givens, after any other rules. */
  puzzle: Grid;
  /** Pencil marks: a number for each cell, in which bit d - 1 stands for digit d. */
  marks?: readonly number[];
}
export type Puzzle = Grid | Position;
/** A file's text or bytes, or its lines. */
export type Text = string | Uint8Array | readonly string[];

export interface Watching {
  /** Called now and then during long work. */
  onProgress?(progress: { done: number; total: number }): void;
  /** Aborting it, as from within `onProgress`, cancels the call. */
  signal?: { readonly aborted: boolean };
}

type OptionsOf<Name extends keyof declared.Options> = declared.Options<
  Puzzle | readonly Puzzle[]
>[Name] &
  Watching;
export type WordingOptions = declared.Options['techniques'];
export type PuzzleOptions = OptionsOf<'puzzles'> & { kind?: 'puzzles' };
export type GridOptions = OptionsOf<'grids'> & { kind: 'grids' };
export type SequenceOptions = Pick<PuzzleOptions, 'count' | 'seed' | 'skip'>;
export type SolveOptions = OptionsOf<'solve'>;
export type CountOptions = OptionsOf<'count'>;
/** The limit is at most 1,000,000. */
export type ListOptions = OptionsOf<'list'>;
export type RatingOptions = OptionsOf<'rate'>;
export type HintOptions = OptionsOf<'hint'>;
/** `distinct: false` drops only those of `without`. */
export type DistinctOptions = OptionsOf<'convert'>;
export type CheckOptions = declared.Options<Text>['check'];
/** The commands that write text. */
export type Writer = Exclude<
  keyof declared.Options,
  'check' | 'analyse' | 'walk' | 'survey' | 'techniques'
>;

export interface ParseOptions extends WordingOptions, Pick<CheckOptions, 'size' | 'rules'> {
  /** Also give each puzzle with its entries and marks. */
  positions?: boolean;
  /** Skip a record that cannot be read, and do not throw. */
  keepGoing?: boolean;
}

export interface Parsed {
  puzzles: Grid[];
  /** The line on which each puzzle starts. */
  lines: number[];
  /** The first 100 of each code. */
  diagnostics: Diagnostic[];
  /** One for each puzzle, if they were asked for. */
  positions?: Position[];
  /** With `keepGoing`: each puzzle's place, from 1. A record that was skipped has one too. */
  numbers?: number[];
}

/** A puzzle's rules, to draw it. */
export interface Layout {
  /** As they stand before the colon; empty for classic Sudoku. */
  rules: string;
  size: number;
  boxRows: number;
  diagonal: boolean;
  windoku: boolean;
  /** Each cell's; empty unless it is a jigsaw. */
  regions: number[];
  cages: { sum: number; cells: number[] }[];
  /** The sets of cells that hold every digit once. */
  houses: (declared.Unit & { cells: number[] })[];
}

export interface Hint extends Pick<declared.Advice, 'sparseNotes' | 'verdict'> {
  /** 'improper': not exactly one solution. 'no-step': the technique does not apply. */
  kind: NonNullable<declared.Advice['kind']>;
  /** Where the wrong entries are, or the marks that lack the right digit. */
  cells: number[];
  steps: Step[];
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

/** Gives a result for a puzzle, or an array of them for an array. */
export interface ForEach<Options, Result> {
  (puzzle: Puzzle, options?: Options): Result;
  (puzzles: readonly Puzzle[], options?: Options): Result[];
}

/** Every method runs on the calling thread, and throws a SudokuError for a wrong argument. */
export interface Sudoku {
  /** Puzzles that each have one solution. */
  generate(options?: PuzzleOptions): { seed: string; puzzles: Grid[]; solutions: Grid[] };
  /** Distinct complete grids. The method 'shift' has no seed. */
  generate(options: GridOptions): { seed: string | null; grids: Grid[] };

  /** A solution, or null if there is none. An array is much faster than a call for each. */
  solve: ForEach<SolveOptions, Grid | null>;
  /** The number of solutions, up to the limit. */
  count: ForEach<CountOptions, number>;
  /** The solutions in ascending order, up to the limit. */
  listSolutions(puzzle: Puzzle, options?: ListOptions): Grid[];
  /** Whether there is one solution, and if not, why, and what would mend it. */
  analyse: ForEach<OptionsOf<'analyse'>, Report>;
  /** Judges complete grids. With `puzzles`, grid k must solve puzzle k. */
  check(answers: Text, options?: CheckOptions): Judgement;

  /** The minlex form. Equivalent puzzles, or grids, have the same one. */
  canonicalForm: ForEach<OptionsOf<'canonical'>, Grid>;
  /** The indices of the puzzles that are equivalent to no earlier one. */
  distinct(puzzles: readonly Puzzle[], options?: DistinctOptions): number[];
  /** Without its spare givens. Null unless it has exactly one solution, like the next two. */
  minimal: ForEach<OptionsOf<'minimal'>, Grid | null>;
  /** Under other rules, these two have a `level` and a `technique`, but no `rating`. */
  rate: ForEach<RatingOptions, FullRating | null>;
  explain: ForEach<OptionsOf<'explain'>, Explanation | null>;

  /** The next step from a position. */
  hint: ForEach<HintOptions, Hint>;
  /** One hint after another, from a position to the solution. */
  walk: ForEach<OptionsOf<'walk'>, Hint>;
  /** Those that hints use, easiest first. */
  techniques(options?: WordingOptions): Technique[];

  /** Finds the puzzles in a text, whatever the layout. */
  parse(input: Text, options?: ParseOptions): Parsed;
  layout(puzzle: Puzzle, options?: WordingOptions): Layout;
  /** Finds the puzzle in a photo or a screenshot. */
  readPicture(pixels: Pixels, options?: WordingOptions): PictureReading;
  /** The text that the program writes. 'grids' and 'puzzles' take an empty array. */
  write<Name extends Writer>(
    command: Name,
    puzzles: Puzzle | readonly Puzzle[],
    options?: OptionsOf<Name> & declared.Writing[Name],
  ): string;
}

export class SudokuError extends Error {
  private constructor();
  /** 'unmet': a search ended at its budget, or the command cannot take such puzzles. */
  readonly code: 'invalid' | 'unmet' | 'cancelled';
  /** The argument or option at fault. */
  readonly field: string;
  /** From `parse`: the record that could not be read. */
  readonly diagnostic?: Diagnostic;
}

/** Compiles the embedded WebAssembly. Load once, and keep the result. */
export function load(): Promise<Sudoku>;
