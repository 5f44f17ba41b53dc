"""A model's answers, as the core scores them. Only a mistake of the caller's is an error."""
import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _cells, _words
from ._boards import Given, items_in

_MODEL_ROLES = ("assistant", "model", "ai", "gpt")


def _is_chat(answer: Any) -> bool:
    return isinstance(answer, list) and bool(answer) and isinstance(answer[-1], Mapping)


def _text_of(answer: Any) -> str:
    if isinstance(answer, str):
        return answer if answer.isascii() else answer.encode(errors="replace").decode()
    if isinstance(answer, bytes):
        return answer.decode(errors="replace")
    if isinstance(answer, Mapping):
        return _text_of(answer.get("content", answer.get("text")))
    if _is_chat(answer):
        # The model's last message, or all the parts of one.
        if "role" in answer[-1]:
            answer = [each for each in answer
                      if isinstance(each, Mapping) and each.get("role") in _MODEL_ROLES][-1:]
        return "\n".join(map(_text_of, answer))
    numbers = _cells.numbers_in(answer)
    if numbers is None or numbers.ndim == 0:
        return ""
    digits = _cells.narrowed(numbers, max(_cells.SIZES))[0]
    cells = " ".join(map(str, np.minimum(digits, 99).flat))
    return cells if _cells.is_board(numbers.shape) else ""


def answers_for(puzzles: Given, source: Any) -> tuple[tuple[str, ...] | NDArray[np.uint8], bool]:
    """Texts or rows of cells, and whether the source is one answer."""
    source = items_in(source.solutions if hasattr(source, "_as_batch") else source)
    if (puzzles.is_one and _is_chat(source)) or not isinstance(source, (list, np.ndarray)):
        return (_text_of(source),), True
    is_list = isinstance(source, list)
    is_prose = is_list and (any(isinstance(each, str) and len(each) > 2 for each in source) or all(
        isinstance(each, str) and not each.strip() for each in source))
    numbers = None if is_prose else _cells.numbers_in(source)
    widths = puzzles.boards.widths()
    if numbers is not None:
        size = math.isqrt(int(widths[0]))
        is_one = puzzles.is_one and _cells.is_single(numbers, size)
        is_one = is_one or (len(puzzles) == 1 and numbers.shape in ((size, size), (size * size,)))
        shape = numbers.shape[0 if is_one else 1:]
        if _cells.is_board(shape) and (not is_list or (widths == math.prod(shape)).all()):
            puzzles.check_widths(np.array([math.prod(shape)]), "answers")
            return _cells.narrowed(numbers.reshape(-1, size * size), size)[0], is_one
    if not is_list:
        raise puzzles.call.error(_words.BAD_SHAPE, "answers", np.shape(source))
    return tuple(map(_text_of, source)), False
