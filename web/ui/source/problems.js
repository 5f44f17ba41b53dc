// What the reader had to say, pointing into a text box.

import { faultList, placeButton } from '../jobs/results.js';

/**
 * @param {HTMLTextAreaElement} box
 * @param {number} line from 1
 */
function selectLine(box, line) {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1] ?? '').length);
  box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 3;
}

/**
 * @param {Parameters<typeof faultList>[0]} faults
 * @param {HTMLTextAreaElement} box
 * @param {() => void} [fillBox] if the text is not in the box yet
 */
export const problemList = (faults, box, fillBox) =>
  faultList(faults, (fault) => [
    placeButton(fault, () => {
      fillBox?.();
      selectLine(box, fault.line);
    }),
  ]);
