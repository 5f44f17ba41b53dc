import { Clock } from './clock.js';
import { EMPTY_GRID, hasProgress, newGame, sameGame } from './game.js';
import { History } from './history.js';
import { loadRecord, removeRecord, saveRecord } from './record.js';

/** @typedef {import('./game.js').Game} Game */

/**
 * The game on the board, with its undo history and its clock, kept in step with its saved record.
 * Its givens are either being edited, or fixed and being played. Only play is saved.
 */
export class Table {
  playing = false;
  clock = new Clock();
  /** @type {'unsaved' | 'newer' | 'damaged' | null} */
  notice = null;
  history = new History(newGame(EMPTY_GRID));

  get game() {
    return this.history.now;
  }

  /**
   * Puts another puzzle on the table, and goes on with its saved game if it has one.
   * @param {string} givens
   */
  open(givens) {
    this.#begin(newGame(givens), false);
    this.clock.reset(0);
    if (loadRecord(givens).state === 'saved') this.play();
  }

  /** The record stays as it is, so a game outlives any change to its givens. */
  edit() {
    this.saveTime();
    this.#begin(this.game, false);
  }

  play() {
    this.#begin(this.game, true);
    const { state } = loadRecord(this.game.givens);
    const untouched = !hasProgress(this.game);
    // Entries brought along from editing stay one undo away.
    if (this.catchUp() && untouched) this.history = new History(this.game);
    if (state === 'damaged') this.notice = state;
    this.#save();
  }

  /** @param {Game} game */
  change(game) {
    if (sameGame(game, this.game)) return;
    this.history.push(game);
    this.#save();
  }

  /** @param {'undo' | 'redo'} direction */
  travel(direction) {
    this.history[direction]();
    this.#save();
  }

  /**
   * Takes over what another tab saved, as a move that can be undone.
   * @returns {boolean} whether the game changed
   */
  catchUp() {
    const record = loadRecord(this.game.givens);
    if (!this.playing || record.state !== 'saved' || sameGame(record.game, this.game)) return false;
    this.history.push(record.game);
    this.clock.reset(record.seconds);
    return true;
  }

  /** Never writes over moves that another tab has made. */
  saveTime() {
    const record = loadRecord(this.game.givens);
    if (record.state === 'saved' && sameGame(record.game, this.game)) this.#save();
  }

  /**
   * Call before open(). A finished or untouched game needs no record any more.
   * @param {boolean} finished
   * @returns {boolean} whether a game in progress was put by
   */
  putAway(finished) {
    this.catchUp();
    this.saveTime();
    if (loadRecord(this.game.givens).state !== 'saved' || !this.playing) return false;
    if (!finished && hasProgress(this.game)) return true;
    removeRecord(this.game.givens);
    return false;
  }

  /**
   * @param {Game} game
   * @param {boolean} playing
   */
  #begin(game, playing) {
    this.history = new History(game);
    this.playing = playing;
    this.notice = null;
  }

  #save() {
    if (!this.playing) return;
    const { state } = loadRecord(this.game.givens);
    if (state === 'newer') this.notice = state;
    else if (state === 'saved' || hasProgress(this.game)) {
      this.notice = saveRecord(this.game, this.clock.seconds) ? null : 'unsaved';
    }
  }
}
