// The page's state, and what a feature may add to the page. See docs/architecture.md.

/** @import { Engine, Language } from '../../engine/types.js' */

/**
 * One slice for each feature. It is never changed in place.
 * @typedef {object} State
 * @property {import('../shell/state.js').Shell} shell
 * @property {import('../settings/state.js').Settings} settings
 * @property {import('../jobs/job.js').Jobs} jobs
 * @property {import('../table/table.js').Table} table
 * @property {import('../table/shelf.js').Shelf} shelf
 * @property {import('../verdict/analysis.js').Analysis} analysis
 * @property {import('../solutions/feature.js').Solutions} solutions
 * @property {import('../play/hand.js').Hand} hand
 * @property {import('../rules/state.js').Ruling} ruling
 * @property {import('../play/new-game.js').NewGames} newGames
 * @property {import('../daily/state.js').Days} days
 * @property {import('../history/state.js').History} history
 * @property {import('../learn/state.js').Learn} learn
 * @property {import('../backup/state.js').Backup} backup
 * @property {import('../install/feature.js').Install} install
 * @property {import('../source/state.js').Source} source
 * @property {import('../picture/state.js').Picture} picture
 * @property {import('../batch/state.js').Batch} batch
 * @property {import('../coach/state.js').Coach} coach
 * @property {import('../generate/state.js').Generation} generation
 * @property {import('../share/state.js').Sharing} sharing
 * @property {import('../board/thumbnails.js').Thumbnails} thumbnails
 * @property {import('../print/state.js').Booklet} booklet
 * @property {import('../check/state.js').Checking} checking
 */

/** @typedef {(state: State) => State} Action Pure: no DOM, no engine, no clock. */

/**
 * All that lies outside the state, so that a test can stand in for it.
 * @typedef {object} World
 * @property {Engine} engine
 * @property {import('../shell/storage.js').Storage} storage
 * @property {() => number} now Milliseconds on a clock that never goes back.
 * @property {() => number} date Milliseconds since 1970.
 * @property {readonly string[]} languages The browser's, the most wanted first.
 * @property {(hash: string, entry: import('../table/table.js').Entry, how: 'push' | 'replace') =>
 *   void} showAddress
 * @property {(question: string) => boolean} confirm
 * @property {(blob: Blob, name: string) => void} download
 * @property {(asks: boolean) => Promise<boolean>} persistence Whether the browser will keep our
 *   storage, after asking it to or without.
 * @property {(file: Blob) => Promise<string>} textOf
 */

/**
 * @typedef {object} Run
 * @property {{signal: AbortSignal, lang: Language}} options For calls to the engine.
 * @property {(action: Action) => void} tell Dispatches, unless this run has been replaced.
 */

/**
 * Work that the state calls for. It runs whenever one of the values from `when` is a new one, and
 * is aborted when that happens again or `when` gives nothing.
 * @typedef {object} Effect
 * @property {(state: State) => unknown[] | false | null | undefined} when
 * @property {(state: State, world: World & Run) => Promise<Action | void> | Action | void} run
 * @property {(error: unknown) => Action} [failed] By default the failure shows by the paste box.
 */

/** @typedef {import('./store.js').Store} Page Its `state`, its `dispatch` and its `features`. */

/**
 * Listens to its controls once, and returns the function that draws them. Drawing never dispatches.
 * @typedef {(page: Page) => ((state: State) => void) | void} View
 */

/** @typedef {FileSystemEntry | Promise<FileSystemDirectoryHandle>} Folder */

/**
 * Pasted text, or pasted, dropped or picked files; folders can only be dropped.
 * @typedef {{text: string, files: File[], folders?: Folder[],
 *   target?: EventTarget | null}} Arrival
 */

/**
 * @typedef {object} Feature
 * @property {(world: World) => Partial<State>} [initial]
 * @property {(world: World) => Action} [sense] Runs before every action.
 * @property {(state: State, before: State) => State} [follow] Runs after every action, in the
 *   order of the features, to keep its own slice true to the others.
 * @property {(state: State) => boolean} [atStake] Whether it holds work that would go with the
 *   page, so that the browser is to ask first.
 * @property {Effect[]} [effects]
 * @property {View[]} [views]
 * @property {(scene: import('../board/board.js').Scene, state: State) =>
 *   import('../board/board.js').Scene} [scene] Changes what the board shows.
 * @property {(press: import('../play/keys.js').Press, state: State) => Action | false | undefined}
 *   [key] For the tab "Play". The last feature that answers has the key.
 * @property {(arrival: Arrival, state: State) => Action | false | undefined} [receive] The last
 *   feature that answers has the arrival.
 */

export {};
