import json
import random

import numpy as np
import pytest

import sudoku_engine as se
from samples import (BLANKS, KINDS, OTHER_SOLUTION, PUZZLE, SOLUTION, TWO_SOLUTIONS, UNSOLVABLE,
                     cells)


def rows_of(line):
    return [line[k:k + 9] for k in range(0, 81, 9)]


def each_row(form, between=" ", joint="\n"):
    return lambda line: joint.join(
        form.format(between.join(row), number=k + 1, letter="ABCDEFGHI"[k])
        for k, row in enumerate(rows_of(line)))


def framed(top, bar, rule, bottom):
    def write(line):
        rows = [f"{bar} " + f" {bar} ".join(" ".join(row[k:k + 3]) for k in (0, 3, 6)) + f" {bar}"
                for row in rows_of(line)]
        return "\n".join([top, *rows[:3], rule, *rows[3:6], rule, *rows[6:], bottom])

    return write


def between(before, write, after=""):
    return lambda line: before + write(line) + after


def nested(line):
    return cells(line).reshape(9, 9).tolist()


spaced = each_row("{}")
table = each_row("| {} |", " | ")
RULER = " | ".join("123456789")
STYLES = {
    "line": str,
    "sentence": between("The answer is ", str, "."),
    "spaced": spaced,
    "compact": each_row("{}", ""),
    "crlf": each_row("{}", joint="\r\n"),
    "double spaced": each_row("{}", joint="\n\n"),
    "commas": each_row("{},", ", "),
    "hyphens": each_row("{}", "-"),
    "slashes": each_row("{}", "", " / "),
    "bands": framed("", "|", "", ""),
    "frame": framed(*["+-------+-------+-------+", "|"], *["+-------+-------+-------+"] * 2),
    "drawn": framed("╔═══════╤═══════╗", "│", "╟───────┼───────╢", "╚═══════╧═══════╝"),
    "spaced rule": framed("", "|", "- - - + - - - + - - -", ""),
    "fence": between("```text\n", spaced, "\n```"),
    "table": table,
    "table, first row as heading": lambda line: table(line).replace("\n", "\n|:-:|---|\n", 1),
    "table, empty heading": between("|   " * 9 + "|\n" + "|---" * 9 + "|\n", table),
    "table, numbered heading": between(f"| {RULER} |\n" + "|-" * 9 + "|\n", table),
    "table, numbered": between(f"|   | {RULER} |\n|---|---|\n",
                               each_row("| **{number}** | {} |", " | ")),
    "table, named": between("| | " + " | ".join(f"C{k}" for k in range(1, 10)) + " |\n|--|\n",
                            each_row("| R{number} | {} |", " | ")),
    "table, bold": each_row("| **{}** |", "** | **"),
    "lettered": between("    1 2 3 4 5 6 7 8 9\n", each_row("{letter} | {}")),
    "rows": each_row("**Row {number}:** {}", ", "),
    "rows with reasoning": each_row("Row {number} lacks 3 digits.\nSo row {number} = [{}]", ", "),
    "rows with arrows": each_row("R{number}: . . . . . . . . . -> {}"),
    "rows in a line": each_row("Row {number}: {}", " ", "; "),
    "beside the puzzle": each_row("5 3 . . 7 . . . .  ->  {}"),
    "titled bands": framed("**Top band:**", "", "\nRows 4-6:", ""),
    "emoji": each_row("{}\ufe0f\u20e3", "\ufe0f\u20e3"),
    "numbered list": each_row("{number}. {}"),
    "bullets": each_row("- {}"),
    "quoted": each_row("> {}"),
    "python": between("grid = [", each_row("[{}]", ", ", ",\n        "), "]"),
    "python with comments": each_row("    [{}],  # row {number}", ","),
    "numpy": lambda line: repr(np.array(nested(line), np.uint8)),
    "floats": lambda line: str(np.array(nested(line), float)),
    "json": lambda line: json.dumps({"puzzle": PUZZLE, "solution": nested(line)}),
    "indented json": lambda line: json.dumps({"solution": nested(line)}, indent=2),
    "json string": lambda line: json.dumps({"answer": spaced(line)}),
    "latex": between("\\[\n\\boxed{\\begin{array}{|ccc|ccc|ccc|}\n\\hline\n",
                     each_row("{} \\\\ \\hline", " & "), "\n\\end{array}}\n\\]"),
    "latex in a line": between("$\\begin{pmatrix}", each_row(
        "\\textcolor{{red}}{{{}}}", "} & \\mathbf{", " \\\\ "), "\\end{pmatrix}$"),
    "boxed": between("$\\boxed{", str, "}$"),
    "tags": between("<answer>", spaced, "</answer>"),
    "html": between("<table>", each_row("<tr>\n<td>{}</td>\n</tr>", "</td>\n<td>"), "</table>"),
    "wrapped": lambda line: "\n".join(line[k:k + 27] for k in (0, 27, 54)),
    "chinese": between("最终答案如下：\n", each_row("第{number}行：{}。", "，")),
    "full width": lambda line: "答案是" + "".join(chr(ord(digit) + 0xFEE0) for digit in line),
}
SLIP = "535" + SOLUTION[3:]
SLIP_REWARD = (BLANKS - 2) / BLANKS


