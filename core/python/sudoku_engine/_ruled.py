"""Cells alone would pass for a classic puzzle, so those of other rules carry their rules along."""
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray


def _keeping_rules(method: Callable[..., Any]) -> Any:
    def keeping(self: "RuledArray", *arguments: Any, **keywords: Any) -> Any:
        result = method(self, *arguments, **keywords)
        if result.shape[:1] == self.shape[:1]:
            result.rules = self.rules
        return result

    return keeping


class RuledArray(np.ndarray[Any, np.dtype[Any]]):
    """An array of diagonal, windoku, jigsaw or killer puzzles.

    `rules` is one text for all, or an array with one for each. It follows indexing, `copy`,
    `astype`, `reshape` and pickling. Where it cannot follow, it is None, and the functions of this
    package refuse the array.
    """

    rules: str | NDArray[np.object_] | None
    # So that joining arrays gives one that is refused, and not a classic one.
    __array_priority__ = 1.0

    def __array_finalize__(self, source: Any) -> None:
        rules = getattr(source, "rules", None)
        self.rules = rules if isinstance(rules, str) else None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return array.view(np.ndarray)[()]

    def __getitem__(self, key: Any) -> Any:
        part = super().__getitem__(key)
        picks_boards = isinstance(key, slice) or (
            isinstance(key, (int, np.integer, list, np.ndarray)) and np.ndim(key) < 2)
        if picks_boards and isinstance(part, RuledArray) and isinstance(self.rules, np.ndarray):
            part.rules = self.rules[key]
        return part

    def __setitem__(self, key: Any, value: Any) -> None:
        super().__setitem__(key, value)
        # Whole boards have moved, as in a shuffle.
        if isinstance(value, RuledArray) and not np.array_equal(
                np.asarray(value.rules), np.asarray(getattr(self[key], "rules", None))):
            self.rules = None

    def __reduce__(self) -> tuple[Any, ...]:
        return with_rules, (np.asarray(self), self.rules)

    copy = _keeping_rules(np.ndarray.copy)
    astype = _keeping_rules(np.ndarray.astype)
    reshape = _keeping_rules(np.ndarray.reshape)
    __copy__ = _keeping_rules(np.ndarray.__copy__)
    __deepcopy__ = _keeping_rules(np.ndarray.__deepcopy__)


def with_rules(cells: NDArray[Any], rules: str | NDArray[np.object_] | None) -> RuledArray:
    ruled = cells.view(RuledArray)
    ruled.rules = rules
    return ruled
