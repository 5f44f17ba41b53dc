import { accepted } from '../../values.js';
import { BlobWriter } from '../bytes.js';

/** @import { Bindings, Form } from '../../bindings.js' */
/** @typedef {{form: Form, seed: number, lang: import('../../types.js').Language}} Generation */
/**
 * `listed` is how many of the request's first puzzles are wanted as data.
 * @typedef {Generation & {first: number, end: number, listed: number}} ChunkRange
 */

/** @param {Bindings} core */
export function generateOperations(core) {
  const texts = new BlobWriter();
  const keys = new BlobWriter();
  /**
   * @param {ChunkRange} range
   * @param {Parameters<Bindings['makeChunks']>[6]} onChunk
   */
  const makeChunks = ({ form, seed, first, end, listed, lang }, onChunk) =>
    accepted(core.makeChunks(form, seed, first, end, listed, lang, onChunk), 'unmet');

  return {
    /** @param {Generation} _ */
    planGeneration: ({ form, seed, lang }) => accepted(core.planGeneration(form, seed, lang)),

    /** @param {ChunkRange} range */
    makeText(range) {
      let count = 0;
      const puzzles = makeChunks(range, (text, key, made) => {
        texts.append(text);
        keys.append(key);
        count += made;
      });
      const key = range.form.kind === 'puzzles' ? keys.take() : null;
      return { count, puzzles, text: texts.take(), key };
    },

    /** @param {ChunkRange} range */
    makePuzzles(range) {
      const puzzles = makeChunks(range, null);
      return { count: puzzles.length, puzzles };
    },
  };
}
