import { CELLS, puzzleIn } from './values.js';

/** @import { Batch } from './bindings.js' */

/** The puzzles of a file: the reader adds them, workers take them in order, and all stay to browse. */
export class PuzzleStore {
  /** @type {Batch[]} */
  #batches = [];
  #next = { piece: 0, batch: 0, offset: 0 };
  #closed = false;
  /** @type {(() => void)[]} */
  #sleepers = [];
  total = 0;

  /** @param {Batch} batch */
  add(batch) {
    this.#batches.push(batch);
    this.total += batch.lines.length;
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
    const { cells, lines, numbers } = this.#batches[next.batch];
    const [start, end] = [next.offset, Math.min(lines.length, next.offset + most)];
    next.offset = end % lines.length;
    if (end === lines.length) next.batch++;
    const batch = {
      cells: cells.slice(start * CELLS, end * CELLS),
      lines: lines.slice(start, end),
      numbers: numbers.slice(start, end),
    };
    return { index: next.piece++, batch };
  }

  /** @param {number} index */
  at(index) {
    if (!Number.isInteger(index) || index < 0) return undefined;
    for (const batch of this.#batches) {
      if (index < batch.lines.length) return puzzleIn(batch, index);
      index -= batch.lines.length;
    }
    return undefined;
  }

  #wake() {
    for (const wake of this.#sleepers.splice(0)) wake();
  }
}
