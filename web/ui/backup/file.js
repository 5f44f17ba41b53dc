// A backup as text: every record of ours in storage, just as it stands there.

import { parseJson } from '../shell/storage.js';

const FORMAT = 'sudoku-backup';
const VERSION = 1;
export const OUR_KEYS = 'sudoku.';

/** @typedef {Record<string, string>} Records By key. */
/** @typedef {'notABackup' | 'backupCut' | 'backupChanged' | 'backupNewer'} Flaw */

/**
 * FNV-1a. The browser's own digests are not there on plain HTTP.
 * @param {Records} records
 */
function checksumOf(records) {
  const text = JSON.stringify(Object.entries(records).sort());
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

/** @param {string} day */
export const backupName = (day) => `${FORMAT}-${day}.json`;

/** @param {string} name A browser may have added " (1)" or ".txt". */
export const isBackupName = (name) => name.startsWith(FORMAT);

/** @param {Records} records */
export const backupText = (records) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(records), records }, null, 1)}\n`;

/**
 * @param {string} text
 * @returns {Records | Flaw}
 */
export function readBackup(text) {
  const { format, version, checksum, records } = parseJson(text);
  if (format !== FORMAT) return text.includes(`"${FORMAT}"`) ? 'backupCut' : 'notABackup';
  if (version > VERSION) return 'backupNewer';
  const whole =
    records instanceof Object &&
    checksum === checksumOf(records) &&
    Object.entries(records).every(
      ([key, record]) => key.startsWith(OUR_KEYS) && typeof record === 'string',
    );
  return whole ? records : 'backupChanged';
}
