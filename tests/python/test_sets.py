"""Augmenting, and splitting without leaks."""
import numpy as np
import pytest

import sudoku_engine as se
from samples import KINDS, OTHER_SOLUTION, PUZZLE, SOLUTION, TWO_SOLUTIONS, UNSOLVABLE, solves


def test_augmenting_keeps_each_puzzle_what_it_is(data):
    puzzles, solutions = se.augment(data.puzzles, data.solutions, seed=1)
    assert np.array_equal(se.solve(puzzles), solutions)
    assert np.array_equal(se.canonical(puzzles), se.canonical(data.puzzles))
    assert (puzzles != data.puzzles).any(axis=1).all()
    assert np.array_equal(se.augment(data.puzzles, seed=1, threads=1), puzzles)
    assert not np.array_equal(se.augment(data.puzzles), se.augment(data.puzzles))


def test_any_cell_and_digit_can_become_any_other():
    moved = se.to_array(se.augment("11" + "." * 79, copies=2000, seed=1)).reshape(-1, 9, 9)
    assert (moved != 0).any(axis=0).all() and set(moved.flat) == set(range(10))
    assert 900 < ((moved != 0).sum(axis=2) == 2).sum() < 1100  # the rest are transposed


def test_augmenting_keeps_forms():
    puzzle, solution = se.augment(PUZZLE, SOLUTION)
    assert se.solve(puzzle) == solution
    assert se.augment(np.zeros((2, 9, 9), int), copies=3).shape == (6, 9, 9)
    with pytest.raises(ValueError, match="solutions: expected 2, one for each"):
        se.augment([PUZZLE] * 2, [SOLUTION])
    with pytest.raises(ValueError, match=r"solutions\[0\]: expected 81 cells, not 16"):
        se.augment([PUZZLE], ["1234341221434321"])


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_copies_of_other_kinds_are_sound_and_stay_together(kind):
    data = se.generate(6, seed=8, **kind)
    puzzles, solutions = se.augment(data.puzzles, data.solutions, copies=8, seed=1)
    lines = se.to_lines(puzzles)
    assert len(set(lines)) > 24 and all(map(solves, lines, solutions))
    for by in ["puzzle"] if kind.get("size") == 4 else ["puzzle", "solution"]:
        for seed in range(3):
            train, test = se.split(puzzles, solutions, test=0.5, seed=seed, by=by)
            assert len(test) > 0 and not set(train // 8) & set(test // 8)


@pytest.mark.parametrize("kind", [{}, {"size": 6}, {"size": 8}, {"size": 6, "rules": "jigsaw"}])
def test_other_puzzles_of_one_solution_stay_together(kind):
    data = se.generate(40, seed=9, **kind)
    easier = data.puzzles.copy()
    easier[:, :10] = data.solutions[:, :10]
    lines = se.to_lines(data) + se.to_lines(se.augment(easier, seed=1))
    train, test = se.split(lines, test=0.5, seed=1)
    assert sorted([*train, *test]) == list(range(80)) and len(test) == 40
    assert not set(train % 40) & set(test % 40)
    train, test = se.split(lines, test=0.5, seed=1, by="puzzle")
    assert set(train % 40) & set(test % 40)


def test_the_split_follows_its_seed_and_size(data):
    _, test = se.split(data, seed=1)
    assert len(test) == 250 and np.array_equal(se.split(data, seed=1, threads=1)[1], test)
    assert len(np.intersect1d(se.split(data, seed=2)[1], test)) < 60
    assert len(se.split(data, test=7)[1]) == 7
    for test in (0, 1.0, 2500, "a tenth"):
        with pytest.raises(ValueError, match="test: expected a share"):
            se.split(data, test=test)


def test_a_chain_of_ties_is_one_group(data):
    puzzles = [PUZZLE, TWO_SOLUTIONS, TWO_SOLUTIONS, OTHER_SOLUTION, *se.to_lines(data.puzzles[:4])]
    solutions = [SOLUTION, SOLUTION, *[OTHER_SOLUTION] * 2, *se.to_lines(data.solutions[:4])]
    for seed in range(20):
        assert se.split(puzzles, solutions, test=4, seed=seed)[1][0] in (0, 4)
        assert se.split(puzzles, solutions, test=4, seed=seed)[1][3] in (3, 7)


def test_too_few_groups_are_told():
    with pytest.raises(ValueError, match="only 1 groups"):
        se.split(se.augment(UNSOLVABLE, copies=10))
    with pytest.warns(UserWarning, match="only 2 groups"):
        se.split(se.generate(100, size=4, seed=1), test=2)


def test_distinct(data):
    first = data.puzzles[:5]
    both = np.concatenate([first, se.augment(first), data.puzzles[5:7]])
    assert se.distinct(both).tolist() == [0, 1, 2, 3, 4, 10, 11]
    assert se.distinct(both, without=se.augment(first[:4])).tolist() == [4, 10, 11]
    assert se.distinct(first, data.solutions[1:], by_solution=True).tolist() == [0]
