// What the engine takes and gives. Cells count from 0 in reading order. Lines and
// columns of a text count from 1.

/** @import * as declared from '../package/declared.js' */

/** @typedef {string} Grid A character for each cell: '.', 1 to 9, or A to P. */
/** @typedef {number[]} Marks Each cell's set of digits; bit d - 1 stands for digit d. */
/** @typedef {'en' | 'zh'} Language */
/** @typedef {declared.Grade['level']} Level */
/** @typedef {NonNullable<declared.Writing['solve']['format']>} Format */
/** @typedef {'low' | 'high'} RangeEnd */
/** @typedef {declared.Report['verdict']} Verdict */
/** @typedef {string | Blob} Source Pasted text, or a file in any encoding that the reader knows. */

// The core's records.
/** @typedef {declared.Candidate} Candidate */
/** @typedef {declared.Case} Case */
/** @typedef {declared.Claim} Claim */
/** @typedef {declared.Correction} Correction */
/** @typedef {declared.Diagnostic} Diagnostic */
/** @typedef {declared.Faults} Faults */
/** @typedef {declared.Judgement} Judgement */
/** @typedef {declared.Overview} Overview */
/** @typedef {Omit<declared.Part, 'kind'> & {kind: declared.Part['kind'] | 'cage' | 'innie' | 'outie'}} Part */
/** @typedef {declared.Report} Report */
/** @typedef {declared.Technique} Technique */
/** @typedef {declared.Highlight['role']} Role */
/** @typedef {declared.Step & {grid: Grid, marks: Marks, rules?: string, lesson?: string[]}} Step With the board that it starts from. */
/**
 * The text is '7.2', or '9.5+'. Under other rules it is empty, and there is only a level.
 * @typedef {Partial<Omit<declared.FullRating, 'level'>> & declared.Grade & {text: string}} Rating
 */
/** @typedef {Omit<declared.MadePuzzle, 'rating'> & {rating: Rating}} MadePuzzle */

/** @typedef {ReturnType<typeof import('./index.js').createEngine>} Engine */

/**
 * A command's options as a form has them: the core checks them, and an empty text means none.
 * @template {keyof declared.Options} Name
 * @typedef {{[Option in keyof (declared.Options[Name] & declared.Writing[Name])]?:
 *   (declared.Options[Name] & declared.Writing[Name])[Option] | string}} Typed
 */

/**
 * @typedef {object} Progress
 * @property {number} done Grids or puzzles so far.
 * @property {number} fraction From 0 to 1.
 * @property {number} perSecond
 */

/**
 * Every call takes these last.
 * @typedef {object} JobOptions
 * @property {Language} [lang] The language of every sentence in the result; 'en' by default.
 * @property {AbortSignal} [signal] Rejects the call with the code 'cancelled'.
 * @property {(progress: Progress) => void} [onProgress]
 * @property {number} [from] For `read`: the number of the first puzzle wanted.
 * @property {number} [most] For `read`: how many are wanted; 100 by default.
 * @property {Assumed['size']} [size] For `read`.
 * @property {Assumed['rules']} [rules] For `read`.
 * @property {Point[]} [corners] For `readPicture`.
 * @property {Memo} [memo] For `process`.
 */

// Reading

/** @typedef {Pick<Typed<'check'>, 'size' | 'rules'>} Assumed What every puzzle of a text has. */

/**
 * A puzzle's givens, and how far a player has come with it. `sparseNotes`: the marks do not look
 * like all that their cells can be.
 * @typedef {Omit<declared.Progress, 'doubtful'> & {grid: Grid, rules?: string, sparseNotes?: boolean}} Position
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
 * @property {number} unclear Nor are those that are cut off or unclear, beside a better one.
 * @property {number} side Of a grid of another size that was found instead; else 0.
 * @property {ImageBitmap} whole The picture, at a size fit to show.
 */

// One puzzle

