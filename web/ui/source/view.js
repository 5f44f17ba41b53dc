import { faultsOf, listsInBox } from '../batch/faults.js';
import { isEmpty, newGame } from '../game/game.js';
import { failureText, LIMITS } from '../jobs/failure.js';
import { jobView } from '../jobs/job-view.js';
import { faultList } from '../jobs/results.js';
import { bindButtons, byId, fill, html, typedById, whenChanged } from '../shell/dom.js';
import { arrivalOf, onPickedFiles, receive } from '../shell/intake.js';
import { openGame } from '../table/table.js';
import { say } from '../words/words.js';
import { LONGEST_TEXT } from './lines.js';
import { problemList } from './problems.js';
import { latestOutcome, replacesText, solve, takeText } from './state.js';

/** @import { Page, View } from '../state/types.js' */

const EXAMPLE = '.4.9..31.8........91..37...43.6......25...43......4.56...81..62........1.71..6.4.';
const [FEWEST_ROWS, MOST_ROWS] = [2, 10];

/**
 * @param {Page} page
 * @param {HTMLTextAreaElement} box
 */
function listenToBox(page, box) {
  box.addEventListener('input', (event) => {
    const kind = event instanceof InputEvent ? event.inputType : '';
    const how = { typed: !kind.startsWith('insertFrom'), opensLine: kind === 'insertLineBreak' };
    page.dispatch(takeText(box.value, how));
  });
  box.addEventListener('paste', (event) => {
    const arrival = arrivalOf(event.clipboardData);
    if (!arrival) return;
    if (!arrival.text || arrival.text.length > LONGEST_TEXT) {
      event.preventDefault();
      receive(page, arrival);
    } else if (box.selectionStart === box.selectionEnd && replacesText(page.state, arrival.text)) {
      // The browser's own paste then replaces the text, and its Undo brings that back.
      box.select();
    }
  });
  box.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) page.dispatch(solve);
  });
}

/**
 * @param {Page} page
 * @param {HTMLTextAreaElement} box
 */
function drawProblems({ state, dispatch }, box) {
  const { source, shell, batch, table } = state;
  const { intake, text } = source;
  const outcome = latestOutcome(source);
  const input = outcome?.request.input;
  const inBox = input === text;
  // The faults of a file of many puzzles are listed with it.
  const listed = input === batch.input && !listsInBox(state);
  const reading = outcome && !listed ? outcome.reading : null;
  const faults = input === batch.input ? reading && faultsOf(batch) : reading;
  const lacking = intake.phase === 'lacking';
  const advice = lacking && say('nothingToSolve');
  const complaint = shell.failure ? failureText(shell.failure) : advice;
  const file = input instanceof File && reading?.errors ? input.name : '';
  const faultyText = inBox && Boolean(faults?.errors);
  box.setAttribute('aria-invalid', String(lacking || faultyText));
  // The box opens up only while there is something in it to mend.
  const lines = text.split('\n', MOST_ROWS).length;
  if (intake.phase !== 'unread') box.rows = faultyText ? Math.max(lines, FEWEST_ROWS) : FEWEST_ROWS;
  const fileText = !inBox && reading?.text;
  const fillBox = fileText ? () => dispatch(takeText(fileText)) : undefined;
  const unchanged = reading?.total === 0 && !isEmpty(table.game);
  const notes = [file && fileText && say('mendInBox'), unchanged && say('boardUnchanged')];
  fill(
    byId('paste-problems'),
    complaint && html('p', { class: 'error' }, complaint),
    file && html('h2', { class: 'label' }, file),
    faults && (inBox || fillBox ? problemList(faults, box, fillBox) : faultList(faults)),
    ...notes.map((note) => note && html('p', { class: 'muted' }, note)),
  );
}

/** @type {View} */
export function sourceView(page) {
  const box = typedById('paste', HTMLTextAreaElement);
  listenToBox(page, box);
  bindButtons({
    solve: () => page.dispatch(solve),
    example: () => page.dispatch(openGame(newGame(EXAMPLE))),
  });
  onPickedFiles('open', (files) => receive(page, { text: '', files }));
  const drawJob = jobView(page, 'read', 'reading');
  const [onNews, onNewGame] = [whenChanged(), whenChanged()];

  return (state) => {
    const { source, shell, batch, table } = state;
    // A box turns CRLF into LF.
    if (box.value !== source.text.replace(/\r\n?/g, '\n')) box.value = source.text;
    box.placeholder = say('pasteExample');
    drawJob(state);
    const ofBatch = [batch.reading, batch.mended, listsInBox(state)];
    const news = [source.intake, source.refusedFile, shell.failure, shell.language, ...ofBatch];
    onNews(news, () => drawProblems(page, box));
    // A phone's keyboard would cover the board.
    onNewGame([table.visit], () => {
      if (!isEmpty(table.game) && matchMedia('(pointer: coarse)').matches) box.blur();
    });
    byId('open').title = say('limit', LIMITS);
  };
}
