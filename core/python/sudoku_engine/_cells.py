"""Boards as arrays: telling their shapes apart, and checking their cells."""
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core, _words
from ._call import Call
from ._ruled import with_rules

SIZES = (4, 6, 8, 9, 10, 12, 16, 25)
NO_DIGIT = 255
_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
_DIGITS = {"": 0, " ": 0} | {symbol: digit for digit, symbol in enumerate(_SYMBOLS)} | {
    str(digit): digit for digit in range(len(_SYMBOLS))}


def is_board(shape: tuple[int, ...]) -> bool:
    return any(shape in ((size, size), (size * size,)) for size in SIZES)


def numbers_in(source: Any) -> NDArray[Any] | None:
    """As an even array of numbers, if it is one. A cell may be a symbol, such as '5' or '.'."""
    try:
        array = np.asarray(source)
        if array.dtype == object:
            array = np.array(array.tolist())
    except ValueError:
        return None
    if array.dtype.kind == "U" and array.ndim > 0 and set(array.flat) <= _DIGITS.keys():
        return np.array([_DIGITS[symbol] for symbol in array.flat]).reshape(array.shape)
    return array if array.dtype.kind in "iuf" else None


def is_single(array: NDArray[Any], size: Any) -> bool:
    """Whether it is one board. Only (16, 16) can be both that and a batch, of 4x4s."""
    if array.shape != (16, 16):
        return is_board(array.shape)
    return bool(size != 4) if size is not None else not _has_repeating_rows(array)


def is_doubtful(array: NDArray[Any]) -> bool:
    return array.shape == (16, 16) and 0 < array.max() <= 4 and not _has_repeating_rows(array)


def _has_repeating_rows(array: NDArray[Any]) -> bool:
    """Whether most rows have a digit up to 4 twice, as 4x4s do and the rows of a 16x16 cannot."""
    repeats = np.any([(array == digit).sum(axis=1) > 1 for digit in range(1, 5)], axis=0)
    return bool(repeats.sum() > len(array) // 2)


def narrowed(cells: NDArray[Any], size: int) -> tuple[NDArray[np.uint8], bool]:
    """Contiguous bytes, with NO_DIGIT for all but 0 to `size`; and whether none has that."""
    if cells.dtype.kind in "iu":
        # Seen as unsigned, a negative number is too large, so one pass finds both.
        unsigned = cells.view(cells.dtype.str.replace("i", "u"))
        if unsigned.max(initial=0) <= size:
            return np.ascontiguousarray(cells, dtype=np.uint8), True
    is_digit = (cells >= 0) & (cells <= size) & (cells == np.floor(cells))
    return np.where(is_digit, cells, np.uint8(NO_DIGIT)).astype(np.uint8, "C"), bool(is_digit.all())


def checked(cells: NDArray[Any], call: Call, label: str) -> NDArray[np.uint8]:
    """Of shape (N, cells). `label` is formatted with the index of a board."""
    size = math.isqrt(cells.shape[1])
    digits, is_sound = narrowed(cells, size)
    if is_sound:
        return digits
    index, cell = divmod(int(np.argmax(digits == NO_DIGIT)), size * size)
    raise call.error(_words.BAD_CELL, label.format(index), cell // size + 1, cell % size + 1,
                     cells.item(index, cell), size)


def array_of(boards: _core.Boards, shape: tuple[int, ...], dtype: Any, carries_rules: bool) -> Any:
    """Boards of one size. `shape` is that of the whole, in which one length may be -1."""
    cells = boards.cells().reshape(shape).astype(dtype, copy=False)
    rules = boards.rules() if carries_rules else []
    if not any(rules):
        return cells
    is_shared = len(set(rules)) == 1 and (is_board(shape) or "=" not in rules[0])
    return with_rules(cells, rules[0] if is_shared else np.array(rules, dtype=object))
