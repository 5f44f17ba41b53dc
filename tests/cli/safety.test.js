import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import { describe, test } from 'node:test';

import { asLines, PUZZLE } from './support/grids.js';
import { assertSameText, failed, OLD, PROGRAM, Workspace } from './support/workspace.js';

const NOBODY = 65534;
const WAYS = { nameless: {}, named: { SUDOKU_TEST_NAMED_TEMPORARY: '1' } };

function assertUntouched(here, others = []) {
  assert.equal(here.read(), OLD);
  assert.deepEqual(here.list(), [...others, 'sudoku.txt']);
}

/** Returns once output has been written: far more went in than pipes and batches can hold. */
async function startHalfway(here) {
  const run = here.start('-s - --threads 2');
  await run.feed(asLines(PUZZLE).repeat(40000));
  return run;
}

/** Root may write anywhere, so it runs a copy of the program as someone else. */
function runUnprivileged(here, args) {
  if (process.getuid() !== 0) return here.run(args);
  fs.chmodSync(here.folder, 0o755);
  fs.copyFileSync(PROGRAM, here.path('copy'));
  return here.execute('./copy', args.split(' '), { uid: NOBODY, gid: NOBODY });
}

for (const [way, env] of Object.entries(WAYS)) {
  const prepare = (t) => {
    const here = new Workspace(t, { env });
    here.write('sudoku.txt', OLD);
    return here;
  };

  describe(`with a ${way} temporary file`, () => {
    test('a full disk leaves the old file', (t) => {
      const here = prepare(t);
      const inSmallDisk = (script) =>
        here.shell(`mkdir -p disk && unshare -rm sh -c 'mount -t tmpfs -o size=1m none disk &&
          cp sudoku.txt disk && cd disk && ${script}'`);
      if (inSmallDisk('true').status !== 0) return t.skip('cannot mount a disk of its own');
      const { stdout, stderr } = inSmallDisk('sudoku -c 100000; echo $?; ls -A; cat sudoku.txt');
      assert.match(stderr, /cannot write 'sudoku.txt': no space left/);
      assert.equal(stdout, `2\nsudoku.txt\n${OLD}`);
    });

    test('a limit on file size leaves the old file, and no key', (t) => {
      const here = prepare(t);
      failed(here.shell('ulimit -f 20; sudoku -n 500 --solutions key.txt'), /too large/);
      assertUntouched(here);
    });

    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL']) {
      test(`${signal} in mid-write leaves the old file`, async (t) => {
        const here = prepare(t);
        const { child, ended } = await startHalfway(here);
        const temporary = here.list().filter((name) => name !== 'sudoku.txt');
        if (way === 'named') assert.ok(fs.statSync(here.path(temporary[0])).size > 0);
        child.kill(signal);
        assert.equal((await ended).signal, signal);
        assertUntouched(here, signal === 'SIGKILL' ? temporary : []);
      });
    }

    test('a closed pipe ends the run in silence, and leaves the old key', async (t) => {
      const here = prepare(t);
      const { child, ended } = here.start('-n 10000 --seed 1 -o - --solutions sudoku.txt');
      await once(child.stdout, 'data');
      child.stdout.destroy();
      const { status, signal, stderr } = await ended;
      // Node's pipes are sockets, which may answer "reset" instead.
      assert.ok((signal === 'SIGPIPE' && stderr === '') || status === 2, stderr);
      assertUntouched(here);
    });

    test('of two runs in one folder, the last to finish wins whole', async (t) => {
      const here = prepare(t);
      const slow = await startHalfway(here);
      here.output('-c 1000 --seed 1');
      assertSameText(here.read(), here.output('-c 1000 --seed 1 -o -'));
      slow.child.stdin.end();
      assert.equal((await slow.ended).status, 0);
      const input = asLines(PUZZLE).repeat(40000);
      assertSameText(here.read(), here.output('-s - -o -', { input }));
      assert.deepEqual(here.list(), ['sudoku.txt']);
    });

    test('a read-only folder or file is refused', (t) => {
      const here = prepare(t);
      fs.mkdirSync(here.path('inner'));
      here.write('inner/sudoku.txt', OLD);
      for (const [folderMode, fileMode] of [
        [0o555, 0o666],
        [0o777, 0o444],
      ]) {
        fs.chmodSync(here.path('inner'), folderMode);
        fs.chmodSync(here.path('inner/sudoku.txt'), fileMode);
        failed(runUnprivileged(here, '-c 1 -o inner/sudoku.txt'), /permission denied/);
        assert.deepEqual(
          [here.list('inner'), here.read('inner/sudoku.txt')],
          [['sudoku.txt'], OLD],
        );
      }
    });

    test('the old permissions are kept, and a new file follows the umask', (t) => {
      const here = prepare(t);
      fs.chmodSync(here.path('sudoku.txt'), 0o604);
      here.shell('umask 027; sudoku -n 1 --solutions key.txt');
      const modeOf = (name) => fs.statSync(here.path(name)).mode & 0o777;
      assert.notEqual(here.read(), OLD);
      assert.deepEqual([modeOf('sudoku.txt'), modeOf('key.txt')], [0o604, 0o640]);
    });
  });
}

test('on Linux nothing is left even after SIGKILL', async (t) => {
  const here = new Workspace(t);
  if (!/ext|tmpfs|xfs|btrfs/.test(here.shell('stat -f -c %T .').stdout)) {
    return t.skip('this file system may have no nameless files');
  }
  const { child, ended } = await startHalfway(here);
  child.kill('SIGKILL');
  await ended;
  assert.deepEqual(here.list(), []);
});

test('a closed pipe is silent, or an error where its signal is ignored', (t) => {
  const here = new Workspace(t);
  const command = 'sudoku -c 1000000 --seed 1 -o - | head -c 1';
  const { status, stderr } = here.shell(command);
  assert.deepEqual([status, stderr], [141, '']);
  failed(here.shell(`trap '' PIPE; ${command}`), /standard output: the pipe was closed/);
});

test('closed standard streams never mix messages into the output', (t) => {
  const here = new Workspace(t);
  here.shell('sudoku -c 1 <&- >&- 2>&-');
  assert.match(here.read(), /^[1-9 \n]{162}$/);
  failed(here.shell('sudoku -c 1 -o - >&-'), /cannot write standard output/);
});

test('a request that proves too rare changes no file', (t) => {
  const here = new Workspace(t);
  here.write('sudoku.txt', OLD);
  failed(here.run('-n 2 -r 20~20 --rating 9~12 --solutions key.txt'), /gave up on puzzle 1 /);
  assertUntouched(here);
});
