"""Chooses where a recipe's hunter starts. What a seed gives must never change."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

from game.core.generate.place.floor_plan import FloorPlan
from game.core.generate.rng import Rng
from game.core.model.errors import TooHardError
from game.core.model.foes import HUNTER
from game.core.model.maze import Maze
from game.core.model.rules import WAIT, begin, step
from game.core.model.state import FoeState, State
from game.core.model.tiles import Kind, Point
from game.core.search.careful_graph import CarefulGraph
from game.core.search.heuristic import Heuristic
from game.core.search.solver import Solver

HEAD_START = 10  # steps from the start, at least
SPOILERS, OTHERS = 12, 6  # how many spawns that raise par, and how many others, the careful player is asked about
CAREFUL_BUDGET = 5_000  # states; a win that takes longer to find is too narrow for a person


def with_hunter(maze: Maze, pace: int, rng: Rng) -> Maze:
    """Add a hunter.

    Prefer a spawn that raises par and that a careful player can beat; else any fair spawn; else return the maze
    unchanged.
    """
    solver = Solver(maze, Heuristic.of(maze, keep=True))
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
    if not spawns:
        return maze

    def hunted(spawn: Point) -> Maze:
        return replace(maze, things={**maze.things, spawn: HUNTER.glyph}, paces={HUNTER.name: pace})

    def start_with(spawn: Point) -> State:
        return begin(maze)._replace(foes=FoeState((spawn,)))

    # Trials share one maze, and with it the cached walks and choices. Their first state says where the hunter is.
    careful = CarefulGraph(hunted(spawns[0]), solver.heuristic)
    best_commands = _best_commands(maze, best.ticks, solver.heuristic)
    spoilers = (spawn for spawn in spawns if not _keeps_par(careful.maze, start_with(spawn), best_commands))
    tried = set()
    for spawn in chain(islice(spoilers, SPOILERS), spawns[:OTHERS]):
        if spawn not in tried and has_an_easy_win(careful, start_with(spawn)):
            return hunted(spawn)
        tried.add(spawn)
    return maze


def has_an_easy_win(careful: CarefulGraph, start: State) -> bool:
    """Return whether a greedy search finds a careful player's win within a small budget.

    The exact order of this search decides which spawn a seed gets, so no faster search can take its place.
    """
    with suppress(TooHardError):
        return careful.search(start, "greedy").run(CAREFUL_BUDGET).route is not None
    return False


def _best_commands(maze: Maze, par: int, heuristic: Heuristic) -> dict[State, str]:
    """Return each state that lies on some best route of a maze without foes, with the commands that stay on one."""
    graph, states = heuristic.graph, [begin(maze)]
    came_from: dict[State, list[tuple[State, str]]] = defaultdict(list)
    for state in states:  # which grows as more are found
        for command in "" if state.won else graph.commands(graph.node(state)) + WAIT:
            after = step(maze, state, command).state
            if after.tick + heuristic.ticks_left(after) <= par:
                if after not in came_from:
                    states.append(after)
                came_from[after].append((state, command))
    commands: dict[State, str] = defaultdict(str)
    for after in sorted(states, key=lambda state: -state.tick):
        if after.won or after in commands:
            for state, command in came_from[after]:
                commands[state] += command
    return commands


def _keeps_par(maze: Maze, start: State, best_commands: dict[State, str]) -> bool:
    """Return whether any best route escapes the foes. It tries them all, so no choice among equal routes has a say."""
    states, seen = [start], {start}
    while states:
        state = states.pop()
        for command in best_commands[state.without_foes()]:
            after = step(maze, state, command).state
            if after.won:
                return True
            if not after.ending and after not in seen:
                seen.add(after)
                states.append(after)
    return False
