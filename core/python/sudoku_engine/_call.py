"""One call of a function: its options, its language, and running a command with them."""
import operator
import os
import secrets
import sys
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from . import _core, _words
from ._options import Reading

LARGEST_SEED = 2**64 - 1
_MOST_THREADS = 1024


def as_typed(value: Any) -> Any:
    """An option's value as the core checks it: a whole number is what a person would type."""
    if isinstance(value, (np.generic, np.ndarray)):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return [as_typed(item) for item in value]
    return value if isinstance(value, (bool, float)) else str(value)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _show_progress(done: int, total: int) -> None:
    print(f"\r{done:,} / {total:,}", end="", file=sys.stderr, flush=True)


class Call:
    def __init__(self, declared: type, options: Mapping[str, Any]) -> None:
        self.options = {name: value for name, value in options.items() if value is not None}
        self.lang = "en"
        self.lang = self.choice("lang", self.options.pop("lang", "en"), "en", "zh")
        for name in options:
            if name not in declared.__annotations__:
                known = ", ".join(reversed(declared.__annotations__))
                raise TypeError(self.say(_words.UNKNOWN_OPTION, name, known))
        threads = self.options.pop("threads", min(_usable_cores(), _MOST_THREADS))
        self.threads = self.number("threads", threads, 1, _MOST_THREADS)
        self.progress = self.options.pop("progress", False)
        # For a command that reads puzzles, these two are about its input.
        reads = Reading.__annotations__["rules"] is declared.__annotations__.get("rules")
        self.size = self.options.pop("size", None) if reads else None
        self.rules = self.options.pop("rules", None) if reads else None

    def say(self, phrase: _words.Phrase, *arguments: object) -> str:
        return phrase[self.lang == "zh"].format(*arguments)

    def error(self, phrase: _words.Phrase, *arguments: object) -> ValueError:
        return ValueError(self.say(phrase, *arguments))

    def number(self, name: str, value: Any, least: int, most: int) -> int:
        is_whole = isinstance(value, (int, np.integer)) and not isinstance(value, bool)
        if not is_whole or not least <= operator.index(value) <= most:
            raise self.error(_words.NOT_A_NUMBER, name, value, least, most)
        return operator.index(value)

    def choice(self, name: str, value: str, *choices: str) -> str:
        if value not in choices:
            raise self.error(_words.NOT_A_CHOICE, name, value, ", ".join(choices))
        return value

    def seed(self, value: int | None) -> int:
        """Chance comes from the system, so that forked workers never share it."""
        if value is None:
            return secrets.randbits(64)
        return self.number("seed", value, 0, LARGEST_SEED)

    def watched(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """Calls a function of the core that takes a Running last."""
        shows = bool(self.progress) and not callable(self.progress)
        progress = _show_progress if shows else self.progress or None
        try:
            return work(*arguments, _core.Running(self.threads, progress, self.lang == "zh"))
        finally:
            if shows:
                print(file=sys.stderr)

    def run(
        self, command: str, boards: _core.Boards | None, gather: _core.Gather,
        first: _core.Boards | None = None, **more: Any,
    ) -> _core.Results:
        options = {**self.options, **more, "lang": self.lang}
        typed = {name: as_typed(value) for name, value in options.items()}
        results: _core.Results = self.watched(_core.run, command, typed, boards, first, gather)
        return results
