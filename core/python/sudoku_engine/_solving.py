"""The functions about a puzzle's solutions and its form."""
import warnings
from typing import Any, Literal, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from . import _core, _words, declared
from ._boards import Given, Puzzles
from ._call import Call
from ._core import Gather, solve_one
from ._options import takes
from ._table import table_of

Unsolvable = Literal["raise", "blank"]


class NoSolution(ValueError):
    """Some puzzles have no solution. `indices` has them all."""

    indices: NDArray[np.int64]


def check_are_proper(results: _core.Results, given: Given) -> None:
    improper = results.improper()
    if len(improper) > 0:
        raise given.call.error(_words.IMPROPER, results.first_improper(), len(improper), len(given))


def _blanked(answers: Any, indices: NDArray[np.int64]) -> Any:
    if isinstance(answers, np.ndarray):
        answers[indices] = 0
        return answers
    for index in indices:
        answer = answers[index]
        answers[index] = None if isinstance(answer, str) else np.zeros_like(answer).tolist()
    return answers


@overload
def solve(puzzles: str, **options: Unpack[declared.SolveOptions]) -> str: ...
@overload
def solve(puzzles: list[str], **options: Unpack[declared.SolveOptions]) -> list[str]: ...


@overload
def solve(
    puzzles: Puzzles, *, unsolvable: Unsolvable = ..., **options: Unpack[declared.SolveOptions]
) -> Any: ...


@takes(declared.SolveOptions)
def solve(
    puzzles: Puzzles, *, unsolvable: Unsolvable = "raise", **options: Unpack[declared.SolveOptions]
) -> Any:
    """A solution of each puzzle, in the puzzles' own form and shape.

    If one has none, this raises NoSolution. With unsolvable='blank' its answer is all zeros
    instead, or None in place of a string.
    """
    if not options and unsolvable == "raise" and (answer := solve_one(puzzles)) is not None:
        return answer
    call = Call(declared.SolveOptions, options)
    call.choice("unsolvable", unsolvable, "raise", "blank")
    given = Given(puzzles, call)
    results = call.run("solve", given.boards, Gather.lines if given.is_lines else Gather.grids)
    indices = results.improper()
    if len(indices) > 0 and unsolvable == "raise":
        error = NoSolution(
            call.say(_words.NO_SOLUTION, results.first_improper(), len(indices), len(given)))
        error.indices = indices
        raise error
    found = results.lines if given.is_lines else given.many_like(results.grids, with_rules=False)
    answers = _blanked(found, indices)
    return answers[0] if given.is_one else answers


@takes(declared.CountOptions)
def count(puzzles: Puzzles, **options: Unpack[declared.CountOptions]) -> Any:
    """Each puzzle's number of solutions, up to the limit: an int, or an array for a batch."""
    call = Call(declared.CountOptions, options)
    given = Given(puzzles, call)
    return given.one_or_all(table_of(call.run("count", given.boards, Gather.columns))["count"])


@takes(declared.ListOptions)
def solutions(puzzles: Puzzles, **options: Unpack[declared.ListOptions]) -> Any:
    """A puzzle's solutions as a batch, smallest first; for many puzzles, a list of such batches."""
    call = Call(declared.ListOptions, options)
    given = Given(puzzles, call)
    results = call.run("list", given.boards, Gather.grids)
    if results.cut > 0 and "limit" not in call.options:
        warnings.warn(call.say(_words.LISTS_CUT, results.cut), stacklevel=2)
    listed = given.many_like(results.grids, with_rules=False)
    if given.is_one:
        return listed
    counting = Call(declared.CountOptions, {"threads": call.threads, "limit": options.get("limit")})
    counts = table_of(counting.run("count", given.boards, Gather.columns))["count"]
    return [listed[end - length:end] for length, end in zip(counts, np.cumsum(counts))]


@overload
def analyse(puzzles: str, **options: Unpack[declared.AnalyseOptions]) -> declared.Report: ...
@overload
def analyse(puzzles: Puzzles, **options: Unpack[declared.AnalyseOptions]) -> Any: ...


@takes(declared.AnalyseOptions)
def analyse(puzzles: Puzzles, **options: Unpack[declared.AnalyseOptions]) -> Any:
    """A `declared.Report` on each puzzle: its verdict, and what would mend an improper one."""
    call = Call(declared.AnalyseOptions, options)
    given = Given(puzzles, call)
    return given.one_or_all(call.run("analyse", given.boards, Gather.records).take_records())


@takes(declared.CanonicalOptions)
def canonical(puzzles: Puzzles, **options: Unpack[declared.CanonicalOptions]) -> Any:
    """The minlex form of each classic puzzle or grid, which equivalent ones share."""
    call = Call(declared.CanonicalOptions, options)
    given = Given(puzzles, call)
    given.check_are_digits()
    return given.like(call.run("canonical", given.boards, Gather.grids).grids)


@takes(declared.MinimalOptions)
def minimal(puzzles: Puzzles, **options: Unpack[declared.MinimalOptions]) -> Any:
    """Each puzzle without the givens that it does not need. Each must have just one solution."""
    call = Call(declared.MinimalOptions, options)
    given = Given(puzzles, call)
    results = call.run("minimal", given.boards, Gather.grids)
    check_are_proper(results, given)
    return given.like(results.grids)
