// The tab "Solve": its parts, wired together.

import { Board } from '../board/board.js';
import { EMPTY_GRID, gridOf, BLANK } from '../game/game.js';
import { linkedText } from '../game/link.js';
import { savedGames } from '../game/record.js';
import { LIMITS } from '../jobs/failure.js';
import { bindButtons, bringIntoView, byId, keepingFocus, setText, show } from '../shell/dom.js';
import { onPickedFile } from '../shell/intake.js';
import { Latest } from '../shell/latest.js';
import { openTab } from '../shell/tabs.js';
import { onLanguage, say } from '../words/words.js';
import { Batch } from './batch.js';
import { startCoachCard } from './coach-card.js';
import { startKeys } from './keys.js';
import { startPad } from './pad.js';
import { startSavedGames } from './saved.js';
import { sceneOf } from './scene.js';
import { Session } from './session.js';
import { Source } from './source.js';
import { startTimer } from './timer.js';
import { startVerdict } from './verdict.js';

const EXAMPLE = '.4.9..31.8........91..37...43.6......25...43......4.56...81..62........1.71..6.4.';

/** Where the focus goes when the control that had it disappears: the first of these in view. */
const NEXT_FOCUS = [
  'coach-go',
  'coach-forward',
  'coach-title',
  'hint',
  'another',
  'play',
  'verdict-headline',
  'solve',
];

/** @param {Session} session */
function keepInStepWithOtherTabs(session) {
  const catchUp = () => session.table.catchUp() && session.coach.close();
  addEventListener('storage', catchUp);
  addEventListener('pagehide', () => session.table.saveTime());
  document.addEventListener('visibilitychange', () =>
    document.hidden ? session.table.saveTime() : catchUp(),
  );
}

export class SolveTab {
  #session;
  #board;
  #batch;
  #source;
  #painters;
  #making = new Latest();

  /**
   * @param {import('../../engine/types.js').Engine} engine
   * @param {(file: File) => void} checkFile
   */
  constructor(engine, checkFile) {
    const session = new Session(engine, () => this.#draw());
    this.#session = session;
    this.#board = new Board(byId('board'), (cell) => session.select(cell));
    this.#batch = new Batch(engine, session, checkFile);
    this.#source = new Source(engine, session, this.#batch);
    this.#painters = [
      startVerdict(session, (cell) => this.#board.focus(cell)),
      startPad(session),
      startCoachCard(session),
      startTimer(session),
      startSavedGames(session, (givens) => this.open(givens)),
    ];
    startKeys(session, this.#board);
    keepInStepWithOtherTabs(session);
    this.#listen();
    this.#restore();
  }

  /** @param {string | File} input */
  take(input) {
    openTab('solve');
    this.#source.take(input);
  }

  /** @param {string} givens */
  open(givens) {
    openTab('solve');
    this.#source.clear();
    this.#session.open(givens);
    scrollTo(0, 0);
  }

  /**
   * The board as it stands, for paper.
   * @returns {import('../print/sheets.js').Printout}
   */
  printout() {
    const { givens, grid } = sceneOf(this.#session);
    return { puzzles: [{ grid: givens, filled: grid, rating: this.#session.analysis.rating }] };
  }

  #listen() {
    bindButtons({
      solve: () => this.#solve(),
      example: () => this.open(EXAMPLE),
      another: () => this.#playAnother(),
      new: () => this.open(EMPTY_GRID),
    });
    this.#source.box.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) this.#solve();
    });
    onPickedFile('open', (file) => this.take(file));
    addEventListener('hashchange', () => {
      const text = linkedText();
      openTab('solve');
      if (text) this.#source.takeLink(text);
      else this.open(EMPTY_GRID);
    });
    onLanguage(() => {
      this.#source.reword();
      this.#batch.reword();
      this.#session.coach.reword();
      this.#session.update();
    });
  }

  /** A link comes first; without one, the latest unfinished game goes on. */
  #restore() {
    const text = linkedText();
    const latest = savedGames().find(({ game }) => gridOf(game).includes(BLANK));
    if (text) this.#source.takeLink(text);
    else if (latest) this.#session.open(latest.game.givens, { address: 'replace' });
    else this.#session.update();
  }

  async #solve() {
    if (!(await this.#source.ready())) return;
    if (this.#batch.isOpen) {
      this.#batch.run('solve');
      return;
    }
    await this.#session.coach.showSolutions();
    bringIntoView('board');
  }

  #playAnother() {
    const { level } = this.#session.analysis.rating ?? {};
    const request = /** @type {const} */ ({ kind: 'puzzles', count: 1, symmetry: 'rotate180' });
    this.#session.ask(
      this.#making,
      (engine, options) => engine.makePuzzles({ ...request, level }, options),
      ({ puzzles }) => this.#session.finished && this.open(puzzles[0].grid),
    );
  }

  #draw() {
    const session = this.#session;
    // On the board, the focus and the selection are one.
    session.selected ??= this.#board.focused;
    const paint = () => {
      this.#board.draw(sceneOf(session), session.selected);
      this.#source.draw();
      this.#batch.draw();
      for (const painter of this.#painters) painter();
      show('welcome', session.game.givens === EMPTY_GRID && session.selected === null);
      show('another', session.finished);
      setText('welcome-limit', say('limit', LIMITS));
    };
    keepingFocus(paint, () => NEXT_FOCUS.map(byId).find((element) => !element.closest('[hidden]')));
  }
}
