import { asCourseGrid, writeGrids } from '../grids.js';
import { checkAnswers } from '../judge.js';
import { allSets } from '../sets.js';
import { costRow, number } from '../table.js';

/** How students' files depart from the course layout. */
const DEPARTURES = {
  'trailing spaces': (text) => text.replaceAll('\n', ' \n'),
  'no spaces': (text) => text.replaceAll(' ', ''),
  'no empty lines': (text) => text.slice(0, -1),
};
const NEWLINES = { LF: '\n', CRLF: '\r\n' };

export async function* layouts(bench) {
  const total = bench.scaled(500_000);
  const [{ puzzles }] = allSets(bench);
  const solver = (name, file, format) =>
    bench.contestant(
      bench.ours('-s {in} --threads 1', name),
      { in: writeGrids(bench.file(file), puzzles, total, format) },
      (out) => checkAnswers(out, puzzles, total),
    );
  const course = solver('course layout', 'course.txt', asCourseGrid);
  for (const [name, depart] of Object.entries(DEPARTURES)) {
    for (const [ending, newline] of Object.entries(NEWLINES)) {
      const format = (grid) => depart(asCourseGrid(grid)).replaceAll('\n', newline);
      const results = await bench.race([solver(name, 'in.txt', format), course]);
      yield costRow(`-s, 1 thread, ${number(total)}, ${name}, ${ending}`, results, { atMost: 2 });
    }
  }
}
