import { BLANK, EMPTY_GRID, gridOf, hasProgress } from '../game/game.js';
import { showInAddress } from '../game/link.js';
import { Table } from '../game/table.js';
import { announce, toast } from '../shell/announce.js';
import { Latest } from '../shell/latest.js';
import { language, say } from '../words/words.js';
import { Analysis } from './analysis.js';
import { Coach } from './coach.js';

/** @typedef {import('../../engine/types.js').Engine} Engine */
/** @typedef {import('../../engine/types.js').CallOptions} CallOptions */

/** The state of the tab "Solve". Whatever changes it calls update(), which redraws it all. */
export class Session {
  table = new Table();
  analysis = new Analysis(this);
  coach = new Coach(this);
  /** @type {number | null} */
  selected = null;
  pencil = false;
  /** Whether the givens were last changed by hand, not brought whole. */
  handTyped = false;
  /** @type {unknown} Why the last call to the engine failed. */
  failure = null;

  #engine;
  #draw;
  #filling = new Latest();
  #playIfProper = false;

  /**
   * @param {Engine} engine
   * @param {() => void} draw
   */
  constructor(engine, draw) {
    this.#engine = engine;
    this.#draw = draw;
  }

  get game() {
    return this.table.game;
  }

  /** Whether the puzzle has one solution and something left to fill in. */
  get proper() {
    return this.analysis.report?.verdict === 'one' && this.game.givens.includes(BLANK);
  }

  get finished() {
    return this.table.playing && gridOf(this.game) === this.analysis.report?.solution;
  }

  update() {
    this.analysis.follow(this.game);
    if (this.analysis.fresh) this.#settleMode();
    this.#draw();
  }

  /**
   * Calls the engine, and redraws when it has answered or failed.
   * @template T
   * @param {Latest} latest
   * @param {(engine: Engine, options: CallOptions) => Promise<T>} request
   * @param {(result: T) => unknown} done
   */
  ask(latest, request, done) {
    return latest.run(
      (signal) => request(this.#engine, { signal, lang: language() }),
      (result) => {
        done(result);
        this.update();
      },
      (error) => {
        this.failure = error;
        this.coach.close();
      },
    );
  }

  /** After a failure, asks again for all that the board shows. */
  recover() {
    if (this.failure) this.analysis.reset();
    this.failure = null;
  }

  /**
   * Brings a puzzle. A game in progress on another one is kept among the saved games.
   * @param {string} givens
   * @param {{play?: boolean, address?: 'push' | 'replace'}} [how]
   */
  open(givens, { play = true, address = 'push' } = {}) {
    if (givens !== this.game.givens) {
      if (this.table.putAway(this.finished)) toast(say('gameKept'));
      this.table.open(givens);
      this.analysis.reset();
      this.selected = null;
      this.pencil = false;
    }
    this.recover();
    this.handTyped = false;
    this.#playIfProper = play && givens !== EMPTY_GRID;
    showInAddress(givens, address);
    this.coach.close();
  }

  /** @param {number} cell */
  select(cell) {
    if (cell === this.selected) return;
    this.selected = cell;
    this.update();
  }

  play() {
    if (!this.table.playing) this.table.play();
    this.coach.close();
  }

  edit() {
    this.table.edit();
    this.selected ??= 0;
    this.coach.close();
  }

  /** @param {import('../game/game.js').Game} game */
  change(game) {
    this.table.change(game);
    this.#moved();
  }

  /** @param {'undo' | 'redo'} direction */
  travel(direction) {
    this.table.travel(direction);
    this.#moved();
  }

  /** Pencils in every candidate, unless the person has made another move meanwhile. */
  fillMarks() {
    const { game } = this;
    return this.ask(
      this.#filling,
      (engine, options) => engine.survey(gridOf(game), options),
      ({ candidates }) => {
        if (this.game !== game) return;
        this.change({ ...game, marks: candidates });
        announce(say('marksFilled'));
      },
    );
  }

  /** Whether the person is at work on the puzzle, so that the clock should run. */
  get underway() {
    const begun = this.selected !== null || hasProgress(this.game);
    return this.table.playing && begun && !this.finished && !this.coach.coversBoard;
  }

  #moved() {
    if (!this.table.playing) {
      this.handTyped = true;
      this.#playIfProper = false;
      showInAddress(this.game.givens, 'replace');
    }
    this.recover();
    this.coach.close();
  }

  /** Only a proper puzzle is played; one that was brought whole is ready to be. */
  #settleMode() {
    if (this.table.playing && !this.proper) this.table.edit();
    else if (!this.table.playing && this.proper && this.#playIfProper) this.table.play();
    this.#playIfProper = false;
  }
}
