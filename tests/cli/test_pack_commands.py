import json
import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.core.modes.level_mode import LevelMode
from game.core.search.astar import Answer
from game.core.search.solver import Solver
from game.ui.shell import destinations as to

GRIDS = {"1": "S~E_", "2": "H.S...E", "10": "S.:E"}


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pack").mkdir()
    for name, grid in GRIDS.items():
        Path(f"pack/{name}.toml").write_text(f"format = 2\nname = 'L{name}'\nhunter_pace = 2\ngrid = '{grid}'\n")
    shutil.make_archive("pack", "zip", ".", "pack")
    Path("sealed.txt").write_text("#####\n#S#E#\n#####\n")
    return lambda line: (main(line.split()), *capsys.readouterr())


@pytest.mark.parametrize("mazes", ["pack", "pack.zip", "pack/1.toml pack/2.toml pack/10.toml"])
def test_check_reports_each_level(run, mazes):
    status, out, err = run(f"check {mazes} --json")
    assert (status, err) == (0, "")
    assert json.loads(out) == [
        {"name": "L1", "par": 4, "fair": True, "unused": ["ice"]},
        {"name": "L2", "par": 4, "fair": False, "unused": []},
        {"name": "L10", "par": 3, "fair": True, "unused": ["gates"]},
    ]


def test_the_table_names_a_gate_with_no_switch_and_no_route_is_status_1(run):
    status, out, _ = run("check pack/10.toml sealed.txt")
    assert status == 1
    assert [" ".join(line.split()) for line in out.splitlines()[1:]] == [
        "L10 3 7 yes gates a gate has no switch",
        "sealed no route - no - -",
    ]


def test_an_unproven_par_is_not_taken_for_no_route(run, monkeypatch):
    monkeypatch.setattr(Solver, "best_found", lambda solver: Answer(None, 0, proven=False))
    status, out, err = run("check pack/2.toml --json")
    assert (status, json.loads(out)[0]["par"]) == (2, None)
    assert "could not prove par" in err


@pytest.mark.parametrize("mazes", ["pack", "pack.zip", "pack/1.toml pack/2.toml"])
def test_play_opens_a_pack(run, monkeypatch, mazes):
    opened = []
    monkeypatch.setattr("game.ui.launch.launch", opened.append)
    assert run(f"play {mazes} --time-trial") == (0, "", "")
    assert opened == [to.Pack(list(map(Path, mazes.split())), LevelMode(timed=True))]


def test_book_takes_a_pack_and_the_ends_of_one_maze(run, monkeypatch):
    printed = []
    monkeypatch.setattr("game.formats.export.book.write_book", lambda mazes, *_: printed.extend(mazes) or (b"", ""))
    assert run("book pack.zip -o a.pdf")[0] == run("book pack/10.toml --from 3,0 --to 1,0 -o a.pdf")[0] == 0
    assert [level.name for level in printed] == ["L1", "L2", "L10", "L10"]
    assert (printed[-1].maze.start, printed[-1].maze.exits) == ((3, 0), ((1, 0),))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play pack --players 2", "not a pack"),
        ("play pack/1.toml daily", "no file 'daily'"),
        ("book pack --from 1,0 -o a.pdf", "one named maze"),
        ("check pack --from 1,0", "one named maze"),
        ("book --to 1,1 -o a.pdf", "one named maze"),
    ],
)
def test_what_does_not_suit_a_pack_is_refused(run, line, cause):
    status, out, err = run(line)
    assert (status, out, cause in err) == (2, "", True)


def test_check_takes_the_ends_that_its_refusal_asks_for(run):
    Path("marks.txt").write_text("#######\n#D S F#\n#######\n")
    assert "--from" in run("check marks.txt")[2]
    assert json.loads(run("check marks.txt --from 1,1 --to 5,1 --json")[1])[0]["par"] == 4
