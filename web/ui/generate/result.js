import { MOST_PREVIEWS, thumbnail } from '../board/thumbnails.js';
import { levelTag } from '../jobs/level.js';
import { commandBox, headline, listOf, secondsText, sizeText } from '../jobs/results.js';
import { html, whenPressed } from '../shell/dom.js';
import { badge, icon } from '../shell/icons.js';
import { say } from '../words/words.js';
import { commandFor, filesOf } from './request.js';
import { titleOf } from './state.js';

/** @import { MadePuzzle } from '../../engine/types.js' */
/** @import { Made } from './state.js' */

const PREVIEWED_GRIDS = 8;

/**
 * @param {Made} made
 * @param {import('../jobs/results.js').Downloads} downloads
 * @param {{play: (puzzle: MadePuzzle) => void, print: () => void, copy: (text: string) => void}} actions
 */
export function resultOf(made, downloads, { play, print, copy }) {
  const { request, file } = made;
  const { puzzles } = file;
  const { word, values } = titleOf(made);
  const seed = request.method !== 'shift' && say('seedUsed', { seed: file.seed });
  const facts = listOf(sizeText(file.blob.size), secondsText(file.seconds), seed);
  const names = filesOf(request);
  const key = file.key && downloads.link(file.key, names.key, say('downloadKey'));
  const command = commandFor(request, file);
  const soft = { class: 'soft' };
  const uses = [
    whenPressed(html('button', soft, icon('play'), say('playFirst')), () => play(puzzles[0])),
    whenPressed(html('button', soft, icon('print'), say('printBooklet')), print),
  ];
  return [
    headline(badge('check', 'good'), say(word, values), facts),
    puzzles.length > 0 && html('div', { class: 'row' }, ...uses),
    html('div', { class: 'row' }, downloads.link(file.blob, names.main), key),
    commandBox(command, () => copy(command)),
  ];
}

/**
 * @param {Made} made
 * @param {(puzzle: MadePuzzle) => void} play
 */
export function previewOf({ file }, play) {
  const { puzzles } = file;
  if (puzzles.length === 0) {
    const attributes = { tabindex: 0, role: 'group', 'aria-label': say('preview') };
    const grids = file.preview.trimEnd().split(/\r?\n\r?\n/, PREVIEWED_GRIDS);
    const text = html('pre', attributes, ...grids.map((grid) => html('span', {}, grid)));
    return [html('h3', {}, say('preview')), text];
  }
  const cards = puzzles.slice(0, MOST_PREVIEWS).map((puzzle, index) => {
    const { grid, rules, rating } = puzzle;
    const caption = html(
      'span',
      {},
      levelTag(rating),
      html('b', {}, icon('play'), say('playShort')),
    );
    const name = html('span', { class: 'visually-hidden' }, say('number', { index: index + 1 }));
    const button = html(
      'button',
      { class: 'puzzle' },
      thumbnail({ givens: grid, rules }),
      name,
      caption,
    );
    return html(
      'li',
      {},
      whenPressed(button, () => play(puzzle)),
    );
  });
  const title = file.count > cards.length ? say('previewOf', { n: cards.length }) : say('preview');
  return [html('h3', {}, title), html('ul', { class: 'gallery' }, ...cards)];
}
