"""What goes in, what comes out, and what is refused."""
import copy
import inspect
import itertools
import pickle
import re
import warnings

import numpy as np
import pytest

import sudoku_engine as se
from samples import CLASH, KINDS, PUZZLE, SOLUTION, TWO_SOLUTIONS, UNSOLVABLE, cells, solves


@pytest.mark.parametrize("options", [{}, {"solver": "backtrack"}])
@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", "i4", "i8", ">i4", "f4"])
@pytest.mark.parametrize("shape", [(81,), (9, 9), (1, 81), (9, 81), (9, 9, 9), (0, 81), (0, 9, 9)])
def test_an_array_keeps_its_shape_and_type(shape, dtype, options):
    puzzles = np.resize(cells(PUZZLE), shape).astype(dtype)
    before = puzzles.copy()
    answers = se.solve(puzzles, **options)
    assert (type(answers), answers.shape, answers.dtype) == (np.ndarray, shape, puzzles.dtype)
    assert np.array_equal(answers, np.resize(cells(SOLUTION), shape))
    assert np.array_equal(puzzles, before) and answers.flags.writeable


def test_strided_and_read_only_arrays(data):
    boards = data.puzzles.reshape(-1, 9, 9).transpose(0, 2, 1)[::-3]
    expected = data.solutions.reshape(-1, 9, 9).transpose(0, 2, 1)[::-3]
    assert np.array_equal(se.solve(boards), expected)
    assert np.array_equal(se.solve(boards[0]), expected[0])
    frozen = np.frombuffer(data.puzzles.tobytes(), np.uint8).reshape(-1, 81)
    assert np.array_equal(se.solve(frozen), data.solutions)
    assert np.array_equal(se.solve(frozen[0]), data.solutions[0])


@pytest.mark.parametrize("threads", [1, 3])
def test_many_strings_keep_their_places(threads):
    data = se.generate(1000, seed=1)
    lines, solutions = se.to_lines(data.puzzles) * 100, se.to_lines(data.solutions) * 100
    lines[70_000], solutions[70_000] = "11" + "." * 79, None
    lines[-1], solutions[-1] = "4x4:.234341221434321", "1234341221434321"
    assert se.solve(lines, unsolvable="blank", threads=threads) == solutions


def test_strings_and_lists():
    flat, answer = cells(PUZZLE), cells(SOLUTION)
    rows = flat.reshape(9, 9).tolist()
    assert se.solve(PUZZLE) == se.solve(PUZZLE.replace(".", "0")) == SOLUTION
    assert se.solve("\n".join(" ".join(map(str, row)) for row in rows)) == SOLUTION
    for batch in ([PUZZLE] * 2, (PUZZLE,) * 2, np.array([PUZZLE] * 2), iter([PUZZLE.encode()] * 2)):
        assert se.solve(batch) == [SOLUTION] * 2
    assert se.solve([]) == []
    assert se.solve(flat.tolist()) == answer.tolist()
    assert se.solve(rows) == se.solve(rows, threads=1) == answer.reshape(9, 9).tolist()
    assert se.solve([flat.tolist()] * 2) == [answer.tolist()] * 2
    assert np.array_equal(se.solve([flat, flat]), [answer, answer])
    assert se.solve([list(PUZZLE[k:k + 9]) for k in range(0, 81, 9)]) == se.solve(rows)
    assert se.solve([PUZZLE, flat, "1.3." "3..2" ".1.3" "4.2."]) == [
        SOLUTION, SOLUTION, "1234341221434321"]


def spoilt(index, cell, value, dtype=int):
    puzzles = np.tile(cells(PUZZLE), (3000, 1)).astype(dtype)
    puzzles[index, cell] = value
    return puzzles


