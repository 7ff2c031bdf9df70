import random

import numpy as np
import pytest

from game.core.model.maze import Maze
from game.core.model.tiles import DIRECTIONS, ahead
from game.core.search.astar import PRIORITIES, Search
from game.core.search.solver import Solver
from game.core.search.textbook import tile_search
from tests.core.search.plain_mazes import KINDS, assert_wins, with_any_ends
from tests.support.maps import drawn


def answers(maze):
    return {strategy: Solver(maze).plain_search(strategy) for strategy in PRIORITIES}


def fewest_ticks(maze):
    """By flooding, which shares nothing with the searches."""
    seen, wave, ticks = set(), {maze.start}, 0
    while wave and wave.isdisjoint(maze.exits):
        seen |= wave
        beside = {ahead(tile, move) for tile in wave for move in DIRECTIONS}
        wave, ticks = {tile for tile in beside - seen if not maze.is_wall(tile)}, ticks + 1
    return ticks if wave else None


@pytest.mark.parametrize("kind", KINDS)
def test_astar_and_dijkstra_find_a_shortest_route_and_astar_expands_no_more(kind):
    for seed in range(30):
        chance = random.Random(seed)
        maze = with_any_ends(kind(chance), chance)
        found, best = answers(maze), fewest_ticks(maze)
        assert found["astar"].expanded <= found["dijkstra"].expanded
        for strategy, (route, *_) in found.items():
            assert (route is None) == (best is None)
            if route:
                assert_wins(maze, route)
                assert strategy in ("greedy", "dfs") or route.ticks == best


def test_taking_the_newest_among_equals_crosses_a_room_without_a_wasted_tile():
    found = answers(Maze(np.zeros((30, 40), bool), (0, 0), ((39, 29),)))
    assert found["astar"].expanded == found["astar"].route.ticks + 1 == 69
    assert found["dijkstra"].expanded == 30 * 40


def test_greedy_can_be_led_the_long_way_round():
    found = answers(
        drawn("""
            .......
            .#####.
            S....#E
            ####.#.
            ####.#.
            ####...
        """)
    )
    assert found["astar"].route == (10, "UURRRRRRDD")
    assert found["greedy"].route == (12, "RRRRDDDRRUUU")


def test_bfs_takes_the_fewest_commands_and_dfs_the_first_way_that_it_tries():
    found = answers(drawn("....\nS~~E"))
    assert (found["bfs"].route, found["astar"].route) == ((7, "RRR"), (5, "URRRD"))
    assert answers(drawn("...\nS.E\n..."))["dfs"].route == (6, "URDDRU")


def test_a_route_from_the_exit_is_empty():
    maze = drawn("S.E")
    assert Solver(maze.with_ends((2, 0))).solve().route == (0, "")


def test_steps_tell_what_was_expanded_and_opened():
    maze = drawn(".S.E")
    assert list(tile_search(maze, maze.start).steps()) == [
        ((1, 0), [(0, 0), (2, 0)]),
        ((2, 0), [(3, 0)]),
        ((3, 0), []),
    ]


def test_a_cheaper_way_to_an_open_node_replaces_the_first():
    roads = {"start": [("x", "end", 9), ("y", "via", 1)], "via": [("z", "end", 2)]}
    search = Search("start", roads.get, lambda _: 0, "end".__eq__)
    assert [node for node, _ in search.steps()] == ["start", "via", "end"]
    assert search.route_to("end") == (3, "yz")
