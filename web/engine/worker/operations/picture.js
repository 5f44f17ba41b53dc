import { EngineError } from '../../errors.js';
import { MAX_FILE_BYTES, MAX_PICTURE_PIXELS } from '../../limits.js';

/** @import { Language, PictureReading, Point } from '../../types.js' */

/** The core would shrink a larger picture itself, and phones refuse a much larger canvas. */
const MOST_PIXELS_DRAWN = 4_500_000;
/** A camera may put previews and depth maps before the header's end. */
const HEADER_BYTES = 16 * 1024 * 1024;

/**
 * @param {import('../../bindings.js').Bindings} core
 * @param {Blob} file
 */
async function decode(core, file) {
  const unreadable = (/** @type {unknown} */ error) => {
    throw new EngineError('unreadable', `The picture cannot be decoded: ${error}`);
  };
  const start = await file.slice(0, HEADER_BYTES).arrayBuffer().catch(unreadable);
  if (file.size > MAX_FILE_BYTES || core.countPixels(new Uint8Array(start)) > MAX_PICTURE_PIXELS) {
    throw new EngineError('too-large', 'The picture is past the limits.');
  }
  const bitmap = await createImageBitmap(file).catch(unreadable);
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

/** @param {import('../../bindings.js').Bindings} core */
export const pictureOperations = (core) => ({
  /**
   * @param {{file: Blob, corners?: Point[], lang: Language}} _
   * @returns {Promise<PictureReading>}
   */
  async readPicture({ file, corners, lang }) {
    const { canvas, pixels } = await decode(core, file);
    const { data, width, height } = pixels;
    const inPixels = corners?.map(({ x, y }) => ({ x: x * width, y: y * height })) ?? null;
    const read = core.readPicture(data, width, height, inPixels, true, lang);
    if (!read) throw new EngineError('unreadable', 'The picture has no pixels.');
    const side = Math.sqrt(read.straightened.length / 4);
    return {
      position: read.position,
      side: read.side,
      doubtful: read.doubtful,
      corners: read.position && read.corners.map(({ x, y }) => ({ x: x / width, y: y / height })),
      straightened: read.position && new ImageData(new Uint8ClampedArray(read.straightened), side),
      whole: canvas.transferToImageBitmap(),
    };
  },
});
