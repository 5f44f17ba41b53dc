// The program chooses a format by the same extensions.

/** @type {Record<string, string | undefined>} JSON is written as one object a line. */
const EXTENSIONS = { csv: 'csv', json: 'jsonl' };

/** @type {Record<string, string | undefined>} */
const TYPES = { csv: 'text/csv', html: 'text/html', jsonl: 'application/octet-stream' };

/**
 * @param {string} stem
 * @param {string} [format]
 */
export const fileName = (stem, format = 'grid') => `${stem}.${EXTENSIONS[format] ?? 'txt'}`;

/**
 * Safari adds ".txt" to the name of a download whose type is plain text.
 * @param {Blob} blob
 * @param {string} name
 */
export function typedAs(blob, name) {
  const type = TYPES[name.slice(name.lastIndexOf('.') + 1)];
  return type ? blob.slice(0, blob.size, type) : blob;
}
