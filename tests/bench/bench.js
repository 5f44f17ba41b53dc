// Prints one table of whole-process times, ours and any peers run in turn, with every answer
// checked. Run it as `./run bench`; --help lists the options.
import os from 'node:os';
import { readOptions, usage } from './options.js';
import { hearSignals } from './race.js';
import { books } from './rows/books.js';
import { loop, npm } from './rows/calls.js';
import { dataSet } from './rows/data-set.js';
import { check, grids, puzzles } from './rows/generating.js';
import { hard } from './rows/hard-rating.js';
import { hints } from './rows/hints.js';
import { layouts } from './rows/layouts.js';
import { memory, sparse } from './rows/limits.js';
import { page } from './rows/page.js';
import { picture } from './rows/picture.js';
import { python } from './rows/python.js';
import { rate } from './rows/rating.js';
import { count, release, solve, threads } from './rows/solving.js';
import { start } from './rows/start.js';
import { variants } from './rows/variants.js';
import { wasm } from './rows/wasm.js';
import { cellsOf, formatTable } from './table.js';
import { Workbench } from './workbench.js';

/** Each takes the workbench and yields rows. */
const GROUPS = {
  solve,
  layouts,
  count,
  release,
  loop,
  npm,
  python,
  threads,
  grids,
  puzzles,
  variants,
  rate,
  hints,
  hard,
  'data-set': dataSet,
  books,
  check,
  sparse,
  wasm,
  page,
  start,
  picture,
  memory,
};
const GROUP_NAMES = Object.keys(GROUPS);

function optionsOrExit() {
  try {
    return readOptions(process.argv.slice(2), GROUP_NAMES);
  } catch (error) {
    console.error(`bench: ${error.message}\nTry ./run bench --help`);
    return process.exit(2);
  }
}

/** A group that fails costs its own rows, not the minutes spent on the others. */
async function measure(bench, name) {
  const rows = [];
  try {
    for await (const row of GROUPS[name](bench)) {
      console.error(cellsOf(row).filter(Boolean).join('; '));
      rows.push(row);
    }
  } catch (error) {
    await hearSignals();
    console.error(`bench: ${name}: ${error.message}`);
    rows.push({ work: name, result: 'FAILED', met: false });
    process.exitCode = 1;
  }
  return rows;
}

async function main(options) {
  const bench = new Workbench(options);
  process.on('exit', () => bench.close());
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
  const rows = [];
  for (const name of options.only) rows.push(...(await measure(bench, name)));

  const cpus = os.cpus();
  console.log(`\n${cpus[0].model}, ${cpus.length} cores; medians of ${options.rounds} rounds\n`);
  console.log(formatTable(rows));
  for (const { note } of rows) if (note) console.log(`\n${note}`);
}

const options = optionsOrExit();
if (options.help) console.log(usage(GROUP_NAMES));
else await main(options);
