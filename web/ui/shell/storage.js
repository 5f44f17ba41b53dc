/**
 * @param {string} text
 * @returns {any} an empty object if it is no JSON
 */
export function parseJson(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** localStorage that never throws. What cannot be stored stays in memory until the page closes. */
export class Storage {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  #open;

  /** @param {() => globalThis.Storage} open throws where storage is blocked */
  constructor(open) {
    this.#open = open;
  }

  /** @param {string} key */
  read(key) {
    return this.#unsaved.get(key) ?? this.#try((stored) => stored.getItem(key)) ?? null;
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  write(key, value) {
    this.#unsaved.set(key, value);
    this.#try((stored) => {
      stored.setItem(key, value);
      this.#unsaved.delete(key);
    });
  }

  /**
   * Whether what was last written will outlive the page.
   * @param {string} key
   */
  lasts(key) {
    return !this.#unsaved.has(key);
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    this.#try((stored) => stored.removeItem(key));
  }

  /** @param {string} prefix */
  keys(prefix) {
    const all = [...this.#unsaved.keys(), ...(this.#try(Object.keys) ?? [])];
    return [...new Set(all.filter((key) => key.startsWith(prefix)))];
  }

  /**
   * @template T
   * @param {(stored: globalThis.Storage) => T} use
   */
  #try(use) {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }
}
