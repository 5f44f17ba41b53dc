// The card that says what kind of puzzle is on the board, and what can be done with it.

import { cellName } from '../board/geometry.js';
import { BLANK, countFilled, EMPTY_GRID, hasProgress, setGiven } from '../game/game.js';
import { linkTo } from '../game/link.js';
import { asSentence } from '../jobs/failure.js';
import { levelTag } from '../jobs/level.js';
import { headline } from '../jobs/results.js';
import { copyText } from '../shell/clipboard.js';
import {
  bindButtons,
  byId,
  fill,
  html,
  setText,
  show,
  whenChanged,
  whenPressed,
} from '../shell/dom.js';
import { badge } from '../shell/icons.js';
import { language, numberText, say } from '../words/words.js';
import { restart } from './moves.js';

/** @typedef {import('./session.js').Session} Session */
/** @typedef {import('../../engine/types.js').Report} Report */

/**
 * @param {number} count
 * @param {boolean} more
 */
export const countText = (count, more) => numberText(count) + (more ? '+' : '');

/** @param {Session} session */
function properHeadline({ analysis: { rating }, finished, proper }) {
  if (!proper) return headline(badge('check', 'good'), say('verdictComplete'));
  const detail = rating ? [levelTag(rating), ` · ${rating.name}`] : [say('ratingPending')];
  return headline(badge('check', 'good'), say(finished ? 'finished' : 'verdictOne'), ...detail);
}

/**
 * @param {Session} session
 * @param {Report} report
 */
function headlineOf(session, { verdict, message, conflict, undecided, count, stoppedAtLimit }) {
  if (verdict === 'one') return properHeadline(session);
  if (verdict === 'clash')
    return headline(badge('alert', 'bad'), say('verdictClash'), asSentence(message));
  if (verdict === 'none') {
    const detail = say('conflictingGivens', { n: conflict.length });
    return headline(badge('alert', 'bad'), say('verdictNone'), detail);
  }
  if (session.handTyped && stoppedAtLimit) {
    const title = say('verdictTyping', { n: countFilled(session.game.givens) });
    return headline(badge('edit', 'plain'), title, say('keepTyping'));
  }
  const title = say('verdictSeveral', { count: countText(count, stoppedAtLimit) });
  return headline(badge('several', 'warn'), title, say('undecidedCells', { n: undecided.length }));
}

/**
 * @param {Session} session
 * @param {import('../../engine/types.js').Candidate} correction
 */
function correctionButton(session, { cell, digit }) {
  const from = session.game.givens[cell];
  const label = say(digit ? 'changeGiven' : 'eraseGiven', {
    cell: cellName(cell),
    from,
    to: digit,
  });
  const change = `${from} → ${digit || say('erased')}`;
  const attributes = { class: 'small', 'aria-label': label, title: label };
  const button = html('button', attributes, html('b', {}, cellName(cell)), ' ', change);
  return whenPressed(button, () => {
    if (!session.analysis.fresh) return;
    session.selected = cell;
    session.change(setGiven(session.game, cell, digit));
  });
}

/**
 * @param {Session} session
 * @param {Report} report
 */
function correctionsOf(session, { corrections }) {
  if (corrections.length === 0) return [];
  const buttons = corrections.map((correction) => correctionButton(session, correction));
  const title = html('h3', {}, say('corrections', { n: corrections.length }));
  return [title, html('div', { class: 'row' }, ...buttons)];
}

/**
 * @param {Session} session
 * @param {(cell: number) => void} focusCell
 * @returns {() => void} draws it
 */
export function startVerdict(session, focusCell) {
  bindButtons({
    play: () => {
      session.play();
      focusCell(session.game.givens.indexOf(BLANK));
    },
    edit: () => {
      session.edit();
      focusCell(session.selected ?? 0);
    },
    restart: () => restart(session),
    link: () => copyText(linkTo(session.game.givens)),
    print: () => print(),
  });
  const onNews = whenChanged();

  return () => {
    const { analysis, table, game, proper, finished } = session;
    const { report } = analysis;
    show('verdict', game.givens !== EMPTY_GRID);
    byId('verdict').classList.toggle('finished', finished);
    onNews([report, analysis.rating, finished, language()], () => {
      const waiting = headline(badge('fill', 'plain'), say('thinking'), '\u00a0');
      fill(byId('verdict-headline'), report ? headlineOf(session, report) : waiting);
      fill(byId('corrections'), ...(report ? correctionsOf(session, report) : []));
    });
    setText('save-notice', table.notice ? say(table.notice) : '');
    show('play', proper && !table.playing);
    show('edit', table.playing);
    show('restart', table.playing && hasProgress(game));
  };
}
