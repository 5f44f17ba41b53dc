import { EMPTY_GRID, gridOf } from '../game/game.js';
import { whenChanged } from '../shell/dom.js';
import { Latest } from '../shell/latest.js';
import { language } from '../words/words.js';

/** What the engine says of the game on the table. It follows the game, a moment behind. */
export class Analysis {
  /** @type {import('../../engine/types.js').Report | null} */
  report = null;
  /** @type {import('../../engine/types.js').Rating | null} */
  rating = null;
  /** @type {import('../../engine/types.js').Overview | null} */
  survey = null;
  /** Whether `report` is of the present givens. The one before stays in view meanwhile. */
  fresh = false;

  #session;
  #judging = new Latest();
  #surveying = new Latest();
  #onNewGivens = whenChanged();
  #onNewGrid = whenChanged();

  /** @param {import('./session.js').Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Forgets everything, so that the next follow() asks again. */
  reset() {
    this.report = this.rating = this.survey = null;
    this.#onNewGivens = whenChanged();
    this.#onNewGrid = whenChanged();
  }

  /** @param {import('../game/game.js').Game} game */
  follow(game) {
    const grid = gridOf(game);
    this.#onNewGivens([game.givens, language()], () => this.#judge(game.givens));
    this.#onNewGrid([grid], () => this.#survey(grid));
  }

  /** @param {string} givens */
  #judge(givens) {
    this.#judging.cancel();
    this.rating = null;
    this.fresh = false;
    if (givens === EMPTY_GRID) {
      this.report = null;
      return;
    }
    this.#session.ask(
      this.#judging,
      (engine, options) => engine.analyse(givens, options),
      (report) => {
        this.report = report;
        this.fresh = true;
        if (report.verdict === 'one') this.#rate(givens);
      },
    );
  }

  /** @param {string} givens */
  #rate(givens) {
    this.#session.ask(
      this.#judging,
      (engine, options) => engine.rate(givens, options),
      (rating) => (this.rating = rating),
    );
  }

  /** @param {string} grid */
  #survey(grid) {
    this.#surveying.cancel();
    if (grid === EMPTY_GRID) {
      this.survey = null;
      return;
    }
    this.#session.ask(
      this.#surveying,
      (engine, options) => engine.survey(grid, options),
      (survey) => (this.survey = survey),
    );
  }
}
