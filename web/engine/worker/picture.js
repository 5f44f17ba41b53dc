import { EngineError } from '../errors.js';

/** @import { Language, PictureReading, Point } from '../types.js' */

/** The core would shrink a larger picture itself, and phones refuse a much larger canvas. */
const MOST_PIXELS_DRAWN = 4_500_000;

/** @param {ImageBitmap} bitmap */
function draw(bitmap) {
  const shrink = Math.ceil(Math.sqrt((bitmap.width * bitmap.height) / MOST_PIXELS_DRAWN));
  const canvas = new OffscreenCanvas(
    Math.ceil(bitmap.width / shrink),
    Math.ceil(bitmap.height / shrink),
  );
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new EngineError('no-memory', 'There is no room for the picture.');
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return { canvas, pixels: context.getImageData(0, 0, canvas.width, canvas.height) };
}

/** @param {import('../bindings.js').Bindings} core */
export const pictureOperations = (core) => ({
  /** @param {{start: Uint8Array}} _ */
  pictureHeader: ({ start }) => core.pictureHeader(start),

  /**
   * @param {{bitmap: ImageBitmap, corners?: Point[], lang: Language}} _
   * @returns {PictureReading}
   */
  readPicture({ bitmap, corners, lang }) {
    const { canvas, pixels } = draw(bitmap);
    const { data, width, height } = pixels;
    const inPixels = corners?.map(({ x, y }) => ({ x: x * width, y: y * height })) ?? null;
    const read = core.readPicture(data, width, height, inPixels, true, lang);
    if (!read) throw new EngineError('unreadable', 'The picture has no pixels.');
    const grids = read.grids.map(({ position, doubtful, hidden, corners, straightened }) => ({
      position,
      doubtful,
      hidden,
      corners: corners.map(({ x, y }) => ({ x: x / width, y: y / height })),
      straightened: new ImageData(
        new Uint8ClampedArray(straightened),
        Math.sqrt(straightened.length / 4),
      ),
    }));
    return {
      grids,
      largest: read.largest,
      killers: read.killers,
      unclear: read.unclear,
      side: read.side,
      whole: canvas.transferToImageBitmap(),
    };
  },
});
