"""Solve, generate, rate, score and split Sudoku, one puzzle or a batch at a time.

A puzzle is a string, a list, or an array of shape (81,) or (9, 9) with 0 for a blank. A batch is
a list of those, or an array with one more axis. Grids come back in the form that they went in.
"""
from . import declared
from ._core import version as __version__
from ._dataset import Dataset
from ._generating import Stream, generate, grids, stream
from ._learning import augment, distinct, score, split
from ._puzzle import Puzzle, to_array, to_lines, to_text
from ._reading import parse, read
from ._reasoning import explain, hint, rate, steps, techniques
from ._ruled import RuledArray
from ._solving import NoSolution, analyse, canonical, count, minimal, solutions, solve
from ._table import Table

__all__ = [
    "Dataset", "NoSolution", "Puzzle", "RuledArray", "Stream", "Table", "__version__", "analyse",
    "augment", "canonical", "count", "declared", "distinct", "explain", "generate", "grids", "hint",
    "minimal", "parse", "rate", "read", "score", "solutions", "solve", "split", "steps", "stream",
    "techniques", "to_array", "to_lines", "to_text",
]
