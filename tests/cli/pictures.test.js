import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { PUZZLE, SOLUTION } from '../builds/work.js';
import { drawGrid, pageOf, pngOf } from '../pictures/drawn.js';
import { failed, OLD, Workspace } from './support/workspace.js';

const PIXELS = drawGrid(PUZZLE, { tilt: 0.05 });
const PICTURE = pngOf(PIXELS);

test('every command that takes puzzles takes a picture, from a file or a pipe', (t) => {
  const space = new Workspace(t);
  space.write('photo', PICTURE);
  space.write('puzzle.txt', PUZZLE);
  for (const command of [
    '-s',
    '--count',
    '--rate',
    '--explain',
    '--convert',
    '--list',
    '--minimal',
    '--hint',
  ]) {
    const expected = space.output(`${command} puzzle.txt -o -`);
    assert.equal(space.output(`${command} photo -o -`), expected, command);
  }
  const piped = space.run('-s - -o - --format line', { input: PICTURE });
  assert.deepEqual([piped.stdout, piped.stderr], [`${SOLUTION}\n`, '']);

  space.write('answer.png', pngOf(drawGrid(SOLUTION)));
  assert.match(space.output('--check answer.png --puzzles photo'), /^ok|passed/);
  assert.equal(space.run('--check photo').status, 1);
});

test('doubtful cells are a warning, and are listed in JSON that reads back', (t) => {
  const space = new Workspace(t);
  space.write('slip.png', pngOf(drawGrid(`535${PUZZLE.slice(3)}`)));
  const { stdout, stderr, status } = space.run('--convert slip.png --format json -o -');
  assert.equal(status, 0);
  assert.deepEqual(JSON.parse(stdout), { puzzle: `535${PUZZLE.slice(3)}`, doubtful: [0, 2] });
  assert.match(stderr, /^slip\.png: warning: .*misread.*: r1c1, r1c3\n$/);
  assert.equal(
    space.output('--convert - --format line -o -', { input: stdout }),
    `535${PUZZLE.slice(3)}\n`,
  );
  assert.match(space.run('--count slip.png --lang zh').stderr, /识别有误.*r1c1、r1c3/);
});

test("the camera's orientation is honoured, mirrored ones too", (t) => {
  const space = new Workspace(t);
  const { data, width, height } = PIXELS;
  // For each of Exif's numbers from 2: which pixel of the upright picture is stored at x, y.
  const [right, bottom] = [width - 1, height - 1];
  const sources = [
    (x, y) => [right - x, y],
    (x, y) => [right - x, bottom - y],
    (x, y) => [x, bottom - y],
    (x, y) => [y, x],
    (x, y) => [right - y, x],
    (x, y) => [right - y, bottom - x],
    (x, y) => [y, bottom - x],
  ];
  sources.forEach((source, k) => {
    const size = k < 3 ? { width, height } : { width: height, height: width };
    const stored = data.map((_, at) => {
      const [x, y] = source(at % size.width, Math.floor(at / size.width));
      return data[y * width + x];
    });
    const input = pngOf({ data: stored, ...size }, k + 2);
    assert.equal(space.output('--convert - --format line -o -', { input }), `${PUZZLE}\n`);
  });
});

test('a picture that gives no puzzle is refused with the cause, and no file changes', (t) => {
  const space = new Workspace(t);
  space.write('sudoku.txt', OLD);
  const huge = Buffer.from(PICTURE);
  huge.writeUInt32BE(600_000, 16);
  const long = Buffer.from(PICTURE);
  long.writeUInt32BE(1, 16);
  long.writeUInt32BE(16_000_000, 20);
  const cases = [
    [long, /limit of 65535 pixels a side/],
    ['%PDF-1.7\n', /a PDF; take a screenshot/],
    ['RIFF\x10\0\0\0WEBPVP8 ', /WebP format; save it as a PNG/],
    ['\0\0\0\x18ftypheic', /HEIC format/],
    ['GIF89a\x01\0', /GIF format/],
    ['BM6\x10\0\0\0\0\0\x006', /BMP format/],
    [space.output('--convert - --format svg -o -', { input: PUZZLE }), /SVG format/],
    [PICTURE.subarray(0, 300), /damaged/],
    [Buffer.from('ffd8ffe000', 'hex'), /damaged/],
    [huge, /limit of 250 megapixels/],
    [pngOf(drawGrid('', { cells: 1 })), /no Sudoku grid/],
    [pngOf(drawGrid('1..4.2', { cells: 6 })), /6x6/],
  ];
  for (const [bytes, cause] of cases) {
    space.write('bad.png', bytes);
    failed(space.run('-s bad.png --keep-going'), cause);
    assert.equal(space.read(), OLD);
  }
});

test('a file past the limit is refused by its size', (t) => {
  const space = new Workspace(t);
  space.write('huge.png', PICTURE);
  fs.truncateSync(space.path('huge.png'), 300e6);
  failed(space.run('-s huge.png'), /limit of 256 MiB/);
});

test('every grid of a page is read, in reading order, each with its own doubts', (t) => {
  const space = new Workspace(t);
  const shifted = (by) => PUZZLE.replace(/\d/g, (digit) => ((Number(digit) + by - 1) % 9) + 1);
  const puzzles = [0, 1, 2, 3, 4, 5].map(shifted).with(4, `535${PUZZLE.slice(3)}`);
  space.write(
    'page.png',
    pngOf(
      pageOf(
        puzzles.map((puzzle) => drawGrid(puzzle)),
        3,
      ),
    ),
  );
  const { stdout, stderr } = space.run('--convert page.png --format json -o -');
  assert.deepEqual(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
    puzzles.map((puzzle, k) => ({ puzzle, doubtful: k === 4 ? [0, 2] : [] })),
  );
  assert.match(stderr, /^page\.png: warning: grid 5: .*r1c1, r1c3\n$/);
});

test("bytes after a JPEG's scan, or after its end, change nothing", (t) => {
  const space = new Workspace(t);
  const jpeg = fs.readFileSync(new URL('../data/grid.jpg', import.meta.url));
  const [scan, end] = [jpeg.subarray(0, -2), jpeg.subarray(-2)];
  const junk = Buffer.from('000000000000000012ff0034ffd356ff01ff', 'hex');
  for (const parts of [[jpeg], [scan, junk, end], [jpeg, junk]]) {
    const input = Buffer.concat(parts);
    assert.equal(space.output('--convert - --format line -o -', { input }), `${PUZZLE}\n`);
  }
  failed(space.run('-s -', { input: jpeg.subarray(0, jpeg.length / 2) }), /damaged/);
});

test('a picture that the output replaces is kept', (t) => {
  const space = new Workspace(t);
  space.write('sudoku.txt', PICTURE);
  space.output('-s sudoku.txt');
  assert.deepEqual(fs.readFileSync(space.path('sudoku.old.txt')), PICTURE);
});
