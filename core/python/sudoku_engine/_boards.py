"""Puzzles in any form become the core's boards, and boards go back into that form."""
import json
import math
import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _cells, _core, _words
from ._call import Call, as_typed
from ._options import Reading
from ._ruled import RuledArray

# A string, a list, an array, a tensor, a column of a DataFrame or a Dataset.
Puzzles: TypeAlias = Any

_RULE_NAMES = {"diagonal", "windoku", "jigsaw", "killer"}
_SIZE_PREFIX = re.compile(r"^(\d+)x\1:")


def _is_text(item: object) -> bool:
    return isinstance(item, (str, bytes, Mapping))


def _are_rows(items: list[Any]) -> bool:
    return len(items) == 9 and all(isinstance(item, str) and len(item) == 9 for item in items)


def _under(rules: str, line: str) -> str:
    if not rules or line.startswith(f"{rules}:"):
        return line
    return f"{rules}:{_SIZE_PREFIX.sub('', line)}"


def _column_names(source: Any) -> Any:
    return source.columns if hasattr(source, "iloc") and source.ndim == 2 else ()


def items_in(source: Any) -> Any:
    """A list, unless it is one text or an array of numbers."""
    if hasattr(source, "_as_batch"):
        source = source._as_batch()
    if _is_text(source) or isinstance(source, list):
        return source
    if hasattr(source, "__array__"):
        array = np.asanyarray(source)
        return array if array.dtype.kind in "iufb" else array.tolist()
    return list(source) if isinstance(source, Iterable) else source


def reading_options(call: Call) -> tuple[dict[str, Any], list[str]]:
    """The options that the core reads by; and in place of rules' names, their texts."""
    options = {"lang": call.lang} | ({} if call.size is None else {"size": as_typed(call.size)})
    rules = [] if call.rules is None else call.rules
    texts = [rules] if isinstance(rules, str) else [str(each or "") for each in items_in(rules)]
    distinct = set(texts)
    # A list of names is a mix of rules, but an array has a text for each puzzle.
    is_mix = len(distinct) == len(texts) and not hasattr(rules, "__array__")
    if distinct <= _RULE_NAMES and (is_mix or len(distinct) == 1):
        return options | {"rules": sorted(distinct)}, []
    if isinstance(rules, str) and rules and not any(sign in rules for sign in "=0123456789"):
        return options | {"rules": rules}, []
    return options, texts


