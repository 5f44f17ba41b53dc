import { cancelled } from './errors.js';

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
