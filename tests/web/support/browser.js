import { existsSync } from 'node:fs';
import path from 'node:path';

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** Playwright's launch options. With no Chromium on PATH, it uses the one that it downloaded. */
export const chromiumOptions = {
  executablePath:
    process.env.SUDOKU_CHROMIUM ??
    findProgram('chromium-headless-shell', 'chromium', 'google-chrome'),
  args: ['--disable-gpu', '--disable-quic'],
};
