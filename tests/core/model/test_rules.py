import pytest

from game.core.model.rules import begin, play, step
from game.core.model.state import Event
from tests.support.maps import drawn


def after(maze, commands):
    return [begin(maze), *(taken.state for taken in play(maze, commands))][-1]


def events(maze, commands):
    return list(play(maze, commands))[-1].events


@pytest.mark.parametrize(("command", "at"), [("U", (1, 0)), ("D", (1, 2)), ("L", (0, 1)), ("R", (2, 1))])
def test_a_move_is_a_tile_in_a_tick(command, at):
    maze = drawn("E..\n.S.\n...")
    assert (after(maze, command).at, after(maze, command).tick) == (at, 1)
    assert events(maze, command) == (Event.MOVED,)


@pytest.mark.parametrize("command", "UDLRudl")
def test_a_wall_or_the_edge_makes_a_command_a_wait(command):
    maze = drawn("S#E", dashes=1)
    assert after(maze, command) == after(maze, ".") == begin(maze)._replace(tick=1)
    assert (events(maze, command), events(maze, ".")) == ((Event.BUMPED,), ())


def test_any_exit_wins_and_ends_the_run():
    maze = drawn("ES.E")
    assert after(maze, "L").ending is after(maze, "RR").ending is Event.WON
    assert after(maze, "LRRR").tick == 1
    assert step(maze, after(maze, "L"), "R") == (after(maze, "L"), ())


def test_the_exit_is_floor_until_the_last_gem():
    maze = drawn("*SE*")
    assert after(maze, "RRL").ending is None
    assert events(maze, "RRLLLRR") == (Event.MOVED, Event.WON)


@pytest.mark.parametrize(("glyph", "event"), [("*", Event.GEM), ("a", Event.KEY)])
def test_a_thing_is_collected_once(glyph, event):
    maze = drawn(f"S{glyph}.E")
    assert events(maze, "R") == (Event.MOVED, event)
    assert events(maze, "RLR") == (Event.MOVED,)


@pytest.mark.parametrize("key", "abc")
@pytest.mark.parametrize("door", "ABC")
def test_a_door_opens_to_its_own_key_alone(key, door):
    maze = drawn(f"{key}S{door}E")
    assert after(maze, "RR").at == (1, 0)
    assert (after(maze, "LRRR").ending is Event.WON) == (key == door.lower())


def test_a_key_is_kept():
    assert after(drawn("SaAAE"), "RRRR").ending is Event.WON


def test_mud_costs_three_ticks_to_enter_and_one_to_stand_in_or_leave():
    maze = drawn("S~~.E")
    assert [taken.state.tick for taken in play(maze, "R.URR")] == [3, 4, 5, 8, 9]


@pytest.mark.parametrize(("arrow", "against"), [("^", "D"), ("v", "U"), ("<", "R"), (">", "L")])
@pytest.mark.parametrize(("command", "side"), [("U", (1, 2)), ("D", (1, 0)), ("L", (2, 1)), ("R", (0, 1))])
def test_a_one_way_is_neither_entered_nor_left_against_its_arrow(arrow, against, command, side):
    maze = drawn(f"S..\n.{arrow}.\n..E")
    for at in (side, (1, 1)):
        moved = step(maze, begin(maze)._replace(at=at), command).state.at != at
        assert moved == (command != against)


def test_a_portal_lands_on_its_twin_in_the_same_tick():
    maze = drawn("S12#21E")
    assert (after(maze, "R").at, after(maze, "R").tick) == ((5, 0), 1)
    assert events(maze, "R") == (Event.MOVED, Event.PORTAL)
    assert after(maze, "RL").at == (2, 0)


def test_waiting_or_bumping_on_a_portal_does_nothing():
    assert after(drawn("S1#1E"), "R.UL").at == (3, 0)


def test_a_dash_jumps_one_wall_which_stays():
    maze = drawn("S#.#E", dashes=1)
    assert after(maze, "r") == begin(drawn("S#.E"))._replace(at=(2, 0), tick=1)
    assert events(maze, "r") == (Event.DASHED,)
    assert after(maze, "rLrl").at == (2, 0)


@pytest.mark.parametrize("row", ["S..E", "S##E", "SA.E", "S#AE", "S#<E", "ES#"])
def test_a_blocked_dash_is_not_spent(row):
    maze = drawn(row, dashes=1)
    assert after(maze, "r") == begin(maze)._replace(tick=1)


def test_a_dash_does_not_leave_a_one_way_against_its_arrow():
    assert after(drawn("S..\n<#E", dashes=1), "Dr").at == (0, 1)


def test_a_dash_enters_a_tile_under_its_rule():
    assert after(drawn("S#~E", dashes=1), "r").tick == 3
    assert after(drawn("S#*E", dashes=1), "r").gems == 1
    assert after(drawn("S#1#1E", dashes=1), "r").at == (4, 0)
    assert after(drawn("Sa#AE", dashes=1), "Rr").at == (3, 0)
    assert after(drawn("S#E", dashes=1), "r").ending is Event.WON


def test_a_sentry_steps_every_four_ticks():
    maze = drawn("S...E", sentries=[[(1, 0), (2, 0), (2, 0)]])
    assert [maze.sentries_at(tick)[0][0] for tick in range(14)] == [1] * 4 + [2] * 8 + [1] * 2


@pytest.mark.parametrize(
    ("commands", "caught_at"),
    [("RR", 2), ("R...", 4), ("...R", 4), ("R..R", 4), ("R.L....R", None), ("R.L...R", 7)],
    ids=["walks into it", "is walked into", "meets it", "swaps with it", "follows it", "follows too soon"],
)
def test_a_runner_is_caught_by_sharing_or_swapping(commands, caught_at):
    state = after(drawn("S...E", sentries=[[(2, 0), (1, 0)]]), commands)
    assert (state.tick if state.ending is Event.CAUGHT else None) == caught_at


def test_the_ticks_in_mud_move_the_sentries():
    maze = drawn("S~..E", sentries=[[(3, 0), (2, 0)]])
    assert events(maze, "RR") == (Event.MOVED, Event.CAUGHT)


def test_a_dash_lands_on_a_sentry():
    assert after(drawn("S#.E", dashes=1, sentries=[[(2, 0)]]), "r").ending is Event.CAUGHT


def test_a_start_moved_onto_a_gem_or_the_exit_counts_it():
    assert begin(drawn("S*E").with_ends(start=(1, 0))).gems == 1
    assert begin(drawn("S.E").with_ends(start=(2, 0))).ending is Event.WON