@pytest.mark.parametrize("style", STYLES)
def test_the_last_grid_counts_however_it_is_written(style):
    write = STYLES[style]
    assert se.score(PUZZLE, write(SOLUTION)) == 1
    for other in [write, *STYLES.values()]:
        drafts = "Let me try (r1c3 is 1, 2 or 4):\n{}\nWait, no [see box 1].\n\n{}\n\nDone!"
        rewards = se.score(PUZZLE, [drafts.format(other(SLIP), write(SOLUTION)),
                                    drafts.format(other(SOLUTION), write(SLIP))])
        assert rewards.tolist() == [1, SLIP_REWARD]


@pytest.mark.parametrize("style", ["spaced", "compact", "frame", "table, numbered", "rows", "line"])
def test_a_first_row_in_order_is_no_heading(style):
    names = str.maketrans(SOLUTION[:9], "123456789")
    assert se.score(PUZZLE.translate(names), STYLES[style](SOLUTION.translate(names))) == 1


COLUMNS = "".join(SOLUTION[k::9] for k in range(9))


@pytest.mark.parametrize("after", [
    "Check:\n" + each_row("Column {number}: {} ✓", ",")(COLUMNS),
    each_row("- Box {number}: {}")(COLUMNS),
    each_row("第{number}列：{}")(COLUMNS),
    "\n".join(f"{band}-{stack}: {COLUMNS[:9]}" for band in ("Top", "Middle", "Bottom")
              for stack in ("left", "middle", "right")),
    "**Columns:**\n" + spaced(COLUMNS),
    "Sorted:\n" + each_row("Row {number}: {} ✓")("123456789" * 9),
    "Row 1: 5 3 4 6 7 8 9 1 2 ✓\nRow 2: 6 7 2 1 9 5 3 4 8 ✓\n...",
    "The top band was hardest:\n5 3 4 6 7 8 9 1 2\n6 7 2 1 9 5 3 4 8\n1 9 8 3 4 2 5 6 7",
    "Each of the 9 rows has 1-9, and 1+2+3+4+5+6+7+8+9 = 45.\n" + "." * 80 + "\n" + "-" * 81,
])
def test_a_check_after_the_answer_is_no_answer(after):
    assert se.score(PUZZLE, f"{spaced(SOLUTION)}\n\n{after}") == 1


@pytest.mark.parametrize("answer, reason", [
    ("", "no-grid"),
    (None, "no-grid"),
    (float("nan"), "no-grid"),
    ("I'm sorry, but I can't solve this 9x9 puzzle.", "no-grid"),
    ("\0\ud800[[[<" * 1000, "no-grid"),
    ([[1, 2], [3]], "no-grid"),
    ("1234\n3412\n2143\n4321", "no-grid"),
    (SOLUTION[:80], "broken-grid"),
    (f"{SOLUTION}\nFinal:\n{spaced(SOLUTION)[:-18]}", "broken-grid"),
    (f"{SOLUTION}\nFinal:\n{spaced(SOLUTION).replace('7 2 1', '7 1')}", "broken-grid"),
    (PUZZLE, "incomplete"),
    (table(PUZZLE).replace(".", " "), "incomplete"),
    (PUZZLE.replace(".", "1"), "wrong"),
    (OTHER_SOLUTION, "given-changed"),
    (COLUMNS, "given-changed"),
    ("\n".join([SOLUTION] * 50 + [PUZZLE]), "incomplete"),
    ("\n".join([spaced(SOLUTION)] * 50 + [spaced(PUZZLE)]), "incomplete"),
], ids=lambda value: ascii(value)[:30])
def test_these_get_nothing_and_keep_their_place(answer, reason):
    scores = se.score([PUZZLE] * 3, [SOLUTION, answer, cells(SOLUTION)], reasons=True)
    assert scores.reward.tolist() == [1, 0, 1]
    assert scores.reason.tolist() == ["solved", reason, "solved"]


