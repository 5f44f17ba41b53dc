// What makes the page an app on a host: a manifest, icons and the service worker.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { constants } from 'node:zlib';
import { PNG } from 'pngjs';
import { bundle, ROOT } from './bundle.js';

const ICON_SIDES = [192, 512];
const [BLUE, PALE, WHITE] = [
  [0x28, 0x53, 0xcc],
  [0x5e, 0x7e, 0xd9],
  [0xff, 0xff, 0xff],
];
/** The logo's cells. It keeps to the middle of an icon, which no system's mask cuts off. */
const LOGO = [PALE, WHITE, WHITE, PALE, WHITE, PALE, WHITE, WHITE, PALE];

/** @param {number} side */
function icon(side) {
  const [pitch, gap] = [(side * 6) / 32, side / 32];
  const margin = (side - 3 * pitch + gap) / 2;
  /** @param {number} at */
  const cellAt = (at) =>
    [0, 1, 2].find((cell) => at >= margin + cell * pitch && at < margin + (cell + 1) * pitch - gap);
  const png = new PNG({ width: side, height: side });
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [row, column] = [Math.floor(pixel / side), pixel % side].map(cellAt);
    const colour = row === undefined || column === undefined ? BLUE : LOGO[3 * row + column];
    png.data.set([...colour, 0xff], 4 * pixel);
  }
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: constants.Z_DEFAULT_STRATEGY });
}

/** Every address is relative, so that the site works under any path. */
const MANIFEST = {
  name: 'Sudoku',
  name_localized: { zh: '数独' },
  description: 'Daily puzzles, hints and lessons, with no network and no account.',
  start_url: './',
  display: 'standalone',
  background_color: '#f7f6f2',
  theme_color: '#f7f6f2',
  icons: ICON_SIDES.flatMap((side) =>
    ['any', 'maskable'].map((purpose) => ({
      src: `icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose,
    })),
  ),
};

/**
 * @param {string} page
 * @returns {Promise<Record<string, string | Buffer>>} all files of the site, by name
 */
export async function siteFiles(page) {
  const files = {
    'index.html': page,
    'manifest.webmanifest': JSON.stringify(MANIFEST),
    ...Object.fromEntries(ICON_SIDES.map((side) => [`icon-${side}.png`, icon(side)])),
  };
  const listed = Object.entries(files).map(([url, content]) => ({
    url,
    revision: createHash('sha256').update(content).digest('hex'),
  }));
  const licence = await readFile(path.join(ROOT, 'node_modules/workbox-core/LICENSE'), 'utf8');
  const worker = await bundle('web/ui/install/service-worker.js', '', {
    define: { SITE_FILES: JSON.stringify(listed), 'process.env.NODE_ENV': '"production"' },
    banner: { js: `/* Holds Workbox.\n${licence}*/` },
  });
  return { ...files, 'service-worker.js': worker };
}
