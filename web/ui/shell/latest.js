/** One kind of request, of which only the newest counts: starting one aborts the one before. */
export class Latest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  /**
   * Calls `done` or `failed`, or neither if the request was replaced or cancelled.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} request
   * @param {(result: T) => unknown} done
   * @param {(error: unknown) => void} failed
   */
  async run(request, done, failed) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    let result;
    try {
      result = await request(signal);
    } catch (error) {
      if (!signal.aborted) failed(error);
      return;
    }
    if (!signal.aborted) await done(result);
  }
}
