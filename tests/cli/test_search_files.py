"""`mark` and `watch --search`, which run people's own files."""

import json
import sys
from pathlib import Path

import pytest
from PIL import Image

from game.cli import main
from tests.support.tutorial import search_files

FAULTS = {  # the body of `search`, and what the row must say
    "return 1 / 0": "crashed at line 3: ZeroDivisionError: division by zero",
    "raise OSError('two\\nlines')": "crashed at line 3: OSError: two lines",
    "return (": "crashed: SyntaxError",
    "sys.exit(0)": "called sys.exit at line 3",
    "os._exit(0)": "exited with status 0",
    "return input()": "tried to read standard input",
    "return list('RR')": "returned a value of type list",
    "return 'R R'": "wrong answer: ' ' is not one of the commands",
    "return 'R'": "wrong answer: the runner stops at (1, 0) after 1 ticks, with 1 of the gems left",
    "return None": "returned None, but the maze can be won",
    "return b'x' * 2**29": "passed the memory limit of 256 MB",
    "problem.maze.things.clear()": "read-only",
    "pass\ndel search": "defines no function search(problem)",
}


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("maze.toml").write_text('format = 1\nname = "M"\ngrid = "S.*E"')
    Path("bfs.py").write_text(search_files()["bfs.py"], "utf-8")


def written(body, name="mine.py"):
    Path(name).write_text(f"import os, sys\ndef search(problem):\n    {body}\n", "utf-8")
    return name


def marked(capfd, *arguments, mazes=("maze.toml",)):
    status = main(["mark", *mazes, "--json", "--search", *arguments])
    return status, json.loads(capfd.readouterr().out)


def test_each_fault_costs_its_own_row_and_is_named(capfd):
    files = [written(body, f"fault{number}.py") for number, body in enumerate(FAULTS)]
    status, (*rows, last) = marked(capfd, *files, "bfs.py", "--memory-limit", "256")
    for row, cause in zip(rows, FAULTS.values(), strict=True):
        assert (row["won"], row["ticks"], row["par"]) == (False, None, 3)
        assert cause in row["error"]
    assert status == 1
    assert list(last) == ["file", "maze", "won", "ticks", "par", "expanded", "error"]
    assert list(last.values()) == ["bfs.py", "maze.toml", True, 3, 3, 4, None]


@pytest.mark.parametrize("body", ["while True: print('x' * 10**6)", "return sum(range(10**12))"])
def test_an_endless_search_is_stopped_even_inside_one_call(capfd, body):
    _, (row,) = marked(capfd, written(body), "--time-limit", "0.1")
    assert row["error"].startswith("passed the time limit of 0.1 s")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals")
def test_a_process_that_dies_is_named(capfd):
    _, (row,) = marked(capfd, written("os.kill(os.getpid(), 9)"))
    assert "signal 9" in row["error"]


def test_printing_stays_out_of_the_result_and_a_file_can_import_its_neighbours(capfd):
    Path("class").mkdir()
    Path("class/helper.py").write_text("MOVES = '.RRRLL'")
    file = written("print('é'); os.write(1, b'['); import helper; return helper.MOVES", "class/mine.py")
    status, (row,) = marked(capfd, file)
    assert (status, row["ticks"], row["error"]) == (0, 4, None)
    assert sorted(path.name for path in Path("class").iterdir()) == ["helper.py", "mine.py"]


def test_none_is_no_error_where_there_is_no_route(capfd):
    Path("shut.txt").write_text("#####\n#S#E#\n#####")
    status, (row,) = marked(capfd, "bfs.py", mazes=["shut.txt"])
    assert (status, row["won"], row["par"], row["error"]) == (1, False, None, None)


@pytest.mark.parametrize(
    "command",
    [
        "mark maze.toml --search ran.py missing.py",
        "mark maze.toml missing.toml --search ran.py",
        "mark maze.toml --search ran.py --time-limit nan",
        "mark ran.py --search -",
        "watch maze.toml --search ran.py --view astar",
        "watch maze.toml --search ran.py -o ran.py",
        "watch maze.toml --race",
        "solve ran.py --from 9,99",
    ],
)
def test_bad_input_is_refused_before_any_file_runs(capfd, command):
    Path("ran.py").write_text("open('it ran', 'w')")
    assert main(command.split()) == 2
    assert (len(capfd.readouterr().err.splitlines()), Path("it ran").exists()) == (1, False)


def test_watch_films_a_search_as_far_as_it_got_and_passes_on_what_it_prints(capfd):
    file = written("problem.successors(problem.start); print('here'); return 1 / 0")
    assert main(["watch", "maze.toml", "--search", file, "--race", "-o", "race.gif"]) == 1
    out, err = capfd.readouterr()
    assert (out, err.splitlines()) == ("", ["here", "mine.py: crashed at line 3: ZeroDivisionError: division by zero"])
    with Image.open("race.gif") as animation:
        assert animation.n_frames > 4


def test_a_replay_is_filmed_and_watch_says_that_it_leaves_the_moves_out(capfd):
    assert main(["solve", "maze.toml", "--save-replay", "run.replay"]) == 0
    assert main(["replay", "run.replay", "-o", "run.gif"]) == 0
    with Image.open("run.gif") as animation:
        assert animation.n_frames == 4
    assert main(["replay", "run.replay", "-o", "run.mp4"]) == 2
    assert main(["watch", "run.replay", "-o", "search.png"]) == 0
    assert "To see its moves, use mazedash replay" in capfd.readouterr().err
