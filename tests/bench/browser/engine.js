// Gives the benchmark the same engine that the page uses.
import { createEngine } from '../../../web/engine/index.js';

window.engine = createEngine();
