import os
import subprocess

import pytest

import sudoku_engine as se


@pytest.fixture(scope="session")
def program():
    """Runs the program, and gives the lines that it writes."""
    def run(*arguments, text=""):
        command = [os.environ["SUDOKU_BIN"], *map(str, arguments), "--quiet", "-o", "-"]
        return subprocess.run(
            command, input=text, capture_output=True, text=True, check=True).stdout.splitlines()

    return run


@pytest.fixture(scope="session")
def data():
    """Enough for several pieces, and so for threads."""
    return se.generate(2500, seed=1)
