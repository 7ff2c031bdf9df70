import gc
import random
import weakref
from collections import defaultdict

import numpy as np
import pytest

from game.core.model.errors import TooHardError
from game.core.model.foes import FOE_KINDS
from game.core.model.maze import Maze, Route
from game.core.model.rules import COMMANDS, play, step
from game.core.model.state import Event
from game.core.model.tiles import DIRECTIONS, Kind, ahead
from game.core.run.run import Run
from game.core.search import solver as solver_module
from game.core.search.astar import NEVER
from game.core.search.beam.foe_tables import walking_work
from game.core.search.check import why_unwinnable
from game.core.search.solver import Solver
from tests.support.maps import drawn

_BARE = (Kind.WALL, Kind.FLOOR, Kind.START, Kind.EXIT, *(kind.tile for kind in FOE_KINDS.values()))
# Every kind in the table, so that a new one is covered at once. Twice over, since portals come in pairs.
GROUPS = [glyph * 2 for kind in Kind if kind not in _BARE for glyph in kind.value[:4]]
GROUPS += ["*", "*", "aA", "bBB", "o=:", "o=:", "_____", "_____"]


def mixed_maze(rng, foes=None):
    """A small level with any of the rules, whose ends may share a tile with anything."""
    width, height = rng.randint(4, 7), rng.randint(3, 5)
    floor = rng.sample([(x, y) for x in range(width) for y in range(height)], width * height * 7 // 10)
    walls = np.ones((height, width), bool)
    for x, y in floor:
        walls[y, x] = False
    groups = rng.sample(GROUPS, rng.randint(1, 4))
    pack = rng.choices(list(FOE_KINDS), k=rng.choice([0, 0, 1, 2]) if foes is None else foes)
    glyphs = "".join(groups + pack) + "P" * (bool(pack) and "PP" not in groups and rng.random() < 0.3)
    things = dict(zip(floor[2:], glyphs, strict=False)) if len(glyphs) + 3 <= len(floor) else {}
    bare = [tile for tile in floor if tile not in things]
    sentries = []
    for _ in range(rng.randint(0, 2)):
        beat = [rng.choice(bare)]
        for _ in range(rng.randint(1, 3)):
            beside = (ahead(beat[-1], direction) for direction in DIRECTIONS)
            beat.append(rng.choice([beat[-1], *(tile for tile in beside if tile in bare)]))
        sentries.append(tuple(beat + beat[-2:0:-1]))
    exits = (floor[1], rng.choice(floor))[: rng.randint(1, 2)]
    paces = {kind.name: rng.choice(kind.paces[:4]) for kind in FOE_KINDS.values()}
    return Maze(walls, floor[0], exits, things, rng.randint(0, 2), tuple(sentries), paces)


def brute_force(maze, start, horizon):
    """The fewest ticks to a win, up to the horizon: every command from every state. It knows of no period."""
    due = defaultdict(set, {start.tick: {start}})
    for tick in range(start.tick, start.tick + horizon + 1):
        for state in due.pop(tick, ()):
            if state.ending is Event.WON:
                return tick - start.tick
            for command in COMMANDS if not state.ending else ():
                after = step(maze, state, command).state
                due[after.tick].add(after)
    return None


def wins_in(maze, state, moves):
    last = [state, *(taken.state for taken in play(maze, moves, state))][-1]
    return last.tick - state.tick if last.ending is Event.WON else None


def solved(maze, state=None, strategy="astar"):
    return Solver(maze).plain_search(strategy, state)


def check_against_brute_force(seed):
    rng = random.Random(seed)
    maze = mixed_maze(rng)
    solver = Solver(maze)
    wandered = [state for state in Run(maze, rng.choices(COMMANDS, k=30)).states if not state.ending]
    for state in wandered[:1] + wandered[-1:]:
        best = solver.solve(state).route
        par = brute_force(maze, state, best.ticks if best else 30)
        guess = solver.heuristic.ticks_left(state)
        assert guess <= (par or NEVER) if maze.sentries or state.has_foes else guess == (par or NEVER)
        for strategy in (None, "astar", "dijkstra", "greedy"):
            route = solver.plain_search(strategy, state).route if strategy else best
            assert (route is None) == (par is None)
            if route:
                assert wins_in(maze, state, route.moves) == route.ticks
                assert route.ticks >= par if strategy == "greedy" else route.ticks == par


@pytest.mark.parametrize("seed", range(120))
def test_par_equals_brute_force_and_the_moves_win(seed):
    check_against_brute_force(seed)


def test_the_walks_of_a_distant_foe_count_against_the_budget(monkeypatch):
    maze, again = (drawn("H" + "." * 600 + "S" + "." * 600 + "E") for _ in range(2))
    assert Solver(maze).solve().route.ticks == 601
    monkeypatch.setattr("game.core.search.solver.MAX_WORK", walking_work(maze) // 4)
    assert not Solver(again).best_found().proven
    assert walking_work(again) < walking_work(maze) // 3


def test_time_matters_only_on_ice_that_leads_into_a_patrol():
    maze = drawn("S__.__..E\n######.##", sentries=[[(6, 0), (6, 1)]])
    assert Solver(maze).heuristic.time_dependent_tiles == {(4, 0), (5, 0), (6, 0), (6, 1)}


def test_an_exit_that_is_not_yet_open_is_a_place_to_let_a_sentry_pass():
    maze = drawn("S....*\n##E###", sentries=[[(x, 0) for x in (1, 2, 2, 2, 3, 4, 3, 2, 2, 2)]])
    assert Solver(maze).solve().route.ticks == brute_force(maze, Run(maze).state, 100) == 81


def test_a_run_that_has_ended_needs_no_search():
    maze = drawn("ES*.", sentries=[[(3, 0)]])
    assert solved(maze, Run(maze, "RLL").state) == (Route(0, ""), 0, True)
    assert solved(maze, Run(maze, "RR").state) == (None, 0, True)


def test_a_key_behind_its_own_door_is_seen_at_once():
    assert solved(drawn("S...AaE")) == (None, 1, True)


def test_a_spent_dash_can_lose_the_level():
    maze = drawn(".#S#E", dashes=1)
    assert solved(maze).route == Route(1, "r")
    assert solved(maze, Run(maze, "l").state).route is None


def test_the_heuristic_spares_work():
    maze = drawn("*.....\n......\n..S...\n......\n*...*E")
    assert solved(maze).expanded == solved(maze).route.ticks + 1
    assert solved(maze, strategy="dijkstra").expanded > 100


def test_the_route_waits_on_the_last_cell_before_a_sentry():
    grid = "#########\n#S.....E#\n###.#.###\n#...#...#\n#########"
    maze = drawn(grid, sentries=[[(4, 1), (3, 1), (4, 1), (5, 1), (5, 2), (5, 3), (5, 2), (5, 1)]])
    assert solved(maze).route == Route(18, "............RRRRRR")


@pytest.mark.parametrize("middle", ["###.#", "#.###"])
def test_the_route_dashes_from_a_cell_where_that_is_as_fast(middle):
    maze = drawn(f"#####\n#S..#\n{middle}\n#..E#\n#####", dashes=1)
    assert solved(maze).route.moves in ("dRR", "RRd")


@pytest.mark.parametrize(("side", "cause"), [(600, "floor tiles"), (500, "more states")])
def test_a_maze_past_the_budget_is_refused_before_any_work(side, cause):
    things = {(2 * x, 1): glyph for x, glyph in enumerate("********aAbBcC")}
    walls = np.zeros((side, side), bool)
    walls[5, 5] = True
    maze = Maze(walls, (0, 0), ((9, 9),), things, 3)
    with pytest.raises(TooHardError, match=cause):
        Solver(maze).solve()


def test_a_search_stops_at_its_budget(monkeypatch):
    monkeypatch.setattr(solver_module, "MAX_STATES", 50)
    with pytest.raises(TooHardError, match="50 states"):
        solved(drawn("*.....\n......\n..S...\n......\n*...*E"), strategy="dijkstra")


@pytest.mark.parametrize(
    ("row", "sentries", "why"),
    [
        ("S#E", [], "No way to the exit"),
        ("*SE#*", [], "No way to the gem at (4, 0)"),
        ("SAaE", [], "No way to the exit: a door's key is missing or out of reach"),
        ("*<S>E", [], "No one route takes in every gem and then an exit"),
        (".S..E", [[(0, 0)], [(2, 0), (3, 0)]], "No way past the sentry at (2, 0)"),
        ("S..\n.#.\n..E", [[(1, 0)], [(0, 1)]], "No way past the sentries"),
    ],
)
def test_why_a_maze_cannot_be_won(row, sentries, why):
    assert why_unwinnable(drawn(row, sentries=sentries)) == why


def test_the_route_steps_aside_as_far_as_a_cell_to_let_a_sentry_pass():
    grid = "#########\n#S.....E#\n###.#####\n#.......#\n#########"
    maze = drawn(grid, sentries=[[(x, 1) for x in (6, 5, 4, 3, 2, 3, 4, 5)]])
    route = solved(maze).route
    assert route.ticks == brute_force(maze, Run(maze).state, 99)
    assert route.moves.replace(".", "") == "RRDDUURRRR"


def test_a_solver_is_freed_without_the_garbage_collector():
    gc.disable()
    try:
        solver = Solver(drawn("S*.P.\n.#.#.\nH...E"))
        assert solver.solve().route.ticks <= solver.careful().route.ticks
        tables = [weakref.ref(table) for table in (solver.heuristic, solver.heuristic._legs, solver._foe_tables)]
        del solver
        assert [table() for table in tables] == [None] * 3
    finally:
        gc.enable()
