"""The best route from any state of any maze."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from game.core.model.maze import Maze, Route
from game.core.model.rules import WAIT, Event, State, begin, step
from game.core.model.tiles import Kind, Point
from game.core.play.corridors import is_cell
from game.core.search.astar import Search
from game.core.search.plain_solver import Answer, solve_plain
from game.core.search.tidy import tidy
from game.core.search.timetable import NEVER, Timetable, TooHard

__all__ = ["MAX_STATES", "Answer", "Solver", "TooHard", "why_unwinnable"]

MAX_STATES = 500_000
_STATES_A_SLICE = 40


class Solver:
    """Keeps a maze's tables from one search to the next. Its jobs may overlap, and any may be dropped."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    @cached_property
    def estimate(self) -> Timetable:
        """True times with real doors and no sentries. Sentries only delay, so it never overestimates."""
        return Timetable(replace(self.maze, sentries=()))

    def solve(self, state: State | None = None, strategy: str = "astar") -> Answer:
        """The route counts ticks from `state`, which is the start if left out."""
        state = state or begin(self.maze)
        if state.ending:
            return Answer(Route(0, "") if state.ending is Event.WON else None, 0)
        if self.maze.is_plain:
            return solve_plain(self.maze, state.at, strategy)
        search = self.search(state, strategy)
        for expanded, _ in enumerate(search.steps(), 1):
            if expanded % _STATES_A_SLICE == 0 and len(search.cost) > MAX_STATES:
                raise TooHard(f"too hard to solve: the search passed its budget of {MAX_STATES:,} states")
        if search.goal is None:
            return Answer(None, len(search.closed))
        ticks, moves = search.route_to(search.goal)
        return Answer(Route(ticks, tidy(self.maze, state, moves)), len(search.closed))

    def search(self, start: State, strategy: str = "astar") -> Search[State]:
        """The search of a maze with things in it, ready to step. A node's tick is the sentries' phase."""
        self.estimate.fill()
        ticks_left = self.estimate.ticks_left

        def neighbours(node: State) -> Iterator[tuple[str, State, int]]:
            if ticks_left(node) < NEVER:
                yield from self._choices(State(*node[:4], start.tick + search.cost[node]))

        search = Search(self._node(start), neighbours, ticks_left, lambda node: bool(node.ending), strategy)
        return search

    def _node(self, state: State) -> State:
        """Off the sentries' routes the phase is dropped: whoever comes first can wait for any other."""
        at, gems, keys, dashes, tick, ending = state
        return State(at, gems, keys, dashes, tick % self.maze.period if at in self.maze.patrolled else 0, ending)

    def _choices(self, state: State) -> Iterator[tuple[str, State, int]]:
        """The commands worth giving, each with its node and its cost."""
        maze = self.maze
        exposed = state.at in maze.patrolled
        for command in self._commands(state, exposed):
            after = step(maze, state, command).state
            if after.ending is not Event.CAUGHT:
                yield command, self._node(after), after.tick - state.tick
            if not exposed and after.at in maze.patrolled:
                # Or wait for a sentry to pass. Coming any later is the same as waiting on that tile.
                for vacated in self._vacated[after.at]:
                    waits = (vacated - after.tick) % maze.period
                    later = step(maze, state._replace(tick=state.tick + waits), command).state
                    yield WAIT * waits + command, self._node(later), waits + 1

    def _commands(self, state: State, exposed: bool) -> str:
        """Of equally good commands the search takes the last; people dash from cells, not between them."""
        commands = self.estimate.moves.commands[state.at]
        if self.maze.dashes:
            moves, dashes = "".join(filter(str.isupper, commands)), "".join(filter(str.islower, commands))
            dashes = dashes if state.dashes else ""
            commands = moves + dashes if is_cell(self.maze, state.at) else dashes + moves
        return commands + WAIT * exposed

    @cached_property
    def _vacated(self) -> dict[Point, list[int]]:
        """For each tile on a sentry's route, the phases at which it has just become free."""
        maze = self.maze
        phases: dict[Point, list[int]] = {tile: [] for tile in maze.patrolled}
        for phase in range(maze.period):
            for tile in set(maze.sentries_at(phase - 1)) - set(maze.sentries_at(phase)):
                phases[tile].append(phase)
        return phases


def why_unwinnable(maze: Maze) -> str:
    """One sentence on what stops a maze from being won, or nothing if it can be."""

    def can_win(variant: Maze) -> bool:
        return Solver(variant).solve().route is not None

    if can_win(maze):
        return ""
    calm = replace(maze, sentries=())
    if maze.sentries and can_win(calm):
        for patrol in maze.sentries:
            if not can_win(replace(maze, sentries=(patrol,))):
                return f"No way past the sentry at {patrol[0]}"
        return "No way past the sentries"
    others = {tile: glyph for tile, glyph in maze.things.items() if tile not in maze.gem_bits}
    unlocked = {tile: glyph for tile, glyph in others.items() if glyph not in Kind.DOOR.value}
    goals = {f"the gem at {tile}": (tile,) for tile in maze.gem_bits} | {"the exit": maze.exits}
    for name, tiles in goals.items():
        if not can_win(replace(calm, things=others, exits=tiles)):
            locked_out = can_win(replace(calm, things=unlocked, exits=tiles))
            return f"No way to {name}" + (": a door's key is missing or out of reach" if locked_out else "")
    return "No one route takes in every gem and then an exit"
