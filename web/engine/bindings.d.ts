// The functions that wasm/ exports. A view that a callback gets is good until it returns.
import type { CheckRow, Judgement, Listing, Submission } from './check-types.js';
import type * as t from './types.js';

/** A request as the core takes it. */
export type Form = Record<string, string>;
export type Refusal = { problem: { field: string; message: string; end?: t.RangeEnd } };
/** Writes the next bytes of an input into the view, and returns how many; 0 at the end. */
export type Fill = (view: Uint8Array) => number;

/** Records with consecutive numbers. */
export interface Batch {
  /** The number of the first. */
  first: number;
  /** 41 bytes for each record, two cells to a byte; see batch.js. */
  cells: Uint8Array;
  /** 0 for a record that could not be read. */
  lines: Uint32Array;
  /** For those that have more than givens. */
  extras: Omit<t.ReadPuzzle, 'grid' | 'line'>[];
  /** For each puzzle: its item of an earlier summary's `findings`, or 0. */
  findings?: number[];
}

export interface BatchSummary {
  verdicts: t.FileResult['verdicts'];
  ratings: { rating: number; level: t.Level; count: number }[];
  /** From 'rate': each puzzle's result, packed into a number. */
  findings: number[];
  several: t.FileResult['several'];
  diagnostics: t.Diagnostic[];
}

export interface Bindings {
  analyse(puzzle: t.Puzzle, lang: t.Language): t.Report;
  solutions(puzzle: t.Puzzle, limit: number): t.Grid[];
  rate(puzzle: t.Puzzle, lang: t.Language, quick: boolean): t.Rating | null;
  explain(puzzle: t.Puzzle, lang: t.Language, quick: boolean): t.Explanation | null;
  /** With null entries, these two take the entries and marks of `puzzle`. */
  hint(
    puzzle: t.Puzzle,
    entries: t.Grid | null,
    marks: t.Marks | null,
    form: Form,
    lang: t.Language,
  ): Refusal | t.Hint;
  walk(
    puzzle: t.Puzzle,
    entries: t.Grid | null,
    marks: t.Marks | null,
    form: Form,
    lang: t.Language,
  ): Refusal | t.Hint;
  techniques(lang: t.Language): t.Technique[];
  survey(entries: t.Grid): t.Overview;
  boardTexts(puzzle: t.Puzzle): t.BoardTexts;

  /** Room for the characters of many puzzles, which the next four read. Answers replace them. */
  desk(): Uint8Array;
  /** 1 if it has a solution, 0 if not, -1 if the characters are no puzzle. */
  solveLine(): number;
  /** The count, or -1 likewise. A limit of 0 stands for the usual one. */
  countLine(limit: number): number;
  /** The indices of those with no solution. Null, as for countLines, if some is no puzzle. */
  solveLines(form: Form, count: number): Refusal | number[] | null;
  countLines(form: Form, count: number): Refusal | number[] | null;
  solvePosition(form: Form, puzzle: t.Puzzle): Refusal | t.Grid | null;
  countPosition(form: Form, puzzle: t.Puzzle): Refusal | number;

  canonical(grid: t.Grid): t.Grid;
  /** 81 characters for each, with nothing between. */
  listSolutions(form: Form, puzzle: t.Puzzle): Refusal | string;
  writeSolutions(
    form: Form,
    puzzle: t.Puzzle,
    lang: t.Language,
    onText: (text: Uint8Array, written: number) => void,
  ): Refusal | { count: number; stoppedAtLimit: boolean };

  planGeneration(
    form: Form,
    freshSeed: number,
    lang: t.Language,
  ): Refusal | { count: number; chunks: number; seed: string | null };
  makeChunks(
    form: Form,
    freshSeed: number,
    first: number,
    end: number,
    listed: number,
    lang: t.Language,
    onChunk: ((text: Uint8Array, key: Uint8Array, count: number) => void) | null,
  ): Refusal | t.MadePuzzle[];

  runBatch(
    form: Form,
    batch: Batch,
    mostFaults: number,
    lang: t.Language,
    onText: (text: Uint8Array) => void,
  ): Refusal | BatchSummary;

  /** From the start of a file. The kind, such as "PNG" or "PDF", is empty if it is no picture. */
  pictureHeader(start: Uint8Array): { kind: string; isPastLimits: boolean };
  /** Null if the data do not fit the size. Corners are in pixels. */
  readPicture(
    data: Uint8Array | Uint8ClampedArray,
    width: number,
    height: number,
    corners: t.Point[] | null,
    straighten: boolean,
    lang: t.Language,
  ):
    | (Pick<t.PictureReading, 'largest' | 'killers' | 'side'> & {
        grids: (Omit<t.PictureGrid, 'straightened'> & {
          confidence: number[];
          straightened: Uint8Array;
        })[];
        diagnostics: t.Diagnostic[];
      })
    | null;

  read(
    fill: Fill,
    mostOfEachCode: number,
    lang: t.Language,
    onBatch: (batch: Batch) => void,
  ): { diagnostics: t.Diagnostic[]; errors: number; refused: boolean };
  findSubmissions(form: Form, listings: Listing[], lang: t.Language): Refusal | Submission[];
  check(
    form: Form,
    studentId: string,
    fillAnswers: Fill,
    fillPuzzles: Fill | null,
    lang: t.Language,
    onGrids: (count: number) => void,
  ): Refusal | Judgement;
  checkTable(rows: (CheckRow & { file: string })[]): {
    csv: Uint8Array<ArrayBuffer>;
    sameAs: string[];
  };
}
