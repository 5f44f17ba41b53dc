// Small records in storage, one to a key, of which any two copies can be made into one. So two
// tabs, or two devices and a backup, never write over each other.

import { parseJson } from './storage.js';

/** @import { Storage } from './storage.js' */

const VERSION = 1;

/** @template Entry */
export class Ledger {
  #isEntry;

  /**
   * @param {string} prefix of its keys
   * @param {(found: any) => boolean} isEntry
   * @param {(ours: Entry, theirs: Entry) => Entry} merge
   */
  constructor(prefix, isEntry, merge) {
    this.prefix = prefix;
    this.#isEntry = isEntry;
    this.merge = merge;
  }

  /**
   * @param {string} text
   * @returns {Entry | null} null if it is damaged, or from a later version
   */
  parse(text) {
    const { version, ...entry } = parseJson(text);
    return version === VERSION && this.#isEntry(entry) ? entry : null;
  }

  /**
   * @param {Storage} storage
   * @returns {Record<string, Entry>}
   */
  readAll(storage) {
    const entries = storage.keys(this.prefix).flatMap((key) => {
      const entry = this.parse(storage.read(key) ?? '');
      return entry ? [[key.slice(this.prefix.length), entry]] : [];
    });
    return Object.fromEntries(entries);
  }

  /**
   * A record that cannot be read is never changed.
   * @param {Storage} storage
   * @param {string} id
   * @param {Entry} entry
   * @returns {boolean} whether that added anything
   */
  enter(storage, id, entry) {
    const old = storage.read(this.prefix + id);
    const stored = old === null ? entry : this.parse(old);
    const text = stored && JSON.stringify({ version: VERSION, ...this.merge(stored, entry) });
    if (!text || text === old) return false;
    storage.write(this.prefix + id, text);
    return true;
  }
}
