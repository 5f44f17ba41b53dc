import { recordsIn } from '../engine/batch.js';
import { EngineError } from '../engine/errors.js';
import { MAX_DIAGNOSTICS } from '../engine/limits.js';
import { checkedLanguage, fillFrom } from '../engine/values.js';
import { checkedOptions } from './options.js';

/** @import * as api from './api.js' */

/**
 * @param {import('../engine/bindings.js').Bindings} core
 * @param {string | Uint8Array} input
 * @param {api.ParseOptions} [options]
 * @returns {api.Parsed}
 */
export function parse(core, input, options = {}) {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw new EngineError('invalid', 'expected a string or a Uint8Array', 'input');
  }
  const { lang, positions: wantsPositions } = checkedOptions(options, ['lang', 'positions']);
  /** @type {[api.Grid[], number[], api.Position[]]} */
  const [puzzles, lines, positions] = [[], [], []];
  const fill = fillFrom((start, end) => bytes.subarray(start, end));
  const reading = core.read(fill, MAX_DIAGNOSTICS, checkedLanguage(lang), (batch) => {
    for (const { grid, line, number, ...progress } of recordsIn(batch)) {
      puzzles.push(grid);
      lines.push(line);
      if (wantsPositions) positions.push({ puzzle: grid, ...progress });
    }
  });
  const diagnostics = reading.diagnostics.map(({ number, ...promised }) => promised);
  return { puzzles, lines, diagnostics, ...(wantsPositions && { positions }) };
}
