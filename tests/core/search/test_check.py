import numpy as np
import pytest

from game.core.model.maze import Maze, Route
from game.core.search.astar import Answer
from game.core.search.check import BestTimes, Findings, check, lacks_switch
from game.core.search.solver import Solver
from tests.support.maps import drawn


@pytest.mark.parametrize(
    ("name", "used", "unused"),
    [
        ("keys", "aS.AE", "S.EAa"),
        ("mud", "S~E", "S.E~"),
        ("one-ways", "S<E\n.#.\n...", "S.E<"),
        ("portals", "S1#1E", "S.E11"),
        ("ice", "S___.\n##E##", "S.E_"),
        ("gates", "oS.=E", "S.E=o"),
        ("pellets", "SP..H.E", "S.EP"),
        ("hunter", "S.H.E", "S.E#H"),
        ("minotaur", "S.M.E", "S.E#M"),
        ("guard", "S.G.E", "S.E#G"),
        ("wraith", "S.W.E", "S.E#######W"),
    ],
)
def test_a_mechanic_is_unused_if_its_removal_changes_no_time(name, used, unused):
    assert name not in check(drawn(used)).unused
    assert check(drawn(unused)).unused == (name,)


def test_dashes_chargers_and_sentries():
    assert check(drawn("S#+#E", dashes=1)).unused == ()
    assert check(drawn("S.E+", dashes=1)).unused == ("chargers", "dashes")
    assert check(drawn("S.E#.", sentries=[[(4, 0)]])).unused == ("sentries",)
    assert check(drawn("S.E\n...", sentries=[[(1, 0)]])).unused == ()


def test_a_mechanic_that_costs_only_the_careful_player_is_used():
    found = check(drawn("S.*.E"))
    assert (found.par, found.careful, found.unused) == (4, 12, ())


def test_a_level_that_only_a_player_who_never_pauses_can_win_is_unfair():
    found = check(drawn("H.S...E", pace=2))
    assert (found.par, found.careful, found.fair, found.unused) == (4, None, False, ())


def test_a_level_with_no_route_has_no_par_and_is_unfair():
    assert check(drawn("S=E"))[:4] == (None, True, None, False)


def test_a_plain_maze_of_any_size_is_fair():
    assert check(Maze(np.zeros((900, 900), bool), (0, 0), ((899, 899),))).fair is True


def test_what_is_not_proven_is_not_reported(monkeypatch):
    monkeypatch.setattr(BestTimes, "careful", Answer(None, 0, proven=False))
    assert check(drawn("S~E_")).fair is True  # any win proves it
    monkeypatch.setattr(Solver, "careful", lambda *_, **__: Answer(None, 0, proven=False))
    found = check(drawn("S~E_"))
    assert (found.par, found.fair, found.unused, found.undecided) == (4, None, (), ("ice",))
    monkeypatch.setattr(Solver, "best_found", lambda solver: Answer(Route(9, ""), 0, proven=False))
    assert check(drawn("S~E_")) == Findings(None, False, None, None, (), ("mud", "ice"))


def test_a_gate_needs_a_switch():
    assert [lacks_switch(drawn(grid)) for grid in ("S.E", "S:E", "S=Eo", "SoE")] == [False, True, False, False]
