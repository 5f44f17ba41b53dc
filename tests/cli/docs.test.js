import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { ROOT, succeeded, Workspace } from './support/workspace.js';

// A page's blocks run in order in one folder. An `sh` block must succeed; in a `console` block each
// `$` line must print what follows it. Commands that build the project are fenced as `shell`.
const FEWEST_BLOCKS = {
  'README.md': 1,
  'docs/books.md': 3,
  'docs/command-line.md': 4,
  'docs/data-sets.md': 5,
  'docs/formats.md': 2,
  'docs/generation.md': 1,
  'docs/grading.md': 2,
  'docs/grading.zh.md': 2,
  'docs/hints.md': 1,
  'docs/quick-start.zh.md': 3,
  'docs/ratings.md': 1,
  'docs/variants.md': 2,
};
for (const [page, fewest] of Object.entries(FEWEST_BLOCKS)) {
  test(`the commands in ${page} do what it shows`, (t) => {
    const here = new Workspace(t);
    here.env.PARALLEL_HOME = here.folder;
    const text = fs.readFileSync(`${ROOT}/${page}`, 'utf8');
    const blocks = [...text.matchAll(/^```(sh|console)\n([^]*?)^```/gm)];
    assert.ok(blocks.length >= fewest);
    for (const [, kind, block] of blocks) {
      if (kind === 'sh') {
        succeeded(here.shell(block));
        continue;
      }
      for (const [, command, shown] of block.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm)) {
        assert.equal(here.shell(`exec 2>&1; ${command}`).stdout, shown, command);
      }
    }
  });
}
