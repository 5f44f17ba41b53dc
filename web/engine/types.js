// What the engine takes and gives. Cells count from 0 to 80 in reading order. Lines and
// columns of a text count from 1.

/** @import * as names from './names.js' */

/** @typedef {string} Grid 81 characters, with '.' for a blank. */
/** @typedef {number[]} Marks 81 sets of digits; bit d - 1 stands for digit d. */
/** @typedef {'en' | 'zh'} Language */
/** @typedef {typeof names.LEVELS[number]} Level */
/** @typedef {typeof names.FORMATS[number]} Format */
/** @typedef {'low' | 'high'} RangeEnd */
/** @typedef {'clash' | 'none' | 'one' | 'several'} Verdict */
/** @typedef {{cell: number, digit: number}} Candidate */
/** @typedef {string | Blob} Source Pasted text, or a file in any encoding that the reader knows. */

/**
 * Every call takes these last.
 * @typedef {object} CallOptions
 * @property {Language} [lang] The language of every sentence in the result; 'en' by default.
 * @property {AbortSignal} [signal] Rejects the call with the code 'cancelled'.
 */

/**
 * @typedef {object} Progress
 * @property {number} done Grids or puzzles so far.
 * @property {number} fraction From 0 to 1.
 * @property {number} perSecond
 */

/** @typedef {CallOptions & {onProgress?: (progress: Progress) => void}} JobOptions */

// Reading

/**
 * @typedef {object} Diagnostic
 * @property {string} code Such as 'row-count'; docs/formats.md lists them.
 * @property {'error' | 'warning' | 'note'} severity
 * @property {number} line 0 when it is about the whole text.
 * @property {number} column In characters; 0 when it is about the whole line.
 * @property {number} number Of the record that it is about; 0 for none.
 * @property {string} message Without the line and column.
 */

/**
 * A puzzle, and how far a player has come with it. All but `grid` are absent unless there are any.
 * @typedef {object} Position
 * @property {Grid} grid The givens.
 * @property {Grid} [entries] The player's digits, with '.' for every other cell.
 * @property {Marks} [marks]
 * @property {boolean} [marksArePuzzle] The input was candidates alone, so the marks are no notes: a
 *   solution must keep within them.
 * @property {boolean} [sparseNotes] The marks do not look like all that their cells can be.
 */

/** @typedef {Grid | Position} Puzzle Of a position, the givens count, and marks that are the puzzle. */

/** @typedef {Position & {line: number, number: number}} ReadPuzzle A faulty record uses up a number too. */

/**
 * @typedef {object} Reading
 * @property {ReadPuzzle[]} puzzles The first `most`, 100 by default, whose numbers are `from` or more.
 * @property {number} total
 * @property {Diagnostic[]} diagnostics The first 100 of each code. A text with no puzzle has an error here.
 * @property {number} errors How many there were in all.
 */

/** @typedef {{x: number, y: number}} Point In shares of a picture's width and height. */

/**
 * @typedef {object} PictureGrid
 * @property {Position} position
 * @property {number[]} doubtful The cells that may be misread.
 * @property {number[]} hidden Those of them that are cut off or covered.
 * @property {Point[]} corners Clockwise from the first cell's.
 * @property {ImageData} straightened The grid alone, square and upright.
 */

/**
 * @typedef {object} PictureReading
 * @property {PictureGrid[]} grids In reading order.
 * @property {number} largest Of those, the one to show first.
 * @property {number} killers Grids with cages, which are not among them.
 * @property {Position | null} position Null, like the next, if no 9x9 grid was found.
 * @property {Point[] | null} corners Clockwise from the first cell's.
 * @property {ImageData | null} straightened The grid alone, square and upright.
 * @property {number} side Of a grid of another size that was found instead; else 0.
 * @property {number[]} doubtful The cells that may be misread.
 * @property {ImageBitmap} whole The picture, at a size fit to show.
 */

// One puzzle

/**
 * @typedef {object} Report
 * @property {Verdict} verdict
 * @property {string} message The verdict as a sentence.
 * @property {number} count Solutions, up to 1,000.
 * @property {boolean} stoppedAtLimit
 * @property {Grid | null} solution For 'one' and 'several'.
 * @property {number[]} clashing Every cell that takes part in a clash.
 * @property {number[]} undecided For 'several': the cells on which solutions differ.
 * @property {number[]} conflict For 'clash' and 'none': the cells at fault.
 * @property {'givens' | 'candidates' | 'notes' | 'digits'} blame What those are: givens, or
 *   candidates, that cannot stand together; marks that lack the right digit; likely wrong digits.
 * @property {Correction[]} corrections Those that leave one solution, the likeliest first.
 */

/**
 * @typedef {object} Correction
 * @property {number} cell
 * @property {number} digit To be given there; 0 erases the given.
 * @property {number} [from] The digit moves from this cell, which is erased.
 * @property {number[]} [erased] Digits that only followed from the mistake, and go with it.
 */

