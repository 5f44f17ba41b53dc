"""A puzzle that shows as its board, and changing the form of puzzles."""
from typing import Any, Literal, Self, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _cells, _core, _words
from ._boards import Given, Puzzles
from ._call import Call
from ._options import Reading, takes


class Puzzle(str):
    """One puzzle as its line of text, which a notebook shows as its board.

    `progress` has what a saved game or a picture holds beyond the givens: `entries`, `marks` and
    the cells that are `doubtful`. `hint` goes on from there.
    """

    progress: dict[str, Any] | None = None

    def __new__(cls, puzzle: Puzzles, **options: Unpack[Reading]) -> Self:
        given = Given(puzzle, Call(Reading, options), "puzzle")
        if len(given) != 1:
            raise given.call.error(_words.OTHER_LENGTH, "puzzle", 1, len(given))
        same = super().__new__(cls, given.boards.lines(True)[0])
        same.progress = getattr(puzzle, "progress", None) if isinstance(puzzle, Puzzle) else None
        if same.progress is None and isinstance(puzzle, str):
            given.check_are_digits()
        return same

    def _repr_svg_(self) -> str:
        return str(to_text(self, "svg"))


def known_puzzle(line: str) -> Puzzle:
    """For a line that the core has written."""
    return str.__new__(Puzzle, line)


@takes(Reading)
def to_array(puzzles: Puzzles, **options: Unpack[Reading]) -> NDArray[np.uint8]:
    """The givens as an array of shape (81,), or (N, 81) for a batch, with 0 for a blank."""
    given = Given(puzzles, Call(Reading, options))
    given.check_are_digits()
    widths = given.boards.widths()
    for index in np.flatnonzero(widths != widths[0]):
        raise given.call.error(_words.OTHER_SIZE, given.label(index), widths[0], widths[index])
    shape = (len(given), int(widths[0]))
    array: NDArray[np.uint8] = _cells.array_of(given.boards, shape, np.uint8, True)
    return array[0] if given.is_one else array


@takes(Reading)
def to_lines(puzzles: Puzzles, **options: Unpack[Reading]) -> Any:
    """Each puzzle as one line, with '.' for a blank, and any other rules before a colon."""
    given = Given(puzzles, Call(Reading, options))
    given.check_are_digits()
    return given.one_or_all(given.boards.lines(True))


@takes(Reading)
def to_text(
    puzzles: Puzzles, format: Literal["grid", "line", "json", "hodoku", "forum", "svg"] = "grid",
    **options: Unpack[Reading],
) -> Any:
    """Each puzzle as the program writes it, such as for a prompt. 'forum' draws the boxes."""
    call = Call(Reading, options)
    given = Given(puzzles, call)
    results = call.run("convert", given.boards, _core.Gather.texts, format=format)
    return given.one_or_all(results.take_texts())
