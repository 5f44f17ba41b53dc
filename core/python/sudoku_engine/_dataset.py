from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _words
from ._puzzle import known_puzzle, to_lines, to_text
from ._table import Table

_BOARDS_SHOWN = 4
_SMALL_SVG = '<svg style="width:220px;height:auto;margin:4px" '


@dataclass(frozen=True, eq=False)
class Dataset:
    """Puzzles with their solutions, as uint8 arrays of shape (N, 81).

    `pandas.DataFrame(data)` makes it a table, and `data.columns()` does so faster. An index gives
    one row as a dict; a slice, a mask or an array of indices gives a Dataset. It may stand wherever
    puzzles are wanted.
    """

    puzzles: NDArray[np.uint8]
    solutions: NDArray[np.uint8]
    seed: int
    # The columns rating, level and technique, if they were asked for.
    _rated: Table
    _lang: str

    @property
    def ratings(self) -> NDArray[np.float64]:
        """On Sudoku Explainer's scale; NaN for other sizes and rules."""
        return self._rated_as("rating")

    @property
    def levels(self) -> NDArray[np.object_]:
        return self._rated_as("level")

    @property
    def techniques(self) -> NDArray[np.object_]:
        """The id of each puzzle's hardest."""
        return self._rated_as("technique")

    def columns(self) -> Table:
        """`puzzle` and `solution` as lines, `givens`, and any `rating`, `level` and `technique`."""
        return Table(
            puzzle=np.array(to_lines(self.puzzles), dtype=object),
            solution=np.array(to_lines(self.solutions), dtype=object),
            givens=np.count_nonzero(np.asarray(self.puzzles), axis=1), **self._rated)

    def __len__(self) -> int:
        return len(self.puzzles)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        columns = self.columns()
        for row in zip(*(column.tolist() for column in columns.values())):
            yield dict(zip(columns, row))

    @overload
    def __getitem__(self, key: int | np.integer[Any]) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: slice | list[int] | NDArray[Any]) -> "Dataset": ...

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, (int, np.integer)):
            row = next(iter(self[[int(key)]]))
            return row | {name: known_puzzle(row[name]) for name in ("puzzle", "solution")}
        key = key if isinstance(key, (slice, list)) else np.asarray(key)
        rated = Table({name: column[key] for name, column in self._rated.items()})
        return replace(self, puzzles=self.puzzles[key], solutions=self.solutions[key], _rated=rated)

    def __repr__(self) -> str:
        return f"<Dataset of {len(self):,} puzzles, seed {self.seed}>"

    def _repr_html_(self) -> str:
        boards = "".join(to_text(puzzle, "svg") for puzzle in self.puzzles[:_BOARDS_SHOWN])
        return f"<p>{repr(self)[1:-1]}</p>{boards.replace('<svg ', _SMALL_SVG)}"

    def _as_batch(self) -> NDArray[np.uint8]:
        return self.puzzles

    def _rated_as(self, name: str) -> NDArray[Any]:
        if name not in self._rated:
            raise AttributeError(_words.NOT_RATED[self._lang == "zh"].format(f"{name}s"))
        return self._rated[name]
