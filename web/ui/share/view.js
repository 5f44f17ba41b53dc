// The dialog that takes the board elsewhere: as a link, as text or as a picture.

import { sceneOf } from '../board/view.js';
import { gridOf, hasProgress, withRulesText } from '../game/game.js';
import { progressLink, puzzleLink } from '../game/link.js';
import { copyText } from '../shell/clipboard.js';
import { bindButtons, enable, html, setText, show, whenChanged } from '../shell/dom.js';
import { openDialog } from '../shell/state.js';
import { change } from '../state/store.js';
import { shownSeconds } from '../table/table.js';
import { say } from '../words/words.js';
import { pngOf, svgOf } from './image.js';

/**
 * @param {string} href
 * @param {string} download the file's name
 */
const save = (href, download) => html('a', { href, download }).click();

/** Whether the page's address means anything on another device. */
const isPublished = () =>
  /^https?:$/.test(location.protocol) &&
  !/^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.*\.)?localhost)$/.test(location.hostname);

/**
 * With no address to give, a code that any copy of the page takes when it is pasted.
 * @param {string} hash
 */
const linkTo = (hash) =>
  isPublished() ? Object.assign(new URL(location.href), { hash }).href : `sudoku#${hash}`;

/** @type {import('../state/types.js').View} */
export function shareView(page) {
  const close = () => page.dispatch(openDialog(null));
  /** @param {string} hash */
  function copyLink(hash) {
    close();
    copyText(page, linkTo(hash));
  }
  /** @param {'hodoku' | 'forum'} layout */
  function copyPosition(layout) {
    close();
    copyText(page, page.state.sharing.texts?.[layout] ?? '');
  }
  /** @param {'svg' | 'png'} format */
  function saveImage(format) {
    close();
    page.dispatch(change('sharing', { image: { scene: sceneOf(page), format } }));
  }
  const onImage = whenChanged();
  bindButtons({
    share: () => page.dispatch(openDialog('sharing')),
    'link-puzzle': () => copyLink(puzzleLink(page.state.table.game)),
    'link-progress': () => {
      const { table } = page.state;
      copyLink(progressLink(table.game, shownSeconds(table)));
    },
    'copy-hodoku': () => copyPosition('hodoku'),
    'copy-forum': () => copyPosition('forum'),
    'copy-line': () => {
      const { game } = page.state.table;
      close();
      copyText(page, withRulesText(game, gridOf(game)));
    },
    'save-svg': () => saveImage('svg'),
    'save-png': () => saveImage('png'),
  });
  show('links-local', !isPublished());
  return ({ table, sharing }) => {
    const { image } = sharing;
    onImage([image], async () => {
      if (!image?.drawing) return;
      const address = svgOf(image.scene, image.drawing);
      save(image.format === 'png' ? await pngOf(address) : address, `sudoku.${image.format}`);
    });
    setText('links-label', say(isPublished() ? 'links' : 'codes'));
    enable('link-progress', hasProgress(table.game));
    show('copy-classic', !table.game.rules);
    show('copy-line', table.game.rules);
    for (const id of ['copy-hodoku', 'copy-forum']) enable(id, sharing.texts);
  };
}
