"""Chooses where a recipe's hunter starts. What a seed gives must never change."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

from game.core.generate.place.floor_plan import FloorPlan
from game.core.generate.rng import Rng
from game.core.model.errors import TooHardError
from game.core.model.foes import HUNTER
from game.core.model.maze import Maze
from game.core.model.rules import begin, step, useful_commands
from game.core.model.state import State
from game.core.model.tiles import Kind, Point
from game.core.search.careful import careful_search
from game.core.search.heuristic import Heuristic
from game.core.search.solver import Solver

HEAD_START = 10  # steps from the start, at least
SPOILERS, OTHERS = 12, 6  # how many spawns that raise par, and how many others, the careful player is asked about
CAREFUL_BUDGET = 5_000  # states; a win that takes longer to find is too narrow for a person


def with_hunter(maze: Maze, pace: int, rng: Rng) -> Maze:
    """Add a hunter.

    Prefer a spawn that raises par and that a careful player can path; else any fair spawn; else return the maze
    unchanged.
    """
    solver = Solver(maze)
    if not (best := solver.solve().route):
        return maze
    plan = FloorPlan(maze)
    from_start = plan.distances([maze.start])
    cells = [
        cell for cell in plan.free_cells(from_start) if from_start[cell] >= HEAD_START and cell not in maze.patrolled
    ]
    # Doors stop the hunter for good, so one that starts behind them is met late.
    near_side = plan.distances([maze.start], maze.places(Kind.DOOR))
    spawns = sorted(rng.shuffled(cells), key=lambda cell: cell not in near_side)

    def hunted(spawn: Point) -> Maze:
        return replace(maze, things={**maze.things, spawn: HUNTER.glyph}, paces={HUNTER.name: pace})

    spoilers = (level for level in map(hunted, spawns) if not _can_win_within(level, best.ticks, solver.heuristic))
    for level in chain(islice(spoilers, SPOILERS), map(hunted, spawns[:OTHERS])):
        if has_an_easy_win(level, solver.heuristic, begin(level)):
            return level
    return maze


def has_an_easy_win(maze: Maze, heuristic: Heuristic, start: State) -> bool:
    """Return whether a greedy search finds a careful player's win within a small budget.

    The exact order of this search decides which spawn a seed gets, so no faster search can take its place.
    """
    with suppress(TooHardError):
        return careful_search(maze, heuristic, start, "greedy").run(CAREFUL_BUDGET).route is not None
    return False


def _can_win_within(maze: Maze, ticks: int, heuristic: Heuristic) -> bool:
    """Return whether any run wins in this many ticks. It tries them all, so no choice among equal routes has a say."""
    states = [begin(maze)]
    seen = set(states)
    while states:
        state = states.pop()
        if state.won:
            return True
        for command in useful_commands(state):
            after = step(maze, state, command).state
            if after.tick + heuristic.ticks_left(after) <= ticks and after not in seen:
                seen.add(after)
                states.append(after)
    return False
