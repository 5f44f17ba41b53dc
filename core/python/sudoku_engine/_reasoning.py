"""The functions that follow a person's reasoning."""
import math
from collections import defaultdict
from typing import Any, Unpack, overload

import numpy as np

from . import _core, _words, declared
from ._boards import Given, Puzzles, partner
from ._call import Call
from ._core import Gather
from ._options import takes
from ._solving import check_are_proper
from ._table import Table, first_row, table_of


@takes(declared.RateOptions)
def rate(puzzles: Puzzles, **options: Unpack[declared.RateOptions]) -> Any:
    """A puzzle's `rating`, `level`, hardest `technique` and `verdict`; for a batch, a Table.

    The rating is on Sudoku Explainer's scale. It is NaN unless the puzzle is classic and its
    verdict is 'one'. Other sizes and rules have a level and a technique.
    """
    call = Call(declared.RateOptions, options)
    given = Given(puzzles, call)
    table = table_of(call.run("rate", given.boards, Gather.columns))
    verdicts = table["verdict"]
    verdicts[~verdicts.astype(bool)] = "one"
    return first_row(table) if given.is_one else table


def _games(puzzles: Given, entries: Given) -> _core.Boards:
    givens, filled = puzzles.boards.cells(), entries.boards.cells()
    for at in np.flatnonzero((givens != 0) & (filled != 0) & (givens != filled)):
        widths = np.broadcast_to(puzzles.boards.widths(), len(puzzles))
        index = int(np.searchsorted(np.cumsum(widths), at, side="right"))
        row, column = divmod(at - widths[:index].sum(), math.isqrt(widths[index]))
        raise puzzles.call.error(_words.CHANGES_GIVEN, entries.label(index), row + 1, column + 1)
    return puzzles.boards.played(entries.boards)


@overload
def hint(
    puzzles: str, entries: Puzzles = None, **options: Unpack[declared.HintOptions]
) -> declared.Advice: ...


@overload
def hint(
    puzzles: Puzzles, entries: Puzzles = None, **options: Unpack[declared.HintOptions]
) -> Any: ...


@takes(declared.HintOptions)
def hint(puzzles: Puzzles, entries: Puzzles = None, **options: Unpack[declared.HintOptions]) -> Any:
    """A `declared.Advice` for each puzzle: the next of its `steps`, or the `kind` of mistake.

    `entries` has the digits that were filled in so far, with or without the givens.
    """
    call = Call(declared.HintOptions, options)
    given = Given(puzzles, call)
    boards = given.boards if entries is None else _games(given, partner(entries, given, "entries"))
    return given.one_or_all(call.run("hint", boards, Gather.records).take_records())


@overload
def explain(puzzles: str, **options: Unpack[declared.ExplainOptions]) -> declared.Explanation: ...
@overload
def explain(puzzles: Puzzles, **options: Unpack[declared.ExplainOptions]) -> Any: ...


@takes(declared.ExplainOptions)
def explain(puzzles: Puzzles, **options: Unpack[declared.ExplainOptions]) -> Any:
    """A `declared.Explanation` of each puzzle: all its `steps`, with sentences and drawings.

    Each must have just one solution. For many puzzles, `steps` is far smaller.
    """
    call = Call(declared.ExplainOptions, options)
    given = Given(puzzles, call)
    results = call.run("explain", given.boards, Gather.records)
    check_are_proper(results, given)
    return given.one_or_all(results.take_records())


@takes(declared.ExplainOptions)
def steps(puzzles: Puzzles, **options: Unpack[declared.ExplainOptions]) -> Table:
    """The steps of `explain` as a Table, with a row for each digit that is placed or removed.

    `puzzle`, `step` and `cell` count from 0. `technique` is an index into `techniques()`. Unless
    the `digit` is `placed`, it is removed from the cell's candidates.
    """
    call = Call(declared.ExplainOptions, options)
    given = Given(puzzles, call)
    results = call.run("explain", given.boards, Gather.columns, compact=True)
    check_are_proper(results, given)
    # With no puzzle, there is no record to bring the columns.
    nothing = np.zeros(0)
    columns = defaultdict(lambda: ("list", nothing, nothing), results.take_columns())
    lengths = columns["move_cell"][1].astype(np.intp)
    table = Table(puzzle=np.repeat(np.arange(len(given), dtype=np.int32), lengths))
    for name, dtype in (("step", np.int16), ("technique", np.uint8), ("cell", np.int16),
                        ("digit", np.uint8), ("placed", np.bool_)):
        table[name] = columns[f"move_{name}"][2].astype(dtype, copy=False)
    return table


@takes(declared.TechniquesOptions)
def techniques(**options: Unpack[declared.TechniquesOptions]) -> list[declared.Technique]:
    """Every technique, with its `id`, its `name` and a short `lesson`."""
    call = Call(declared.TechniquesOptions, options)
    return call.run("techniques", None, Gather.records).take_records()
