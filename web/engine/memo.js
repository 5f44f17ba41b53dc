// Ratings take long, so a caller may keep them, to have them written again in another format.
import { recordsIn } from './batch.js';

/** @import { Batch } from './bindings.js' */
/** @import { Memo } from './types.js' */

/** One job's use of a memo. It goes by the puzzles themselves, so a file may change in between. */
export class MemoUse {
  #memo;
  #effort;
  /** @type {[puzzles: string[], findings: number[]][]} */
  #found = [];
  /** How many results came from the memo. */
  recalled = 0;

  /**
   * @param {Memo} memo
   * @param {boolean} quick A quick rating never stands for an exact one.
   */
  constructor(memo, quick) {
    this.#memo = memo;
    this.#effort = quick ? 'quick' : 'exact';
  }

  /**
   * Has `work` done on the batch, with what is known of it.
   * @template {{findings: number[]}} Summary
   * @param {Batch} batch
   * @param {(batch: Batch) => Promise<Summary>} work
   */
  async around(batch, work) {
    const known = this.#memo.get(this.#effort);
    const puzzles = recordsIn(batch).map(({ grid, text, marks, marksArePuzzle }) =>
      marksArePuzzle ? grid + marks : (text ?? grid),
    );
    const findings = puzzles.map((puzzle) => known?.get(puzzle) ?? 0);
    this.recalled += findings.filter(Boolean).length;
    const summary = await work({ ...batch, findings });
    this.#found.push([puzzles, summary.findings]);
    return summary;
  }

  /** Only when the job ends, so that a first run's speed is that of rating every puzzle. */
  keep() {
    const known = this.#memo.get(this.#effort) ?? new Map();
    for (const [puzzles, findings] of this.#found) {
      findings.forEach((finding, at) => known.set(puzzles[at], finding));
    }
    this.#memo.set(this.#effort, known);
  }
}
