// A picture is decoded here, since in a page opened from disk WebKit lets no worker read a file.
import { bytesOf } from './blobs.js';
import { EngineError } from './errors.js';
import { MAX_FILE_BYTES } from './limits.js';

/** @import { Job } from './job.js' */

/** Enough to tell a file's kind. */
const START_BYTES = 1024;
/** A camera may put previews and depth maps before the header's end. */
const HEADER_BYTES = 16 * 1024 * 1024;
/** In pixels: an SVG's longer side, at which pencil marks are clear on a page of six grids. */
const SVG_SIDE = 2000;

/** The browser cannot make pixels of the file. */
export class UndecodableError extends EngineError {
  /** @param {string} kind such as "PNG" or "PDF"; empty if it is not known */
  constructor(kind) {
    super('unreadable', 'The picture cannot be decoded.');
    this.kind = kind;
  }
}

/**
 * By its content. Its name counts only if it is neither text nor of a kind that the core knows.
 * @param {Job} job
 * @param {Blob} file
 */
export async function isPicture({ run }, file) {
  const start = await bytesOf(file.slice(0, START_BYTES));
  const seemsOne = file.type.startsWith('image/') && start.includes(0);
  return seemsOne || (await run('pictureHeader', { start })).kind !== '';
}

/**
 * Only an image element draws an SVG, and there it runs no script and loads nothing.
 * @param {Uint8Array} bytes
 */
async function drawSvg(bytes) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(bytes))}`;
  await image.decode();
  const [width, height] = [image.width || 1, image.height || 1];
  const scale = SVG_SIDE / Math.max(width, height);
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}

/**
 * @param {Job} job
 * @param {Blob} file
 */
export async function readPicture({ run, lang, options: { corners } }, file) {
  const start = await bytesOf(file.slice(0, HEADER_BYTES));
  const { kind, isPastLimits } = await run('pictureHeader', { start });
  if (file.size > MAX_FILE_BYTES || isPastLimits) {
    throw new EngineError('too-large', 'The picture is past the limits.');
  }
  const bitmap = await (kind === 'SVG' ? drawSvg(start) : createImageBitmap(file)).catch(() => {
    throw new UndecodableError(kind);
  });
  return run('readPicture', { bitmap, corners, lang }).finally(() => bitmap.close());
}