/**
 * Cells that hold every digit once.
 * @typedef {object} House
 * @property {'row' | 'column' | 'box' | 'region' | 'diagonal' | 'window'} kind
 * @property {number} index
 * @property {number[]} cells
 */

/**
 * @typedef {object} Layout
 * @property {string} rules As a Position has them; empty for classic Sudoku.
 * @property {number} size
 * @property {number} boxRows
 * @property {boolean} diagonal
 * @property {boolean} windoku
 * @property {number[]} regions Each cell's; empty unless it is a jigsaw.
 * @property {{sum: number, cells: number[]}[]} cages
 * @property {House[]} houses
 */

/** @typedef {Partial<Layout>} DrawnRules It needs a size. Regions may have any numbers. */

/**
 * A game in progress. A cell with no pencil marks counts as holding all of its candidates.
 * @typedef {object} HintRequest
 * @property {Puzzle} puzzle
 * @property {Grid} grid The givens and the player's entries.
 * @property {Marks} [marks]
 * @property {'auto' | 'complete' | 'partial'} [notes] Whether the marks are all that their cells can
 *   be; by default the core judges.
 * @property {boolean} [others] For `hint`: also each step that does what no easier one does.
 * @property {boolean} [all] For `hint`: every instance.
 * @property {string} [technique] For `hint`: only this one.
 * @property {'se' | 'player'} [techniques] For `walk`: the ladder; for classic Sudoku 'se' by default.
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

/**
 * @typedef {object} SolutionFile
 * @property {Blob} blob Byte for byte what `sudoku --list` writes with the same limit.
 * @property {number} count
 * @property {boolean} stoppedAtLimit The puzzle has more solutions than the file.
 */

// Generating

/** @typedef {{kind: 'grids' | 'puzzles'} & Typed<'grids'> & Typed<'puzzles'>} GenerateRequest */

/**
 * @typedef {object} Generated
 * @property {Blob} blob Byte for byte what the command line writes.
 * @property {Blob | null} key For puzzles: their solutions, in the same format.
 * @property {MadePuzzle[]} puzzles The first 1,000, to play or print; none for grids.
 * @property {number} count
 * @property {string} seed The one that was used; empty for 'shift', which has none.
 * @property {number} seconds
 * @property {string} preview The first lines of `blob`.
 */

// Whole files

/**
 * `mended` stand in for the records with their numbers, faulty or not.
 * @typedef {{kind: 'solve' | 'count' | 'rate' | 'convert', mended?: ReadPuzzle[]} & Assumed & Typed<'solve'>
 *   & Omit<Typed<'count'> & Typed<'rate'>, 'format'>} FileRequest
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
 */

// Judging answers

/**
 * `folderIds` has each source's `studentId`, as its Submission gives it.
 * @typedef {Omit<Typed<'check'>, 'puzzles'> & {puzzles?: Source, folderIds?: string[]}} CheckRequest
 */

/**
 * A file or a folder that a grader brings.
 * @typedef {object} Listing
 * @property {string} path
 * @property {string[]} [contents] All that a folder holds, by paths from there. That of an inner
 *   folder ends with '/'.
 */

/**
 * A file to judge, or one that a student should have handed in.
 * @typedef {object} Submission
 * @property {number} listing
 * @property {string} path From the listing's folder; empty if the listing is the file.
 * @property {string} studentId From the name of the student's folder; may be empty.
 * @property {string} missing Says that the file is not there; empty if it is.
 */

/**
 * The columns of docs/grading.md.
 * @typedef {{file: string} & Pick<Judgement,
 *   'passed' | 'grids' | 'right' | 'faulty' | 'warnings' | 'firstFault' | 'fingerprint'>} CheckRow
 */

/**
 * @typedef {object} CheckResult
 * @property {(Judgement | import('./errors.js').EngineError)[]} judgements One for each source. An
 *   error says that this file alone was too large or could not be read.
 * @property {number} seconds
 */

export {};
