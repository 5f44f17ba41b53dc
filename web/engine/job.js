// What requests share: pieces of work spread over workers, progress, and cancelling.
import { cancelled } from './errors.js';

/** @import { JobOptions, Language, Progress } from './types.js' */
/** @import { Operations } from './worker/operations.js' */

/**
 * One request's access to the workers.
 * @typedef {object} Job
 * @property {<Name extends keyof Operations>(operation: Name, argument: Parameters<Operations[Name]>[0],
 *   onEvent?: (event: any) => void) => Promise<ReturnType<Operations[Name]>>} run
 * @property {number} width How many workers it may keep busy.
 * @property {Language} lang
 * @property {Meter} meter
 * @property {JobOptions} options
 */

/** Long enough to hide the cost of a message, short enough for smooth progress. */
const PIECE_MS = 100;
const PROGRESS_MS = 50;

/** Times a job, and tells its progress a few times a second. */
export class Meter {
  #onProgress;
  #started = performance.now();
  #lastTold = -Infinity;

  /** @param {(progress: Progress) => void} [onProgress] */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  get seconds() {
    return (performance.now() - this.#started) / 1000;
  }

  /** @param {{done: number, fraction: number}} progress */
  tell = ({ done, fraction }) => {
    const now = performance.now();
    if (fraction < 1 && now - this.#lastTold < PROGRESS_MS) return;
    this.#lastTold = now;
    this.#onProgress?.({ done, fraction, perSecond: done / Math.max(this.seconds, 1e-3) });
  };
}

/**
 * Works through pieces, `width` at a time. One puzzle can cost a microsecond or a second, so the
 * size of a piece follows the time that the last one took.
 * @template Piece
 * @param {object} plan
 * @param {number} plan.width
 * @param {number} plan.smallest
 * @param {number} plan.largest
 * @param {(size: number) => Promise<Piece | null> | Piece | null} plan.take The next piece, of at
 *   most that size; null when there is none left.
 * @param {(piece: Piece) => Promise<void>} plan.work
 */
export async function spread({ width, smallest, largest, take, work }) {
  async function lane() {
    let size = smallest;
    for (let piece = await take(size); piece !== null; piece = await take(size)) {
      const started = performance.now();
      await work(piece);
      const growth = Math.min(4, PIECE_MS / (performance.now() - started));
      size = Math.max(smallest, Math.min(largest, Math.floor(size * growth)));
    }
  }
  await Promise.all(Array.from({ length: width }, lane));
}

/**
 * Gives a request a signal of its own. That also fires when `work` ends, which stops whatever it
 * left running after an error.
 * @template T
 * @param {AbortSignal | undefined} signal the caller's
 * @param {(signal: AbortSignal) => Promise<T>} work
 */
export async function withOwnSignal(signal, work) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);
  try {
    const result = await work(controller.signal);
    if (controller.signal.aborted) throw cancelled();
    return result;
  } finally {
    signal?.removeEventListener('abort', abort);
    abort();
  }
}
