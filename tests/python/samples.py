"""Puzzles with known verdicts, and a judge that shares nothing with the package."""
import re
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
BLANKS = PUZZLE.count(".")
TWO_SOLUTIONS = ".." + PUZZLE[2:]
OTHER_SOLUTION = "345678912672195348198342567859761423426853791713924856961537284287419635534286179"
CLASH = "535" + PUZZLE[3:]
UNSOLVABLE = "531" + PUZZLE[3:]

KINDS = [
    {"size": 4}, {"size": 6}, {"size": 16, "level": "easy"}, {"rules": "diagonal"},
    {"rules": "windoku"}, {"size": 6, "rules": "jigsaw"}, {"size": 6, "rules": "killer"},
    {"rules": ["killer", "diagonal"], "level": "easy"},
]


def cells(line):
    return np.array([0 if symbol == "." else int(symbol, 36) for symbol in line.split(":")[-1]])


def solves(line, answer):
    """Whether the answer solves the puzzle, which is a line with its rules."""
    givens, answer = cells(line), np.ravel(answer)
    size = round(len(givens) ** 0.5)
    rules = line.rpartition(":")[0]
    row, column = np.divmod(np.arange(size * size), size)
    height = max(rows for rows in range(1, size) if size % rows == 0 and rows * rows <= size)
    boxes = row // height * size + column // (size // height)
    if regions := re.search(r"jigsaw=([a-z]+)", rules):
        boxes = np.array(list(regions[1]))
    houses = [labels == label for labels in (row, column, boxes) for label in set(labels)]
    if "diagonal" in rules:
        houses += [row == column, row + column == size - 1]
    if "windoku" in rules:
        houses += [(abs(row - r) < 2) & (abs(column - c) < 2) for r in (2, 6) for c in (2, 6)]
    for total, places in re.findall(r"[=.](\d+)((?:[A-Z]\d+)+)", rules):
        digits = [int(answer[(ord(r) - ord("A")) * size + int(c) - 1])
                  for r, c in re.findall(r"([A-Z])(\d+)", places)]
        if sum(set(digits)) != int(total) or len(set(digits)) != len(digits):
            return False
    return bool(np.all((givens == 0) | (givens == answer))) and all(
        sorted(answer[house]) == list(range(1, size + 1)) for house in houses)
