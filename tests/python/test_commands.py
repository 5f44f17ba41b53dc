"""The declared commands, against the program and against known results."""
import json

import numpy as np
import pytest

import sudoku_engine as se
from samples import (BLANKS, CLASH, KINDS, OTHER_SOLUTION, PUZZLE, ROOT, SOLUTION, TWO_SOLUTIONS,
                     UNSOLVABLE, cells)


@pytest.mark.parametrize("options, flags", [
    ({}, []),
    ({"level": 1, "skip": np.int64(5)}, ["-m", 1, "--skip", 5]),
    ({"level": ["easy", "hard"]}, ["-m", "easy,hard"]),
    ({"blanks": (40, 44), "symmetry": "mirror"}, ["-r", "40~44", "--symmetry", "mirror"]),
    ({"rating": (2, 3.4)}, ["--rating", "2~3.4"]),
    ({"size": 6, "rules": "killer"}, ["--size", 6, "--rules", "killer"]),
])
def test_a_seed_gives_the_programs_puzzles(program, options, flags):
    seed = 2**64 - 1
    expected = program("-n", 12, "--seed", seed, "--format", "line", *flags)
    assert se.to_lines(se.generate(12, seed=seed, **options)) == expected


def test_grids(program):
    expected = program("-c", 3000, "--seed", 4, "--format", "line")
    assert se.to_lines(se.grids(3000, seed=4)) == expected


def test_the_seed_is_random_and_told():
    first, second = se.generate(2), se.generate(2)
    assert first.seed != second.seed
    assert np.array_equal(se.generate(2, seed=first.seed).puzzles, first.puzzles)


def test_levels_have_equal_shares_and_no_solution_in_common():
    data = se.generate(60, level=["easy", "medium", "hard"], seed=5, ratings=True)
    assert sorted(data.levels) == ["easy"] * 20 + ["hard"] * 20 + ["medium"] * 20
    assert len(set(se.to_lines(data.solutions))) == 60


def test_a_data_set_has_rows_and_parts(data):
    rated = se.generate(20, seed=1, ratings=True)
    assert np.array_equal(rated.puzzles, data.puzzles[:20])
    assert list(rated.columns()) == ["puzzle", "solution", "givens", "rating", "level", "technique"]
    hard = rated[rated.ratings > 2]
    assert 0 < len(hard) < 20 and hard.ratings.tolist() == se.rate(hard).rating.tolist()
    assert rated[-1] == list(rated)[19] and se.solve(rated[3]["puzzle"]) == rated[3]["solution"]
    assert len(rated[:0].columns()["puzzle"]) == 0
    with pytest.raises(AttributeError, match="ratings=True"):
        data.ratings


def test_a_stream_is_the_sequence(data):
    pairs = zip(se.stream(seed=1, skip=7), range(7, 300))
    assert all(np.array_equal(pair, (data.puzzles[k], data.solutions[k])) for pair, k in pairs)


def test_shards_have_every_puzzle_once(data):
    whole = se.stream(10, seed=1)
    shards = [whole.shard(rank, 2).shard(worker, 3) for rank in range(2) for worker in range(3)]
    batches = [puzzles for shard in shards for (puzzles, _), _ in zip(shard, range(2))]
    assert sorted(se.to_lines(np.concatenate(batches))) == sorted(se.to_lines(data.puzzles[:120]))
    with pytest.raises(ValueError, match="index: expected a whole number from 0 to 1"):
        whole.shard(2, 2)


def test_counts_lists_and_verdicts():
    puzzles = [PUZZLE, TWO_SOLUTIONS, UNSOLVABLE, CLASH]
    assert se.count(puzzles).tolist() == [1, 2, 0, 0]
    assert se.count("." * 81, limit=7) == 7 and type(se.count(PUZZLE)) is int
    assert se.solutions(puzzles) == [[SOLUTION], [OTHER_SOLUTION, SOLUTION], [], []]
    assert se.solutions(cells(TWO_SOLUTIONS).reshape(9, 9)).shape == (2, 9, 9)
    with pytest.warns(UserWarning, match="more solutions than were listed: 1"):
        assert len(se.solutions("." * 81)) == 1000
    assert [each["verdict"] for each in se.analyse(puzzles)] == ["one", "several", "none", "clash"]
    assert se.analyse(CLASH)["clashing"] == [0, 2]


def test_ratings(program, data):
    lines = se.to_lines(data.puzzles[:100]) + [TWO_SOLUTIONS]
    expected = [json.loads(line)
                for line in program("--rate", "-", "--format", "json", text="\n".join(lines))]
    table = se.rate(lines)
    assert table.rating[:-1].tolist() == [each["rating"] for each in expected[:-1]]
    assert table.technique.tolist() == [each.get("technique") for each in expected]
    assert np.isnan(table.rating[-1]) and table.verdict.tolist() == ["one"] * 100 + ["several"]
    assert se.rate(PUZZLE, lang="zh")["name"] != se.rate(PUZZLE)["name"]
    assert len(se.rate([]).rating) == 0


