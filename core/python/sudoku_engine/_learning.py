"""Rewards, augmentation, and sets that do not leak."""
import warnings
from typing import Any, Literal, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _core, _words
from ._answers import answers_for
from ._boards import Given, Puzzles, partner
from ._call import Call
from ._options import Reading, takes
from ._table import Table, first_row, table_of

Indices = NDArray[np.intp]

_MOST_COPIES = 1_000_000


@takes(Reading)
def score(
    puzzles: Puzzles, answers: Any, *, reasons: bool = False, **options: Unpack[Reading]
) -> Any:
    """A reward from 0 to 1 for each answer: a float, or an array for a batch.

    An answer is an array, a chat, or free text of which the last grid counts. One puzzle may have
    many answers. Any solution gets 1. An answer with no grid, or that changes a given, gets 0. Any
    other gets (right - wrong) / blanks over the puzzle's blanks, and at least 0.

    With `reasons`, this gives `reward`, `reason`, `message`, `right`, `wrong` and `blank`: as a
    dict, or as a Table for a batch.
    """
    call = Call(Reading, options)
    given = Given(puzzles, call)
    attempts, is_one = answers_for(given, answers)
    boards = given.boards.repeated(len(attempts)) if given.is_one else given.boards
    if len(attempts) != len(boards):
        raise call.error(_words.OTHER_LENGTH, "answers", len(boards), len(attempts))
    rewards, results = call.watched(_core.score, boards, attempts, bool(reasons))
    is_one = is_one and given.is_one
    if not reasons:
        return rewards.item() if is_one else rewards
    table = Table(reward=rewards, **table_of(results))
    return first_row(table) if is_one else table


@takes(Reading)
def augment(
    puzzles: Puzzles, solutions: Puzzles = None, *, copies: int | None = None,
    seed: int | None = None, **options: Unpack[Reading],
) -> Any:
    """Each puzzle rearranged and relabelled at random; with `solutions`, a pair that match.

    With `copies`, each puzzle comes so many times in a row, as `numpy.repeat` has its labels.
    Diagonal, windoku, jigsaw and killer puzzles are only turned and mirrored, with their rules.
    """
    call = Call(Reading, options)
    given = Given(puzzles, call)
    given.check_are_digits()
    key = None if solutions is None else partner(solutions, given, "solutions")
    times = 1 if copies is None else call.number("copies", copies, 1, _MOST_COPIES)
    results = call.watched(
        _core.augment, given.boards, None if key is None else key.boards, call.seed(seed), times)
    form = Given.like if copies is None else Given.many_like
    moved = form(given, results.grids, True)
    return moved if key is None else (moved, form(key, results.key, False))


def _groups(kinds: NDArray[np.uint64]) -> Indices:
    """Numbers the puzzles that any chain of equal kinds ties together, in the kinds' order."""
    ties = [np.unique(column, return_inverse=True)[1] for column in kinds.T]
    groups = ties[0]
    while True:
        before = groups
        for tie in ties:
            least = np.full(len(tie), len(tie))
            np.minimum.at(least, tie, groups)
            groups = least[tie]
        if np.array_equal(groups, before):
            return np.unique(groups, return_inverse=True)[1]


def _chosen(sizes: Indices, wanted: int) -> NDArray[np.bool_]:
    """Whole groups, in their order, that come as near as they can to holding so many puzzles."""
    is_chosen = np.cumsum(sizes) <= wanted
    room = wanted - int(sizes[is_chosen].sum())
    for group in np.flatnonzero(~is_chosen & (sizes <= room)):
        if sizes[group] <= room:
            is_chosen[group] = True
            room -= sizes[group]
    rest = np.flatnonzero(~is_chosen)
    smallest = rest[np.argmin(sizes[rest])]
    if len(rest) > 1 and (room == wanted or sizes[smallest] < 2 * room):
        is_chosen[smallest] = True
    return is_chosen


@takes(Reading)
def split(
    puzzles: Puzzles, solutions: Puzzles = None, *, test: float = 0.1, seed: int | None = None,
    by: Literal["solution", "puzzle"] = "solution", **options: Unpack[Reading],
) -> tuple[Indices, Indices]:
    """The ascending indices (train, test), with no equivalent puzzle or solution across them.

    `test` is a share or a count. Pass `solutions` if puzzles may have several, so that those are
    the ones compared. by='puzzle' lets solutions repeat, as a 4x4 has only two different ones.
    """
    call = Call(Reading, options)
    call.choice("by", by, "solution", "puzzle")
    given = Given(puzzles, call)
    key = None if solutions is None else partner(solutions, given, "solutions").boards
    is_share = isinstance(test, (float, np.floating)) and 0 < test < 1
    wanted = min(max(1, round(test * len(given))), len(given) - 1) if is_share else test
    if not isinstance(wanted, (int, np.integer)) or not 0 < wanted < len(given):
        raise call.error(_words.NOT_A_SHARE, test, max(len(given) - 1, 0))
    kinds = call.watched(_core.kinds, given.boards, key, call.seed(seed), by == "solution")
    groups = _groups(kinds.reshape(-1, 2))
    sizes = np.bincount(groups)
    is_test = _chosen(sizes, int(wanted))[groups]
    found = int(is_test.sum())
    message = call.say(_words.FEW_GROUPS, found, wanted, len(sizes))
    if found == 0:
        raise ValueError(message)
    if not wanted / 2 <= found <= wanted * 2:
        warnings.warn(message, stacklevel=2)
    return np.flatnonzero(~is_test), np.flatnonzero(is_test)


@takes(Reading)
def distinct(
    puzzles: Puzzles, without: Puzzles = None, *, by_solution: bool = False,
    **options: Unpack[Reading],
) -> Indices:
    """The indices of the first of each set of equivalent classic puzzles.

    Those that are equivalent to any in `without`, such as a benchmark, are dropped too.
    `by_solution` compares the puzzles' solutions instead, which drops more.
    """
    call = Call(Reading, options)
    boards = Given(puzzles, call).boards
    banned = None if without is None else Given(without, call, "without").boards
    results = call.run("convert", boards, _core.Gather.columns, banned, distinct=True,
                       by_solution=by_solution, **({} if banned is None else {"without": ""}))
    # The command takes 1 off each puzzle's number, and here those are indices already.
    return table_of(results)["index"].astype(np.intp) + 1
