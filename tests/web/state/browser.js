// A browser with no DOM: shared storage, a clock, tabs with an address, and a plain engine.
import { batch } from '../../../web/ui/batch/state.js';
import { coach } from '../../../web/ui/coach/state.js';
import { gridOf, newGame } from '../../../web/ui/game/game.js';
import { jobs } from '../../../web/ui/jobs/job.js';
import { hand, select, typeDigit } from '../../../web/ui/play/moves.js';
import { shell } from '../../../web/ui/shell/state.js';
import { Storage } from '../../../web/ui/shell/storage.js';
import { followLink, source } from '../../../web/ui/source/state.js';
import { nothing, Store } from '../../../web/ui/state/store.js';
import { table } from '../../../web/ui/table/keeping.js';
import { isUnfinished, shelf } from '../../../web/ui/table/shelf.js';
import { openGame, shownSeconds } from '../../../web/ui/table/table.js';
import { analysis } from '../../../web/ui/verdict/analysis.js';
import { plainEngine } from './engine.js';

const FEATURES = [jobs, shelf, table, analysis, hand, batch, source, coach, shell];

// The tests move the clock themselves, so no tick or remark ever falls due.
globalThis.setTimeout = () => 0;

/** Until the engine has answered all that was asked. */
export const settle = () => new Promise(setImmediate);

class Tab {
  constructor(browser, address) {
    this.browser = browser;
    this.address = address;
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
      showAddress: (hash, id) => (this.address = { hash, id }),
    };
    this.store = new Store(FEATURES, world, () => {});
    this.store.dispatch(followLink(this.address.hash, this.address.id ?? null));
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

  async open(hash = '', id = null) {
    const tab = new Tab(this, { hash, id });
    await settle();
    return tab;
  }

  wait(seconds) {
    this.time += seconds * 1000;
  }
}
