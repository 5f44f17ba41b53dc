// What there is to judge in the files and folders that a grader brings.

/**
 * @typedef {object} Submission
 * @property {string} name
 * @property {import('../../engine/types.js').Source | null} source Null for a folder with no
 *   sudoku.txt.
 */

/** @typedef {{path: string, file: File | null}} Found A file that is not to be judged may be null. */

const NAME = 'sudoku.txt';
const isSubmission = (/** @type {string} */ path) => path.toLowerCase().endsWith(`/${NAME}`);

/** @param {File} file */
export const submissionOf = (file) => ({ name: file.name, source: file });

/**
 * Those that an archiver or a tool has left are not counted.
 * @param {number} depth 1 is the folder that was brought.
 * @param {Found[]} contents
 */
function foldersAt(depth, contents) {
  const paths = contents.map(({ path }) => path.split('/')).filter(({ length }) => length > depth);
  const folders = paths.map((names) => names.slice(0, depth).join('/'));
  return new Set(folders.filter((folder) => !/\/(\.|__MACOSX(\/|$))/.test(folder)));
}

/**
 * How deep the students' own folders lie.
 * @param {Found[]} contents
 * @param {Found[]} handedIn
 */
function ownersDepth(contents, handedIn) {
  const below = handedIn.filter(({ path }) => path.split('/').length > 2).length;
  if (below < 2) return below === 1 && handedIn.length === 1 ? 2 : 1;
  // Unpacking an archive often wraps the class in one more folder.
  let depth = 2;
  while (foldersAt(depth, contents).size === 1 && foldersAt(depth + 1, handedIn).size > 1) depth++;
  return depth;
}

/**
 * Every sudoku.txt of a folder. The page has no other place for a warning that lasts, so a
 * student's folder that has none gets a row too.
 * @param {Found[]} contents With paths that start with the folder's own name.
 * @returns {Submission[]}
 */
export function submissionsIn(contents) {
  const handedIn = contents.filter(({ path }) => isSubmission(path));
  const depth = ownersDepth(contents, handedIn);
  const without = foldersAt(depth, contents);
  for (const folder of foldersAt(depth, handedIn)) without.delete(folder);
  return [
    ...handedIn.map(({ path, file }) => ({ name: path, source: file })),
    ...[...without].map((folder) => ({ name: `${folder}/${NAME}`, source: null })),
  ].sort((a, b) => (a.name < b.name ? -1 : 1));
}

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

/** @param {import('../state/types.js').Folder[]} folders that were dropped */
export async function submissionsInFolders(folders) {
  const contents = folders.map((folder) =>
    folder instanceof Promise ? folder.then(contentsBehind) : contentsOf(folder),
  );
  return (await Promise.all(contents)).flatMap(submissionsIn);
}
