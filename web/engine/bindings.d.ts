// The functions that wasm/ exports. A view that a callback gets is good until it returns.
import type { Results } from '../package/declared.js';
import type * as t from './types.js';

export type Refusal = {
  problem: { code: 'invalid' | 'unmet'; field: string; message: string; end?: t.RangeEnd };
};
/** Writes the next bytes of an input into the view, and returns how many; 0 at the end. */
export type Fill = (view: Uint8Array) => number;

/** What a record has beyond 81 givens. With `text`, which is its line, those mean nothing. */
export type Extra = Partial<t.Position> & { number: number; text?: string };
/** Grid `index` of some output is not classic. */
export type Variant = { index: number; text: string; rules: string; grid: t.Grid };

/** Records with consecutive numbers. */
export interface Batch {
  /** The number of the first. */
  first: number;
  /** 41 bytes for each record, two cells to a byte; see batch.js. */
  cells: Uint8Array;
  /** 0 for a record that could not be read. */
  lines: Uint32Array;
  /** For those that have more than givens. */
  extras: Extra[];
  /** From an earlier Summary, for each puzzle; 0 for none. */
  findings?: number[];
}

/** The same, for so many puzzles whose characters are on the desk; -1 if they did not fit. */
type DeskBatch = Pick<Batch, 'first' | 'extras'> & { onDesk: number };

export interface Input {
  /** The output is the program's text, and not grids and records. */
  asText?: boolean;
  /** The next puzzles of an option, or for '' the command's own. */
  take?(option: string, most: number): (Batch | DeskBatch) & { isLast: boolean };
  /** Of a command's own pieces, those to make. Only from 0 does the output open a file. */
  first: number;
  end: number;
  /** The entries and marks of a game on the only puzzle. */
  played?: Omit<t.Position, 'grid'>;
  /** For `check`. */
  answers?: Fill;
  puzzles?: Fill;
  studentId?: string;
  /** Asks for a Summary, which names at most so many puzzles of a kind. */
  mostNamed?: number;
  /** Asked now and then during long work; `check` says how many grids it has read. */
  goesOn?(done: number): unknown;
}

export interface Summary {
  verdicts: t.FileResult['verdicts'];
  ratings: { rating: number; level: t.Level; count: number }[];
  /** Puzzles of other rules, which have no rating. */
  levels: t.FileResult['levels'];
  /** One number for each puzzle that was rated, which only the core can read. */
  findings: number[];
  /** Lists that stopped at their limit. */
  cut: number;
  improper: { number: number; line: number; hasSeveral: boolean; message: string }[];
}

export interface Piece {
  /** Text, or else the 81 characters of each grid. */
  bytes: Uint8Array;
  /** Likewise, for the answers to generated puzzles. */
  key: Uint8Array;
  variants: Variant[];
  keyVariants: Variant[];
  /** The command's Results. */
  records: any[];
  /** Else more of this piece is to come, and its counts go on. */
  isWhole: boolean;
  puzzles: number;
  written: number;
  summary?: Summary;
}

export interface Bindings {
  /** Stops if `onPiece` returns false. Without that, it only plans. */
  run(
    command: keyof Results,
    options: object,
    input: Input,
    onPiece: ((piece: Piece) => boolean) | null,
  ): Refusal | { count: number; pieces: number; seed: string | null };

  /** Room for the characters of many puzzles. */
  desk(): Uint8Array;
  /** These replace so many grids there by their results: see wasm/direct_path.cpp. */
  solveDesk(count: number): boolean;
  canonicalDesk(count: number): boolean;
  countDesk(count: number, limit: number): boolean;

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
    | (Pick<t.PictureReading, 'largest' | 'killers' | 'unclear' | 'side'> & {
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
    options: object,
    onBatch: (batch: Batch) => void,
  ): Refusal | { diagnostics: t.Diagnostic[]; errors: number; refused: boolean };

  layout(rules: string | t.DrawnRules, lang: t.Language): Refusal | t.Layout;

  findSubmissions(options: object, listings: t.Listing[]): Refusal | t.Submission[];
  checkTable(rows: t.CheckRow[]): { csv: Uint8Array<ArrayBuffer>; sameAs: string[] };
}
