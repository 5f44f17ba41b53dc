// Files and text that arrive anywhere on the page.

import { say } from '../words/words.js';
import { toast } from './announce.js';
import { show, typedById } from './dom.js';

/** @param {DragEvent} event */
const carriesFiles = (event) => event.dataTransfer?.types.includes('Files');

/** @param {(file: File, target: EventTarget | null) => void} take */
export function onDroppedFile(take) {
  addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    show('drop-cover', true);
  });
  addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) show('drop-cover', false);
  });
  addEventListener('drop', (event) => {
    show('drop-cover', false);
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    if (another) toast(say('oneFile', { name: file.name }));
    take(file, event.target);
  });
}

/**
 * Pastes into a text field are left to the field.
 * @param {(pasted: string | File) => void} take
 */
export function onPasteAnywhere(take) {
  addEventListener('paste', (event) => {
    if (event.target instanceof Element && event.target.matches('textarea, [type=text]')) return;
    // A spreadsheet offers a picture of its cells as well, so the text comes first.
    const pasted = event.clipboardData?.getData('text/plain') || event.clipboardData?.files[0];
    if (!pasted) return;
    event.preventDefault();
    take(pasted);
  });
}

/**
 * Makes the button `id` open the hidden file input `id`-input.
 * @param {string} id
 * @param {(file: File) => void} take
 */
export function onPickedFile(id, take) {
  const input = typedById(`${id}-input`, HTMLInputElement);
  typedById(id, HTMLButtonElement).addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    input.value = ''; // so that the same file can be picked again once it is mended
    if (file) take(file);
  });
}
