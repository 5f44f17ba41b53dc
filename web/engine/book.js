// Boards and books, as the core draws them.
import { mend, RECORD_BYTES } from './batch.js';

/** @import { Job } from './job.js' */
/** @import { Position, ReadPuzzle } from './types.js' */

/**
 * @typedef {object} BookRequest
 * @property {'puzzles' | 'convert'} command The one that would make these puzzles, or read them.
 * @property {object} options That command's, with those of the book.
 * @property {(Position & {number?: number})[]} puzzles In order.
 */

/**
 * @typedef {object} Book
 * @property {Blob} blob The file that the program would write.
 * @property {string} css
 * @property {string[]} pages The markup of each.
 * @property {string} style
 * @property {string[]} shows The parts that it has.
 * @property {string[]} warnings
 * @property {string} command
 */

/** @param {BookRequest['puzzles']} puzzles */
function batchOf(puzzles) {
  /** @type {ReadPuzzle[]} */
  const records = puzzles.map((puzzle, at) => ({ number: at + 1, ...puzzle, line: at + 1 }));
  const first = records[0].number;
  const size = records[records.length - 1].number - first + 1;
  const cells = new Uint8Array(size * RECORD_BYTES);
  const batch = { first, cells, lines: new Uint32Array(size), extras: [] };
  mend(batch, records);
  return batch;
}

/** @type {(job: Job, request: BookRequest) => Promise<Book>} */
export async function book({ run, lang }, { command, options, puzzles }) {
  const { text, records } = await run('command', {
    command,
    options: { ...options, format: 'html', lang, ...(command === 'puzzles' && { made: true }) },
    batch: batchOf(puzzles),
    asText: true,
  });
  const lines = (await text.text()).split('\n');
  const css = lines.find((line) => line.startsWith('<style>'))?.replace(/<\/?style>/g, '');
  return { ...records[0], blob: text, css, pages: lines.filter((line) => line.startsWith('<svg')) };
}

/** @type {(job: Job, position: Position) => Promise<string>} As `--format svg` writes it. */
export async function draw({ run }, position) {
  const request = { options: { format: 'svg' }, batch: batchOf([position]), asText: true };
  return (await run('command', { command: 'convert', ...request })).text.text();
}
