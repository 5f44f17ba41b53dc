"""Threads, the GIL, Ctrl-C, progress and forks."""
import multiprocessing
import signal
import subprocess
import sys
import threading
import types

import numpy as np
import pytest

import sudoku_engine as se

# Each would take hours.
ENDLESS = {
    "one count": "se.count('.' * 81, limit=10**15, progress=tell)",
    "many counts": "se.count(['.' * 81] * 9, limit=10**15, threads=3, progress=tell)",
    "other rules": "se.count('diagonal:' + '.' * 81, limit=10**15, progress=tell)",
    "generating": "se.generate(10**8, level='diabolical', threads=3, progress=tell)",
}
TELLING = "import sudoku_engine as se\ndef tell(*_): print('running', flush=True)\n"


@pytest.mark.parametrize("work", ENDLESS)
def test_ctrl_c_stops_it(work):
    script = TELLING + (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"try: {ENDLESS[work]}\nexcept KeyboardInterrupt: print(se.count('.' * 81, limit=3))")
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "running\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0].split()[-1] == "3"
        finally:
            child.kill()


def test_python_may_end_during_a_batch():
    script = TELLING + (
        "import threading, time\nrunning = threading.Event()\n"
        "def tell(*_): running.set()\n"
        "class Slow:\n  def __del__(self, sleep=time.sleep): sleep(0.3)\n"
        "import sys; sys.slow = Slow()\n"
        f"threading.Thread(target=lambda: {ENDLESS['many counts']}, daemon=True).start()\n"
        "running.wait()")
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_the_gil_is_released():
    """Nothing in Python runs for the batch, so it can end only if the GIL is free for the timer."""
    def stop(*_):
        raise TimeoutError

    before = signal.signal(signal.SIGUSR1, stop)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGUSR1]).start()
    with pytest.raises(TimeoutError):
        se.count("." * 81, limit=10**10)
    signal.signal(signal.SIGUSR1, before)


def test_progress(data, capsys):
    told = []
    se.rate(data.puzzles[:300], progress=lambda *pair: told.append(pair))
    assert told == sorted(told) and told[-1] == (300, 300)
    se.solve(data.puzzles, progress=True)
    assert capsys.readouterr().err.endswith("\r2,500 / 2,500\n")
    with pytest.raises(ZeroDivisionError):
        se.generate(10**8, progress=lambda *_: 1 / 0)


@pytest.mark.parametrize("threads", [1, 2, 7])
def test_threads_change_nothing(data, threads):
    assert np.array_equal(se.generate(2500, seed=1, threads=threads).puzzles, data.puzzles)
    assert np.array_equal(se.solve(data.puzzles, threads=threads), data.solutions)


def first_of_worker(stream, worker):
    """As a DataLoader's worker sees PyTorch."""
    info = types.SimpleNamespace(id=worker, num_workers=3)
    sys.modules["torch.utils.data"] = types.SimpleNamespace(get_worker_info=lambda: info)
    return next(iter(stream))[0], se.generate(64, threads=2).seed


def test_forked_workers_share_a_stream_and_no_chance():
    stream = se.stream(20)
    expected = se.generate(60, seed=stream.seed, threads=2).puzzles
    with multiprocessing.get_context("fork").Pool(3) as pool:
        work = pool.starmap_async(first_of_worker, [(stream, worker) for worker in range(3)])
        batches, seeds = zip(*work.get(timeout=60))
    assert np.array_equal(np.concatenate(batches), expected) and len(set(seeds)) == 3
