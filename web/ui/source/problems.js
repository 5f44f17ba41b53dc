// What the reader had to say, pointing into the pasted text.

import { faultList, placeText } from '../jobs/results.js';
import { html, whenPressed } from '../shell/dom.js';

/** Characters of the line to quote on each side of the fault. */
const CONTEXT = 18;

/**
 * @param {string} line
 * @param {number} column past 1 when the fault is in one character, which is then marked
 */
function excerpt(line, column) {
  const at = Math.max(column - 1, 0);
  const from = Math.max(at - CONTEXT, 0);
  const characters = [...line].slice(from);
  const shown = characters.slice(0, 2 * CONTEXT).join('') + (characters[2 * CONTEXT] ? '…' : '');
  if (at === 0) return html('pre', {}, shown);
  const before = characters.slice(0, at - from).join('');
  const [faulty = ' ', ...after] = shown.slice(before.length);
  return html('pre', {}, from > 0 && '…', before, html('mark', {}, faulty), after.join(''));
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {string[]} lines
 * @param {number} index
 */
function selectLine(box, lines, index) {
  const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[index] ?? '').length);
  box.scrollTop = (box.scrollHeight * index) / lines.length - box.clientHeight / 3;
}

/**
 * @param {import('../../engine/types.js').Reading} reading
 * @param {HTMLTextAreaElement | null} box the one that holds the text; null for a file
 */
export function problemList(reading, box) {
  if (!box) return faultList(reading);
  const lines = box.value.split('\n');
  return faultList(reading, (diagnostic) => {
    const index = diagnostic.line - 1;
    const button = html('button', { class: 'place' }, placeText(diagnostic));
    whenPressed(button, () => selectLine(box, lines, index));
    return [button, lines[index]?.trim() && excerpt(lines[index], diagnostic.column)];
  });
}
