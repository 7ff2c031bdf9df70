from dataclasses import replace

from game.core.model.state import Event
from game.core.run.escape import find_escape
from game.core.run.run import Run
from game.core.search.careful import PAUSE
from game.core.search.solver import Solver
from tests.support.maps import drawn

RING = """
###########
#S.......H#
#.#######.#
#........E#
###########
"""


def test_the_escape_branches_off_the_lost_run_leaves_time_to_react_and_wins():
    lost = Run(drawn(RING), "RRRR" + "." * 40)
    escape = find_escape(Solver(lost.maze), lost)
    assert lost.state.caught
    assert escape.run.won
    assert 4 < escape.first < escape.last <= len(escape.run.moves)
    assert escape.run.commands.startswith(lost.commands[: escape.first] + "." * PAUSE + "L")
    assert not Solver(lost.maze).careful(lost.states[escape.first + 1]).route
    assert not escape.begins_with(Event.DASHED)


def test_an_escape_over_a_wall_says_so():
    lost = Run(replace(drawn(RING), dashes=1), "RRRRRRRR")
    assert find_escape(Solver(lost.maze), lost).begins_with(Event.DASHED)


def test_a_maze_that_was_never_winnable_has_no_escape():
    lost = Run(drawn("S.H.E"), "RR")
    assert find_escape(Solver(lost.maze), lost) is None
