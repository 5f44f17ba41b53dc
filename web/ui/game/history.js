const MOST_UNDOS = 1000;

/**
 * A value with undo and redo. Values are never changed in place.
 * @template T
 */
export class History {
  /** @type {T[]} */
  #past = [];
  /** @type {T[]} */
  #future = [];

  /** @param {T} start */
  constructor(start) {
    this.now = start;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {T} next */
  push(next) {
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), this.now];
    this.#future = [];
    this.now = next;
  }

  undo() {
    this.#shift(this.#past, this.#future);
  }

  redo() {
    this.#shift(this.#future, this.#past);
  }

  /**
   * @param {T[]} from
   * @param {T[]} to
   */
  #shift(from, to) {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.now);
    this.now = value;
  }
}
