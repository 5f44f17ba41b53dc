// Brings a backup's records into storage. Nothing that is there is lost by it.

import { sameBoard } from '../game/game.js';
import { travelled } from '../game/history.js';
import { puzzleLink } from '../game/link.js';
import { readRecord, recordText } from '../game/record.js';
import { RESULTS } from '../history/result.js';
import { DRILLS } from '../learn/progress.js';
import { isFull, KEY_PREFIX } from '../table/shelf.js';

/** @import { Saved } from '../game/record.js' */
/** @import { Ledger } from '../shell/ledger.js' */
/** @import { Storage } from '../shell/storage.js' */

/**
 * Whether Undo leads from one to the other.
 * @param {Saved} later
 * @param {Saved} earlier
 */
function goesOnFrom(later, earlier) {
  /** @type {import('../game/history.js').History | null} */
  let at = later;
  while (at && !sameBoard(at.game, earlier.game)) at = travelled(at, 'undo');
  return at !== null;
}

/**
 * @param {Storage} storage
 * @param {string} key
 * @param {string} text
 */
function addIfAbsent(storage, key, text) {
  if (storage.read(key) !== null) return false;
  storage.write(key, text);
  return true;
}

/**
 * A game that was played on in two ways is kept twice.
 * @param {Storage} storage
 * @param {string} key
 * @param {string} text
 * @returns {boolean} whether that added anything
 */
function mergeGame(storage, key, text) {
  const [id, old] = [key.slice(KEY_PREFIX.length), storage.read(key)];
  const theirs = readRecord(id, text);
  if (typeof theirs === 'string' || old === text) return addIfAbsent(storage, key, text);
  if (old === null) {
    const { end } =
      RESULTS.parse(storage.read(RESULTS.prefix + puzzleLink(theirs.game)) ?? '') ?? {};
    const wonSince = end?.won && end.at > theirs.savedAt && !isFull(theirs);
    return !wonSince && addIfAbsent(storage, key, text);
  }
  const ours = readRecord(id, old);
  if (typeof ours !== 'string') {
    if (goesOnFrom(ours, theirs)) return false;
    if (theirs.savedAt > ours.savedAt && goesOnFrom(theirs, ours)) {
      // An open tab follows only a higher revision.
      const revision = Math.max(ours.revision, theirs.revision) + 1;
      const played = Math.max(ours.played, theirs.played);
      storage.write(key, recordText({ ...theirs, revision, played }));
      return true;
    }
  }
  return mergeGame(storage, `${key}-copy`, recordText(theirs));
}

/**
 * @template Entry
 * @param {Ledger<Entry>} ledger
 * @returns {typeof addIfAbsent}
 */
const mergeInto = (ledger) => (storage, key, text) => {
  const entry = ledger.parse(text);
  if (!entry) return addIfAbsent(storage, key, text);
  return ledger.enter(storage, key.slice(ledger.prefix.length), entry);
};

/** All other records are settings, of which one that was chosen here stays. */
const MERGERS = /** @type {const} */ ([
  ['games', KEY_PREFIX, mergeGame],
  ['results', RESULTS.prefix, mergeInto(RESULTS)],
  ['lessons', DRILLS.prefix, mergeInto(DRILLS)],
  ['settings', '', addIfAbsent],
]);

/**
 * @param {Storage} storage
 * @param {import('./file.js').Records} records
 * @returns how many of each kind added anything
 */
export function mergeRecords(storage, records) {
  const added = { games: 0, results: 0, lessons: 0, settings: 0 };
  for (const [key, text] of Object.entries(records)) {
    const [kind, , merge] = MERGERS.find(([, prefix]) => key.startsWith(prefix)) ?? MERGERS[3];
    added[kind] += Number(merge(storage, key, text));
  }
  return added;
}
