// The pool's bookkeeping, with workers that answer only when told to.
import assert from 'node:assert/strict';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from '../../../web/engine/pool.js';

class FakeWorker extends EventTarget {
  messages = [];
  ended = false;
  postMessage(message) {
    this.messages.push(message);
  }
  terminate() {
    this.ended = true;
  }
  reply(data) {
    this.dispatchEvent(new MessageEvent('message', { data }));
  }
}

function poolOf(size, compiled = Promise.resolve()) {
  const workers = [];
  const spawn = () => workers[workers.push(new FakeWorker()) - 1];
  return { workers, pool: new Pool({ spawn, compiled }, size) };
}

const never = new AbortController().signal;

test('calls wait their turn, in order, and reuse workers', async () => {
  const { pool, workers } = poolOf(2);
  const calls = ['a', 'b', 'c', 'd'].map((name) => pool.run(name, never));
  await sleep(100);
  for (const [worker, result] of [
    [1, 'B'],
    [0, 'A'],
    [0, 'D'],
    [1, 'C'],
  ]) {
    workers[worker].reply({ result });
  }
  assert.deepEqual(await Promise.all(calls), ['A', 'B', 'C', 'D']);
  assert.deepEqual(
    workers.map(({ messages }) => messages.join()),
    ['a,d', 'b,c'],
  );
});

test('no worker is started for a call that follows a quick one', async () => {
  const { pool, workers } = poolOf(2);
  const calls = ['a', 'b'].map((name) => pool.run(name, never));
  for (const result of ['A', 'B']) workers[0].reply({ result });
  assert.deepEqual(await Promise.all(calls), ['A', 'B']);
  await sleep(100);
  assert.equal(workers.length, 1);
});

test('the worker that compiles the core is neither ended nor joined until it has', async () => {
  const { pool, workers } = poolOf(2, new Promise(() => {}));
  const controller = new AbortController();
  const first = pool.run('first', controller.signal);
  pool.run('second', never);
  controller.abort();
  await assert.rejects(first, { code: 'cancelled' });
  await sleep(200);
  assert.deepEqual(
    workers.map(({ ended }) => ended),
    [false],
  );
});

test('a cancelled call that was waiting never runs', async () => {
  const { pool, workers } = poolOf(1);
  const controller = new AbortController();
  const first = pool.run('first', never);
  const second = pool.run('second', controller.signal);
  controller.abort();
  await assert.rejects(second, { code: 'cancelled' });
  workers[0].reply({ result: 1 });
  await first;
  assert.deepEqual(workers[0].messages, ['first']);
});

test('a cancelled call that ends soon keeps its worker, and tells no more', async () => {
  const { pool, workers } = poolOf(1);
  const controller = new AbortController();
  const events = [];
  const old = pool.run('old', controller.signal, (event) => events.push(event));
  workers[0].reply({ event: 'before' });
  controller.abort();
  await assert.rejects(old, { code: 'cancelled' });
  const next = pool.run('next', never);
  workers[0].reply({ event: 'after' });
  workers[0].reply({ result: 'stale' });
  await sleep(200);
  workers[0].reply({ result: 'fresh' });
  assert.equal(await next, 'fresh');
  assert.deepEqual(events, ['before']);
  assert.equal(workers[0].ended, false);
});

test('a worker that fails is replaced for the calls that wait', async () => {
  const { pool, workers } = poolOf(1);
  const [first, second] = [pool.run('first', never), pool.run('second', never)];
  workers[0].dispatchEvent(new Event('error'));
  await assert.rejects(first, { code: 'crashed' });
  workers[1].reply({ result: 2 });
  assert.equal(await second, 2);
  assert.equal(workers[0].ended, true);
});

test('a worker that fails while idle is not used again', async () => {
  const { pool, workers } = poolOf(1);
  const first = pool.run('first', never);
  workers[0].reply({ result: 1 });
  await first;
  workers[0].dispatchEvent(new Event('error'));
  pool.run('second', never);
  assert.deepEqual(workers[1].messages, ['second']);
});

test('a worker that cannot start is an error, not a wait', async () => {
  const pool = new Pool({ spawn: () => assert.fail('blocked') }, 1);
  await assert.rejects(pool.run('first', never), { code: 'crashed', message: /blocked/ });
});
