"""The public API, the flags and the JSON keys. They hold for ever: these tests may gain lines, never lose any."""

import inspect
import json
import operator
import pickle
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest

import game
from game.cli import main
from game.core.level import Level
from game.core.model.glyphs import maze_from_rows
from game.core.run.run import Run
from game.storage.save.rows import WinKind
from game.storage.save.store import Store
from tests.support.maps import drawn

FLAGS = {
    "play": "--wall --from --to --time-trial --turn-based --players",
    "watch": "--wall --from --to --view --search --race -o",
    "generate": "--size --seed --algorithm --loops --shape --ends -o --solution",
    "solve": "--wall --from --to --solver --save-replay --json",
    "check": "--wall --from --to --json",
    "mark": "--wall --from --to --search --time-limit --memory-limit --json",
    "export": "--wall --from --to -o --solution",
    "book": "--size --seed --title --graded --algorithm --shape --count --paper --per-page -o --wall --from --to",
    "levels": "--json",
    "records": "--json",
    "replay": "--check --level -o --json --wall",
}


def printed(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def usage(capsys, *command):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    return capsys.readouterr().out


def test_the_api():
    def parameters(function):
        return {name: p.default for name, p in inspect.signature(function).parameters.items()}

    required = inspect.Parameter.empty
    public = [name for name, value in inspect.getmembers(game) if name[0] != "_" and not inspect.ismodule(value)]
    assert game.__all__ == public
    assert public == ["Problem", "begin", "from_walls", "generate", "load", "observe", "save", "solve", "step"]
    assert list(parameters(game.generate).items()) == [
        ("width", 20), ("height", 20), ("algorithm", "prim"), ("seed", None), ("loops", 0.0), ("keys", required),
    ]  # fmt: skip
    assert parameters(game.load) == {"source": required}
    assert list(parameters(game.solve).items()) == [
        ("maze", required),
        ("start", None),
        ("goal", None),
        ("state", None),
    ]


def test_what_the_api_returns(tmp_path):
    maze = game.generate(20, 10, algorithm="prim", seed=7, loops=0.0)
    assert (maze.walls.shape, maze.walls.dtype, maze.walls.flags.writeable) == ((21, 41), np.bool_, False)
    assert game.solve(maze) == game.solve(maze, start=[1, 1], goal=np.array([39, 19]))
    (tmp_path / "maze").write_text("######\n#S.#E#\n######\n")
    assert game.solve(game.load(tmp_path / "maze")) is None
    route = game.solve(game.load(str(tmp_path / "maze")), goal=(2, 1))
    assert (route.ticks, route.moves) == (1, "R")


@pytest.mark.parametrize(
    "call",
    [
        lambda: game.generate(0, 5),
        lambda: game.generate(5, 5, "eller"),
        lambda: game.generate(5, 5, seed=-1),
        lambda: game.generate(5, 5, loops=2),
        lambda: game.generate(5, 5, gems=9),
        lambda: game.generate(5, 5, gems="3"),
        lambda: game.generate(5, 5, ends=None),
        lambda: game.generate(5, 5, size="6x6"),
        lambda: game.Problem("03-short-circuit"),
        lambda: game.Problem(game.generate()).successors((1, 1)),
        lambda: game.Problem(game.generate()).is_goal(None),
        lambda: game.observe(game.generate(), (1, 1)),
        lambda: game.observe(drawn("S.E"), game.begin(drawn("S.EH"))),
        lambda: game.solve(drawn("S.*E"), state=game.step(maze := drawn("SaE"), game.begin(maze), "R")),
        lambda: game.solve(maze := drawn("S.E"), start=(1, 0), state=game.begin(maze)),
        lambda: game.save(game.generate(), "run.replay"),
        lambda: game.save(game.generate(), "run.replay", moves="RXR"),
        lambda: game.save(game.generate(), "run.replay", moves=["R"]),
        lambda: game.save(game.generate(), "maze.txt", moves="R"),
        lambda: game.load("no such file"),
        lambda: game.load(np.zeros((3, 3))),
        lambda: game.solve(np.zeros((3, 3))),
        lambda: game.begin("maze.txt"),
        lambda: game.save(game.generate(), None),
        lambda: game.save(game.generate(), "maze.doc"),
        lambda: game.from_walls([0, 1]),
        lambda: game.from_walls([[]]),
        lambda: game.from_walls([["#", " "]]),
        lambda: game.from_walls([[0, 1, 0]], start=(1, 0)),
        lambda: game.step(game.generate(), (1, 1), "R"),
        lambda: game.step(maze := game.generate(), game.begin(maze), "UD"),
        lambda: game.solve(game.generate(), start=(0, 0)),
        lambda: game.solve(game.generate(), goal=(1.5, 1)),
    ],
)
def test_bad_input_is_a_value_error(call):
    with pytest.raises(ValueError, match=r"must be|no file|on a wall"):
        call()


def test_generate_takes_the_keys_of_a_level_file(tmp_path):
    text = 'algorithm = "kruskal"\nsize = "9x6"\nseed = 3\nloops = 0.2\ngems = 2\nhunter = true\nends = [[1,3], [9,5]]'
    (tmp_path / "level.toml").write_text(f'format = 3\nname = "L"\n{text}')
    maze = game.generate(9, 6, "kruskal", 3, 0.2, gems=np.int64(2), hunter=True, ends=((1, 3), (9, 5)))
    assert maze.fingerprint == game.load(tmp_path / "level.toml").fingerprint
    assert maze.fingerprint == game.generate(**tomllib.loads(text)).fingerprint
    assert (maze.start, maze.exits, sorted(maze.things.values())) == ((1, 3), ((9, 5),), ["*", "*", "H"])
    with pytest.raises(ValueError, match=r"unknown key 'gem' in a recipe, which takes .*gems"):
        game.generate(gem=1)


def test_things_are_read_only_and_a_maze_can_still_be_pickled():
    maze = pickle.loads(pickle.dumps(drawn("S*E")))
    for change in (
        lambda: maze.things.update({}),
        maze.things.clear,
        lambda: operator.setitem(maze.things, (0, 0), "*"),
    ):
        with pytest.raises(TypeError, match="read-only"):
            change()
    assert (maze.things, maze.walls.flags.writeable) == ({(1, 0): "*"}, False)


def test_observe_tells_what_a_state_holds():
    maze = maze_from_rows(["Sb*aPM*E#H", "#########.", "..########"], 1, (((0, 2), (1, 2)),), {"minotaur": 8})
    state = game.begin(maze)
    assert game.observe(maze, state) == (((2, 0), (6, 0)), "", 1, (("H", (9, 0)), ("M", (5, 0))), ((0, 2),), 0)
    for command in "RRRRR":
        state = game.step(maze, state, command)
    seen = game.observe(maze, state)
    assert (seen.gems, seen.keys, seen.dashes) == (((6, 0),), "ab", 1)
    assert (seen.foes, seen.sentries, seen.power) == ((("H", (9, 1)),), ((1, 2),), 78)


def test_solve_goes_on_from_a_state_and_the_run_is_saved(tmp_path, capsys):
    maze = drawn("*.S.E")
    state = game.step(maze, game.begin(maze), "R")
    assert game.solve(maze, state=state) == (7, "LLLRRRR")
    assert game.solve(maze, goal=(1, 0), state=state) == (4, "LLLR")
    game.save(maze, replay := tmp_path / "run.replay", moves="RLLLRRRR")
    answer = json.loads(printed(capsys, "replay", str(replay), "--check", "--json"))
    assert (answer["won"], answer["ticks"], answer["par"]) == (True, 8, 6)


def test_a_maze_from_walls_is_its_own_copy_and_survives_saving(tmp_path):
    array = np.array([[0, 0, 0], [2, 1, 0]]).T
    maze = game.from_walls(array, goal=(1, 2))
    array[0, 0] = 1
    game.save(maze, tmp_path / "maze.toml")
    assert game.solve(game.load(tmp_path / "maze.toml")) == game.solve(maze) == (3, "DDR")
    assert len({game.begin(maze), game.begin(maze), game.step(maze, game.begin(maze), ".")}) == 2


def test_the_manuals_examples_print_what_they_say(tmp_path, monkeypatch, capsys):
    examples = re.findall(
        r"```python\n(.*?)```", (Path(__file__).parent.parent / "docs/commands.md").read_text("utf-8"), re.S
    )
    monkeypatch.chdir(tmp_path)
    game.save(game.generate(5, 5), "maze.png")
    assert len(examples) == 2
    for example in examples:
        exec(example, {})
        assert capsys.readouterr().out.splitlines() == re.findall(r"print.*  # (.*)", example)


def test_a_replay_is_marked_against_the_maze_that_was_set(tmp_path, capsys):
    replay = str(tmp_path / "run.replay")
    printed(capsys, "solve", "M8J4-3005", "--save-replay", replay)
    check = ["replay", replay, "--check", "--json", "--level"]
    help_taken = {"hints": 0, "autopilot": True, "rewound": False, "slow": False, "turn_based": False}
    assert json.loads(printed(capsys, *check, "M8J4-3005")) == {"won": True, "ticks": 100, "par": 100} | help_taken
    assert main([*check, "01-first-steps"]) == 1
    assert json.loads(capsys.readouterr().out)["won"] is False
    assert main(["replay", replay, "--json"]) == 2


def test_the_commands_and_flags(capsys):
    assert re.findall(r"^    (\w+) ", usage(capsys), re.MULTILINE) == list(FLAGS)
    for command, flags in FLAGS.items():
        assert re.findall(r"^  (-[\w-]+)", usage(capsys, command), re.MULTILINE) == ["-h", *flags.split()]


def test_the_json_keys(capsys, monkeypatch):
    answer = json.loads(printed(capsys, "solve", "M8J4-3005", "--json"))
    assert list(answer) == ["solvable", "ticks", "moves", "start", "goal", "expanded"]
    assert (answer["solvable"], answer["start"], answer["goal"]) == (True, [1, 1], [39, 39])

    from game.cli import commands

    first = dict(list(commands.campaign().items())[:1])
    monkeypatch.setattr(commands, "campaign", lambda: first)
    (level,) = json.loads(printed(capsys, "levels", "--json"))
    assert list(level) == ["id", "name", "algorithm", "par", "road"]
    assert level["par"] == game.solve(game.load(level["id"])).ticks

    assert json.loads(printed(capsys, "records", "--json")) == []
    maze, store = drawn("S.E"), Store()
    store.record(Level("Short", maze), Run(maze, "RR"), 2, WinKind.TRIAL)
    store.close()
    assert json.loads(printed(capsys, "records", "--json")) == [{"name": "Short", "ticks": 2, "medal": "perfect"}]


def test_pygame_is_left_alone_where_no_picture_or_window_needs_it(tmp_path):
    script = """if True:
        import sys, game
        assert "numpy" not in sys.modules
        game.Problem(game.generate(5, 5, gems=1))
        from game.cli import main
        for command in ("generate -o m.txt", "solve m.txt --save-replay r", "replay r --check", "records",
                        "export m.txt -o m.svg", "export m.txt -o m.pdf", "export m.txt -o m.toml"):
            assert main(command.split()) == 0
        assert "pygame" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True, capture_output=True)


def test_a_checkout_finds_its_levels_and_assets_without_being_installed():
    checkout = Path(__file__).parent.parent
    done = subprocess.run([sys.executable, "-S", "-c", "import game.assets, game.levels"], cwd=checkout, check=False)
    assert done.returncode == 0
