"""Times one way of calling the Python package, and prints the seconds.

    python_calls.py WAY IN OUT

IN has lines of 81 characters, and OUT gets a solution for each. Reading and writing are not timed.
"""
import sys
import time
from pathlib import Path

import numpy as np

import sudoku_engine as se


def timed(work):
    start = time.perf_counter()
    result = work()
    print(time.perf_counter() - start)
    return result


def score(puzzles):
    """Every second answer has a wrong cell, so its puzzle has to be solved."""
    solutions = se.solve(puzzles)
    answers = solutions.copy()
    spoilt = np.arange(1, len(puzzles), 2)
    cells = puzzles[spoilt].argmin(axis=1)
    answers[spoilt, cells] = answers[spoilt, cells] % 9 + 1
    rewards = timed(lambda: se.score(puzzles, answers))
    assert (rewards[::2] == 1).all() and ((0 < rewards[spoilt]) & (rewards[spoilt] < 1)).all()
    return solutions


def one_by_one(puzzles):
    return timed(lambda: [se.solve(puzzle) for puzzle in puzzles])


WAYS = {
    "array": lambda lines, array: timed(lambda: se.solve(array)),
    "strings": lambda lines, array: timed(lambda: se.solve(lines)),
    "one string": lambda lines, array: one_by_one(lines),
    "one array": lambda lines, array: one_by_one(list(array)),
    "score": lambda lines, array: score(array),
}

way, source, target = sys.argv[1:]
lines = Path(source).read_text().split()
Path(target).write_text("\n".join(se.to_lines(WAYS[way](lines, se.to_array(lines)))) + "\n")
