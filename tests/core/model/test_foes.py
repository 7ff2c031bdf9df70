import dataclasses

import numpy as np
import pytest

from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS
from game.core.model.maze import Maze
from game.core.model.rules import time_period
from game.core.model.state import Event
from game.core.model.tiles import KIND_OF
from game.core.run.run import Run
from game.formats.level_file import read_level, write_level
from game.formats.replay import read_replay, write_replay
from tests.support.maps import drawn


def foes_after(grid, commands, **options):
    return Run(drawn(grid, pace=2, **options), commands).state.foes.tiles


@pytest.mark.parametrize(
    ("grid", "commands", "tile"),
    [
        ("ES..\n....\n...M", "..", (2, 2)),  # sideways first
        ("ES..\n....\n..#M", "..", (3, 1)),
        ("ES..\n...#\n..#M", "....", (3, 2)),
        ("ES#M\n....", "....", (3, 0)),  # it never goes round
        ("ESAM", "..", (3, 0)),
        ("ES~<M", "....", (2, 0)),
    ],
)
def test_where_the_minotaur_goes(grid, commands, tile):
    assert foes_after(grid, commands) == (tile,)


@pytest.mark.parametrize(
    ("grid", "commands", "tile"),
    [
        ("S.......G..*E", "..", (7, 0)),  # eight steps off
        ("S........G.*E", "..", (10, 0)),  # nine
        ("S........G.*E", "........", (11, 0)),  # it stands on its post
        ("S........G..E", "......", (12, 0)),  # with no gem left, the exit
        ("S*.........G.*E", "..", (10, 0)),
        ("S*.........G.*E", "RL", (12, 0)),  # the nearer gem is taken
        ("*...*\n.###.\n..G..\n#####\nE.S..", "..", (1, 2)),  # of two as near, the first
        ("S#G.*E", "..", (3, 0)),  # near, but not by any walk
    ],
)
def test_where_the_guard_goes(grid, commands, tile):
    assert foes_after(grid, commands) == (tile,)


@pytest.mark.parametrize(
    ("grid", "commands", "tile"),
    [("ES#A#W", "......", (2, 0)), ("ES..\n####\n..#W", "..", (2, 2)), ("ES.\n###\n..W", "..", (2, 1))],
)
def test_where_the_wraith_goes(grid, commands, tile):
    assert foes_after(grid, commands) == (tile,)


@pytest.mark.parametrize("glyph", FOE_KINDS)
def test_every_kind_catches_flees_and_can_be_knocked_out(glyph):
    assert Run(drawn(f"ES.{glyph}", pace=2), "....").state.caught_by_foe
    assert Run(drawn(f"ES{glyph}"), "R").state.caught_by_foe
    assert foes_after(f"ESP.{glyph}.#", "R.......") == ((5, 0),)
    run = Run(drawn(f"ESP{glyph}"), "RRLLL")
    assert (Event.KNOCKOUT in run.events[1], run.state.foes.tiles, run.won) == (True, (None,), True)


def test_a_fleeing_foe_takes_the_first_way_that_leads_farther_off():
    assert foes_after("E....\nSP.H.\n.....", "R.") == ((3, 0),)
    assert foes_after("E####\nSP.H.\n.....", "R.") == ((3, 2),)


def test_power_lasts_eighty_ticks_and_a_pellet_is_taken_once():
    maze = drawn("ESP.H")
    assert [Run(maze, "R" + "." * waits).state.foes.power for waits in (0, 78, 79)] == [79, 1, 0]
    assert Run(maze, "RLR").state.foes.power == 77
    assert Event.KNOCKOUT in Run(maze, "R" + "." * 77 + "RR").events[-1]
    assert Run(maze, "R" + "." * 78 + "RR").state.caught


def test_power_drains_in_mud_and_does_nothing_to_a_sentry():
    assert Run(drawn("ESP~"), "RR").state.foes.power == 76
    assert Run(drawn("ESP.", sentries=[[(3, 0)]]), "RR").state.caught


def test_foes_share_a_tile_and_are_knocked_out_together():
    run = Run(drawn("ESP.HM", pace=2), "R.RRR")
    assert (run.states[2].foes.tiles, run.events[-1].count(Event.KNOCKOUT)) == (((5, 0), (5, 0)), 2)


def test_a_dash_meets_only_the_foes_where_it_lands():
    run = Run(drawn("S#W\n#.E", dashes=1, pace=2), "..r")
    assert (run.state.at, run.state.caught) == ((2, 0), False)


def test_the_time_period_takes_in_every_pace():
    maze = dataclasses.replace(drawn("SEHMW"), paces={"hunter": 4, "minotaur": 3, "wraith": 5})
    assert time_period(maze) == 60


@pytest.mark.parametrize(
    ("grid", "pace", "cause"),
    [
        ("SHMGWE", 4, r"foe at \(4, 0\) is one too many"),
        ("SPPPE", 4, r"pellet at \(3, 0\) is one too many"),
        ("SHE", 9, "hunter_pace must be from 2 to 8, not 9"),
    ],
)
def test_too_many_foes_or_pellets_and_a_bad_pace_are_refused(grid, pace, cause):
    with pytest.raises(MazeError, match=cause):
        drawn(grid, pace=pace)


def test_each_foe_kind_starts_on_its_own_kind_of_tile():
    assert all(KIND_OF[glyph] is kind.tile for glyph, kind in FOE_KINDS.items())


BASE = Maze(np.zeros((2, 4), bool), (0, 0), ((1, 0),), {(2, 0): "H"})
# Another value for each field. A new field of `Maze` fails the test below until it is listed, hashed and stored.
CHANGES = {
    "walls": np.eye(2, 4, 3, bool),
    "start": (0, 1),
    "exits": ((1, 1),),
    "things": {(2, 0): "G"},
    "dashes": 2,
    "sentries": (((3, 1),),),
    "paces": {"hunter": 7},
}


@pytest.mark.parametrize("field", [field.name for field in dataclasses.fields(Maze)])
def test_every_field_of_a_maze_is_in_its_fingerprint_its_replay_and_its_file(field):
    maze = dataclasses.replace(BASE, **{field: CHANGES[field]})
    assert maze.fingerprint != BASE.fingerprint
    level = Level("Any", maze)
    for stored in (read_replay(write_replay(level, Run(maze)))[0], read_level(write_level(level)).level()):
        np.testing.assert_equal(getattr(stored.maze, field), CHANGES[field])


@pytest.mark.parametrize("glyph", FOE_KINDS)
def test_every_kinds_pace_is_in_the_fingerprint_the_replay_and_the_file(glyph):
    level = Level("Any", drawn(f"S{glyph}E", pace=5))
    assert level.maze.fingerprint != drawn(f"S{glyph}E", pace=6).fingerprint
    for stored in (read_replay(write_replay(level, Run(level.maze)))[0], read_level(write_level(level)).level()):
        assert stored.maze.foes[0].pace == 5
