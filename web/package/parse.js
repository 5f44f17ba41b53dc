import { recordsIn } from '../engine/batch.js';
import { EngineError } from '../engine/errors.js';
import { MAX_DIAGNOSTICS } from '../engine/limits.js';
import { accepted, checkedLanguage, formOf } from '../engine/values.js';
import { checkedOptions, fillOf } from './call.js';

/** @import * as api from './api.js' */

/**
 * @param {import('../engine/bindings.js').Bindings} core
 * @param {api.Text} input
 * @param {api.ParseOptions} [options]
 * @returns {api.Parsed}
 */
export function parse(core, input, options = {}) {
  const fill = fillOf(input, 'input');
  const {
    lang,
    positions: wantsPositions,
    keepGoing,
    size,
    rules,
  } = checkedOptions(options, ['lang', 'positions', 'keepGoing', 'size', 'rules']);
  const form = formOf({ lang: checkedLanguage(lang), size, rules });
  /** @type {[api.Grid[], number[], number[], api.Position[]]} */
  const [puzzles, lines, numbers, positions] = [[], [], [], []];
  const reading = core.read(fill, MAX_DIAGNOSTICS, form, (batch) => {
    for (const { grid, text = grid, rules: _, line, number, sparseNotes, ...progress } of recordsIn(
      batch,
    )) {
      puzzles.push(text);
      lines.push(line);
      numbers.push(number);
      if (wantsPositions) positions.push({ puzzle: text, ...progress });
    }
  });
  const { diagnostics } = accepted(reading);
  const cause = diagnostics.find(({ severity }) => severity === 'error');
  if (cause && !keepGoing) {
    const message = `${cause.line > 0 ? `line ${cause.line}: ` : ''}${cause.message}`;
    throw Object.assign(new EngineError('invalid', message, 'input'), { cause });
  }
  // Only then can a puzzle's number differ from its place.
  return {
    puzzles,
    lines,
    diagnostics,
    ...(keepGoing && { numbers }),
    ...(wantsPositions && { positions }),
  };
}
