// A browser with no DOM: shared storage, a clock, tabs with an address, and a plain engine.
import { backup } from '../../../web/ui/backup/state.js';
import { batch } from '../../../web/ui/batch/state.js';
import { coach } from '../../../web/ui/coach/state.js';
import { gridOf, newGame } from '../../../web/ui/game/game.js';
import { history } from '../../../web/ui/history/state.js';
import { jobs } from '../../../web/ui/jobs/job.js';
import { picture } from '../../../web/ui/picture/state.js';
import { aids } from '../../../web/ui/play/aids.js';
import { hand, select, typeDigit } from '../../../web/ui/play/moves.js';
import { newGames } from '../../../web/ui/play/new-game.js';
import { outlining } from '../../../web/ui/rules/drawing.js';
import { ruling } from '../../../web/ui/rules/state.js';
import { settings } from '../../../web/ui/settings/state.js';
import { shell } from '../../../web/ui/shell/state.js';
import { Storage } from '../../../web/ui/shell/storage.js';
import { followLink, source } from '../../../web/ui/source/state.js';
import { nothing, Store } from '../../../web/ui/state/store.js';
import { table } from '../../../web/ui/table/keeping.js';
import { isUnfinished, shelf } from '../../../web/ui/table/shelf.js';
import { openGame, shownSeconds } from '../../../web/ui/table/table.js';
import { analysis } from '../../../web/ui/verdict/analysis.js';
import { plainEngine } from './engine.js';

const FEATURES = [
  settings,
  jobs,
  shelf,
  table,
  analysis,
  hand,
  aids,
  ruling,
  outlining,
  newGames,
  batch,
  source,
  picture,
  coach,
  history,
  backup,
  shell,
];

// The tests move the clock themselves, so of all the waits only a pause in typing ever ends.
globalThis.setTimeout = (resume, milliseconds) => milliseconds === 350 && setImmediate(resume);
globalThis.clearTimeout = (timer) => timer && clearImmediate(timer);

/** Until the engine has answered all that was asked. */
export async function settle() {
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
}

/** All that the page's state asks of a file. */
export const fileOf = (text, name = 'puzzles.txt') => ({ name, type: 'text/plain', text });

/** `position` and `doubtful` are what the engine reads in it; with `damaged` it fails. */
export const photoOf = (content) => ({ name: 'photo.jpg', type: 'image/jpeg', ...content });

class Tab {
  /** The questions that the page has asked, and the answer that they get. */
  questions = [];
  agrees = true;

  constructor(browser, hash) {
    this.browser = browser;
    this.history = [{ hash, entry: null }];
    this.at = 0;
    this.engine = plainEngine();
    this.#load();
  }

  #load() {
    const { browser, engine } = this;
    const world = {
      engine,
      storage: new Storage(() => browser.localStorage),
      now: () => browser.time,
      date: () => ++browser.date,
      languages: ['en'],
      confirm: (question) => this.questions.push(question) && this.agrees,
      download: (blob) => (this.downloaded = blob),
      persistence: async (asks) => asks,
      textOf: async (file) => file.text,
      showAddress: (hash, entry, how) => {
        const another = hash !== this.address.hash || entry?.game !== this.address.entry?.game;
        if (how === 'push' && another) this.history.length = ++this.at;
        this.history[this.at] = { hash, entry };
      },
    };
    this.store = new Store(FEATURES, world, () => {});
    this.store.dispatch(followLink(this.address.hash, this.address.entry));
  }

  get address() {
    return this.history[this.at];
  }

  /** The cells that the board marks as perhaps misread. */
  get doubts() {
    return picture.scene({ flags: {} }, this.state).flags.doubtful ?? [];
  }

  /** Whether the browser would ask before it reloads or closes the page. */
  get asksFirst() {
    return FEATURES.some(({ atStake }) => atStake?.(this.state));
  }

  get state() {
    return this.store.state;
  }

  get game() {
    return this.state.table.game;
  }

  get grid() {
    return gridOf(this.game);
  }

  get seconds() {
    return shownSeconds(this.state.table);
  }

  get remark() {
    return this.state.shell.remark?.word;
  }

  get unfinished() {
    return this.state.shelf.games.filter((saved) => isUnfinished(this.state, saved));
  }

  async do(...actions) {
    for (const action of actions) {
      this.store.dispatch(action);
      await settle();
    }
  }

  play = (givens) => this.do(openGame(newGame(givens)));
  type = (cell, digit, pen) => this.do(select([cell]), typeDigit(digit, pen));
  /** As on a tick of the clock, or on news of another tab. */
  wake = () => this.do(nothing);

  /** Drops or picks a file. */
  drop(file) {
    const takers = FEATURES.map(({ receive }) =>
      receive?.({ text: '', files: [file] }, this.state),
    );
    return this.do(takers.findLast(Boolean));
  }

  /** -1 is Back, and 1 is Forward. */
  go(steps) {
    this.at += steps;
    return this.do(followLink(this.address.hash, this.address.entry));
  }

  async finishJobs() {
    for (const job of this.engine.jobs) job.finish();
    await settle();
  }

  close() {
    this.store.dispatch(nothing);
    this.store.dispatch = () => {};
  }

  async reload() {
    this.close();
    this.#load();
    await settle();
  }
}

export class Browser {
  time = 0;
  date = 1_800_000_000_000;
  full = false;
  localStorage = Object.create({
    getItem: (key) => this.localStorage[key] ?? null,
    removeItem: (key) => delete this.localStorage[key],
    setItem: (key, value) => {
      if (this.full) throw new Error('QuotaExceededError');
      this.localStorage[key] = value;
    },
  });

  async open(hash = '') {
    const tab = new Tab(this, hash);
    await settle();
    return tab;
  }

  wait(seconds) {
    this.time += seconds * 1000;
  }
}
