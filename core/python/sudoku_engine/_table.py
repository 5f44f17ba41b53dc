from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core


class Table(dict[str, NDArray[Any]]):
    """Arrays of one length by name, as pandas and pyarrow take them. Each is an attribute too."""

    def __getattr__(self, name: str) -> NDArray[Any]:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def table_of(results: _core.Results) -> Table:
    """Where a record has no value, a number is NaN, a text is None and a truth is False."""
    table = Table()
    for name, (kind, numbers, more) in results.take_columns().items():
        is_missing = np.isnan(numbers)
        if kind == "text":
            codes = np.where(is_missing, -1, numbers).astype(np.intp)
            table[name] = np.array([*more, None], dtype=object)[codes]
        elif kind == "truth":
            table[name] = numbers == 1
        elif kind == "whole" and not is_missing.any():
            table[name] = numbers.astype(np.int64)
        else:
            table[name] = numbers
    return table


def first_row(table: Table) -> dict[str, Any]:
    return {name: column.item(0) for name, column in table.items()}
