import enum
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

version: str

# The boards, each one's number, the entries and marks of some by index, and the diagnostics.
_Reading = tuple["Boards", NDArray[np.uint64], dict[int, dict[str, Any]], list[dict[str, Any]]]


class Boards:
    def __len__(self) -> int: ...
    def cells(self) -> NDArray[np.uint8]: ...
    def widths(self) -> NDArray[np.int16]: ...
    def rules(self) -> list[str]: ...
    def lines(self, with_rules: bool, /) -> list[str]: ...
    def with_candidates(self) -> list[int]: ...
    def repeated(self, count: int, /) -> Boards: ...
    def played(self, filled: Boards, /) -> Boards: ...


class Gather(enum.Enum):
    grids = 0
    lines = 1
    columns = 2
    records = 3
    texts = 4


class Running:
    def __init__(
        self, threads: int, progress: Callable[[int, int], object] | None, is_chinese: bool, /
    ) -> None: ...


class Results:
    grids: Boards
    key: Boards
    lines: list[str]
    cut: int
    def first_improper(self) -> str: ...
    def improper(self) -> NDArray[np.int64]: ...
    def take_records(self) -> list[Any]: ...
    def take_texts(self) -> list[str]: ...
    def take_columns(self) -> dict[str, tuple[str, NDArray[np.float64], Any]]: ...


def boards_of_cells(
    cells: NDArray[np.uint8], rules: list[str], options: dict[str, Any], name: str, /
) -> Boards: ...


def boards_of_texts(
    items: list[Any], as_text: Callable[[Any, int], str], options: dict[str, Any], name: str, /
) -> Boards: ...


def read_bytes(file: bytes, options: dict[str, Any], /) -> _Reading: ...
def read_pixels(rows: NDArray[np.uint8], width: int, options: dict[str, Any], /) -> _Reading: ...
def solve_one(puzzle: object, /) -> Any: ...


def run(
    command: str, options: dict[str, Any], boards: Boards | None, first: Boards | None,
    gather: Gather, running: Running, /
) -> Results: ...


def score(
    puzzles: Boards, answers: tuple[str, ...] | NDArray[np.uint8], gives_reasons: bool,
    running: Running, /
) -> tuple[NDArray[np.float64], Results]: ...


def augment(
    puzzles: Boards, solutions: Boards | None, seed: int, copies: int, running: Running, /
) -> Results: ...


def kinds(
    puzzles: Boards, solutions: Boards | None, seed: int, by_solution: bool, running: Running, /
) -> NDArray[np.uint64]: ...
