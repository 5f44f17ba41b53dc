// The card that says what kind of puzzle is on the board. Its height never changes, since the
// digit pad lies under it; what takes more room goes into the card of advice.

import { geometryOf } from '../board/geometry.js';
import { askFor } from '../coach/state.js';
import { todayOf } from '../daily/state.js';
import { countFilled, digitOf, hasProgress, isEmpty } from '../game/game.js';
import { cageAt } from '../game/layouts.js';
import { namesOf } from '../history/names.js';
import { isDealt, resultOf } from '../history/state.js';
import { asSentence } from '../jobs/failure.js';
import { levelTag } from '../jobs/level.js';
import { countText, headline } from '../jobs/results.js';
import { isUnderHand, startEditing, startPlaying } from '../play/moves.js';
import { correctSum } from '../rules/drawing.js';
import { kindOf, kindText } from '../rules/kind.js';
import { progressOf } from '../rules/view.js';
import {
  bindButtons,
  byId,
  enable,
  fill,
  html,
  setText,
  show,
  whenChanged,
  whenPressed,
} from '../shell/dom.js';
import { badge } from '../shell/icons.js';
import { bringIntoView } from '../shell/state.js';
import { inTurn } from '../state/store.js';
import { hasBegun } from '../table/keeping.js';
import { savedGame } from '../table/shelf.js';
import { isPlaying, restart } from '../table/table.js';
import { say } from '../words/words.js';
import { correct, isFinished, isProper, mendNotes } from './analysis.js';

/** @import { Correction, Report } from '../../engine/types.js' */
/** @import { Action, Page, State, View } from '../state/types.js' */

/** The likeliest come first, and more than this many are folded away. */
const CORRECTIONS_IN_VIEW = 6;

/** What the marked cells are, when there is no solution. */
const BLAMES = /** @type {const} */ ({
  givens: 'conflictingGivens',
  candidates: 'conflictingCandidates',
  notes: 'lackingNotes',
  digits: 'likelyWrong',
});

/**
 * Whether the givens are too few to be more than the start of a puzzle that is being typed in.
 * @param {State} state
 */
const isBegun = ({ table, analysis }) =>
  isEmpty(table.game) ||
  Boolean(table.game.sketch) ||
  (table.handTyped && analysis.report?.stoppedAtLimit);

/**
 * A game that the page made has one solution, so that is no news.
 * @param {State} state
 * @param {import('../history/result.js').Result} result
 */
function dealtHeadline(state, result) {
  const [title, detail] = namesOf(state, result);
  const rating = result.origin !== 'practice' && state.analysis.rating?.text;
  const number = rating && html('span', { title: say('ratingScale') }, ` · ${rating}`);
  return headline(badge('play', 'plain'), title, detail, number);
}

/**
 * Someone who has only brought a puzzle finds Solution at the top. In a game it lies well away from
 * all that is pressed in play.
 * @param {State} state
 */
function placeSolutionButton(state) {
  const solvable = isProper(state) || state.analysis.report?.verdict === 'several';
  const inGame = isDealt(state) || hasBegun(state);
  const [button, row] = [byId('reveal'), byId(inGame ? 'actions' : 'status-buttons')];
  if (button.parentElement !== row) row.insertBefore(button, inGame ? null : byId('play'));
  show('reveal', inGame || solvable);
  enable('reveal', solvable);
  show('pause', inGame && !isFinished(state));
}

/** @param {State} state */
function headlineOf(state) {
  const { report, rating, refining } = state.analysis;
  const drawn = isBegun(state) && progressOf(state);
  if (drawn) return headline(badge('edit', 'plain'), ...drawn);
  if (isBegun(state)) {
    const title = say('verdictTyping', { n: countFilled(state.table.game.givens) });
    const advice = matchMedia('(hover: none)').matches ? 'keepTapping' : 'keepTyping';
    return headline(badge('edit', 'plain'), title, say(advice));
  }
  const result = resultOf(state);
  if (result && isDealt(state)) return dealtHeadline(state, result);
  if (!report) return headline(badge('fill', 'plain'), say('thinking'));
  const { verdict, count, stoppedAtLimit, undecided, blame } = report;
  if (verdict === 'several') {
    const title = say('verdictSeveral', { count: countText(count, stoppedAtLimit) });
    return headline(
      badge('several', 'warn'),
      title,
      say('undecidedShort', { n: undecided.length }),
    );
  }
  if (verdict !== 'one') {
    const otherwise = blame === 'notes' ? 'verdictNotes' : 'verdictNone';
    const title = say(verdict === 'clash' ? 'verdictClash' : otherwise);
    const task = say(
      state.table.game.rules
        ? 'mendPuzzle'
        : state.table.game.candidates
          ? 'mendCells'
          : 'mendGivens',
    );
    return headline(badge('alert', 'bad'), title, task);
  }
  if (!isProper(state)) return headline(badge('check', 'good'), say('verdictComplete'));
  const { game } = state.table;
  const about = game.rules ? kindText(kindOf(game)) : rating?.name;
  const note = (rating && !refining && about) || say('ratingPending');
  const detail = rating ? [levelTag(rating), html('span', { title: note }, ` · ${note}`)] : [note];
  const title = say(isFinished(state) ? 'finished' : 'verdictOne');
  return headline(badge('check', 'good'), title, ...detail);
}

