// Gives the benchmark the same engine that the page uses.
import { createEngine } from '../../../web/engine/index.js';
import { startWorkers } from '../../../web/engine/start.js';

window.engine = createEngine(startWorkers());
