// The lines of a text or a file, so that a fault can be shown where it stands.

import { learnLayout } from '../game/layouts.js';

/** @import { Diagnostic, Reading } from '../../engine/types.js' */
/** @import { Run, World } from '../state/types.js' */

/** A text box that holds more than this makes the page slow, so such a paste is taken as a file. */
export const LONGEST_TEXT = 100_000;
/** Characters of the line to quote on each side of the fault. */
const CONTEXT = 18;

/** @typedef {[before: string, faulty: string, after: string]} Quote */
/** @typedef {Diagnostic & {quote?: Quote}} Fault */

/**
 * `text` is there if it fits in the paste box and was needed for a quote.
 * @typedef {Omit<Reading, 'diagnostics'> & {diagnostics: Fault[], text?: string}} QuotedReading
 */

/**
 * @param {string | File} input
 * @param {World} world
 */
export const wholeText = async (input, { textOf }) =>
  typeof input === 'string' ? input : textOf(input);

/**
 * Numbered from 1, as the reader does. A file may have millions, so only the wanted ones are cut out.
 * @param {string} text
 * @param {number[]} wanted
 */
export function linesAt(text, wanted) {
  const [due, last, lineEnd] = [new Set(wanted), Math.max(...wanted), /\r\n?|\n|$/g];
  /** @type {Map<number, string>} */
  const lines = new Map();
  for (let line = 1; line <= last && lineEnd.lastIndex < text.length; line++) {
    const start = lineEnd.lastIndex;
    const end = lineEnd.exec(text)?.index;
    if (due.has(line)) lines.set(line, text.slice(start, end));
  }
  return lines;
}

/**
 * @param {string} line
 * @param {number} column past 1 when the fault is in one character, which is then marked
 * @returns {Quote}
 */
function quoteOf(line, column) {
  const at = Math.max(column - 1, 0);
  const from = Math.max(at - CONTEXT, 0);
  // Columns count characters, and only a line too long for the box is worth being less exact.
  const characters = line.length > LONGEST_TEXT ? line : [...line];
  /** @type {(start: number, end: number) => string} */
  const part = (start, end) => [...characters.slice(start, end)].join('');
  const end = from + 2 * CONTEXT;
  const more = characters[end] ? '…' : '';
  if (at === 0) return ['', '', part(0, end) + more];
  return [
    (from > 0 ? '…' : '') + part(from, at),
    part(at, at + 1) || ' ',
    part(at + 1, end) + more,
  ];
}

/**
 * What the engine reads, with a piece of its line beside each fault.
 * @param {string | File} input
 * @param {World & Run} world
 * @returns {Promise<QuotedReading>}
 */
export async function readAndQuote(input, world) {
  const isText = typeof input === 'string';
  const reading = await world.engine.read(input, {
    ...world.options,
    ...(isText && { most: LONGEST_TEXT }),
  });
  await learnLayout(reading.puzzles[0]?.rules, world);
  const quoted = reading.diagnostics.filter(
    ({ line, code, severity }) =>
      line > 0 && code !== 'binary-input' && (isText || severity !== 'note'),
  );
  if (quoted.length === 0) return reading;
  const text = await wholeText(input, world);
  const lines = linesAt(
    text,
    quoted.map(({ line }) => line),
  );
  const diagnostics = reading.diagnostics.map((fault) => {
    const line = quoted.includes(fault) && lines.get(fault.line);
    return line && /\S/.test(line) ? { ...fault, quote: quoteOf(line, fault.column) } : fault;
  });
  return { ...reading, diagnostics, ...(text.length <= LONGEST_TEXT && { text }) };
}