/**
 * A correction in a sentence, and in short: its cell and what happens there.
 * @param {import('../game/game.js').Game} game
 * @param {Correction} correction
 */
function wordsFor(game, { cell, from, erased, sum, ...given }) {
  const { layout, cellName, digitName } = geometryOf(game);
  const name = cellName(cell);
  if (sum) {
    const values = { cell: name, from: cageAt(layout, cell)?.sum ?? 0, to: sum };
    const change = `${values.from} → ${sum}`;
    return { label: say('changeSum', values), place: say('sumAt', values), change };
  }
  const [old, digit] = [digitOf(game.givens[cell]), given.digit].map((each) =>
    each ? digitName(each) : '',
  );
  if (from !== undefined) {
    const label = say('moveGiven', { digit, from: cellName(from), to: name });
    return { label, place: `${cellName(from)} → ${name}`, change: digit };
  }
  const word = !old ? 'addGiven' : digit ? 'changeGiven' : 'eraseGiven';
  const change = `${old || say('erased')} → ${digit || say('erased')}`;
  const label = say(word, { cell: name, from: old, to: digit });
  const also = erased ? say('andErase', { cells: erased.map(cellName).join(say('comma')) }) : '';
  return { label: label + also, place: name, change: change + also };
}

/**
 * @param {Page} page
 * @param {Action} action
 */
const mendBy = ({ dispatch }, action) => dispatch(inTurn(action, bringIntoView('board')));

/**
 * @param {Page} page
 * @param {Correction} correction
 */
function correctionButton(page, correction) {
  const { label, place, change } = wordsFor(page.state.table.game, correction);
  const attributes = { class: 'small', 'aria-label': label, title: label };
  const button = html('button', attributes, html('b', {}, place), ' ', change);
  return whenPressed(button, () =>
    mendBy(page, (correction.sum ? correctSum : correct)(correction)),
  );
}

/**
 * @param {Page} page
 * @param {Report} report
 */
function adviceOn(page, { verdict, message, conflict, corrections, blame }) {
  if (verdict === 'one' || isBegun(page.state)) return [];
  const blamed = say(BLAMES[blame], { n: conflict.length });
  if (blame === 'notes') {
    const button = html('button', { class: 'soft' }, say('mendMarks'));
    return [html('p', {}, blamed), whenPressed(button, () => mendBy(page, mendNotes))];
  }
  const none = conflict.length > 0 ? blamed : asSentence(message);
  const plain = { clash: asSentence(message), none, several: say('undecidedCells') };
  const why = blame === 'digits' ? blamed : plain[verdict];
  const isUnsure =
    page.state.table.game.candidates && verdict !== 'several' && corrections.length !== 1;
  const buttons = corrections.map((correction) => correctionButton(page, correction));
  const rest = buttons.splice(CORRECTIONS_IN_VIEW);
  const more = html('summary', {}, say('moreCorrections', { n: rest.length }));
  return [
    html('p', {}, why),
    isUnsure && blame !== 'candidates' && html('p', {}, say('pasteGivensToo')),
    buttons.length > 0 && html('h3', {}, say('corrections', { n: corrections.length })),
    html('div', { class: 'row' }, ...buttons),
    rest.length > 0 && html('details', {}, more, html('div', { class: 'row' }, ...rest)),
  ];
}

/** @type {View} */
export function verdictView(page) {
  const { dispatch } = page;
  bindButtons({
    play: () => dispatch(startPlaying),
    edit: () => dispatch(startEditing),
    restart: () => dispatch(restart),
    reveal: () => dispatch(askFor('solutions')),
  });
  const onNews = whenChanged();

  return (state) => {
    const { analysis, table, shell } = state;
    const { report } = analysis;
    const [playing, finished] = [isPlaying(state), isFinished(state)];
    show('verdict', !isEmpty(table.game) || isUnderHand(state));
    byId('verdict').classList.toggle('finished', finished);
    const drawn = [table.game.sketch, state.ruling.learnt, state.ruling.wantsCages];
    const named = [isDealt(state) && resultOf(state), state.coach.techniques, todayOf(state)];
    onNews(
      [report, analysis.rating, finished, isBegun(state), ...drawn, ...named, shell.language],
      () => {
        fill(byId('verdict-headline'), headlineOf(state));
        fill(byId('advice'), ...(report ? adviceOn(page, report) : []));
      },
    );
    const notice = savedGame(state, table.id)?.lasts === false ? 'unsaved' : table.notice;
    setText('save-notice', notice ? say(notice) : '');
    document.documentElement.classList.toggle('warned', Boolean(notice));
    show('play', table.mode === 'edit' && isProper(state));
    show('new', playing);
    placeSolutionButton(state);
    byId('verdict').classList.toggle('playing', playing);
    enable('edit', playing);
    enable('restart', playing && hasProgress(table.game));
    enable('share', !isEmpty(table.game) && !table.game.sketch);
  };
}
