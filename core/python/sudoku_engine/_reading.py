"""Files, texts and pictures, in every layout that the program reads."""
import os
import warnings
from pathlib import Path
from typing import Any, Literal, Unpack, overload

import numpy as np

from . import _core, _words
from ._boards import reading_options
from ._call import Call
from ._options import Reading, takes
from ._puzzle import Puzzle, known_puzzle

_MOST_WARNINGS = 10


def _read_pixels(source: Any, call: Call, options: dict[str, Any]) -> Any:
    # A Pillow image may hold a palette's indices.
    pixels = np.asarray(source.convert("RGBA") if hasattr(source, "getpixel") else source)
    if pixels.dtype != np.uint8 or pixels.ndim not in (2, 3) or pixels.size == 0:
        raise call.error(_words.NOT_PIXELS, f"{pixels.dtype} {pixels.shape}")
    rows = np.ascontiguousarray(pixels).reshape(len(pixels), -1)
    return _core.read_pixels(rows, pixels.shape[1], options)


def _puzzles_in(source: Any, name: str, keep_going: bool, call: Call) -> list[Any]:
    options, texts = reading_options(call)
    if texts:
        options["rules"] = texts  # refused there, with the names that it takes
    if isinstance(source, str):
        source = source.encode(errors="replace")
    if isinstance(source, (bytes, bytearray, memoryview)):
        boards, numbers, progress, diagnostics = _core.read_bytes(bytes(source), options)
    else:
        boards, numbers, progress, diagnostics = _read_pixels(source, call, options)

    messages = []
    last = int(numbers.max(initial=0))
    for each in diagnostics:
        place = ":".join(str(part) for part in (name, each["line"], each["column"]) if part)
        message = f"{place}: {each['message']}"
        if each["severity"] == "error":
            if each["is_fatal"] or not keep_going:
                raise ValueError(
                    message if each["is_fatal"] else call.say(_words.SKIP_FAULTS, message))
            last = max(last, each["number"])
        messages.append(message)
    if len(messages) > _MOST_WARNINGS:
        messages[_MOST_WARNINGS:] = [call.say(_words.MORE_MESSAGES, len(messages) - _MOST_WARNINGS)]
    if messages:
        warnings.warn("\n".join(messages), stacklevel=3)

    puzzles = list(map(known_puzzle, boards.lines(True)))
    for index, more in progress.items():
        puzzles[index].progress = more
    placed: list[Puzzle | None] = [None] * last
    for number, puzzle in zip(numbers.tolist(), puzzles):
        placed[number - 1] = puzzle
    return placed


@overload
def read(
    source: Any, *, keep_going: Literal[False] = ..., **options: Unpack[Reading]
) -> list[Puzzle]: ...
@overload
def read(source: Any, *, keep_going: bool, **options: Unpack[Reading]) -> list[Any]: ...


@takes(Reading)
def read(source: Any, *, keep_going: bool = False, **options: Unpack[Reading]) -> list[Any]:
    """The puzzles in a text file, a PNG or a JPEG: a path, an open file, bytes, or pixels.

    A record that cannot be read raises ValueError. With `keep_going` it is None instead, so the
    others keep their places. Whatever was skipped or guessed comes as a warning.
    """
    name = "source"
    if isinstance(source, (str, os.PathLike)):
        name, source = os.fspath(source), Path(source).read_bytes()
    elif hasattr(source, "read"):
        name, source = str(getattr(source, "name", name)), source.read()
    return _puzzles_in(source, name, keep_going, Call(Reading, options))


@takes(Reading)
def parse(text: str, *, keep_going: bool = False, **options: Unpack[Reading]) -> list[Any]:
    """The puzzles in a text, as `read` gives those of a file."""
    return _puzzles_in(text, "text", keep_going, Call(Reading, options))
