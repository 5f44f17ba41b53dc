import { cancelled } from './errors.js';

/** Gives each request a signal of its own, so that a newer request can replace an older one. */
export class Slots {
  /** @type {Map<string, AbortController>} */
  #holders = new Map();

  /**
   * The signal fires when `work` ends too, which stops whatever it left running after an error.
   * @template T
   * @param {import('./types.js').CallOptions} options
   * @param {(signal: AbortSignal) => Promise<T>} work
   */
  async run({ signal, slot }, work) {
    const controller = new AbortController();
    const abort = () => controller.abort();
    if (slot !== undefined) {
      this.#holders.get(slot)?.abort();
      this.#holders.set(slot, controller);
    }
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
}
