// The functions that wasm/ exports. A view that a callback gets is good until it returns.
import type * as t from './types.js';

/** A request as the core takes it. */
export type Form = Record<string, string>;
export type Refusal = { problem: { field: string; message: string } };
/** Writes the next bytes of an input into the view, and returns how many; 0 at the end. */
export type Fill = (view: Uint8Array) => number;

export interface Batch {
  /** 81 digits for each puzzle, 0 for a blank. */
  cells: Uint8Array;
  lines: Uint32Array;
  numbers: Uint32Array;
}

export interface BatchSummary {
  verdicts: t.FileResult['verdicts'];
  ratings: { rating: number; level: t.Level; count: number }[];
  diagnostics: t.Diagnostic[];
}

export interface Bindings {
  analyse(puzzle: t.Grid, lang: t.Language): t.Report;
  solutions(puzzle: t.Grid, limit: number): t.Grid[];
  rate(puzzle: t.Grid, lang: t.Language): t.Rating | null;
  explain(puzzle: t.Grid, lang: t.Language): t.Explanation | null;
  hint(puzzle: t.Grid, entries: t.Grid, marks: t.Marks, lang: t.Language): t.Hint;
  survey(entries: t.Grid): t.Survey;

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
    lang: t.Language,
    onChunk: (text: Uint8Array, key: Uint8Array, count: number) => void,
  ): Refusal | undefined;

  runBatch(
    form: Form,
    batch: Batch,
    opensFile: boolean,
    mostFaults: number,
    lang: t.Language,
    onText: (text: Uint8Array) => void,
  ): Refusal | BatchSummary;

  read(
    fill: Fill,
    mostOfEachCode: number,
    lang: t.Language,
    onBatch: (batch: Batch) => void,
  ): { diagnostics: t.Diagnostic[]; errors: number; refused: boolean };
  check(
    form: Form,
    fillAnswers: Fill,
    fillPuzzles: Fill | null,
    mostOfEachCode: number,
    lang: t.Language,
    onGrids: (count: number) => void,
  ): Refusal | (Omit<t.CheckResult, 'seconds'> & { puzzleDiagnostics: t.Diagnostic[] });
}
