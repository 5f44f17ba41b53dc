import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import test from 'node:test';
import { BROWSERS } from '../../../web/tools/browsers.js';
import { ROOT } from '../../../web/tools/bundle.js';
import { PHRASES } from '../../../web/ui/words/words.js';

const TOO_NEW = {
  'new.css': [
    'body:has(.sheet) {',
    '  text-wrap: balance;',
    '  height: 100dvh;',
    '  color: color-mix(in srgb, red, blue);',
    '@container (width > 1px) {',
  ],
  'new.js': [
    'list.toSorted();',
    'Object.groupBy(list, kind);',
    'structuredClone(list);',
    'AbortSignal.any(signals);',
    'element.checkVisibility();',
  ],
};
const OLD_ENOUGH = {
  'old.css': ['a:is(.b):focus-visible {', '  inset: 0;', '  width: min(100vh, 4rem);'],
  'old.js': ['list.at(-1); // toSorted()', "element.replaceChildren('toSorted');"],
};

test('the linter names each line that is too new, and no other', (t) => {
  const cwd = mkdtempSync(path.join(tmpdir(), 'sudoku-browsers-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  const files = { ...TOO_NEW, ...OLD_ENOUGH };
  for (const [name, lines] of Object.entries(files))
    writeFileSync(path.join(cwd, name), lines.join('\n'));
  const linter = path.join(ROOT, 'web/tools/check-browsers.js');
  const { status, stderr } = spawnSync(process.execPath, [linter, ...Object.keys(files)], {
    cwd,
    encoding: 'utf8',
  });
  const places = Object.entries(TOO_NEW).flatMap(([name, lines]) =>
    lines.map((_, at) => `${name}:${at + 1}`),
  );
  assert.deepEqual([...new Set(stderr.match(/^[^:]+:\d+/gm))], places);
  assert.equal(status, 1);
});

test('the manual and the page state the versions that the linter holds to', () => {
  for (const text of [
    readFileSync(path.join(ROOT, 'docs/page.md'), 'utf8'),
    ...PHRASES.unsupported,
  ]) {
    const { chrome, firefox, safari } = BROWSERS;
    assert.match(text, new RegExp(`Edge ${chrome}\\D+Firefox ${firefox}\\D+Safari ${safari}`));
  }
});
