import random
import re
from dataclasses import replace

import numpy as np
import pytest

from game.core.model.errors import TooHardError
from game.core.model.rules import COMMANDS, begin
from game.core.model.tiles import Kind
from game.core.run.run import Run
from game.core.search import solver as solver_module
from game.core.search.beam import beam_search
from game.core.search.beam.keys import DenseSet, KeyLayout, SparseSet
from game.core.search.careful_graph import CarefulGraph
from game.core.search.lazy_table import LazyTable
from game.core.search.quick_astar import QuickAStar
from game.core.search.solver import Solver
from tests.core.search.test_careful import RING
from tests.core.search.test_solver import mixed_maze, wins_in
from tests.support.maps import drawn


@pytest.fixture(autouse=True)
def beam_alone(monkeypatch):
    """No quick A* comes first, and the first passes are too narrow and too short even for these small mazes."""
    monkeypatch.setattr(Solver, "_quick_search", lambda *_: None)
    monkeypatch.setattr(beam_search, "FIRST_WIDTH", 2)
    monkeypatch.setattr(beam_search, "FIRST_SLACK", 2)


def moments(seed):
    """A small maze's solver, with its start and a later state."""
    rng = random.Random(seed)
    maze = mixed_maze(rng, foes=rng.randint(1, 3))
    states = [state for state in Run(maze, rng.choices(COMMANDS, k=12)).states if not state.ending]
    return Solver(maze), states[:1] + states[-1:]


def assert_equal(solver, state, found, plain):
    assert found.proven
    assert (found.route and found.route.ticks) == (plain.route and plain.route.ticks)
    if found.route:
        assert wins_in(solver.maze, state, found.route.moves) == found.route.ticks


@pytest.mark.parametrize("seed", range(1000, 1100))
def test_it_and_the_quick_astar_equal_the_plain_search(seed):
    solver, states = moments(seed)
    quick = QuickAStar(solver.maze, solver.heuristic)
    for state in states:
        plain = solver.plain_search("astar", state)
        assert_equal(solver, state, solver.best_found(state), plain)
        assert_equal(solver, state, quick.run(state, lambda _: False), plain)


@pytest.mark.parametrize("seed", range(4000, 4040))
def test_waits_that_last_until_the_foes_step_lose_no_time(seed):
    maze = mixed_maze(random.Random(seed), foes=2).without_sentries().without(Kind.ICE, Kind.PELLET)
    solver = Solver(maze)
    for found in solver.best_found(), QuickAStar(maze, solver.heuristic).run(begin(maze), lambda _: False):
        assert_equal(solver, begin(maze), found, solver.plain_search("astar"))


def test_a_long_wait_may_be_on_an_exit_that_is_not_yet_open():
    maze = replace(drawn("o^E#=\n.#S##\nE.H:W\n#.*#^", dashes=1), paces={"hunter": 5, "wraith": 4})
    solver = Solver(maze)
    quick = QuickAStar(maze, solver.heuristic).run(begin(maze), lambda _: False)
    assert quick.route.ticks == solver.solve().route.ticks == 18


@pytest.mark.parametrize(
    ("maze", "par"),
    [
        (drawn("_.ME\n#.#_\nS__."), 7),
        (drawn("S...E#H\n##.####", sentries=[[(2, 0), (2, 1)]], pace=8), 6),
    ],
    ids=["ice", "a sentry"],
)
def test_a_shorter_wait_is_tried_before(maze, par):
    assert Solver(maze).solve().route.ticks == par


@pytest.mark.parametrize("seed", range(2000, 2060))
def test_it_equals_the_plain_search_for_the_careful_player(seed, monkeypatch):
    if seed % 4 == 0:  # as on a level too large for the careful player's own lower bounds
        monkeypatch.setattr("game.core.search.beam.move_table._MAX_BOUND_EDGES", 0)
    solver, states = moments(seed)
    for state in states:
        plain = CarefulGraph(solver.maze, solver.heuristic).search(state, "astar").run(10**6)
        assert_equal(solver, state, solver.careful(state), plain)


@pytest.mark.parametrize("seed", range(3000, 3015))
def test_keys_too_long_for_a_machine_word_give_the_same(seed, monkeypatch):
    field = KeyLayout._field

    def padded(layout, largest):
        layout.bits += 60 * (largest == solver.maze.walls.size and layout.bits > 0)
        return field(layout, largest)

    monkeypatch.setattr(KeyLayout, "_field", padded)
    solver, states = moments(seed)
    for state in states:
        assert_equal(solver, state, solver.best_found(state), solver.plain_search("astar", state))


def test_the_best_lure_waits_and_does_not_jitter():
    moves = Solver(drawn(RING, pace=3)).solve().route.moves
    assert len(re.findall(r"\.+", moves)) == 1
    assert not any(jitter in moves for jitter in ("RLR", "LRL", "UDU", "DUD"))


def test_past_its_budget_it_gives_the_best_route_found_and_claims_no_proof(monkeypatch):
    maze = drawn(RING, pace=3)
    par, answers = Solver(maze).solve().route.ticks, []
    monkeypatch.setattr(beam_search, "FIRST_WIDTH", 8)
    monkeypatch.setattr(beam_search, "FIRST_SLACK", 200)
    for budget in (0, 90_000, 10**9):
        monkeypatch.setattr(solver_module, "MAX_WORK", budget)
        answers.append(Solver(maze).best_found())
    assert [(bool(answer.route), answer.proven) for answer in answers] == [(False, False), (True, False), (True, True)]
    assert wins_in(maze, begin(maze), answers[1].route.moves) == answers[1].route.ticks >= par
    monkeypatch.setattr(solver_module, "MAX_WORK", 90_000)
    with pytest.raises(TooHardError, match="budget"):
        Solver(maze).solve()


@pytest.mark.parametrize("visited", [SparseSet(), DenseSet(14, 12)], ids=["sparse", "dense"])
def test_a_visited_set_is_exact(visited):
    chance, plain = np.random.default_rng(0), set()
    for phase in chance.integers(0, 12, 200).tolist():
        keys = np.unique(chance.integers(0, 1 << 14, 700))
        is_new = visited.lacks(keys, phase)
        assert is_new.tolist() == [(key, phase) not in plain for key in keys.tolist()]
        visited.add(keys[is_new], phase)
        plain.update((key, phase) for key in keys.tolist())


def test_a_lazy_table_computes_each_value_once():
    asked = []
    table = LazyTable(lambda keys: asked.extend(keys.tolist()) or keys * 2)
    assert table.take(np.array([5, 90_000, 5])).tolist() == [10, 180_000, 10]
    assert (table.item(90_000), table.item(6), table.item(10**6)) == (180_000, 12, 2 * 10**6)
    assert asked == [5, 90_000, 6, 10**6]


def test_a_state_on_a_proven_route_needs_no_second_search():
    maze = drawn(RING, pace=3)
    solver = Solver(maze)
    for state in Run(maze, solver.solve().route.moves).states[1:-1]:
        again, afresh = solver.solve(state), Solver(maze).solve(state)
        assert (again.expanded, again.route.ticks) == (0, afresh.route.ticks)
        assert wins_in(maze, state, again.route.moves) == again.route.ticks
