import base64
import json
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.run.run import Run
from game.formats.replay import MAX_COMMANDS, flags_of, read_replay, write_replay
from tests.support.maps import drawn

SAMPLE = (Path(__file__).parents[1] / "samples" / "format-1.replay").read_text(encoding="utf-8")


def edited(**changes):
    return json.dumps(json.loads(SAMPLE) | changes)


def test_the_first_format_holds_for_ever():
    level, run = read_replay(SAMPLE)
    grid = """
        #########
        #S..#.*.#
        #.#.#.#.#
        #a#.....#
        ###A#####
        #E..~~..#
        #########
    """
    assert level.maze.fingerprint == drawn(grid.rstrip(), 1, [[(5, 3), (6, 3), (7, 3), (6, 3)]]).fingerprint
    assert (level.name, level.world, level.fog) == ("Side Door", 2, True)
    assert run.won
    assert run.ticks == 17 + 48


def test_an_unfinished_run_of_a_recipe_comes_back_whole():
    level = build(Recipe("kruskal", 9, 6, 4, loops=0.2, gems=2, mud=3, dashes=1, fog=True))
    level = replace(level, name='Café "<&>"', world=3, lesson="Mind the mud")
    run = Run(level.maze, "RRDD..dL", [0, 2], autopilot=True, slow=True)
    same_level, same_run = read_replay(write_replay(level, run))
    assert same_level.maze.fingerprint == level.maze.fingerprint
    assert replace(same_level, maze=level.maze) == level
    assert vars(same_run) == vars(run) | {"maze": same_level.maze, "turn_based": False}


def test_an_end_may_stand_on_a_thing():
    maze = drawn("S*.E").with_ends(start=(1, 0))
    assert read_replay(write_replay(Level("", maze), Run(maze, "RR")))[1].won


def test_a_file_cut_anywhere_is_refused():
    text = write_replay(*read_replay(SAMPLE))
    for length in range(len(text)):
        with pytest.raises(MazeError, match="cut short"):
            read_replay(text[:length])


def test_changed_commands_are_run_and_a_stored_time_is_ignored():
    assert not read_replay(edited(commands="DD"))[1].won
    assert read_replay(edited(ticks=1))[1].ticks == 65


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"mazedash_replay": 4}, "format 4"),
        ({"mazedash_replay": 0}, "damaged"),
        ({"mazedash_replay": 3}, "rewound"),
        ({"commands": "DDxR"}, "unknown command 'x'"),
        ({"commands": "." * (MAX_COMMANDS + 1)}, "at most 1,000,000 commands"),
        ({"hints": [5, 1]}, "hints"),
        ({"hints": [-1]}, "hints"),
        ({"size": [99999, 99999]}, "past the limit"),
        ({"size": [9, 9]}, "walls"),
        ({"walls": base64.b64encode(zlib.compress(bytes(10**6))).decode()}, "walls"),
        ({"things": {"#": [[2, 1]]}}, "things"),
        ({"things": {"*": [[0, 0]]}}, "things"),
        ({"start": [0, 0]}, "on a wall"),
        ({"world": 11}, "world"),
        ({"code": "M8J4-3006"}, "share code"),
    ],
)
def test_damage_is_named(changes, cause):
    with pytest.raises(MazeError, match=cause):
        read_replay(edited(**changes))


@pytest.mark.parametrize("key", json.loads(SAMPLE))
def test_every_field_is_checked_for_its_type(key):
    for value in (None, 1.5, [[None]], {"a": 1}):
        with pytest.raises(MazeError):
            read_replay(edited(**{key: value}))


def test_an_older_replay_keeps_its_code_of_version_n():
    level = build(Recipe("wilson", 9, 9, shape="ring"))
    fields = json.loads(write_replay(level, Run(level.maze, "R")))
    older = fields | {"mazedash_replay": 1, "code": "", "new_code": fields["code"]}
    assert read_replay(json.dumps(fields))[0].recipe == read_replay(json.dumps(older))[0].recipe == level.recipe


@pytest.mark.parametrize("flag", ["autopilot", "rewound", "slow", "turn_based"])
def test_each_flag_is_kept_by_itself(flag):
    level = Level("", drawn("S.E"))
    played = Run(level.maze, "RR")
    setattr(played, flag, True)
    _, run = read_replay(write_replay(level, played))
    assert [name for name, is_set in flags_of(run).items() if is_set] == [flag]


def test_the_third_format_holds_for_ever():
    level, run = read_replay((Path(__file__).parents[1] / "samples" / "format-3.replay").read_text(encoding="utf-8"))
    assert level.recipe == Recipe("wilson", 4, 3, 1)
    assert (run.won, run.hints, run.free_hints) == (True, [2], [4])
    assert flags_of(run) == {"autopilot": False, "rewound": True, "slow": False, "turn_based": True}


def test_the_second_format_holds_for_ever():
    text = (Path(__file__).parents[1] / "samples" / "format-2.replay").read_text(encoding="utf-8")
    level, run = read_replay(text)
    assert (level.maze.foes[0].start, level.maze.foes[0].pace, run.won, run.ticks) == ((9, 1), 3, True, 19)
    assert json.loads(write_replay(level, run))["mazedash_replay"] == 3
