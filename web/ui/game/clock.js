/** Playing time. It counts only between start() and stop(). */
export class Clock {
  #milliseconds = 0;
  /** @type {number | undefined} */
  #startedAt;

  get running() {
    return this.#startedAt !== undefined;
  }

  get seconds() {
    return Math.floor(this.#elapsed() / 1000);
  }

  /** @param {number} seconds */
  reset(seconds) {
    this.#milliseconds = seconds * 1000;
    this.#startedAt = undefined;
  }

  start() {
    this.#startedAt ??= performance.now();
  }

  stop() {
    this.#milliseconds = this.#elapsed();
    this.#startedAt = undefined;
  }

  #elapsed() {
    const running = this.#startedAt === undefined ? 0 : performance.now() - this.#startedAt;
    return this.#milliseconds + running;
  }
}

/**
 * "4:05", or "1:04:05" from an hour on.
 * @param {number} seconds
 */
export function clockText(seconds) {
  const twoDigits = (/** @type {number} */ value) => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${front}:${twoDigits(seconds)}`;
}
