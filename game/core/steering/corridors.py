"""Corridor following: which way the runner goes by itself, and where it stops."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.core.model.maze import Maze
from game.core.model.rules import DASHES, MOVES, MUD_TICKS, WAIT, Step, play, step, target
from game.core.model.state import Event, State
from game.core.model.tiles import KIND_OF, OPPOSITE, Kind, Point, ahead, manhattan

REACTION_TICKS = 9  # half a second to see that the runner has stopped, and the tick in which the press lands
_ESCAPE_STEPS = 3  # no foe is faster than the runner, so one who survives these has got away
_FOE_LOOK_AHEAD = 40  # steps
FARTHEST_STOP = 256  # steps; round a ring with no junction there is none
_NEAR_A_SENTRY = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if abs(dx) + abs(dy) <= 2]
_WORTH_ENTERING_AGAIN = (Kind.SWITCH, Kind.PORTAL, Kind.ICE)
_PASSING_EVENTS = frozenset({Event.MOVED, Event.MUD, Event.DOOR, Event.KNOCKOUT})  # anything else is worth a stop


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


def may_be_a_choice(maze: Maze, came_from: Point, state: State) -> bool:
    """Return whether a best route might leave the corridor's course here: by a dash, a wait or turning back.

    It goes by what is in sight and asks no solver, so that a stop gives no answer away. Foes answer every step, so
    while one is in play every tile is a choice. Sentries do not, so a wait can be made just before their routes.
    """
    x, y = state.at
    return (
        state.has_foes
        or KIND_OF[maze.things.get(came_from, ".")] in _WORTH_ENTERING_AGAIN
        or any(target(maze, state, dash) for dash in DASHES)
        or (bool(maze.sentries) and _leads_to_ice_or_portal(maze, state.at))
        or any((x + dx, y + dy) in maze.patrolled for dx, dy in _NEAR_A_SENTRY)
    )


def _leads_to_ice_or_portal(maze: Maze, tile: Point) -> bool:
    return any(KIND_OF[maze.things.get(ahead(tile, way), ".")] in (Kind.ICE, Kind.PORTAL) for way in MOVES)


class Motion(NamedTuple):
    """A game state, plus the runner's momentum, of which the rules know nothing."""

    state: State
    course: str | None = None  # the way that the run goes on by itself; None at a stop
    heading: str | None = None  # the way that the runner last moved
    arrived: int = 0  # the tick at which it came to this tile
    braked: str | None = None  # the course that was given up here, for a foe or for a choice in turn-based play
    insists: bool = False  # the player went on from such a stop, so only a collision brakes this run again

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
    turn_based: bool = False

    def after(self, motion: Motion, command: str) -> Motion:
        """Return the motion after a command. The runner brakes before a foe, at each cell in single steps, and in
        turn-based play wherever there may be a choice.
        """
        after = self._coast(motion, command)
        if after.course and not after.state.movement.slide:
            if self.single_steps and self.maze.is_cell(after.state.at):
                return after._replace(course=None)
            is_a_choice = self.turn_based and may_be_a_choice(self.maze, motion.state.at, after.state)
            if is_a_choice or self.meets_a_foe(after, after.course, after.insists):
                return after._replace(course=None, braked=after.course)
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

    def can_wait(self, motion: Motion) -> bool:
        """Return whether the runner can wait a tick, and then still get away."""
        return self._time_to_react(motion, None) > 0

    def can_hold_through(self, motion: Motion, direction: str) -> bool:
        """Return whether a key that is merely held may leave this stop. It never turns the runner round."""
        if direction == motion.back or not self.opens(motion, direction):
            return False
        return not (needs_a_press(self.maze, motion.state.at, direction) or self.meets_a_foe(motion, direction))

    def meets_a_foe(self, motion: Motion, command: str, insists: bool = False) -> bool:
        """Return whether to brake here for a foe ahead, since no later place leaves as much time to turn back.

        Going on is bad if it collides with the foe or, unless the player `insists`, ends at a stop that the foe is
        about to reach. A foe that is behind or fleeing leaves more time farther on, and so brakes nothing.
        """
        if not motion.state.has_foes:
            return False
        time_here = None
        for place in islice(self.coasting(motion, command), _FOE_LOOK_AHEAD):
            if place.state.ending:
                return place.state.caught_by_foe and self._time_to_react(motion, command) >= 0
            if insists and not place.course:
                return False
            if place.course and not self.can_brake(place):
                continue
            if (time_there := self._time_to_react(place, place.course)) == REACTION_TICKS:
                return False
            if time_here is None:  # between two cells no dash is possible, so that is a stop of last resort
                time_here = self._time_to_react(motion, command) if self.can_brake(motion) else -1
            if time_there >= time_here:
                return False
        return not place.course

    def _time_to_react(self, motion: Motion, onward: str | None) -> int:
        """Return how long the runner can stand here and still get away by another way than `onward`, or -1.

        The time is in ticks, and at most REACTION_TICKS.
        """
        state = motion.state
        longest = REACTION_TICKS + _ESCAPE_STEPS * MUD_TICKS
        foes = zip(self.maze.foes, state.foes.tiles, strict=True)
        if all(not at or manhattan(at, state.at) > longest // foe.pace + 1 + _ESCAPE_STEPS for foe, at in foes):
            return REACTION_TICKS
        ways = [way for way in open_ways(self.maze, state) if way != onward]
        standing = [state, *(taken.state for taken in play(self.maze, WAIT * REACTION_TICKS, state))]
        for ticks, late in reversed(list(enumerate(standing))):
            for way in ways:
                *_, away = islice(self.coasting(Motion(late), way), _ESCAPE_STEPS)
                if not away.state.caught:
                    return ticks
        return -1

    def coasting(self, motion: Motion, command: str) -> Iterator[Motion]:
        """Yield the motion after a command, and at each tile from there to the stop, with no braking."""
        yield (motion := self._coast(motion, command))
        while motion.course:
            yield (motion := self._coast(motion, motion.course))

    def _coast(self, motion: Motion, command: str) -> Motion:
        command = motion.state.movement.slide or command
        taken = step(self.maze, motion.state, command)
        if command == WAIT:
            return motion._replace(state=taken.state, course=None)
        insists = command == motion.braked or (motion.insists and command == motion.course)
        course = _next_course(self.maze, command, taken)
        return Motion(taken.state, course, command.upper(), taken.state.tick, insists=insists)
