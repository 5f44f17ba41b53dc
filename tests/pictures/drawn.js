// Pictures for tests that have no browser to draw with.
import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { chooser } from './screens.js';

/** Each is a digit, and the points of one stroke in hundredths of its height. */
const STROKES = readFileSync(new URL('../data/digit-strokes.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));

/**
 * Grey pixels of a grid. `faint` gives cells whose digits hardly show.
 * @returns {{data: Uint8Array, width: number, height: number}}
 */
export function drawGrid(puzzle, { tilt = 0, grain = 0, faint = [], cells = 9 } = {}) {
  const [cell, width, height] = [40, 40 * cells + 140, 40 * cells + 100];
  const data = new Uint8Array(width * height).fill(235);
  const stroke = (points, pen, ink) => {
    for (let k = 2; k < points.length; k += 2) {
      const [u, v, toU, toV] = points.slice(k - 2, k + 2);
      const steps = Math.ceil(3 * cell * Math.hypot(toU - u, toV - v));
      for (let step = 0; step <= steps; step++) {
        const [across, down] = [u + ((toU - u) * step) / steps, v + ((toV - v) * step) / steps];
        const [x, y] = [70 + cell * (across - tilt * down), 30 + cell * (down + tilt * across)];
        for (let near = 0; near < 49; near++) {
          const [column, row] = [
            Math.round(x) + (near % 7) - 3,
            Math.round(y) + Math.floor(near / 7) - 3,
          ];
          const cover = Math.min(1, pen / 2 + 0.5 - Math.hypot(column - x, row - y));
          data[row * width + column] = Math.min(data[row * width + column], 235 - ink * cover);
        }
      }
    }
  };
  for (let line = 0; line <= cells; line++) {
    stroke([line, 0, line, cells], line % 3 ? 1 : 3, 160);
    stroke([0, line, cells, line], line % 3 ? 1 : 3, 160);
  }
  [...puzzle].forEach((sign, at) => {
    const middle = [(at % cells) + 0.5, Math.floor(at / cells) + 0.5];
    for (const [digit, ...points] of STROKES) {
      const placed = points.map((value, k) => middle[k % 2] + value * 0.0052);
      if (String(digit) === sign) stroke(placed, 3, faint.includes(at) ? 12 : 200);
    }
  });
  const { between } = chooser(1);
  return { data: data.map((grey) => grey + between(-grain, grain)), width, height };
}

/** Pictures of one size, side by side in rows of `columns`. */
export function pageOf(parts, columns) {
  const [width, height] = [parts[0].width * columns, (parts[0].height * parts.length) / columns];
  const data = new Uint8Array(width * height);
  parts.forEach((part, k) => {
    const first = Math.floor(k / columns) * part.height * width + (k % columns) * part.width;
    for (let y = 0; y < part.height; y++) {
      data.set(part.data.subarray(y * part.width, (y + 1) * part.width), first + y * width);
    }
  });
  return { data, width, height };
}

function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  const size = Buffer.alloc(4);
  size.writeUInt32BE(data.length);
  // A gzip stream ends with the same checksum.
  return Buffer.concat([size, body, gzipSync(body).subarray(-8, -4).reverse()]);
}

/** Exif data that holds only an orientation. */
export const exifOf = (orientation) =>
  Buffer.from(`4d4d002a0000000800010112000300000001000${orientation}000000000000`, 'hex');

export function pngOf({ data, width, height }, orientation = 1) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(data.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('eXIf', exifOf(orientation)),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
