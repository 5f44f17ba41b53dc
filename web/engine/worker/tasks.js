import { MAX_DIAGNOSTICS, MAX_LISTED_PUZZLES } from '../limits.js';
import { accepted, linesOf, puzzleIn } from '../values.js';
import { BlobWriter, fillFromSource } from './bytes.js';

/** @import { Batch, Bindings, Form } from '../bindings.js' */
/** @import { Grid, Language, MadePuzzle, Marks, Rating, Reading, Source } from '../types.js' */
/** @typedef {{form: Form, seed: number, lang: Language}} Generation */
/** @typedef {Generation & {first: number, end: number}} ChunkRange */
/** @typedef {(event: unknown) => void} Emit */
/** @typedef {ReturnType<typeof createTasks>} Tasks */

/** @param {Bindings} core */
const puzzleTasks = (core) => ({
  /** @param {{puzzle: Grid, lang: Language}} _ */
  analyse: ({ puzzle, lang }) => core.analyse(puzzle, lang),
  /** @param {{puzzle: Grid, limit: number}} _ */
  solutions: ({ puzzle, limit }) => core.solutions(puzzle, limit),
  /** @param {{puzzle: Grid, lang: Language}} _ */
  rate: ({ puzzle, lang }) => core.rate(puzzle, lang),
  /** @param {{puzzle: Grid, lang: Language}} _ */
  explain: ({ puzzle, lang }) => core.explain(puzzle, lang),
  /** @param {{puzzle: Grid, grid: Grid, marks: Marks, lang: Language}} _ */
  hint: ({ puzzle, grid, marks, lang }) => core.hint(puzzle, grid, marks, lang),
  /** @param {{grid: Grid}} _ */
  survey: ({ grid }) => core.survey(grid),
});

/** @param {Bindings} core */
function generationTasks(core) {
  const texts = new BlobWriter();
  const keys = new BlobWriter();
  /**
   * @param {ChunkRange} range
   * @param {Parameters<Bindings['makeChunks']>[5]} onChunk
   */
  const makeChunks = ({ form, seed, first, end, lang }, onChunk) =>
    accepted(core.makeChunks(form, seed, first, end, lang, onChunk), 'unmet');

  return {
    /** @param {Generation} _ */
    planGeneration: ({ form, seed, lang }) => accepted(core.planGeneration(form, seed, lang)),

    /** @param {ChunkRange} range */
    makeText(range) {
      let count = 0;
      makeChunks(range, (text, key, made) => {
        texts.append(text);
        keys.append(key);
        count += made;
      });
      return { count, text: texts.take(), key: range.form.kind === 'puzzles' ? keys.take() : null };
    },

    /** @param {ChunkRange} range */
    makePuzzles(range) {
      /** @type {[Grid[], Grid[]]} */
      const [grids, solutions] = [[], []];
      const form = { ...range.form, format: 'line', newline: 'lf' };
      makeChunks({ ...range, form }, (text, key) => {
        grids.push(...linesOf(text));
        solutions.push(...linesOf(key));
      });
      /** @type {MadePuzzle[]} */
      const puzzles = grids.map((grid, index) => ({
        grid,
        solution: solutions[index],
        rating: /** @type {Rating} */ (core.rate(grid, range.lang)),
      }));
      return { count: puzzles.length, puzzles };
    },
  };
}

/**
 * @param {Bindings} core
 * @param {Emit} emit
 */
function fileTasks(core, emit) {
  /**
   * @param {{source: Source, lang: Language}} _
   * @param {(batch: Batch, fraction: number) => void} onBatch
   */
  function readBatches({ source, lang }, onBatch) {
    let fraction = 0;
    const fill = fillFromSource(source, (read) => (fraction = read));
    return core.read(fill, MAX_DIAGNOSTICS, lang, (batch) => onBatch(batch, fraction));
  }

  return {
    /**
     * @param {{source: Source, lang: Language}} input
     * @returns {Reading}
     */
    read(input) {
      /** @type {Reading['puzzles']} */
      const puzzles = [];
      let total = 0;
      const { diagnostics, errors } = readBatches(input, (batch, fraction) => {
        const wanted = Math.min(batch.lines.length, MAX_LISTED_PUZZLES - puzzles.length);
        for (let index = 0; index < wanted; index++) puzzles.push(puzzleIn(batch, index));
        total += batch.lines.length;
        emit({ done: total, fraction });
      });
      return { puzzles, total, diagnostics, errors };
    },

    /** @param {{source: Source, lang: Language}} input */
    split: (input) => readBatches(input, (batch, fraction) => emit({ batch, fraction })),

    /** @param {{form: Form, batch: Batch, opensFile: boolean, lang: Language}} _ */
    runBatch({ form, batch, opensFile, lang }) {
      let text = new Blob();
      const summary = core.runBatch(form, batch, opensFile, MAX_DIAGNOSTICS, lang, (view) => {
        text = new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (view)]);
      });
      return { ...accepted(summary), text };
    },

    /** @param {{form: Form, source: Source, puzzles?: Source, lang: Language}} _ */
    check({ form, source, puzzles, lang }) {
      let fraction = 0;
      const fillAnswers = fillFromSource(source, (read) => (fraction = read));
      const fillPuzzles = puzzles === undefined ? null : fillFromSource(puzzles);
      const onGrids = (/** @type {number} */ done) => emit({ done, fraction });
      return accepted(core.check(form, fillAnswers, fillPuzzles, MAX_DIAGNOSTICS, lang, onGrids));
    },
  };
}

/**
 * All that a worker can be asked to do. Each task takes one object.
 * @param {Bindings} core
 * @param {Emit} emit Sends an event to the caller while the task runs.
 */
export const createTasks = (core, emit) => ({
  ...puzzleTasks(core),
  ...generationTasks(core),
  ...fileTasks(core, emit),
});
