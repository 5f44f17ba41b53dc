"""The options that functions share, and how a function takes on those that a command declares."""
import inspect
import textwrap
from collections.abc import Callable
from typing import Any, Literal, TypedDict, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


class Running(TypedDict, total=False):
    threads: int | None
    progress: bool | Callable[[int, int], object] | None
    lang: Literal["en", "zh"] | None


class Reading(Running, total=False):
    size: int | None
    rules: Any


# The module `declared` adds each command's own.
HELP: dict[type, dict[str, str]] = {Running: {}, Reading: {}}

_SHARED_HELP = {
    "threads": "use at most so many threads, not every core",
    "progress": "True shows it on standard error; a function gets what is done and the total",
    "lang": "the language of names, sentences and messages: en or zh",
    "size": "the cells in a row, where the input leaves that in doubt",
    "rules": "such as 'diagonal', for cells that do not carry theirs; or one text for each puzzle",
}


def takes(options: type) -> Callable[[Function], Function]:
    """Spells out a function's `**options` in its signature and its docstring."""

    def spell_out(function: Function) -> Function:
        signature = inspect.signature(function)
        parameters = [each for each in signature.parameters.values() if each.name != "options"]
        text = inspect.cleandoc(function.__doc__ or "") + "\n\nOptions\n-------"
        for name in dict.fromkeys([*HELP[options], *reversed(options.__annotations__)]):
            parameters.append(inspect.Parameter(
                name, inspect.Parameter.KEYWORD_ONLY, default=None,
                annotation=options.__annotations__[name]))
            about = HELP[options].get(name) or _SHARED_HELP[name]
            text += f"\n{name}\n" + textwrap.indent(textwrap.fill(about, 92), "    ")
        setattr(function, "__signature__", signature.replace(parameters=parameters))
        function.__doc__ = text
        return function

    return spell_out