class Given:
    """An argument that holds one board or many."""

    def __init__(self, source: Puzzles, call: Call, name: str = "puzzles") -> None:
        self.call = call
        self.name = name
        self.is_one = False
        if "puzzle" in _column_names(source):
            raise call.error(_words.WHOLE_TABLE, name)
        self._source = source = items_in(source)
        self._array: NDArray[Any] | None = None
        self._options, self._rules = reading_options(call)
        is_list = isinstance(source, list)
        if _is_text(source):
            self.is_one = True
            self.boards = self._of_items([source])
        elif is_list and not self._is_even(source):
            self.boards = self._of_items(source)
        else:
            self.boards = self._of_array(source)

    def __len__(self) -> int:
        return len(self.boards)

    @property
    def is_lines(self) -> bool:
        """Whether it is a batch whose form is a list of strings."""
        return self._array is None and not self.is_one

    def label(self, index: object) -> str:
        return self.name if self.is_one else f"{self.name}[{index}]"

    def one_or_all(self, results: Any) -> Any:
        if not self.is_one:
            return results
        return results.item(0) if isinstance(results, np.ndarray) else results[0]

    def many_like(self, boards: _core.Boards, with_rules: bool = True) -> Any:
        """Any number of boards, as a batch of this form."""
        if self._array is not None:
            shape = self._array.shape[0 if self.is_one else 1:]
            is_list = isinstance(self._source, list) and not hasattr(self._source[0], "__array__")
            # A list cannot carry rules, but then the caller has given them and knows them.
            array = _cells.array_of(boards, (len(boards), *shape), self._array.dtype, with_rules)
            return array.tolist() if is_list and "=" not in "".join(self._rules) else array
        lines = boards.lines(with_rules)
        shows_board = self.is_one and hasattr(self._source, "_repr_svg_")
        return [type(self._source)(line) for line in boards.lines(True)] if shows_board else lines

    def like(self, boards: _core.Boards, with_rules: bool = True) -> Any:
        """A board for each of these, in their form."""
        many = self.many_like(boards, with_rules)
        return many[0] if self.is_one else many

    def check_matches(self, puzzles: "Given") -> None:
        """That there is one board for each puzzle, and of its size."""
        if len(self) != len(puzzles):
            raise self.call.error(_words.OTHER_LENGTH, self.name, len(puzzles), len(self))
        puzzles.check_widths(self.boards.widths(), self.label("{}"))

    def check_widths(self, widths: NDArray[Any], label: str) -> None:
        expected, found = np.broadcast_arrays(self.boards.widths(), widths)
        for index in np.flatnonzero(expected != found)[:min(1, len(self))]:
            raise self.call.error(
                _words.OTHER_SIZE, label.format(index), expected[index], found[index])

    def check_are_digits(self) -> None:
        for index in self.boards.with_candidates():
            raise self.call.error(_words.HAS_CANDIDATES, self.label(index))

    def _is_even(self, items: list[Any]) -> bool:
        """Whether a list is as good as an array. If not, each item is read alone."""
        if not items or (_is_text(items[0]) and len(items[0]) > 2):
            return False
        if any(isinstance(item, RuledArray) for item in items):
            return False
        self._array = _cells.numbers_in(items)
        if self._array is None and len(items) in _cells.SIZES:
            lengths = [len(row) if isinstance(row, (list, tuple)) else 0 for row in items]
            if len(set(lengths)) > 1 and lengths.count(len(items)) > len(items) // 2:
                raise self.call.error(_words.UNEVEN_ROWS, self.name, lengths)
        return self._array is not None

    def _of_array(self, source: Any) -> _core.Boards:
        array = self._array = _cells.numbers_in(source) if self._array is None else self._array
        if array is None or array.ndim == 0:
            kind = getattr(source, "dtype", type(source).__name__)
            raise self.call.error(_words.NOT_A_PUZZLE, self.name, kind)
        size = self.call.size
        if isinstance(source, RuledArray):
            self._take_rules(source)
            if array.shape == (16, 16) and self._rules:
                size = 4 if self._rules[0].startswith("4x4") else 16
        if size is None and _cells.is_doubtful(array):
            raise self.call.error(_words.DOUBTFUL_SIZE, self.name)
        self.is_one = _cells.is_single(array, size)
        shape = array.shape[0 if self.is_one else 1:]
        if not _cells.is_board(shape):
            raise self.call.error(_words.BAD_SHAPE, self.name, array.shape)
        width = math.prod(shape)
        if size in _cells.SIZES and size * size != width:
            raise self.call.error(_words.OTHER_SIZE, self.label(0), size * size, width)
        cells = _cells.checked(array.reshape(-1, width), self.call, self.label("{}"))
        self._check_rules_for(len(cells))
        return _core.boards_of_cells(cells, self._rules, self._options, self._core_label())

    def _take_rules(self, source: RuledArray) -> None:
        """Its own, unless the call has texts in their place. Names must agree with them."""
        if source.rules is None and self.call.rules is None:
            raise self.call.error(_words.LOST_RULES, self.name)
        if source.rules is None or self._rules:
            return
        self._rules = [source.rules] if isinstance(source.rules, str) else source.rules.tolist()
        names = self._options.get("rules", [])
        for name in names.replace("+", ",").split(",") if isinstance(names, str) else names:
            if not all(name.strip() in text for text in self._rules):
                raise self.call.error(_words.OTHER_RULES, self.name, self._rules[0], name)

    def _of_items(self, items: list[Any]) -> _core.Boards:
        self._check_rules_for(len(items))
        if _are_rows(items):
            raise self.call.error(_words.ROWS_AS_ITEMS, self.name)
        if self._rules:
            texts = [self._text_of(item, index) for index, item in enumerate(items)]
            each = self._rules * len(items) if len(self._rules) == 1 else self._rules
            items = [_under(rules, text) for rules, text in zip(each, texts)]
        return _core.boards_of_texts(items, self._text_of, self._options, self._core_label())

    def _text_of(self, item: Any, index: int) -> str:
        if isinstance(item, str):
            progress = getattr(item, "progress", None)
            if progress:
                return _game_text(item, progress)
            return item if item.isascii() else item.encode(errors="replace").decode()
        if isinstance(item, bytes):
            return item.decode(errors="replace")
        if isinstance(item, Mapping):
            return json.dumps(dict(item), default=lambda value: np.asarray(value).tolist())
        alone = Call(Reading, {"lang": self.call.lang, "size": self.call.size})
        board = Given(item, alone, self.label(index))
        if not board.is_one:
            raise self.call.error(_words.BAD_SHAPE, board.name, (len(board),))
        return board.boards.lines(True)[0]

    def _check_rules_for(self, count: int) -> None:
        if len(self._rules) not in (0, 1, count):
            raise self.call.error(_words.OTHER_LENGTH, "rules", count, len(self._rules))

    def _core_label(self) -> str:
        return self.name if self.is_one else f"{self.name}["


def _game_text(puzzle: str, progress: Mapping[str, Any]) -> str:
    """A puzzle with its entries and marks, as the format `json` has it."""
    names = {"entries": "entries", "marks": "marks", "marks_are_puzzle": "marksArePuzzle"}
    members = {names[name]: value for name, value in progress.items() if name in names}
    return json.dumps({"puzzle": puzzle, **members})


def partner(source: Puzzles, puzzles: Given, name: str) -> Given:
    """Boards that go with the puzzles, one each, and whose own rules do not matter."""
    widths = puzzles.boards.widths()
    size = math.isqrt(int(widths[0])) if (widths == widths[0]).all() else None
    source = items_in(source)
    call = Call(Reading, {"lang": puzzles.call.lang, "size": None if size == 9 else size})
    given = Given(np.asarray(source) if isinstance(source, np.ndarray) else source, call, name)
    given.check_matches(puzzles)
    return given
