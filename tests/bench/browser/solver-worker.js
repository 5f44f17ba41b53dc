// One worker that times the core or a peer.
import { ourSolver, peerSolver } from './solvers.js';

const solvers = new Map();
let input;

const tasks = {
  add: async ({ name, bytes }) =>
    void solvers.set(name, await (bytes ? peerSolver(bytes) : ourSolver())),
  load: ({ text }) => void (input = new TextEncoder().encode(text)),
  solve({ name }) {
    const output = new Uint8Array(input.length).fill(1);
    const start = performance.now();
    solvers.get(name)(input, output);
    const seconds = (performance.now() - start) / 1000;
    return { seconds, text: new TextDecoder().decode(output) };
  },
};

onmessage = async ({ data }) => {
  try {
    postMessage({ result: await tasks[data.task](data) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