def test_partial_credit():
    half = SOLUTION[:45] + PUZZLE[45:]
    left = half.count(".")
    assert se.score(PUZZLE, half, reasons=True) == {
        "reward": (BLANKS - left) / BLANKS, "reason": "incomplete", "right": BLANKS - left,
        "wrong": 0, "blank": left, "message": f"Cells left blank: {left}, the first at r6c2."}
    assert se.score(PUZZLE, SLIP, reasons=True, lang="zh")["message"] == "有 1 格填错，第一个是 r1c3。"
    assert se.score(UNSOLVABLE, UNSOLVABLE, reasons=True)["reason"] == "unsolvable"


def test_any_solution_counts_and_so_does_being_near_one():
    blanks = TWO_SOLUTIONS.count(".")
    for solution in (SOLUTION, OTHER_SOLUTION):
        slip = solution[:2] + "7" + solution[3:]
        assert se.score(TWO_SOLUTIONS, [solution, slip]).tolist() == [1, (blanks - 2) / blanks]


def test_arrays_by_the_formula(data):
    chance = np.random.default_rng(1)
    is_open = data.puzzles == 0
    is_spoilt = is_open & (chance.random(is_open.shape) < chance.random((len(data), 1)))
    slips = chance.choice([-1, 0, 0, 3, 10, 261], is_open.shape)
    answers = np.where(is_spoilt, slips, data.solutions)
    right = (is_open & (answers == data.solutions)).sum(axis=1)
    wrong = ((answers != data.solutions) & (answers != 0)).sum(axis=1)
    expected = np.maximum(right - wrong, 0) / is_open.sum(axis=1)
    assert np.array_equal(se.score(data.puzzles, answers), expected)
    assert np.array_equal(se.score(se.to_lines(data), answers.reshape(-1, 9, 9)), expected)
    guesses = np.where(is_open, chance.integers(1, 10, is_open.shape), data.puzzles)
    assert se.score(data, guesses).max() == 0


def test_chats():
    chat = [{"role": "user", "content": SOLUTION}, {"role": "assistant", "content": SLIP}]
    assert se.score(PUZZLE, chat) == SLIP_REWARD
    parts = [{"role": "assistant", "content": [{"type": "text", "text": SOLUTION}]}]
    assert se.score([PUZZLE] * 2, [chat, parts]).tolist() == [SLIP_REWARD, 1]


def test_answers_that_do_not_match_the_puzzles_are_refused(data):
    with pytest.raises(ValueError, match="expected 2,500, one for each puzzle, not 2,499"):
        se.score(data.puzzles, data.solutions[1:])
    with pytest.raises(ValueError, match="expected 81 cells, not 36"):
        se.score(data.puzzles, data.solutions[:, :36])
    with pytest.raises(ValueError, match="expected 2, one for each puzzle, not 1"):
        se.score([PUZZLE] * 2, SOLUTION)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_other_sizes_and_rules(kind):
    data = se.generate(1, seed=7, **kind)
    puzzle, solution, size = data.puzzles[0], data.solutions[0], kind.get("size", 9)
    slip = solution.copy()
    cell = np.flatnonzero(puzzle == 0)[0]
    slip[cell] = slip[cell] % size + 1
    blanks = (puzzle == 0).sum()
    for write in (np.array, se.to_lines, se.to_text, lambda grid: str(grid.reshape(size, -1))):
        rewards = se.score(puzzle, [write(solution), write(slip), write(np.asarray(puzzle))])
        assert rewards.tolist() == [1, (blanks - 2) / blanks, 0]


def test_a_classic_solution_does_not_solve_a_killer():
    killer = se.generate(1, rules="killer", level="medium", seed=1).puzzles[0]
    assert se.score(killer, se.solve(np.asarray(killer))) < 0.5


def test_damaged_text_never_fails():
    chance = random.Random(1)
    texts = []
    for _ in range(3000):
        text = list(chance.choice(list(STYLES.values()))(SOLUTION))
        for _ in range(chance.randrange(1, 9)):
            at = chance.randrange(len(text) + 1)
            text[at:at + chance.randrange(3)] = chance.choices("\n\\|&-._<>{}:019AG 列", k=2)
        texts.append("".join(text))
    for puzzle in (PUZZLE, [0] * 16, [0] * 256):
        rewards = se.score(puzzle, texts)
        assert 0 == rewards.min() <= rewards.max() <= 1
