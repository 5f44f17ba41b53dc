// localStorage that never throws. What cannot be stored is kept in memory until the page closes.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function readStored(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether it will outlive the page
 */
export function store(key, value) {
  try {
    localStorage.setItem(key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** @param {string} key */
export function removeStored(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

export function storedKeys() {
  try {
    return [...new Set([...unsaved.keys(), ...Object.keys(localStorage)])];
  } catch {
    return [...unsaved.keys()];
  }
}
