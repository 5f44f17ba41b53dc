import assert from 'node:assert/strict';
import { test } from 'node:test';

import { linesOf } from './support/grids.js';
import { Workspace } from './support/workspace.js';

const widthOf = (line) => line.replace(/[\u3000-\uffff]/g, '  ').length;

test("the help fits one screen in both languages, with the graders' commands first", (t) => {
  for (const lang of ['en', 'zh']) {
    const help = new Workspace(t).output(`--help --lang ${lang}`);
    assert.ok(linesOf(help).length <= 48, lang);
    const tooWide = linesOf(help).filter((line) => widthOf(line) > 80);
    assert.deepEqual(tooWide, []);
    assert.deepEqual(help.match(/(?<=^ {2}sudoku )\S+/gm).slice(0, 4), [
      '-c',
      '-s',
      '-n',
      '--check',
    ]);
  }
});
