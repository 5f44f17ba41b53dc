import { mend, puzzleCount, sliceOf } from './batch.js';

/** @import { Batch } from './bindings.js' */

/** The records of a file: the reader adds them, and workers take them in order. */
export class PuzzleStore {
  /** @type {Batch[]} */
  #batches = [];
  #next = { piece: 0, offset: 0 };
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
    while (this.#batches.length === 0) {
      if (this.#closed) return null;
      await new Promise((resolve) => this.#sleepers.push(() => resolve(undefined)));
    }
    const [batch] = this.#batches;
    const { lines } = batch;
    const [start, end] = [next.offset, Math.min(lines.length, next.offset + most)];
    next.offset = end % lines.length;
    if (end === lines.length) this.#batches.shift();
    return { index: next.piece++, batch: sliceOf(batch, start, end) };
  }

  #wake() {
    for (const wake of this.#sleepers.splice(0)) wake();
  }
}
