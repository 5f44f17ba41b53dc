import { EngineError } from '../engine/errors.js';
import { MAX_PICTURE_PIXELS } from '../engine/limits.js';
import { checkedLanguage } from '../engine/values.js';
import { checkedOptions } from './call.js';

/** @import * as api from './api.js' */

/** @param {unknown} side */
const isSide = (side) => Number.isInteger(side) && Number(side) > 0;

/**
 * @param {import('../engine/bindings.js').Bindings} core
 * @param {api.Pixels} pixels
 * @param {api.WordingOptions} [options]
 * @returns {api.PictureReading}
 */
export function readPicture(core, pixels, options = {}) {
  const lang = checkedLanguage(checkedOptions(options, ['lang']).lang);
  const { data, width, height } = pixels ?? {};
  const isBytes = ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1;
  const count = isSide(width) && isSide(height) ? width * height : 0;
  if (count > MAX_PICTURE_PIXELS) {
    throw new EngineError('invalid', `expected at most ${MAX_PICTURE_PIXELS} pixels`, 'pixels');
  }
  const fits = isBytes && data.length <= 4 * count;
  const read = fits && core.readPicture(data, width, height, null, false, lang);
  if (!read) {
    const expected = 'expected {data, width, height}, with 1 to 4 bytes of data for each pixel';
    throw new EngineError('invalid', expected, 'pixels');
  }
  const grids = read.grids.map(
    ({ position: { grid, sparseNotes, ...progress }, doubtful, confidence }) => ({
      position: { puzzle: grid, ...progress },
      doubtful,
      confidence,
    }),
  );
  return {
    ...(grids.at(read.largest) ?? { position: null, doubtful: [], confidence: Array(81).fill(0) }),
    grids,
    diagnostics: read.diagnostics,
  };
}
