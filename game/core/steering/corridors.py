"""Corridor following: which way the runner goes by itself, and where it stops."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.model.maze import Maze
from game.core.model.rules import MOVES, WAIT, Step, play, step, target
from game.core.model.state import Event, State
from game.core.model.tiles import KIND_OF, OPPOSITE, Kind, Point, ahead

FOE_LOOK_AHEAD = 3  # steps; the run then brakes with half a second or so in which to turn
_PASSING_EVENTS = frozenset({Event.MOVED, Event.MUD, Event.DOOR})  # anything else is worth a stop


def open_ways(maze: Maze, state: State) -> list[str]:
    return [direction for direction in MOVES if target(maze, state, direction)]


def needs_a_press(maze: Maze, tile: Point, direction: str) -> bool:
    """Return whether this is the last cell before a one-way, a portal or a sentry's route."""
    if not maze.is_cell(tile):
        return False
    for distance in (1, 2) if maze.has_cells else (1,):
        there = ahead(tile, direction, distance)
        if KIND_OF[maze.things.get(there, ".")] in (Kind.ONE_WAY, Kind.PORTAL):
            return True
        if there in maze.patrolled and tile not in maze.patrolled:
            return True
    return False


def _next_course(maze: Maze, direction: str, taken: Step) -> str | None:
    """Return the direction in which the runner keeps going after a step in `direction`, or None at a stop."""
    if taken.state.movement.slide and not taken.state.ending:
        return taken.state.movement.slide
    if not (taken.events and _PASSING_EVENTS.issuperset(taken.events)):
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
    """A game state, plus the runner's momentum, of which the rules know nothing."""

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
    """Predicts the runner's motion through a maze, using the rules' own `step`."""

    maze: Maze
    single_steps: bool = False

    def after(self, motion: Motion, command: str) -> Motion:
        """Return the motion after a command. The runner brakes before a foe, and at each cell in single steps."""
        after = self._coast(motion, command)
        if after.course and not after.state.movement.slide:
            one_step_only = self.single_steps and self.maze.is_cell(after.state.at)
            if one_step_only or self.meets_a_foe(after, after.course):
                return after._replace(course=None)
        return after

    def to_the_stop(self, motion: Motion) -> Iterator[Motion]:
        """Yield the motion at each tile up to the next stop. Round a ring with no junction, it never ends."""
        yield motion
        while motion.course:
            motion = self.after(motion, motion.course)
            yield motion

    def opens(self, motion: Motion, command: str) -> bool:
        """Return whether the player is in control here, and this command is not blocked."""
        state = motion.state
        return not (state.ending or state.movement.slide) and target(self.maze, state, command) is not None

    def can_brake(self, motion: Motion) -> bool:
        return self.maze.is_cell(motion.state.at) and not motion.state.movement.slide

    def can_hold_through(self, motion: Motion, direction: str) -> bool:
        """Return whether a key that is merely held may leave this stop. It never turns the runner round."""
        if direction == motion.back or not self.opens(motion, direction):
            return False
        return not (needs_a_press(self.maze, motion.state.at, direction) or self.meets_a_foe(motion, direction))

    def meets_a_foe(self, motion: Motion, command: str) -> bool:
        """Return whether going on runs into a foe. Being overtaken in mud does not count, as to stand is no better."""
        if not motion.state.has_foes:
            return False
        going, steps = (self._coast(motion, command), FOE_LOOK_AHEAD if self.maze.is_cell(motion.state.at) else 1)
        while going.course and (going.state.movement.slide or (steps := steps - 1)):
            going = self._coast(going, going.course)
        if not going.state.caught_by_foe:
            return False
        *_, standing = play(self.maze, WAIT * (going.state.tick - motion.state.tick), motion.state)
        return not standing.state.caught

    def _coast(self, motion: Motion, command: str) -> Motion:
        command = motion.state.movement.slide or command
        taken = step(self.maze, motion.state, command)
        if command == WAIT:
            return motion._replace(state=taken.state, course=None)
        return Motion(taken.state, _next_course(self.maze, command, taken), command.upper(), taken.state.tick)