/**
 * @typedef {object} Rating
 * @property {number} rating On the Sudoku Explainer scale, such as 7.2.
 * @property {boolean} lowerBound
 * @property {number | null} ep The hardest step up to the first placement, if that was reached.
 * @property {number | null} ed The first step, likewise.
 * @property {string} text '7.2', or '9.5+' for a lower bound.
 * @property {Level} level
 * @property {string} technique The id of the hardest one.
 * @property {string} name That technique's name.
 */

/** @typedef {'pattern' | 'key' | 'assumed-true' | 'assumed-false' | 'true' | 'false'} Role */

/** @typedef {{kind: 'fin' | 'group' | 'set' | 'colour' | 'filled', cells: number[], digits: number[]}} Part */
/** @typedef {{digit: number, cells: number[], true: boolean, from: number[], text: string, inner?: number}} Claim */
/** @typedef {{claims: Claim[], contradiction: Candidate | null}} Case */

/**
 * @typedef {object} Technique
 * @property {string} id
 * @property {string} name
 * @property {[string, string]} lesson What to look for, and what follows from it.
 * @property {boolean} canBeAskedFor It is on the player's ladder, so `technique` and `needs` take it.
 */

/**
 * The JSON of docs/ratings.md, and the position that the step starts from.
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} name
 * @property {number} rating
 * @property {Candidate[]} placements
 * @property {Candidate[]} removals
 * @property {{kind: 'row' | 'column' | 'box', index: number}[]} units
 * @property {number[]} cells
 * @property {(Candidate & {role: Role})[]} candidates
 * @property {{from: Candidate, to: Candidate, strong: boolean, chain: number}[]} links
 * @property {string} sentence
 * @property {string[]} details
 * @property {Part[]} parts
 * @property {Case[]} cases
 * @property {{case: number, gone: Candidate[], step: Omit<Step, 'grid' | 'marks'>}[]} [inner]
 * @property {Grid} grid
 * @property {Marks} marks
 */

/** @typedef {Rating & {steps: Step[], solution: Grid}} Explanation */

/**
 * A game in progress. A cell with no pencil marks counts as holding all of its candidates.
 * @typedef {object} HintRequest
 * @property {Puzzle} puzzle
 * @property {Grid} grid The givens and the player's entries.
 * @property {Marks} [marks]
 * @property {'auto' | 'complete' | 'partial'} [notes] Whether the marks are all that their cells can
 *   be; by default the core judges.
 * @property {boolean} [others] For `hint`: also each step that does what no easier one does.
 * @property {string} [technique] For `hint`: only this one.
 * @property {'se' | 'player'} [techniques] For `walk`: the ladder; 'se' by default.
 */

/**
 * @typedef {object} Overview
 * @property {Marks} candidates The digits that no peer holds; none for a filled cell.
 * @property {number[]} clashing
 * @property {boolean} solved
 */

/**
 * Mistakes come first. 'improper' means that the puzzle has not exactly one solution, and
 * 'no-step' that the technique asked for does not apply. `step` is the first of `steps`.
 * `sparseNotes` says that the marks played no part.
 * @typedef {({kind: 'wrong-entries' | 'wrong-marks', cells: number[]}
 *   | {kind: 'step', step: Step, steps: Step[]} | {kind: 'solved' | 'improper' | 'no-step'})
 *   & {sparseNotes?: boolean}} Hint
 */

/** @typedef {{hodoku: string, forum: string}} BoardTexts A position, as docs/formats.md lays it out. */

// Generating

/**
 * Numbers may be given as typed: the core checks them, and an empty text means the default.
 * @typedef {object} GenerateRequest
 * @property {'grids' | 'puzzles'} kind
 * @property {string | number} count
 * @property {string | number | bigint} [seed] Up to 2^64 - 1; random when absent.
 * @property {string | number | bigint} [skip]
 * @property {Format} [format]
 * @property {'lf' | 'crlf'} [newline]
 * @property {typeof names.METHODS[number]} [method] Grids only.
 * @property {string | number} [first] Grids only: the top-left digit.
 * @property {Level} [level] Puzzles only, like the rest.
 * @property {string} [rating] 'LOW~HIGH'.
 * @property {string} [blanks] 'LOW~HIGH'.
 * @property {typeof names.SYMMETRIES[number]} [symmetry]
 * @property {string} [needs] The id of a technique to practise.
 */

/**
 * @typedef {object} MadePuzzle
 * @property {Grid} grid
 * @property {Grid} solution
 * @property {Rating} rating
 */

/**
 * @typedef {object} Generated
 * @property {Blob} blob Byte for byte what the command line writes.
 * @property {Blob | null} key For puzzles: their solutions, in the same format.
 * @property {MadePuzzle[]} puzzles The first 600, to play or print; none for grids.
 * @property {number} count
 * @property {string} seed The one that was used; empty for 'shift', which has none.
 * @property {number} seconds
 * @property {string} preview The first lines of `blob`.
 */

