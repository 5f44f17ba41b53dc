"""The examples of docs/python.md, in order. Those from its section on pandas on need more."""
import doctest
import re

import numpy as np
import pytest

import sudoku_engine as se
from samples import ROOT

PAGE = (ROOT / "docs/python.md").read_text(encoding="utf-8")
ALONE, WITH_NEIGHBOURS = PAGE.split("## pandas")


def run_examples(text, names):
    for kind, block in re.findall(r"^```(python|pycon)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        if kind == "python":
            exec(block, names)
            continue
        test = doctest.DocTestParser().get_doctest(block, names, "python.md", None, 0)
        assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
        names.update(test.globs)
    return names


def test_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert {"data", "reward"} <= run_examples(ALONE, {}).keys()


def test_every_function_is_in_the_manual():
    assert [name for name in se.__all__ if not re.search(rf"\b{name}\b", PAGE)] == ["__version__"]


@pytest.mark.neighbours
def test_shards_on_a_cluster_equal_one_run(tmp_path, monkeypatch):
    import pandas as pd
    from dask.distributed import Client, LocalCluster

    monkeypatch.chdir(tmp_path)
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1",
                      dashboard_address=None) as cluster, Client(cluster) as client:
        names = run_examples(ALONE + WITH_NEIGHBOURS, {"client": client, "__name__": "__main__"})
    whole = se.generate(names["TOTAL"], **names["REQUEST"])
    assert len(list(tmp_path.glob("sudoku/*.parquet"))) > 1
    pd.testing.assert_frame_equal(pd.read_parquet("sudoku"), pd.DataFrame(whole.columns()))


@pytest.mark.neighbours
@pytest.mark.parametrize("kind", [{}, {"size": 6, "rules": "killer"}])
def test_frames_go_in_and_out(kind, tmp_path):
    import pandas as pd

    data = se.generate(20, seed=1, ratings=True, **kind)
    pd.testing.assert_frame_equal(pd.DataFrame(data), pd.DataFrame(data.columns()))
    pd.DataFrame(data).assign(cells=list(data.solutions)).to_parquet(tmp_path / "set.parquet")
    frame = pd.read_parquet(tmp_path / "set.parquet").iloc[::-2]
    assert se.solve(frame.puzzle) == frame.solution.tolist()
    assert se.score(frame.puzzle, frame.cells).tolist() == [1] * 10
    assert pd.DataFrame(se.rate(frame.puzzle)).level.tolist() == frame.level.tolist()
    assert np.array_equal(se.solve(pd.DataFrame(data.solutions)), data.solutions)
