"""Cells alone would pass for a classic puzzle, so those of other rules carry their rules along."""
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

_MOVED = "these boards would be parted from their rules; to reorder them, index the array: a[order]"


def _is_all(index: Any) -> bool:
    return index is ... or (isinstance(index, slice) and index == slice(None))


def _boards_picked_by(key: Any) -> Any:
    """The index along the first axis, if it takes those items whole; else None."""
    first, *rest = key if isinstance(key, tuple) and key else (key,)
    if not all(map(_is_all, rest)):
        return None
    is_index = isinstance(first, (int, np.integer, list, np.ndarray)) and np.ndim(first) < 2
    return slice(None) if first is ... else first if is_index or isinstance(first, slice) else None


def _holds_anywhere(rules: Any) -> bool:
    """Whether it is one text with no regions or cages, which turning a board would leave behind."""
    return isinstance(rules, str) and "=" not in rules


def _keeping_rules(method: Callable[..., Any]) -> Any:
    def keeping(self: "RuledArray", *arguments: Any, **keywords: Any) -> Any:
        result = method(self, *arguments, **keywords)
        if result.shape[:1] == self.shape[:1] or isinstance(self.rules, str):
            result.rules = self.rules
        return result

    return keeping


def _joined_rules(function: Any, parts: Any, axis: int = 0, *_: Any, **__: Any) -> Any:
    """Those of arrays that are joined along their first axis, if all of them have theirs."""
    each = [getattr(part, "rules", None) for part in parts]
    if axis != 0 or any(rules is None for rules in each):
        return None
    if function is np.stack:
        return np.array(each, object) if all(isinstance(rules, str) for rules in each) else None
    return np.concatenate([np.broadcast_to(np.asarray(rules, object), len(part))
                           for rules, part in zip(each, parts)])


class RuledArray(np.ndarray[Any, np.dtype[Any]]):
    """An array of diagonal, windoku, jigsaw or killer puzzles.

    `rules` is one text for all, or an array with one for each. It follows indexing, `copy`,
    `astype`, `reshape`, joining, arithmetic and pickling. Where it cannot follow, it is None, and
    the functions of this package refuse the array. `np.asarray` gives the cells alone.
    """

    rules: str | NDArray[np.object_] | None

    def __array_finalize__(self, source: Any) -> None:
        rules = getattr(source, "rules", None)
        self.rules = rules if _holds_anywhere(rules) else None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        is_cellwise = array.dtype != bool and (
            array.shape == self.shape if context else array.size == self.size)
        return with_rules(array, self.rules) if is_cellwise else array.view(np.ndarray)[()]

    def __array_function__(self, function: Any, types: Any, arguments: Any, keywords: Any) -> Any:
        result = super().__array_function__(function, types, arguments, keywords)
        # What still looks like boards must not pass for classic ones.
        if not (isinstance(result, np.ndarray) and result.dtype.kind in "iuf"
                and result.shape[-1:] == self.shape[-1:]):
            return result
        if function in (np.concatenate, np.stack):
            return with_rules(result, _joined_rules(function, *arguments, **keywords))
        if isinstance(result, RuledArray):
            return result
        return with_rules(result, self.rules if function is np.copy else None)

    def __getitem__(self, key: Any) -> Any:
        part: Any = super().__getitem__(key)
        picked = _boards_picked_by(key)
        if isinstance(self.rules, np.ndarray) and picked is not None and np.ndim(part) > 0:
            part.rules = self.rules[picked]
        elif isinstance(self.rules, str) and (key is None or _is_all(picked)):
            part.rules = self.rules
        return part

    def __setitem__(self, key: Any, value: Any) -> None:
        # Other views of these cells could not be told, as in a shuffle.
        if isinstance(value, RuledArray) and _boards_picked_by(key) is not None:
            if self.rules is None and self.base is None and _is_all(_boards_picked_by(key)):
                self.rules = value.rules if value.shape == self.shape else None
            own = getattr(self[key], "rules", None)
            if own is None or not np.all(np.asarray(value.rules) == np.asarray(own)):
                raise ValueError(_MOVED)
        super().__setitem__(key, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return with_rules, (np.asarray(self), self.rules)

    copy = _keeping_rules(np.ndarray.copy)
    astype = _keeping_rules(np.ndarray.astype)
    reshape = _keeping_rules(np.ndarray.reshape)
    ravel = _keeping_rules(np.ndarray.ravel)
    flatten = _keeping_rules(np.ndarray.flatten)
    __copy__ = _keeping_rules(np.ndarray.__copy__)
    __deepcopy__ = _keeping_rules(np.ndarray.__deepcopy__)


def with_rules(cells: NDArray[Any], rules: str | NDArray[np.object_] | None) -> RuledArray:
    ruled = cells.view(RuledArray)
    ruled.rules = rules
    return ruled
