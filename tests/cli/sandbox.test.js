// The script of docs/grading.md that runs a class's programs.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { test } from 'node:test';

import { asGrids, gridsOf, linesOf } from './support/grids.js';
import { ROOT, succeeded, Workspace } from './support/workspace.js';

const scriptIn = (page) =>
  /^```bash\n([^]*?)^```/m.exec(fs.readFileSync(`${ROOT}/docs/${page}`, 'utf8'))[1];

const canSandbox =
  spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0;

test('both languages give the same script', () => {
  assert.equal(scriptIn('grading.zh.md'), scriptIn('grading.md'));
});

const options = { skip: !canSandbox && 'bubblewrap cannot run here' };

test("the script ends in one table with each student's seconds", options, (t) => {
  const here = new Workspace(t);
  const grids = asGrids(...gridsOf(here.output('-c 1000 --student-id 20240001 -o -')));
  const programs = {
    '20240001 张三, A': '[ "$*" = "-c 1000" ] && /bin/cat /student/sudoku.txt > sudoku.txt',
    20240002: '/bin/sleep 100',
    20240003: null,
    20240004: 'echo > /student/changed || exit 7',
    20240010: `/bin/cat '${here.path('class/20240010/sudoku.txt')}' > sudoku.txt`,
  };
  for (const [name, program] of Object.entries(programs)) {
    fs.mkdirSync(here.path(`class/${name}`), { recursive: true });
    // What was handed in beside the program must not be judged.
    here.write(`class/${name}/sudoku.txt`, grids);
    if (!program) continue;
    fs.writeFileSync(here.path(`class/${name}/sudoku`), `#!/bin/sh\n${program}\n`, { mode: 0o755 });
  }
  succeeded(here.shell(scriptIn('grading.md').replace('limit=60', 'limit=5')));

  const [heading, ...rows] = linesOf(here.read('marks.csv'));
  assert.match(heading, /^\ufefffile,result,.*,same_as,seconds,exit_status$/);
  const parts = rows.map((row) => /runs\/(\d+).*?,(passed|failed),.*,([\d.]+),(\d+)$/.exec(row));
  assert.deepEqual(
    parts.map(([, id, result, , status]) => `${id} ${result} ${status}`),
    [
      '20240001 passed 0',
      '20240002 failed 124',
      '20240003 failed 1',
      '20240004 failed 7',
      '20240010 failed 1',
    ],
  );
  assert.ok(Number(parts[1][3]) >= 5);
});
