import { DIGITS } from '../game/game.js';
import { asSentence, LIMITS } from '../jobs/failure.js';
import { markField, onSubmit, setOptions, ungrouped, valuesOf } from '../jobs/form.js';
import { Job } from '../jobs/job.js';
import { faultList, headline, listOf, secondsText, sizeText } from '../jobs/results.js';
import { announce } from '../shell/announce.js';
import {
  bindButtons,
  bringIntoView,
  byId,
  fill,
  keepingFocus,
  setText,
  show,
  typedById,
} from '../shell/dom.js';
import { badge } from '../shell/icons.js';
import { onPickedFile } from '../shell/intake.js';
import { openTab } from '../shell/tabs.js';
import { onLanguage, say } from '../words/words.js';

/** @typedef {import('../../engine/types.js').CheckResult} CheckResult */

/**
 * @param {CheckResult} result
 * @param {File} file
 */
function judgement(result, file) {
  const { passed, message, seconds } = result;
  const mark = passed ? badge('check', 'good') : badge('close', 'bad');
  return [
    headline(mark, asSentence(message), listOf(file.name, secondsText(seconds))),
    faultList(result),
  ];
}

/** Judges a sudoku.txt. A grader sets the requirements once, then drops one file after another. */
export class CheckTab {
  /** @type {File | null} */
  #answers = null;
  /** @type {File | null} */
  #puzzles = null;
  #form = typedById('check-form', HTMLFormElement);
  #job = new Job('check-job', this.#form);
  #engine;

  /** @param {import('../../engine/types.js').Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    const digits = DIGITS.map((digit) => /** @type {[string]} */ ([String(digit)]));
    setOptions('expected-first', [['', 'any'], ...digits]);
    onPickedFile('answers', (file) => this.take(file));
    onPickedFile('questions', (file) => this.#setPuzzles(file));
    bindButtons({ 'questions-remove': () => this.#setPuzzles(null) });
    onSubmit(this.#form, () => this.#check());
    // A judgement must never stand beside requirements that it was not made by.
    this.#form.addEventListener('input', () => this.#withdraw());
    onLanguage(() => {
      this.#drawFiles();
      if (this.#job.running || !byId('check-result').hidden) this.#check();
    });
    this.#drawFiles();
  }

  /** @param {File} file */
  take(file) {
    openTab('check');
    this.#answers = file;
    this.#drawFiles();
    this.#check();
  }

  /**
   * A file dropped on the field for the puzzles is the puzzles; any other is the answers.
   * @param {File} file
   * @param {EventTarget | null} [target]
   */
  receive(file, target) {
    if (target instanceof Element && target.closest('#questions-field')) this.#setPuzzles(file);
    else this.take(file);
  }

  /** @param {File | null} file */
  #setPuzzles(file) {
    this.#puzzles = file;
    this.#withdraw();
    keepingFocus(
      () => this.#drawFiles(),
      () => byId('questions'),
    );
  }

  #withdraw() {
    this.#job.cancel();
    this.#drawResult([]);
  }

  #check() {
    const file = this.#answers;
    this.#withdraw();
    if (!file) {
      markField(this.#form, 'source', say('noAnswers'));
      return;
    }
    const { expect, first, studentId } = valuesOf(this.#form);
    const request = {
      expect: ungrouped(expect),
      first,
      studentId,
      puzzles: this.#puzzles ?? undefined,
    };
    this.#job.run(
      (options) => this.#engine.check(file, request, options),
      (result) => {
        this.#drawResult(judgement(result, file));
        announce(result.message);
        bringIntoView('check-result');
      },
    );
  }

  /** @param {import('../shell/dom.js').Child[]} parts */
  #drawResult(parts) {
    fill(byId('check-result'), ...parts);
    show('check-result', parts.length);
    show('check-empty', !parts.length);
  }

  #drawFiles() {
    const answers = this.#answers;
    setText('answers-name', answers?.name ?? say('chooseAnswers'));
    setText('answers-size', answers ? sizeText(answers.size) : say('checkLimit', LIMITS));
    setText('questions-name', this.#puzzles?.name ?? say('choosePuzzleFile'));
    show('questions-remove', this.#puzzles);
  }
}
