// Large outputs. A browser keeps a Blob's bytes until every thread that has seen it collects it as
// garbage, and it may have room for only 500 MB of them.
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
