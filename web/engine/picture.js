// A picture is decoded here, since in a page opened from disk WebKit lets no worker read a file.
import { bytesOf } from './blobs.js';
import { EngineError } from './errors.js';
import { MAX_FILE_BYTES } from './limits.js';

/** A camera may put previews and depth maps before the header's end. */
const HEADER_BYTES = 16 * 1024 * 1024;

/**
 * @param {import('./job.js').Job} job
 * @param {Blob} file
 */
export async function readPicture({ run, lang, options: { corners } }, file) {
  const start = await bytesOf(file.slice(0, HEADER_BYTES));
  if (file.size > MAX_FILE_BYTES || (await run('pictureHeader', { start })).isPastLimits) {
    throw new EngineError('too-large', 'The picture is past the limits.');
  }
  const bitmap = await createImageBitmap(file).catch((error) => {
    throw new EngineError('unreadable', `The picture cannot be decoded: ${error}`);
  });
  return run('readPicture', { bitmap, corners, lang }).finally(() => bitmap.close());
}
