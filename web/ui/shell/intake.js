// Files, text and keys that arrive anywhere on the page, each handed to the feature that wants it.

import { meaningOf } from '../play/keys.js';
import { show, typedById } from './dom.js';

/** @import { Action, Arrival, Feature, Page, View } from '../state/types.js' */

const TEXT_FIELDS = 'textarea, [type=text]';

/**
 * @param {Page} page
 * @param {(feature: Feature) => Action | false | undefined} ask
 * @returns {boolean} whether one of them answered
 */
function offer({ features, dispatch }, ask) {
  for (const feature of [...features].reverse()) {
    const action = ask(feature);
    if (!action) continue;
    dispatch(action);
    return true;
  }
  return false;
}

/**
 * @param {Page} page
 * @param {Arrival} arrival
 */
export const receive = (page, arrival) =>
  offer(page, (feature) => feature.receive?.(arrival, page.state));

/**
 * A spreadsheet offers a picture of its cells as well, so the text comes first.
 * @param {DataTransfer | null} data
 * @returns {Arrival | null}
 */
export function arrivalOf(data) {
  const text = data?.getData('text/plain') ?? '';
  const files = text ? [] : [...(data?.files ?? [])];
  return text || files.length > 0 ? { text, files } : null;
}

/**
 * Makes the button `id` open the hidden file input `id`-input.
 * @param {string} id
 * @param {(files: File[]) => void} take
 */
export function onPickedFiles(id, take) {
  const input = typedById(`${id}-input`, HTMLInputElement);
  typedById(id, HTMLButtonElement).addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    input.value = ''; // so that the same file can be picked again once it is mended
    if (files.length > 0) take(files);
  });
}

/** @type {View} */
export function dropsAndPastes(page) {
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    show('drop-cover', true);
  });
  addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) show('drop-cover', false);
  });
  addEventListener('drop', (event) => {
    show('drop-cover', false);
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    if (items.length === 0) return;
    event.preventDefault();
    const entries = items.map((item) => item.webkitGetAsEntry());
    // Chromium cannot read an entry in a page opened from disk, and only it has handles.
    /** @type {(item: any) => Promise<FileSystemDirectoryHandle> | undefined} */
    const handleOf = (item) => item.getAsFileSystemHandle?.(); // newer browsers only
    const folders = entries.flatMap((entry, at) =>
      entry?.isDirectory ? (handleOf(items[at]) ?? entry) : [],
    );
    const files = items.flatMap(
      (item, at) => (!entries[at]?.isDirectory && item.getAsFile()) || [],
    );
    receive(page, { text: '', files, folders, target: event.target });
  });
  addEventListener('paste', (event) => {
    const arrival = arrivalOf(event.clipboardData);
    if (!arrival || (event.target instanceof Element && event.target.matches(TEXT_FIELDS))) return;
    event.preventDefault();
    receive(page, arrival);
  });
}

/** @type {View} */
export function keyPresses(page) {
  addEventListener('keydown', (event) => {
    const { target } = event;
    const { tab, dialog } = page.state.shell;
    if (tab !== 'solve' || dialog || event.defaultPrevented || event.altKey) return;
    if (!(target instanceof Element) || target.matches(`${TEXT_FIELDS}, select`)) return;
    if (
      target.matches('[type=radio], [type=range], .faults') &&
      /^(Arrow|Home|End)/.test(event.key)
    )
      return;
    const press = {
      ...meaningOf(event),
      control: event.ctrlKey || event.metaKey,
      onBoard: target.closest('#board') !== null,
      onControl: target.matches('button, summary, a, input'),
    };
    if (offer(page, (feature) => feature.key?.(press, page.state))) event.preventDefault();
  });
}
