import { puzzleCount, recordsIn } from '../batch.js';
import { EngineError } from '../errors.js';
import { MAX_DIAGNOSTICS } from '../limits.js';
import { gridsIn, runCommand } from '../run.js';
import { accepted, formOf } from '../values.js';
import { BlobWriter, fillFromSource } from './bytes.js';
import { pictureOperations } from './picture.js';

/** @import { Batch, Bindings, Fill, Input, Piece, Summary } from '../bindings.js' */
/** @import * as t from '../types.js' */
/** @typedef {ReturnType<typeof createOperations>} Operations */

/**
 * A command, about a puzzle, a batch, a source of answers, or its own pieces from `first` to `end`.
 * @typedef {Pick<Partial<Input>, 'asText' | 'first' | 'end' | 'played' | 'studentId'> & {
 *   command: keyof import('../../package/declared.js').Results, options: object, puzzle?: t.Puzzle,
 *   batch?: Batch, source?: t.Source, puzzles?: t.Source, onlyPlan?: boolean}} CommandRequest
 */

/**
 * Names the field, so that a puzzle file that was moved is not held against a student.
 * @param {string} field
 * @param {t.Source} [source]
 * @param {(fraction: number) => void} [onRead]
 * @returns {Fill | undefined}
 */
function fillFor(field, source, onRead) {
  if (source === undefined) return undefined;
  const fill = fillFromSource(source, onRead);
  return (view) => {
    try {
      return fill(view);
    } catch (error) {
      throw error instanceof EngineError
        ? new EngineError(error.code, error.message, field)
        : error;
    }
  };
}

/**
 * All that a worker can be asked to do. Each operation takes one object.
 * @param {Bindings} core
 * @param {(event: unknown) => void} emit Sends an event to the caller while the operation runs.
 */
export function createOperations(core, emit) {
  const [texts, keys] = [new BlobWriter(), new BlobWriter()];

  /**
   * @param {{source: t.Source, options: object}} _
   * @param {(batch: Batch, fraction: number) => void} onBatch
   */
  function readBatches({ source, options }, onBatch) {
    let fraction = 0;
    const fill = fillFromSource(source, (read) => (fraction = read));
    return accepted(
      core.read(fill, MAX_DIAGNOSTICS, formOf(options), (batch) => onBatch(batch, fraction)),
    );
  }

  return {
    ...pictureOperations(core),

    /** @param {CommandRequest} _ */
    command({ command, options, puzzle, batch, source, puzzles, onlyPlan, ...input }) {
      let [fraction, written] = [0, 0];
      /** @type {[Piece['records'], t.Grid[]]} */
      const [records, grids] = [[], []];
      let summary = /** @type {Summary} */ ({});
      const onPiece = (/** @type {Piece} */ piece) => {
        input.asText
          ? texts.append(piece.bytes)
          : grids.push(...gridsIn(piece.bytes, piece.variants, 'grid'));
        if (input.asText) keys.append(piece.key);
        records.push(...piece.records);
        summary = piece.summary ?? summary;
        if (piece.isWhole) written += piece.written;
        else emit({ done: piece.written });
      };
      const planned = runCommand(
        core,
        command,
        options,
        {
          ...input,
          ...(puzzle && { lists: { '': [puzzle] } }),
          ...(batch && { take: () => ({ ...batch, isLast: true }), first: batch.first - 1 }),
          ...(source !== undefined && { goesOn: (done) => emit({ done, fraction }) }),
          answers: fillFor('source', source, (read) => (fraction = read)),
          puzzles: fillFor('puzzles', puzzles),
          mostNamed: input.asText && (puzzle || batch) ? MAX_DIAGNOSTICS : undefined,
        },
        onlyPlan ? null : onPiece,
      );
      // A Blob takes longer than a small command does.
      const blobs = /** @type {{text: Blob, key: Blob}} */ (
        input.asText && { text: texts.take(), key: keys.take() }
      );
      return { ...planned, records, grids, written, summary, ...blobs };
    },

    /**
     * @param {{source: t.Source, from: number, most: number, options: object}} input
     * @returns {t.Reading}
     */
    read(input) {
      /** @type {t.Reading['puzzles']} */
      const puzzles = [];
      let total = 0;
      const { diagnostics, errors } = readBatches(input, (batch, fraction) => {
        const wanted = input.most - puzzles.length;
        if (wanted > 0 && batch.first + batch.lines.length > input.from) {
          const due = recordsIn(batch).filter(({ number }) => number >= input.from);
          puzzles.push(...due.slice(0, wanted).map(({ text, ...puzzle }) => puzzle));
        }
        total += puzzleCount(batch);
        emit({ done: total, fraction });
      });
      return { puzzles, total, diagnostics, errors };
    },

    /** @param {{source: t.Source, options: object}} input */
    split: (input) => readBatches(input, (batch, fraction) => emit({ batch, fraction })),

    /** @param {{rules: string | t.DrawnRules, lang: t.Language}} _ */
    layout: ({ rules, lang }) => accepted(core.layout(rules, lang)),

    /** @param {{options: object, listings: t.Listing[]}} _ */
    findSubmissions: ({ options, listings }) =>
      accepted(core.findSubmissions(formOf(options), listings)),

    /** @param {{rows: t.CheckRow[]}} _ */
    checkTable: ({ rows }) => core.checkTable(rows),
  };
}