@pytest.mark.parametrize("puzzles, message", [
    (spoilt(2999, 13, 10), "puzzles[2999]: r2c5 holds 10, expected 0 to 9"),
    (spoilt(7, 80, -1, "i1"), "puzzles[7]: r9c9 holds -1"),
    (spoilt(7, 0, 261), "puzzles[7]: r1c1 holds 261"),
    (spoilt(7, 0, 261)[7], "puzzles: r1c1 holds 261"),
    (spoilt(7, 0, 261)[7].tolist(), "puzzles: r1c1 holds 261"),
    (spoilt(1, 2, 2.5, float), "puzzles[1]: r1c3 holds 2.5"),
    (spoilt(1, 2, np.nan, float), "puzzles[1]: r1c3 holds nan"),
    (np.zeros((5, 80), int), "not (5, 80)"),
    (np.zeros((3, 27), int), "not (3, 27)"),
    (np.zeros(81, bool), "not bool"),
    (None, "not NoneType"),
    ([PUZZLE, None], "puzzles[1]: expected a string"),
    ([PUZZLE, float("nan")], "puzzles[1]: expected a string"),
    ([PUZZLE, PUZZLE[:80]], "puzzles[1]: this puzzle has 80 cells"),
    ([PUZZLE, ""], "puzzles[1]: no puzzle found"),
    ([PUZZLE, PUZZLE[:10] + "Z" + PUZZLE[11:]], "r2c2"),
    ([[0] * 9] * 8 + [[0] * 8], "its rows differ in length"),
    (f"{PUZZLE}\n{CLASH}", "holds 2 puzzles"),
])
def test_bad_input_is_named(puzzles, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        se.solve(puzzles)


def test_bad_options_are_named():
    with pytest.raises(TypeError, match="levle: unknown here; the options are .*level"):
        se.generate(1, levle="easy")
    for call, message in [
        (lambda: se.generate(1, level="tough"), "level: expected one of"),
        (lambda: se.generate(-1), "count: expected a whole number"),
        (lambda: se.generate(1, seed=-1), "seed: expected a whole number"),
        (lambda: se.generate(1, size=7), "size: expected 4, 6"),
        (lambda: se.grids(1, first=1, student_id="12"), "first cannot be used with student_id"),
        (lambda: se.solve(PUZZLE, threads=0), "threads: expected"),
        (lambda: se.solve(PUZZLE, rules="thermo"), "rules: expected one of"),
        (lambda: se.solve(cells(PUZZLE), rules="killer"), "cages"),
        (lambda: se.solve(cells(PUZZLE), size=6), "expected 36 cells"),
        (lambda: se.solve(spoilt(1, 0, 12), lang="zh"), "r1c1 是 12"),
        (lambda: se.canonical([PUZZLE, "diagonal:" + PUZZLE]), "puzzle 1 is not"),
    ]:
        with pytest.raises(ValueError, match=message):
            call()


def test_no_solution_is_never_an_answer():
    puzzles = [PUZZLE, CLASH, TWO_SOLUTIONS, UNSOLVABLE]
    with pytest.raises(se.NoSolution, match="puzzle 1 has no solution: r1c1 and r1c3") as caught:
        se.solve(puzzles)
    assert pickle.loads(pickle.dumps(caught.value)).indices.tolist() == [1, 3]
    for one in (UNSOLVABLE, cells(UNSOLVABLE), cells(UNSOLVABLE).tolist(), "diagonal:" + PUZZLE):
        with pytest.raises(se.NoSolution):
            se.solve(one)
    assert [each is None for each in se.solve(puzzles, unsolvable="blank")] == [0, 1, 0, 1]
    sums = se.solve(se.to_array(puzzles), unsolvable="blank").sum(axis=1)
    assert sums.tolist() == [405, 0, 405, 0]
    assert se.solve(cells(CLASH).tolist(), unsolvable="blank") == [0] * 81


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_other_sizes_and_rules(kind):
    data = se.generate(3, seed=2, ratings=True, **kind)
    lines = se.to_lines(data.puzzles)
    assert data.puzzles.shape == data.solutions.shape == (3, kind.get("size", 9) ** 2)
    assert all(solves(line, answer) for line, answer in zip(lines, data.solutions))
    assert np.array_equal(se.solve(data.puzzles), data.solutions)
    assert np.array_equal(se.solve(data.puzzles[2]), data.solutions[2])
    assert se.solve(lines) == se.to_lines(data.solutions)
    assert se.count(data).tolist() == [1, 1, 1]
    assert set(data.levels) <= {"beginner", "easy", "medium", "hard", "diabolical"}
    assert se.hint(lines[0])["steps"]
    assert se.hint(data.puzzles[0], data.solutions[0])["kind"] == "solved"
    rules = getattr(data.puzzles, "rules", None)
    assert np.array_equal(se.solve(np.asarray(data.puzzles), rules=rules), data.solutions)
    assert se.to_lines(se.parse(se.to_text(lines[0]))) == lines[:1]


def test_rules_by_name():
    data = se.generate(2, rules="diagonal", seed=1)
    bare = np.asarray(data.puzzles)
    assert se.count(bare).min() > 1
    for puzzles in (bare, se.to_lines(bare), data.puzzles):
        assert se.count(puzzles, rules="diagonal").tolist() == [1, 1]
    with pytest.raises(ValueError, match="its rules are 'diagonal', not 'windoku'"):
        se.count(data.puzzles, rules="windoku")


def test_rules_follow_an_array_or_it_is_refused():
    data = se.generate(5, size=6, rules="killer", seed=3)
    puzzles, order = data.puzzles, np.array([3, 0, 4])
    for same in (puzzles.copy(), puzzles.astype(int), puzzles.reshape(5, 6, 6), list(puzzles),
                 np.copy(puzzles), puzzles[:, :], puzzles * (puzzles > 0),
                 copy.deepcopy(puzzles), pickle.loads(pickle.dumps(puzzles))):
        assert se.score(same, data.solutions).tolist() == [1] * 5
        assert se.count(same).tolist() == [1] * 5
    assert np.array_equal(se.solve(puzzles[order]), data.solutions[order])
    assert type((puzzles == 0).sum(axis=1)) is np.ndarray
    filled = np.zeros_like(puzzles)
    filled[:] = puzzles
    for joined in (np.concatenate([puzzles[:2], puzzles[2:].astype(int)]),
                   np.stack(list(puzzles)), filled):
        assert np.array_equal(se.solve(joined), data.solutions)
    assert np.array_equal(se.solve(puzzles[:1].squeeze()), data.solutions[0])
    for lost in (puzzles[0].reshape(6, 6).T, np.take(puzzles, order, axis=0),
                 np.delete(puzzles, 0, axis=0), puzzles[:, ::-1]):
        with pytest.raises(ValueError, match="lost track of its rules"):
            se.solve(lost)


def test_boards_cannot_be_moved_away_from_their_cages():
    data = se.generate(5, size=6, rules="killer", seed=3)
    puzzles = data.puzzles.copy()
    for shuffle in (np.random.default_rng(0).shuffle, np.random.RandomState(0).shuffle):
        with pytest.raises(ValueError, match="parted from their rules"), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            shuffle(puzzles)
    with pytest.raises(ValueError, match="parted from their rules"):
        puzzles[:2] = puzzles[[1, 0]]
    puzzles[0, :] = data.puzzles[0]
    puzzles[puzzles == 0] = data.solutions[puzzles == 0]
    assert np.array_equal(se.solve(puzzles), data.solutions)


def test_an_array_of_names_has_one_for_each_puzzle():
    mixed = se.to_array([se.to_lines(se.generate(1, rules=rules, seed=1).puzzles)[0]
                         for rules in ("diagonal", "windoku")])
    assert se.count(np.asarray(mixed), rules=mixed.rules).tolist() == [1, 1]


def test_sixteen_rows_of_sixteen_are_told_apart_or_refused():
    small = se.generate(16, size=4, level="beginner", seed=1).puzzles
    small[3, 5] = 7
    with pytest.raises(ValueError, match=r"puzzles\[3\]: r2c2 holds 7"):
        se.count(small)
    with pytest.raises(ValueError, match="pass size=16 or size=4"):
        se.solve(np.pad([[1, 2]], ((0, 15), (0, 14))))


def test_a_text_keeps_its_warnings_and_rows_are_no_batch():
    with pytest.warns(UserWarning, match=r"puzzles\[1\].*thermo"):
        se.solve([PUZZLE, "Thermo Sudoku\n" + PUZZLE])
    with pytest.raises(ValueError, match="join one puzzle's rows"):
        se.solve(re.findall(".{9}", PUZZLE))


@pytest.mark.parametrize("size, symbols", [
    (16, ".123456789ABCDEF0"), (16, ".ABCDEFGHIJKLMNOP"), (25, ".ABCDEFGHIJKLMNOPQRSTUVWXY")])
def test_an_answer_may_use_the_symbols_of_its_puzzle(size, symbols):
    data = se.generate(1, size=size, level="beginner", seed=2)
    puzzle, answer = ("".join(symbols[digit] for digit in grid[0])
                      for grid in (data.puzzles, data.solutions))
    rows = "\n".join(" ".join(row) for row in re.findall(f".{{{size}}}", answer))
    assert se.score(puzzle, [answer, f"I think:\n{rows}\nDONE", puzzle]).tolist() == [1, 1, 0]
    assert np.array_equal(se.to_array(puzzle), data.puzzles[0])
    assert se.score(puzzle, str(data.solutions[0].reshape(size, size))) == 1


def test_only_the_models_messages_are_its_answer():
    def chat(said, reply):
        return [{"role": "assistant", "content": said}, {"role": "user", "content": reply}]

    assert se.score(PUZZLE, chat("no idea", SOLUTION)) == 0
    assert se.score(PUZZLE, chat(SOLUTION, "thanks")) == 1
    assert se.score(PUZZLE, [""] * 81).tolist() == [0] * 81


def test_each_shard_of_a_stream_has_every_level():
    stream = se.stream(1, level=["easy", "hard"], seed=1)
    shards = [np.concatenate([puzzles for puzzles, _ in itertools.islice(stream.shard(k, 2), 4)])
              for k in range(2)]
    for puzzles in shards:
        assert list(se.rate(puzzles)["level"]) == ["easy", "hard"] * 2
    assert len(set(se.to_lines(np.concatenate(shards)))) == 8


def test_sixteen_small_boards_are_not_one_large():
    small, large = se.generate(16, size=4, seed=1), se.generate(1, size=16, level="easy", seed=1)
    assert np.array_equal(se.solve(small.puzzles), small.solutions)
    assert se.score(small.puzzles, small.solutions).tolist() == [1] * 16
    assert se.count(large.puzzles.reshape(16, 16)) == 1
    assert se.score(large.puzzles.reshape(16, 16), large.solutions.reshape(16, 16)) == 1


def test_every_option_of_the_program_is_a_keyword(program):
    """Apart from those about files."""
    about_files = {"format", "solutions", "no_limit", "keep_going", "keep_places", "quiet", "ed",
                   "newline", "help"}
    for flag, function in [("-s", se.solve), ("--count", se.count), ("--rate", se.rate),
                           ("--hint", se.hint), ("--explain", se.steps), ("-c", se.grids)]:
        flags = re.findall(r"^  --([a-z-]+)", "\n".join(program(flag, "--help")), re.MULTILINE)
        names = {name.replace("-", "_") for name in flags} - about_files
        assert len(names) >= 3 and names <= set(inspect.signature(function).parameters)
        assert all(f"\n{name}\n    " in function.__doc__ for name in names)
