// Grids in files. A grid is a Uint8Array of 81 digits, 0 for a blank. Files are streamed, since
// some hold ten million.
import { closeSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';

const [NEWLINE, DOT, ZERO, NINE] = Buffer.from('\n.09');

export function forEachChunk(file, visit) {
  const descriptor = openSync(file);
  const buffer = Buffer.allocUnsafe(2 ** 20);
  try {
    for (let size; (size = readSync(descriptor, buffer)) > 0;) visit(buffer.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Calls visit(grid, index) with one reused array, and returns the count. Reads the course layout,
 * and lines that end with a grid.
 */
export function forEachGrid(file, visit) {
  const grid = new Uint8Array(81);
  let [filled, count] = [0, 0];
  forEachChunk(file, (chunk) => {
    let cells = filled;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if ((byte >= ZERO && byte <= NINE) || byte === DOT) {
        if (cells === 81) cells = 0;
        grid[cells++] = byte === DOT ? 0 : byte - ZERO;
      } else if (byte === NEWLINE && cells === 81) {
        visit(grid, count++);
        cells = 0;
      }
    }
    filled = cells;
  });
  if (filled > 0) throw new Error(`grid ${count + 1} is not whole`);
  return count;
}

export const linesOf = (file) => readFileSync(file, 'latin1').split(/\r?\n/).filter(Boolean);

export const fromLine = (line) => Uint8Array.from(line.slice(0, 81), (cell) => Number(cell) || 0);
export const asLine = (grid) => `${grid.join('').replaceAll('0', '.')}\n`;
export const asCourseGrid = (grid) => `${grid.join(' ')} `.replace(/(.{17}) /g, '$1\n') + '\n';

/** Writes `count` grids, starting over when they run out. */
export function writeGrids(file, grids, count, format = asLine) {
  const texts = grids.slice(0, count).map(format);
  const all = Buffer.from(texts.join(''), 'latin1');
  const descriptor = openSync(file, 'w');
  for (let left = count; left > 0; left -= texts.length) {
    writeFileSync(descriptor, all.subarray(0, left * texts[0].length));
  }
  closeSync(descriptor);
  return file;
}
