import { mend, puzzleCount, recordsIn, sliceOf } from './batch.js';

/** @import { Batch } from './bindings.js' */

/** The records of a file: the reader adds them, workers take them in order, and all stay to browse. */
export class PuzzleStore {
  /** @type {Batch[]} */
  #batches = [];
  #next = { piece: 0, batch: 0, offset: 0 };
  #closed = false;
  /** @type {(() => void)[]} */
  #sleepers = [];
  #mended;
  /** Faulty ones included. */
  records = 0;
  /** Puzzles. */
  total = 0;
  /** Faulty records that a mended puzzle stands in for. */
  healed = 0;

  /** @param {import('./types.js').ReadPuzzle[]} mended To use in place of their records. */
  constructor(mended) {
    this.#mended = mended;
  }

  /** @param {Batch} batch */
  add(batch) {
    const read = puzzleCount(batch);
    mend(batch, this.#mended);
    const puzzles = puzzleCount(batch);
    this.#batches.push(batch);
    this.records += batch.lines.length;
    this.total += puzzles;
    this.healed += puzzles - read;
    this.#wake();
  }

  /** No more will be added. */
  close() {
    this.#closed = true;
    this.#wake();
  }

  /**
   * A copy of the next few, once there are any; null when there will be no more.
   * @param {number} most
   */
  async take(most) {
    const next = this.#next;
    while (next.batch === this.#batches.length) {
      if (this.#closed) return null;
      await new Promise((resolve) => this.#sleepers.push(() => resolve(undefined)));
    }
    const batch = this.#batches[next.batch];
    const { lines } = batch;
    const [start, end] = [next.offset, Math.min(lines.length, next.offset + most)];
    next.offset = end % lines.length;
    if (end === lines.length) next.batch++;
    return { index: next.piece++, batch: sliceOf(batch, start, end) };
  }

  /**
   * Null for a faulty record, and undefined if there is none.
   * @param {number} index
   */
  at(index) {
    if (!Number.isInteger(index) || index < 0) return undefined;
    for (const batch of this.#batches) {
      if (index < batch.lines.length) return recordsIn(sliceOf(batch, index, index + 1))[0] ?? null;
      index -= batch.lines.length;
    }
    return undefined;
  }

  #wake() {
    for (const wake of this.#sleepers.splice(0)) wake();
  }
}
