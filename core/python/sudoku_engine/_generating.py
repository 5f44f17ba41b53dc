"""Stretches of a seed's sequence: all at once, or as a stream."""
import itertools
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _cells, _core, declared
from ._call import LARGEST_SEED, Call
from ._dataset import Dataset
from ._options import takes
from ._reasoning import rate
from ._table import Table

# Enough to keep the solver busy, and a multiple of any number of levels.
_MADE_AT_ONCE = 120


def _make(call: Call, command: str, count: int) -> _core.Results:
    call.options["seed"] = call.seed(call.options.get("seed"))
    return call.run(command, None, _core.Gather.grids, count=count, no_limit=True)


def _array_of(boards: _core.Boards, with_rules: bool) -> NDArray[np.uint8]:
    array: NDArray[np.uint8] = _cells.array_of(boards, (len(boards), -1), np.uint8, with_rules)
    return array


@takes(declared.PuzzlesOptions)
def generate(
    count: int = 1, *, ratings: bool = False, **options: Unpack[declared.PuzzlesOptions]
) -> Dataset:
    """So many puzzles, each with just one solution; the same as `sudoku -n` for the same seed.

    A list of levels gives equal shares. `ratings` adds each puzzle's rating, level and technique.
    """
    call = Call(declared.PuzzlesOptions, options)
    results = _make(call, "puzzles", count)
    puzzles = _array_of(results.grids, True)
    rated = Table()
    if ratings:
        table = rate(puzzles, threads=call.threads, progress=call.progress)
        rated.update({name: table[name] for name in ("rating", "level", "technique")})
    return Dataset(puzzles, _array_of(results.key, False), call.options["seed"], rated, call.lang)


@takes(declared.GridsOptions)
def grids(count: int = 1, **options: Unpack[declared.GridsOptions]) -> NDArray[np.uint8]:
    """So many different complete grids, of shape (N, 81); the same as `sudoku -c`."""
    return _array_of(_make(Call(declared.GridsOptions, options), "grids", count).grids, True)


@dataclass(frozen=True)
class Stream:
    """What `stream` gives. It can be pickled, and each iteration starts anew."""

    batch_size: int | None
    options: dict[str, Any]
    # It has every `parts`-th stretch of the sequence, from stretch `part` on.
    part: int = 0
    parts: int = 1

    @property
    def seed(self) -> int:
        return int(self.options["seed"])

    def shard(self, index: int, count: int) -> "Stream":
        """One of `count` streams that have no puzzle in common. A shard can be sharded again."""
        call = Call(declared.PuzzlesOptions, self.options)
        count = call.number("count", count, 1, sys.maxsize)
        index = call.number("index", index, 0, count - 1)
        return replace(self, part=self.part + index * self.parts, parts=self.parts * count)

    def __iter__(self) -> Iterator[tuple[NDArray[np.uint8], NDArray[np.uint8]]]:
        # Only a program that has imported PyTorch can be in one of its workers.
        loader = sys.modules.get("torch.utils.data")
        worker = loader.get_worker_info() if loader else None
        share = self.shard(worker.id, worker.num_workers) if worker else self
        options: Any = {"threads": 1 if worker else None, **self.options}
        size = self.batch_size or _MADE_AT_ONCE
        # Levels take turns, so a stretch of as many batches has equal shares of them.
        level = options.get("level")
        turns = level.count(",") + 1 if isinstance(level, str) else max(np.size(level), 1)
        stretches = itertools.count(share.part, share.parts)
        for batch in (stretch * turns + turn for stretch in stretches for turn in range(turns)):
            data = generate(size, **options | {"skip": options["skip"] + batch * size})
            if self.batch_size:
                yield data.puzzles, data.solutions
            else:
                yield from zip(data.puzzles, data.solutions)


@takes(declared.PuzzlesOptions)
def stream(batch_size: int | None = None, **options: Unpack[declared.PuzzlesOptions]) -> Stream:
    """The puzzles of `generate` with no end, as pairs (puzzle, solution), or as pairs of batches.

    The workers of a PyTorch DataLoader each take their own share. Elsewhere, and between the ranks
    of a cluster, give a seed and use `shard`.
    """
    call = Call(declared.PuzzlesOptions, options)
    if batch_size is not None:
        batch_size = call.number("batch_size", batch_size, 1, sys.maxsize)
    skip = call.number("skip", call.options.get("skip", 0), 0, LARGEST_SEED)
    return Stream(batch_size, {**options, "skip": skip, "seed": call.seed(options.get("seed"))})