def test_canonical_and_minimal_forms(program, data):
    text = "\n".join(se.to_lines(data.puzzles[:50]))
    assert se.to_lines(se.canonical(data.puzzles[:50])) == program("--canonical", "-", text=text)
    assert [se.minimal(PUZZLE)] == program("--minimal", PUZZLE, "--format", "line")
    with pytest.raises(ValueError, match="puzzle 1 has several solutions"):
        se.minimal([PUZZLE, TWO_SOLUTIONS])


def test_hints():
    (placement,) = se.hint(PUZZLE)["steps"][0]["placements"]
    assert placement["digit"] == int(SOLUTION[placement["cell"]])
    assert se.hint(PUZZLE, SOLUTION)["kind"] == "solved"
    advice = se.hint(cells(PUZZLE), cells(UNSOLVABLE))
    assert (advice["kind"], advice["cells"]) == ("wrong-entries", [2])
    with pytest.raises(ValueError, match="entries: r1c1 differs from the given"):
        se.hint(PUZZLE, OTHER_SOLUTION)


@pytest.mark.parametrize("kind, options", [
    ({"level": "diabolical"}, {}), ({"level": "hard"}, {"techniques": "player"}), (KINDS[1], {}),
    (KINDS[6], {})], ids=str)
def test_steps_are_the_explanation_in_short(kind, options):
    data = se.generate(4, seed=6, **kind)
    ids = [each["id"] for each in se.techniques()]
    expected = [
        (puzzle, number, ids.index(step["technique"]), each["cell"], each["digit"], placed)
        for puzzle, explanation in enumerate(se.explain(data, **options))
        for number, step in enumerate(explanation["steps"])
        for placed, name in ((True, "placements"), (False, "removals")) for each in step[name]]
    table = se.steps(data, **options)
    assert list(zip(*(column.tolist() for column in table.values()))) == expected
    assert np.array_equal(data.solutions[table.puzzle, table.cell] == table.digit, table.placed)


def test_steps_are_small_and_drop_no_puzzle():
    assert sum(column.nbytes for column in se.steps(PUZZLE).values()) == 11 * BLANKS
    assert len(se.steps([]).cell) == 0
    with pytest.raises(ValueError, match="puzzle 1 has several solutions"):
        se.steps([PUZZLE, TWO_SOLUTIONS])


def test_reading_files(tmp_path):
    path = tmp_path / "题目.csv"
    path.write_text(f"id,quiz,solution\r\n1,{PUZZLE},{SOLUTION}\r\n", encoding="utf-16")
    with path.open("rb") as file:
        assert se.read(path) == se.read(str(path)) == se.read(file) == [PUZZLE]
    with pytest.raises(FileNotFoundError):
        se.read(tmp_path / "missing.txt")
    with pytest.raises(ValueError, match="no puzzle found"):
        se.read(b"", keep_going=True)


def test_a_faulty_record_is_an_error_or_keeps_its_place():
    text = "\n".join([PUZZLE, PUZZLE[:80], TWO_SOLUTIONS, PUZZLE[:79]])
    with pytest.raises(ValueError, match="text:2:1: puzzle 2 has 80 cells"):
        se.parse(text)
    with pytest.warns(UserWarning, match="puzzle 4 has 79 cells"):
        assert se.parse(text, keep_going=True) == [PUZZLE, None, TWO_SOLUTIONS, None]


def test_games_and_candidates_are_not_lost():
    (game,) = se.parse(json.dumps({"puzzle": PUZZLE, "entries": "..1" + "." * 78}))
    assert se.hint(game)["kind"] == se.hint([game])[0]["kind"] == "wrong-entries"
    marks = [1 << int(digit) - 1 | 1 << int(other) - 1
             for digit, other in zip(SOLUTION, OTHER_SOLUTION)]
    marks[0] = 1 << 4 | 1 << 8
    (puzzle,) = se.parse(json.dumps({"puzzle": "." * 81, "marks": marks, "marksArePuzzle": True}))
    assert se.solve([puzzle]) == [SOLUTION]
    assert se.score(puzzle, SOLUTION) == 1 > se.score(puzzle, OTHER_SOLUTION)
    with pytest.raises(ValueError, match="made of candidates"):
        se.to_array([puzzle])


def test_a_puzzle_shows_as_its_board():
    puzzle = se.Puzzle(cells(PUZZLE))
    assert puzzle == PUZZLE and puzzle._repr_svg_().count("</text>") == 81 - BLANKS
    assert se.solve(puzzle)._repr_svg_().count("</text>") == 81
    for kind in ({}, KINDS[6]):
        assert se.generate(9, seed=1, **kind)._repr_html_().count("</svg>") == 4


def test_pictures(program):
    path = ROOT / "tests/data/grid.jpg"
    (puzzle,) = se.read(path)
    assert [puzzle] == program("--convert", path, "--format", "line") == se.read(path.read_bytes())
    assert se.count(puzzle) == 1 and "doubtful" in puzzle.progress
    with pytest.raises(ValueError, match="damaged"):
        se.read(path.read_bytes()[:100])
    with pytest.raises(ValueError, match="no Sudoku grid"):
        se.read(np.zeros((200, 300, 3), np.uint8))
    with pytest.raises(ValueError, match="not float64"):
        se.read(np.zeros((200, 300)))
