import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import pygame
import pytest
from PIL import Image

import game
from game.cli import commands, main
from game.core.modes.level_mode import LevelMode
from game.storage.levels.library import is_read_from
from game.ui.scenes.auto_solve.auto_solve import AutoSolve
from game.ui.scenes.menu.main_menu import MainMenu
from game.ui.scenes.play.play import Play
from game.ui.scenes.race.racing import Racing
from game.ui.shell.loading import Loading

COMMAND = [sys.executable, "-m", "game"]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("maze.txt").write_text("#######\n#E S E#\n#E#####\n")
    Path("sealed.txt").write_text("#####\n#S#E#\n#####\n")
    return lambda line: Outcome(main(line.split()), *capsys.readouterr())


def test_generate_prints_the_bare_classic_maze_and_tells_the_seed_it_chose(run):
    status, out, err = run("generate")
    seed = int(err.removeprefix("seed "))
    rows = ["".join(" #"[wall] for wall in row) for row in game.generate(seed=seed).walls.tolist()]
    assert (status, out.splitlines()) == (0, rows)
    assert run(f"generate --seed {seed}") == (0, out, "")


def test_ends_and_the_solution_come_only_when_asked(run):
    for flags, glyphs in {"--ends": "SE", "--solution": "+", "--ends --solution": "SE+"}.items():
        out = run(f"generate --size 7X4 --algorithm Kruskal --seed 1 {flags}").out
        assert set(out) == set("# \n" + glyphs)
        Path("again").write_text(out)
        assert game.load("again").fingerprint == game.generate(7, 4, "kruskal", 1).fingerprint


@pytest.mark.parametrize("solver", ["astar", "dijkstra", "greedy"])
def test_solve_names_the_exit_that_it_reached(run, solver):
    status, out, err = run(f"solve maze.txt --from 4,1 --solver {solver} --json")
    answer = json.loads(out)
    assert (status, answer["moves"], answer["start"], answer["goal"]) == (0, "R", [4, 1], [5, 1])
    assert err == "start 4,1 (as given), 3 exits (as marked)\n"


def test_no_route_is_status_1(run):
    status, out, _ = run("solve sealed.txt --json --save-replay run")
    assert status == 1
    assert [json.loads(out)[key] for key in ("solvable", "ticks", "moves")] == [False, None, None]
    assert not Path("run").exists()
    assert run("solve sealed.txt")[:2] == (1, "no route\n")
    assert run("export sealed.txt --solution -o s.svg").status == 1


def test_a_replay_is_checked_by_running_it(run):
    run("solve maze.txt --to 1,2 --save-replay run")
    text = Path("run").read_text()
    assert run("replay run --check") == (0, "3 ticks (0:00.19), autopilot\n", "")
    Path("run").write_text(text.replace("LLD", "LLU"))
    assert run("replay run --check") == (1, "", "the replay does not win: the runner stops at (1, 1) after 3 ticks\n")
    Path("run").write_text(text[:-9])
    assert run("replay run --check").status == 2


@pytest.mark.parametrize(
    ("line", "screen", "mode"),
    [
        ("", MainMenu, None),
        ("play maze.txt --time-trial", Play, LevelMode(timed=True)),
        ("play maze.txt --turn-based", Play, LevelMode(turn_based=True)),
        ("play 01-first-steps", Play, LevelMode(level_id="01-first-steps")),
        ("play maze.txt --players 1", Play, LevelMode()),
        ("play maze.txt --players 2", Racing, None),
        ("watch maze.txt", AutoSolve, None),
        ("watch 01-first-steps --view prim,wilson", AutoSolve, None),
    ],
)
def test_a_command_opens_its_screen(run, monkeypatch, line, screen, mode):
    opened = []

    def run_until_loaded(app):
        pygame.event.clear()  # of other tests' windows
        while isinstance(app.scene, Loading):
            app.frame(0)
        opened.append((type(app.scene), getattr(app.scene, "mode", None), "start" in app.feedback.toast.lower()))

    monkeypatch.setattr("game.ui.app.App.run", run_until_loaded)
    monkeypatch.setattr("pygame.quit", lambda: None)  # other tests still hold fonts
    assert (run(line).status, opened) == (0, [(screen, mode, "maze.txt" in line)])


@pytest.mark.parametrize("flags", ["--players 3", "--players 2 --time-trial"])
def test_a_race_is_for_two_and_is_no_time_trial(run, flags):
    status, out, error = run(f"play maze.txt {flags}")
    assert (status, out, "--players" in error) == (2, "", True)


@pytest.mark.parametrize("other", ["maze.txt --time-trial", "maze.txt --players 2", "daily"])
def test_what_is_timed_cannot_be_turn_based(run, other):
    status, out, error = run(f"play {other} --turn-based")
    assert (status, out, "--turn-based" in error, error.count("\n")) == (2, "", True, 1)


def test_watch_saves_an_animation_or_a_still_with_no_display(run):
    Path("row.txt").write_text("########\n#..S..E#\n########\n")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "XDG_"))}
    environment |= {"SDL_VIDEODRIVER": "x11", "DISPLAY": ""}
    done = subprocess.run([*COMMAND, "watch", "row.txt", "-o", "astar.gif"], env=environment, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")
    assert run("watch row.txt --view dijkstra -o dijkstra.GIF").status == run("watch row.txt -o end.png").status == 0
    with Image.open("astar.gif") as astar, Image.open("dijkstra.GIF") as dijkstra, Image.open("end.png") as still:
        assert (astar.n_frames, still.format) == (1 + 4 + 4, "PNG")  # the start, each expansion, and the way back
        assert dijkstra.n_frames == 1 + 6 + 4


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--view own", "there is no view 'own'"),
        ("--view prim", "only a recipe or a share code"),
        ("-o film.mp4", "a .gif or a .png"),
        ("-o nowhere/film.gif", "there is no folder"),
    ],
)
def test_watch_refuses_in_one_line(run, flags, cause):
    status, out, err = run(f"watch maze.txt {flags}")
    assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True)


