// The files and folders that a grader brings. The engine finds the students in them.

/** @import { Listing } from '../../engine/types.js' */
/** @import { Source } from '../../engine/types.js' */

/**
 * @typedef {object} Brought
 * @property {Listing} listing
 * @property {Map<string, Source>} sources What may be judged, by its path from the listing.
 * @property {boolean} [lacksEmptyFolders] The browser left them out of the listing.
 */

/** @typedef {{path: string, file: File | null}} Found A file that is not to be judged may be null. */

const isSubmission = (/** @type {string} */ path) => path.toLowerCase().endsWith('/sudoku.txt');

/**
 * @param {string} path
 * @param {Source} source
 * @returns {Brought}
 */
export const broughtAs = (path, source) => ({
  listing: { path },
  sources: new Map([['', source]]),
});

/** @param {File} file */
export const broughtFile = (file) => broughtAs(file.name, file);

/**
 * @param {Found[]} found With paths that start with the folder's own name.
 * @returns {Brought}
 */
function broughtFolder(found) {
  const [name] = found[0].path.split('/');
  const within = (/** @type {string} */ path) => path.slice(name.length + 1);
  const sources = new Map();
  for (const { path, file } of found) if (isSubmission(path)) sources.set(within(path), file);
  return { listing: { path: name, contents: found.map(({ path }) => within(path)) }, sources };
}

/** @param {File[]} files All that are in a folder, from the browser's dialog. */
export const pickedFolder = (files) => ({
  ...broughtFolder(files.map((file) => ({ path: file.webkitRelativePath, file }))),
  lacksEmptyFolders: true,
});

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Found[]>}
 */
async function contentsOf(entry) {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    const wanted = isSubmission(path);
    return [
      { path, file: wanted ? await new Promise((...ends) => fileEntry.file(...ends)) : null },
    ];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Found[]} */
  const contents = [{ path: `${path}/`, file: null }];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return contents;
    contents.push(...(await Promise.all(some.map(contentsOf))).flat());
  }
}

/**
 * @param {FileSystemDirectoryHandle | FileSystemFileHandle} handle
 * @param {string} path
 * @returns {Promise<Found[]>}
 */
async function contentsBehind(handle, path = handle.name) {
  if (handle.kind === 'file') {
    return [{ path, file: isSubmission(path) ? await handle.getFile() : null }];
  }
  /** @type {Found[]} */
  const contents = [{ path: `${path}/`, file: null }];
  for await (const inner of /** @type {any} */ (handle).values()) {
    contents.push(...(await contentsBehind(inner, `${path}/${inner.name}`)));
  }
  return contents;
}

/** @param {import('../state/types.js').Folder[]} folders */
export async function droppedFolders(folders) {
  const contents = folders.map((folder) =>
    folder instanceof Promise ? folder.then(contentsBehind) : contentsOf(folder),
  );
  return (await Promise.all(contents)).map(broughtFolder);
}
