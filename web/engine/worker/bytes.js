// Bytes between Blobs and the core's memory.
import { EngineError } from '../errors.js';
import { fillFrom } from '../values.js';

/**
 * @param {import('../types.js').Source} source
 * @param {(fraction: number) => void} [onRead]
 */
export function fillFromSource(source, onRead) {
  const whole = typeof source === 'string' ? new TextEncoder().encode(source) : source;
  const size = whole instanceof Blob ? whole.size : whole.length;
  return fillFrom((start, end) => {
    onRead?.(Math.min(1, end / Math.max(1, size)));
    return whole instanceof Blob ? readNow(whole.slice(start, end)) : whole.subarray(start, end);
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

/** Joins views of the core's memory into a Blob. It keeps its buffer from one Blob to the next. */
export class BlobWriter {
  #bytes = new Uint8Array(0);
  #size = 0;

  /** @param {Uint8Array} view */
  append(view) {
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
    const blob = new Blob([this.#bytes.subarray(0, this.#size)]);
    this.#size = 0;
    return blob;
  }
}