def test_with_no_display_one_line_names_the_commands_that_need_none():
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "XDG_"))}
    environment |= {"SDL_VIDEODRIVER": "x11", "DISPLAY": ""}
    done = subprocess.run([sys.executable, "-m", "game"], env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "no display" in done.stderr
    assert "generate, solve" in done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "invalid choice"),
        ("solve", "MAZE"),
        ("generate --size 999999x999999", "from 2 to 2000"),
        ("generate --size 0x5", "from 2 to 2000"),
        ("generate --size 20", "like 20x20"),
        ("generate --seed -1", "seed"),
        ("generate --seed x", "seed"),
        ("generate --sol", "--sol"),
        ("generate -o maze.doc", "ending"),
        ("generate -o nowhere/maze.txt", "no folder nowhere"),
        ("generate -o maze.txt/maze.txt", "no folder"),
        ("solve .", "folder"),
        ("solve daily-2027-02-30", "no day"),
        ("solve maze.txt --from 0,0", "on a wall"),
        ("solve maze.txt --from 70,1", "off the grid"),
        ("solve maze.txt --to=-1,1", "off the grid"),
        ("solve maze.txt --save-replay .", "folder"),
        ("play gone.png", "no file"),
        ("replay maze.txt --check", "not a replay"),
        ("replay gone --check", "cannot read gone"),
        ("book -o book.png", ".pdf"),
        ("book --count 0 -o book.pdf", "from 1 to 500"),
        ("book --size 500x500 -o book.pdf", "at most 100"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("line", ["book -o maze.pdf", "export maze.txt -o maze.pdf"])
def test_without_the_extra_the_install_command_is_given(run, monkeypatch, line):
    monkeypatch.setitem(sys.modules, "reportlab.lib.pagesizes", None)
    for module in ("game.formats.export.pdf", "game.formats.export.book"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    status, _, err = run(line)
    assert (status, "pip install" in err, Path("maze.pdf").exists()) == (2, True, False)


def test_a_book_shows_its_progress(run):
    status, out, err = run("book --count 4 --size 5x5 --seed 1 -o book.pdf")
    assert (status, out, err.split()[-1]) == (0, "", "100%")
    assert Path("book.pdf").read_bytes().startswith(b"%PDF")


def test_ctrl_c_is_quiet(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(commands, "build", interrupt)
    assert run("generate") == (130, "", "")


def test_a_closed_pipe_is_quiet():
    line = [*COMMAND, "generate", "--size", "300x300", "--seed", "1"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_reading_a_picture_leaves_stdout_to_the_result(run):
    run("generate --size 2x2 -o maze.png")
    settings = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME")}
    done = subprocess.run([*COMMAND, "solve", "maze.png", "--json"], env=settings, capture_output=True, check=True)
    assert json.loads(done.stdout)["ticks"] == 4


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"mazedash {version('mazedash')}\n"


def test_a_maze_comes_from_standard_input_with_its_wall_named():
    command = [sys.executable, "-m", "game", "solve", "-", "--wall", "0", "--json"]
    done = subprocess.run(command, input="3 3\n1 1 0\n0 1 0\n0 1 1\n", capture_output=True, text=True)
    assert json.loads(done.stdout)["moves"] == "RDDR"
    assert "skipped line 1 (3 3)" in done.stderr


@pytest.mark.parametrize(
    "line",
    [
        "solve maze.txt --save-replay maze.txt",
        "export maze.txt -o maze.txt",
        "export maze.txt -o folder/../maze.txt",
        "export maze.txt -o linked.txt",
        "watch maze.png -o maze.png",
        "generate --shape maze.png -o maze.png",
        "book maze.png maze.txt -o linked.pdf",
        "book --shape maze.txt -o linked.pdf",
    ],
)
def test_no_command_overwrites_its_input(run, line):
    run("export maze.txt -o maze.png")
    Path("folder").mkdir()
    os.link("maze.txt", "linked.txt")
    os.link("maze.txt", "linked.pdf")
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    status, out, err = run(line)
    assert (status, out, "would overwrite the input" in err) == (2, "", True)
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before


def test_an_input_is_known_behind_standard_input_and_a_campaign_id(run):
    with Path("maze.txt").open() as maze:
        done = subprocess.run([*COMMAND, "export", "-", "-o", "maze.txt"], stdin=maze, capture_output=True, check=False)
    assert (done.returncode, b"would overwrite" in done.stderr) == (2, True)
    assert is_read_from("01-first-steps", Path(__file__).parents[2] / "levels" / "01-first-steps.toml")
    assert run("export 01-first-steps -o maze.txt").status == 0


def test_a_checked_replay_tells_how_it_was_played(run):
    sample = Path(__file__).parents[1] / "samples" / "format-3.replay"
    Path("run.replay").write_bytes(sample.read_bytes())
    told = json.loads(run("replay run.replay --check --json").out)
    assert [told[key] for key in ("hints", "autopilot", "rewound", "slow", "turn_based")] == [
        2,
        False,
        True,
        False,
        True,
    ]
    assert run("replay run.replay --check").out.endswith(", hints: 2, rewound, turn-based\n")
