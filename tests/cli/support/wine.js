import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

import { ROOT } from './workspace.js';

export const WINE_ENV = {
  WINEPREFIX: path.join(ROOT, 'build/wine'),
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  DISPLAY: '',
  LC_ALL: 'C.UTF-8',
};

function manage(program, ...args) {
  const env = { ...process.env, ...WINE_ENV };
  const { error } = spawnSync(program, args, { env, stdio: 'ignore' });
  if (error) throw error;
}

/** Started by a test's own run, Wine's services would hold that run's pipes open. */
export function startWine() {
  fs.mkdirSync(WINE_ENV.WINEPREFIX, { recursive: true });
  manage('wineserver', '--persistent=60');
  manage('wineboot');
}

/** Ends only the server of our own prefix. */
export const stopWine = () => manage('wineserver', '--kill');
