"""Where a run along a corridor stops, and which way it goes until then."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.model.maze import Maze
from game.core.model.rules import MOVES, WAIT, Event, State, Step, step, target
from game.core.model.tiles import KIND_OF, OPPOSITE, Kind, Point, ahead

_STOPPING_EVENTS = frozenset({Event.GEM, Event.KEY, Event.PORTAL, Event.DASHED, Event.CAUGHT, Event.WON})


def is_cell(maze: Maze, tile: Point) -> bool:
    """In a maze without cells, every tile counts as one."""
    return not maze.has_cells or bool(tile[0] % 2 and tile[1] % 2)


def open_ways(maze: Maze, state: State) -> list[str]:
    return [direction for direction in MOVES if target(maze, state, direction)]


def needs_a_press(maze: Maze, tile: Point, direction: str) -> bool:
    """Whether this is the last cell before a one-way, a portal or a sentry's route."""
    if not is_cell(maze, tile):
        return False
    for distance in (1, 2) if maze.has_cells else (1,):
        there = ahead(tile, direction, distance)
        if KIND_OF[maze.things.get(there, ".")] in (Kind.ONE_WAY, Kind.PORTAL):
            return True
        if there in maze.patrolled and tile not in maze.patrolled:
            return True
    return False


def onward(maze: Maze, direction: str, taken: Step) -> str | None:
    """The way that a run goes on after a step in `direction`, or None at a stop."""
    if Event.MOVED not in taken.events or not _STOPPING_EVENTS.isdisjoint(taken.events):
        return None
    tile, back = taken.state.at, OPPOSITE[direction]
    ways = [way for way in MOVES if way != back and not maze.is_wall(ahead(tile, way))]
    if len(ways) != 1:
        return None
    (way,) = ways
    in_a_room = way != direction and not maze.is_wall(ahead(ahead(tile, way), back))
    if in_a_room or not target(maze, taken.state, way) or needs_a_press(maze, tile, way):
        return None
    return way


class Motion(NamedTuple):
    """A state of the rules, with what they leave out: that the runner keeps going."""

    state: State
    course: str | None = None  # the way that the run goes on by itself; None at a stop
    heading: str | None = None  # the way that the runner last moved
    arrived: int = 0  # the tick at which it came to this tile

    @property
    def at_a_bend(self) -> bool:
        return self.course not in (None, self.heading)

    @property
    def back(self) -> str | None:
        return OPPOSITE.get(self.heading or "")


class Corridors(NamedTuple):
    """Runs ahead through a maze, by the rules themselves."""

    maze: Maze
    single_steps: bool = False

    def after(self, motion: Motion, command: str) -> Motion:
        taken = step(self.maze, motion.state, command)
        if command == WAIT:
            return motion._replace(state=taken.state, course=None)
        stops = self.single_steps and is_cell(self.maze, taken.state.at)
        course = None if stops else onward(self.maze, command, taken)
        return Motion(taken.state, course, command.upper(), taken.state.tick)

    def to_the_stop(self, motion: Motion) -> Iterator[Motion]:
        """Each tile of a run that is left alone. Round a ring with no junction, it never ends."""
        yield motion
        while motion.course:
            motion = self.after(motion, motion.course)
            yield motion

    def opens(self, motion: Motion, command: str) -> bool:
        return not motion.state.ending and target(self.maze, motion.state, command) is not None

    def carries(self, motion: Motion, direction: str) -> bool:
        """Whether a key that is merely held may leave this stop. It never turns the runner round."""
        risky = needs_a_press(self.maze, motion.state.at, direction)
        return direction != motion.back and not risky and self.opens(motion, direction)
