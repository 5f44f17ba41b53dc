// Bytes between Blobs and the core's memory.
import { weighed } from '../blobs.js';
import { EngineError } from '../errors.js';
import { fillFrom } from '../values.js';

/** Each read of a file waits for the browser, so there should be few. */
const READ_AHEAD_BYTES = 8 * 1024 * 1024;

/**
 * @param {import('../types.js').Source | Uint8Array} source
 * @param {(fraction: number) => void} [onRead]
 */
export function fillFromSource(source, onRead) {
  const input = typeof source === 'string' ? new TextEncoder().encode(source) : source;
  let held = input instanceof Blob ? new Uint8Array(0) : input;
  let heldFrom = 0;
  const size = input instanceof Blob ? input.size : input.length;
  return fillFrom((start, end) => {
    if (input instanceof Blob && start === heldFrom + held.length && start < size) {
      held = readNow(input.slice(start, start + READ_AHEAD_BYTES));
      heldFrom = start;
    }
    onRead?.(end < size ? end / size : 1);
    return held.subarray(start - heldFrom, end - heldFrom);
  });
}

/** @param {Blob} blob */
function readNow(blob) {
  try {
    // @ts-expect-error FileReaderSync exists in workers only.
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  } catch (error) {
    throw new EngineError('unreadable', `The file cannot be read: ${error}`);
  }
}

/** A Blob costs about as much as copying this many bytes. */
const WORTH_A_BLOB = 256 * 1024;

/** Joins views of the core's memory into a Blob. It keeps its buffer from one Blob to the next. */
export class BlobWriter {
  #bytes = new Uint8Array(0);
  #size = 0;
  /** @type {Blob[]} */
  #parts = [];

  /** @param {Uint8Array} view */
  append(view) {
    if (this.#size === 0 && view.length >= WORTH_A_BLOB) {
      this.#parts.push(weighed(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (view)])));
      return;
    }
    const end = this.#size + view.length;
    if (end > this.#bytes.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.#bytes.subarray(0, this.#size));
      this.#bytes = larger;
    }
    this.#bytes.set(view, this.#size);
    this.#size = end;
  }

  take() {
    const parts = [...this.#parts.splice(0), this.#bytes.subarray(0, this.#size)];
    this.#size = 0;
    return weighed(new Blob(parts));
  }
}
