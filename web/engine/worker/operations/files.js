import { puzzleCount, recordsIn } from '../../batch.js';
import { weighed } from '../../blobs.js';
import { MAX_DIAGNOSTICS } from '../../limits.js';
import { accepted } from '../../values.js';
import { fillFromSource } from '../bytes.js';

/** @import { Batch, Bindings, Form } from '../../bindings.js' */
/** @import { Language, Reading, Source } from '../../types.js' */

/**
 * @param {Bindings} core
 * @param {import('./index.js').Emit} emit
 */
export function fileOperations(core, emit) {
  /**
   * @param {{source: Source, lang: Language}} _
   * @param {(batch: Batch, fraction: number) => void} onBatch
   */
  function readBatches({ source, lang }, onBatch) {
    let fraction = 0;
    const fill = fillFromSource(source, (read) => (fraction = read));
    return core.read(fill, MAX_DIAGNOSTICS, lang, (batch) => onBatch(batch, fraction));
  }

  return {
    /**
     * @param {{source: Source, from: number, most: number, lang: Language}} input
     * @returns {Reading}
     */
    read(input) {
      /** @type {Reading['puzzles']} */
      const puzzles = [];
      let total = 0;
      const { diagnostics, errors } = readBatches(input, (batch, fraction) => {
        const wanted = input.most - puzzles.length;
        if (wanted > 0 && batch.first + batch.lines.length > input.from) {
          const due = recordsIn(batch).filter(({ number }) => number >= input.from);
          puzzles.push(...due.slice(0, wanted));
        }
        total += puzzleCount(batch);
        emit({ done: total, fraction });
      });
      return { puzzles, total, diagnostics, errors };
    },

    /** @param {{source: Source, lang: Language}} input */
    split: (input) => readBatches(input, (batch, fraction) => emit({ batch, fraction })),

    /** @param {{form: Form, batch: Batch, lang: Language}} _ */
    runBatch({ form, batch, lang }) {
      let text = new Blob();
      const summary = core.runBatch(form, batch, MAX_DIAGNOSTICS, lang, (view) => {
        text = new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (view)]);
      });
      return { ...accepted(summary), text: weighed(text) };
    },
  };
}
