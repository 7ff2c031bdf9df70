import random
from functools import cache

import pytest

from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.glyphs import maze_from_rows, rows_from_maze
from game.core.model.rules import WAIT
from game.core.run.live_run import LiveRun
from game.core.run.rewind import last_turn, rewound
from game.core.run.run import Run
from game.core.search.solver import Solver
from game.storage.levels.campaign import campaign
from tests.support.maps import drawn

TICK = 1 / 16
BENDS = """
    ###########
    #S..#.....#
    ###.#.#.#.#
    #...#.#.#.#
    #.###.#.#.#
    #.....#.#E#
    ###########
"""


def turn_based(maze):
    run = Run(maze)
    run.turn_based = True
    return LiveRun(run)


def think(live, seconds=0.5):
    """Let the runner come to rest, and then stand for a while."""
    live.advance(TICK)
    while live.clock < live.run.state.tick:
        live.advance(TICK)
    live.advance(seconds)


def tap(live, command):
    """Enter a command one key at a time."""
    if command.islower():
        live.steering.press_dash(live.now)
        live.steering.release_dash()
    live.wait() if command == WAIT else live.press(command.upper())
    live.steering.release(command.upper())


def click(live, command):
    (x, y), reach = live.run.state.at, 2 if command.islower() else 1
    dx, dy = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0), WAIT: (0, 0)}[command.upper()]
    if command.islower():
        live.steering.press_dash(live.now)
        live.steering.release_dash()
    live.click((x + reach * dx, y + reach * dy))


def enter(maze, moves, give=tap):
    """Give the route's next command wherever the runner stops. Return the run, and the number of commands given."""
    live, given = turn_based(maze), 0
    while moves.startswith(live.run.commands) and not live.run.state.ending and given <= len(moves):
        give(live, moves[len(live.run.moves)])
        think(live)
        given += 1
    return live.run, given


@cache
def random_level(seed):
    """A small maze with things scattered on cells and between them, as no recipe would place them."""
    rng = random.Random(seed)
    recipe = Recipe("backtracker", 6, 4, seed, loops=rng.choice([0, 0.1, 0.25]), sentries=rng.choice([0, 0, 1, 2]))
    maze = build(recipe).maze
    rows = [list(row) for row in rows_from_maze(maze)]
    free = [(x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph == "."]
    free = [tile for tile in free if tile not in maze.patrolled]
    things = "*" + "".join(rng.sample(["*", "aA", "~~", "11", "o=:", "_" * 8, ">", "+", "H", "M", "G", "WP"], 3))
    for (x, y), glyph in zip(rng.sample(free, len(things)), things, strict=True):
        rows[y][x] = glyph
    return maze_from_rows(["".join(row) for row in rows], rng.choice([0, 0, 1, 2]), maze.sentries)


def test_the_best_route_of_any_level_can_be_entered_and_gives_par():
    routes = []
    for seed in range(60):
        if route := Solver(maze := random_level(seed)).solve().route:
            for give in (tap, click):
                run, _ = enter(maze, route.moves, give)
                assert (run.commands, run.state.tick, run.won) == (route.moves, route.ticks, True), seed
            routes.append(route.moves)
    assert len(routes) > 40
    assert all(any(part in moves for moves in routes) for part in ("..", "RL", "r", "d"))


@pytest.mark.parametrize("level_id", [level_id for level_id, file in campaign().items() if file.puzzle])
def test_the_best_route_of_each_puzzle_can_be_entered(level_id):
    route = Solver(maze := campaign()[level_id].level().maze).solve().route
    assert enter(maze, route.moves)[0].commands == route.moves


def test_a_plain_corridor_takes_one_press():
    assert enter(drawn(BENDS), "RRDDLLDDRRRRUUUURRRRDDDD")[1] == 2


def test_the_world_stands_still_until_a_move_or_a_wait():
    live = turn_based(drawn("E.S......H"))
    tap(live, "U")  # into a wall
    think(live, 60)
    assert live.run.commands == ""
    for command in "L.":
        tap(live, command)
        think(live, 60)
    assert (live.run.commands, live.run.ticks) == ("L.", 2)


def test_presses_made_on_the_way_wait_for_their_stops():
    live = turn_based(drawn("S.....*....*...E"))
    for command in "R.RR":
        tap(live, command)
    think(live)
    assert live.run.commands == "R" * 6 + "." + "R" * 9


def test_a_press_at_a_bend_is_not_kept_for_the_junction_after_it():
    live = turn_based(drawn("S....#\n####.#\n#E...#\n####.#"))
    tap(live, "R")
    live.advance(0)
    live.advance(3 * TICK)
    tap(live, "D")
    think(live)
    assert live.run.state.at == (4, 2)


@pytest.mark.parametrize("key", ["R", WAIT])
def test_a_held_key_goes_on_but_never_into_a_capture(key):
    live = turn_based(drawn("E..S" + "." * 12 + "H"))
    live.press(key)
    for _ in range(100):
        live.advance(TICK)
    assert live.run.commands.count(key) > 5
    live.steering.release(key)
    for _ in range(16):
        tap(live, "L")
        think(live)
    assert live.run.won


def test_undo_takes_back_one_press_at_a_time():
    live, before = turn_based(drawn("S...*__.#.\n#########E", dashes=1)), []
    for command in "R..Rr":
        before.append(live.run.commands)
        tap(live, command)
        think(live)
    run = live.run
    for commands in reversed(before):
        run = rewound(run, last_turn(run))
        assert (run.commands, run.turn_based) == (commands, True)