// Whole files

/**
 * @typedef {object} FileRequest
 * @property {'solve' | 'count' | 'rate' | 'convert'} kind
 * @property {boolean} [quick] For 'rate': the hardest puzzles get a lower bound.
 * @property {Format} [format]
 * @property {'lf' | 'crlf'} [newline]
 * @property {typeof names.SOLVERS[number]} [solver] For 'solve'.
 * @property {string | number} [limit] For 'count'; 1,000 by default.
 * @property {ReadPuzzle[]} [mended] To use in place of the records with their numbers, faulty or not.
 */

/**
 * The caller makes an empty one and keeps it. A rating that any call given it has found, even a
 * cancelled one, is not worked out again.
 * @typedef {Map<string, Map<string, number>>} Memo
 */

/**
 * Records that cannot be read are reported, and keep their places. If the reader gives up on a file after some
 * puzzles, the call rejects with 'invalid' for the field 'source'.
 * @typedef {object} FileResult
 * @property {Blob} blob What the command line writes with --keep-places.
 * @property {number} total Puzzles read.
 * @property {number} skipped Records that could not be read.
 * @property {Record<Verdict | 'solved', number>} verdicts 'solve' counts 'solved', since it does
 *   not tell 'one' from 'several'.
 * @property {{number: number, line: number}[]} several The first 100 of the puzzles so counted.
 * @property {number} recalled Ratings that came from the memo.
 * @property {{rating: number, count: number}[]} histogram For 'rate': each rating met, ascending.
 * @property {Partial<Record<Level, number>>} levels For 'rate'.
 * @property {Diagnostic[]} diagnostics By line: unread records, unsolvable puzzles.
 * @property {number} errors How many there were in all.
 * @property {number} seconds
 * @property {(index: number) => Promise<ReadPuzzle | null>} puzzleAt The record numbered
 *   index + 1, of total + skipped; null if it could not be read.
 */

// The engine

/** @import { CheckRequest, CheckResult, CheckRow, Listing, Submission } from './check-types.js' */

/**
 * Every call runs in a worker, and rejects only with an EngineError.
 * @typedef {object} Engine
 * @property {(source: Source, options?: JobOptions & {from?: number, most?: number}) =>
 *   Promise<Reading>} read
 * @property {(file: Blob, options?: CallOptions & {corners?: Point[]}) =>
 *   Promise<PictureReading>} readPicture
 *   Rejects with 'too-large', or with 'unreadable' if the browser cannot decode it.
 * @property {(puzzle: Puzzle, options?: CallOptions) => Promise<Report>} analyse
 * @property {(puzzle: Puzzle, limit: number, options?: CallOptions) => Promise<Grid[]>} solutions
 *   The first ones in reading order, at most 1,000.
 * @property {(puzzle: Puzzle, options?: JobOptions) =>
 *   Promise<import('./solutions.js').SolutionFile>} writeSolutions
 * @property {(puzzle: Puzzle, options?: CallOptions) => Promise<Rating | null>} rate
 *   Null unless the puzzle has one solution, like the next two. The hardest get a lower bound.
 * @property {(puzzle: Puzzle, options?: CallOptions) => Promise<Rating | null>} rateExactly
 *   This can take seconds.
 * @property {(request: HintRequest, options?: CallOptions) => Promise<Hint>} hint
 *   By the player's ladder. Its steps are alternatives, easiest first.
 * @property {(request: HintRequest, options?: CallOptions) => Promise<Hint>} walk
 *   Its steps lead from the game to the solution.
 * @property {(options?: CallOptions) => Promise<Technique[]>} techniques
 *   All of them: first the player's ladder, in its order.
 * @property {(grid: Grid, options?: CallOptions) => Promise<Overview>} survey
 * @property {(position: Required<Omit<Position, 'sparseNotes'>>, options?: CallOptions) => Promise<BoardTexts>} boardTexts
 * @property {(request: GenerateRequest, options?: JobOptions) => Promise<Generated>} generate
 * @property {(request: GenerateRequest, options?: JobOptions) =>
 *   Promise<{puzzles: MadePuzzle[], seed: string}>} makePuzzles
 *   The puzzles that `generate` writes for the same request, as data to play or print.
 * @property {(source: Source, request: FileRequest, options?: JobOptions & {memo?: Memo}) =>
 *   Promise<FileResult>} process
 * @property {(listings: Listing[], request: CheckRequest, options?: CallOptions) =>
 *   Promise<Submission[]>} findSubmissions
 * @property {(sources: Source[], request: CheckRequest, options?: JobOptions) =>
 *   Promise<CheckResult>} check
 * @property {(rows: (CheckRow & {file: string})[], options?: CallOptions) =>
 *   Promise<{table: Blob, sameAs: string[]}>} checkTable The CSV that `--check` writes for a class,
 *   and its last column.
 */

export {};
