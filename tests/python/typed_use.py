"""For mypy, in ./run lint python: the types accept these calls, and refuse the ignored ones."""
from typing import assert_type

import sudoku_engine as se

data = se.generate(10, level=["easy", "hard"], rating=None, symmetry="mirror", threads=2)
line: str = data[0]["puzzle"]
assert_type(se.solve(line, solver="backtrack"), str)
assert_type(se.hint(line)["steps"][0]["placements"][0]["cell"], int)
assert_type(se.explain(line)["rating"], float)
assert_type(data[se.split(data)[0]], se.Dataset)

se.generate(10, symmetry="spiral")  # type: ignore[arg-type]
se.count(line, limt=2)  # type: ignore[call-arg]
