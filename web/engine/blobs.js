// Files in, and large outputs. A browser keeps a Blob's bytes until every thread that has seen it
// collects it as garbage, and it may have room for only 500 MB of them.
import { EngineError } from './errors.js';

/** @type {WeakMap<Blob, ArrayBuffer>} */
const weights = new WeakMap();

/**
 * The garbage collector takes a Blob for a few bytes, so it sees no cause to run, and old outputs
 * pile up. It does count a buffer, and one that is never written takes no memory.
 * @param {Blob} blob
 */
export function weighed(blob) {
  try {
    weights.set(blob, new ArrayBuffer(blob.size));
  } catch {
    // No addresses are left for it, so the collector has just run anyway.
  }
  return blob;
}

/**
 * A browser that is short of memory drops a large Blob without a word, so read its end first.
 * @param {Blob[]} parts
 */
export async function joinText(parts) {
  const blob = new Blob(parts, { type: 'text/plain' });
  try {
    await blob.slice(-1).arrayBuffer();
  } catch {
    throw new EngineError('no-memory', 'The browser has no room for the output.');
  }
  return blob;
}

/**
 * A worker reads its files a piece at a time, which spares memory. But in a page opened from disk,
 * WebKit lets no worker read a Blob: then the work is sent again, with each file's bytes.
 * @template T
 * @param {object} argument
 * @param {(argument: object) => Promise<T>} send
 */
export async function sendFiles(argument, send) {
  try {
    return await send(argument);
  } catch (error) {
    const files = Object.entries(argument).filter(([, value]) => value instanceof Blob);
    const isUnread = error instanceof EngineError && error.code === 'unreadable';
    if (!isUnread || files.length === 0) throw error;
    const reading = files.map(async ([name, file]) => [name, await bytesOf(file, name)]);
    return send({ ...argument, ...Object.fromEntries(await Promise.all(reading)) });
  }
}

/**
 * @param {Blob} file
 * @param {string} [field]
 */
export async function bytesOf(file, field) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    throw new EngineError('unreadable', `The file cannot be read: ${error}`, field);
  }
}
