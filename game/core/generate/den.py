"""Where a generated hunter starts: where it spoils every best route, and a careful player can still win."""

from dataclasses import replace
from itertools import chain, islice

from game.core.generate.dice import Dice
from game.core.generate.floor_plan import FloorPlan
from game.core.model.maze import Maze
from game.core.model.rules import begin, step, useful_commands
from game.core.model.tiles import Kind, Point
from game.core.search.careful import careful_route
from game.core.search.solver import Solver

HEAD_START = 10  # steps from the start, at least
SPOILERS, OTHERS = 12, 6  # how many dens of each sort the careful player is asked about
CAREFUL_BUDGET = 5_000  # states; a win that takes longer to find is too narrow for a person


def with_hunter(maze: Maze, pace: int, dice: Dice) -> Maze:
    """Failing that, any den that is fair; and failing that, the maze as it was."""
    solver = Solver(maze)
    if not (best := solver.solve().route):
        return maze
    plan = FloorPlan(maze)
    from_start = plan.walk([maze.start])
    cells = [
        cell for cell in plan.bare_cells(from_start) if from_start[cell] >= HEAD_START and cell not in maze.patrolled
    ]
    # Doors stop the hunter for good, so one that starts behind them is met late.
    near_side = plan.walk([maze.start], maze.places(Kind.DOOR))
    dens = sorted(dice.shuffled(cells), key=lambda cell: cell not in near_side)

    def hunted(den: Point) -> Maze:
        return replace(maze, things={**maze.things, den: Kind.DEN.value}, hunter_pace=pace)

    spoilers = (level for level in map(hunted, dens) if not _can_win_within(level, best.ticks, solver))
    for level in chain(islice(spoilers, SPOILERS), map(hunted, dens[:OTHERS])):
        if careful_route(Solver(level, solver.estimate), budget=CAREFUL_BUDGET):
            return level
    return maze


def _can_win_within(maze: Maze, ticks: int, unhunted: Solver) -> bool:
    """Looks at every run that could be so fast, which are few: so no choice among equal routes has a say."""
    states = [begin(maze)]
    seen = set(states)
    while states:
        state = states.pop()
        if state.won:
            return True
        for command in useful_commands(state):
            after = step(maze, state, command).state
            if after.tick + unhunted.estimate.ticks_left(after) <= ticks and after not in seen:
                seen.add(after)
                states.append(after)
    return False
