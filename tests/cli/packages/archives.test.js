import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { asGrids, asLines, PUZZLE, SOLUTION } from '../support/grids.js';
import { ROOT, succeeded, Workspace } from '../support/workspace.js';

const PACKAGES = `${ROOT}/build/packages`;

function packageEndingIn(suffix) {
  const names = fs.readdirSync(PACKAGES).filter((name) => name.endsWith(suffix));
  assert.equal(names.length, 1, `expected one ${suffix} in ${PACKAGES}`);
  return `${PACKAGES}/${names[0]}`;
}

function assertUsable(here, prefix) {
  assert.deepEqual(here.list(prefix), ['bin', 'share']);
  const input = asLines(PUZZLE);
  succeeded(here.execute(`${prefix}/bin/sudoku`, ['-s', '-'], { input }));
  assert.equal(here.read(), asGrids(SOLUTION));

  const manual = succeeded(here.shell(`gzip -dc ${prefix}/share/man/man1/sudoku.1.gz`));
  assert.match(manual, /^\.TH SUDOKU 1 "" "sudoku \d/);
  assert.match(here.read(`${prefix}/share/sudoku/index.html`), /Paste a puzzle/);
  assert.match(here.read(`${prefix}/share/doc/sudoku/third-party-notices.txt`), /utfcpp/);
  assert.match(here.read(`${prefix}/share/doc/sudoku/licenses/musl.txt`), /MIT/);

  const complete = (line) =>
    here.shell(`source ${prefix}/share/bash-completion/completions/sudoku
      COMP_WORDS=(${line}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _sudoku; echo "\${COMPREPLY[*]}"`);
  assert.equal(complete('sudoku --co').stdout, '--count --convert\n');
  assert.equal(complete('sudoku -n 5 --so').stdout, '--solutions\n');
  assert.equal(complete('sudoku -c 5 --method f').stdout, 'fill\n');
}

test('the .tar.gz works where it is unpacked', (t) => {
  const here = new Workspace(t);
  succeeded(here.execute('tar', ['-xf', packageEndingIn('.tar.gz')]));
  assertUsable(here, here.list()[0]);
});

test('the .deb holds the same under /usr, and needs only the C library', (t) => {
  const here = new Workspace(t);
  const deb = packageEndingIn('.deb');
  succeeded(here.execute('dpkg-deb', ['--extract', deb, '.']));
  assertUsable(here, 'usr');
  const fields = succeeded(here.execute('dpkg-deb', ['--field', deb, 'Package', 'Depends']));
  assert.match(fields, /^Package: sudoku-cli\nDepends: libc6 [^,]*\n$/);
});
