"""Cells alone would pass for a classic puzzle, so those of other rules carry their rules along."""
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

_MOVED = "these boards would be parted from their rules; to reorder them, index the array: a[order]"


def _boards_picked_by(key: Any) -> Any:
    """The index along the first axis, if it takes those items whole; else None."""
    first, *rest = key if isinstance(key, tuple) and key else (key,)
    if not all(each is ... or (isinstance(each, slice) and each == slice(None)) for each in rest):
        return None
    is_index = isinstance(first, (int, np.integer, list, np.ndarray)) and np.ndim(first) < 2
    return slice(None) if first is ... else first if is_index or isinstance(first, slice) else None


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
    `astype`, `reshape`, arithmetic and pickling. Where it cannot follow, it is None, and the
    functions of this package refuse the array. `np.asarray` gives the cells alone.
    """

    rules: str | NDArray[np.object_] | None

    def __array_finalize__(self, source: Any) -> None:
        rules = getattr(source, "rules", None)
        self.rules = rules if isinstance(rules, str) else None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        is_cellwise = context is not None and array.shape == self.shape and array.dtype != bool
        return with_rules(array, self.rules) if is_cellwise else array.view(np.ndarray)[()]

    def __array_function__(self, function: Any, types: Any, arguments: Any, keywords: Any) -> Any:
        result = super().__array_function__(function, types, arguments, keywords)
        # What still looks like boards must not pass for classic ones.
        if (type(result) is np.ndarray and result.dtype == self.dtype
                and result.shape[-1:] == self.shape[-1:]):
            return with_rules(result, self.rules if function is np.copy else None)
        return result

    def __getitem__(self, key: Any) -> Any:
        part: Any = super().__getitem__(key)
        picked = _boards_picked_by(key)
        if picked is not None and np.ndim(part) > 0 and isinstance(self.rules, np.ndarray):
            part.rules = self.rules[picked]
        return part

    def __setitem__(self, key: Any, value: Any) -> None:
        # Other views of these cells could not be told, as in a shuffle.
        if isinstance(value, RuledArray) and _boards_picked_by(key) is not None:
            own = getattr(self[key], "rules", None)
            if own is None or not np.all(np.asarray(value.rules) == np.asarray(own)):
                raise ValueError(_MOVED)
        super().__setitem__(key, value)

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
