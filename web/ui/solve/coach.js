import { applyStep, erase, gridOf, setMarks } from '../game/game.js';
import { toast } from '../shell/announce.js';
import { Latest } from '../shell/latest.js';
import { say } from '../words/words.js';

const MOST_SOLUTIONS = 1000;
/** A quicker answer replaces what was there without a flash of "Working it out". */
const PATIENCE_MILLISECONDS = 250;

/** @typedef {import('../../engine/types.js').Engine} Engine */
/** @typedef {import('../../engine/types.js').CallOptions} CallOptions */
/** @typedef {import('../../engine/types.js').Step} Step */

/**
 * @typedef {{kind: 'busy'}
 *   | {kind: 'solutions', grids: string[], more: boolean, index: number}
 *   | {kind: 'steps', steps: Step[], solution: string, index: number}
 *   | {kind: 'step', step: Step, shown: boolean}
 *   | {kind: 'wrong-entries' | 'wrong-marks', cells: number[], shown: boolean}} Lesson
 */

/**
 * The first is the one that the command line gives.
 * @param {Engine} engine
 * @param {string} givens
 * @param {CallOptions} options
 * @returns {Promise<Lesson | null>}
 */
async function findSolutions(engine, givens, options) {
  const { solution, verdict, stoppedAtLimit } = await engine.analyse(givens, options);
  if (!solution) {
    toast(say('nothingToShow'));
    return null;
  }
  const others = verdict === 'one' ? [] : await engine.solutions(givens, MOST_SOLUTIONS, options);
  const grids = [...new Set([solution, ...others])].slice(0, MOST_SOLUTIONS);
  return { kind: 'solutions', grids, more: stoppedAtLimit, index: 0 };
}

/** What is shown over the game when asked for: solutions, a hint or the steps. */
export class Coach {
  /** @type {Lesson | null} */
  lesson = null;
  /** @type {number | null} Of a step with several chains, the only one to draw. */
  chain = null;

  #session;
  #latest = new Latest();
  #patience = 0;

  /** @param {import('./session.js').Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Whether the board shows something other than the person's own position. */
  get coversBoard() {
    return this.lesson?.kind === 'solutions' || this.lesson?.kind === 'steps';
  }

  /** The step that is being drawn, if any. */
  get step() {
    const { lesson } = this;
    if (lesson?.kind === 'steps') return lesson.steps.at(lesson.index);
    return lesson?.kind === 'step' && lesson.shown ? lesson.step : undefined;
  }

  close() {
    this.#latest.cancel();
    this.#set(null);
    this.#session.update();
  }

  showSolutions() {
    const { givens } = this.#session.game;
    return this.#fetch((engine, options) => findSolutions(engine, givens, options));
  }

  showSteps(index = 0) {
    const { givens } = this.#session.game;
    return this.#fetch(async (engine, options) => {
      const explanation = await engine.explain(givens, options);
      return explanation && { ...explanation, kind: 'steps', index };
    });
  }

  showHint(shown = false) {
    if (!this.#session.table.playing) this.#session.play();
    return this.#fetch(async (engine, options) => {
      const hint = await engine.hint(this.#position(), options);
      return 'step' in hint || 'cells' in hint ? { ...hint, shown } : null;
    });
  }

  checkEntries() {
    return this.#fetch(async (engine, options) => {
      const hint = await engine.hint(this.#position(), options);
      if (hint.kind === 'wrong-entries') return { ...hint, shown: true };
      toast(say('allRight'));
      return null;
    });
  }

  /** A hint is named, then shown, then applied. */
  advance() {
    const { lesson } = this;
    const { game, analysis } = this.#session;
    if (!lesson || !('shown' in lesson)) this.showHint();
    else if (!lesson.shown) this.#show({ ...lesson, shown: true });
    else if (lesson.kind === 'step') this.#session.change(applyStep(game, lesson.step));
    else if (lesson.kind === 'wrong-entries')
      this.#session.change(lesson.cells.reduce(erase, game));
    else {
      const candidates = analysis.survey?.candidates ?? game.marks;
      const mended = lesson.cells.reduce(
        (next, cell) => setMarks(next, cell, candidates[cell]),
        game,
      );
      this.#session.change(mended);
    }
  }

  /** The place among the solutions or steps. After the last step comes the finished grid. */
  get page() {
    const { lesson } = this;
    if (lesson?.kind === 'steps') return { index: lesson.index, last: lesson.steps.length };
    if (lesson?.kind === 'solutions') return { index: lesson.index, last: lesson.grids.length - 1 };
    return { index: 0, last: 0 };
  }

  /** @param {number} index */
  turnTo(index) {
    const { lesson } = this;
    if (!lesson || !('index' in lesson) || index < 0 || index > this.page.last) return;
    this.#show({ ...lesson, index });
  }

  /** Fetches the lesson's sentences again, in the new language. */
  reword() {
    if (this.lesson?.kind === 'steps') this.showSteps(this.lesson.index);
    else if (this.lesson?.kind === 'step') this.showHint(this.lesson.shown);
  }

  #position() {
    const { game } = this.#session;
    return { puzzle: game.givens, grid: gridOf(game), marks: game.marks };
  }

  /** @param {Lesson | null} lesson */
  #set(lesson) {
    clearTimeout(this.#patience);
    this.lesson = lesson;
    this.chain = null;
  }

  /** @param {Lesson} lesson */
  #show(lesson) {
    this.#set(lesson);
    this.#session.update();
  }

  /** @param {(engine: Engine, options: CallOptions) => Promise<Lesson | null>} request */
  #fetch(request) {
    this.#session.recover();
    clearTimeout(this.#patience);
    this.#patience = window.setTimeout(() => this.#show({ kind: 'busy' }), PATIENCE_MILLISECONDS);
    return this.#session.ask(this.#latest, request, (lesson) => this.#set(lesson));
  }
}
