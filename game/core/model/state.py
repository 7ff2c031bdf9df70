"""The state of a run after any command, and the events that a command can cause."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.model.tiles import Point


class Event(Enum):
    """Something that a command caused. The window turns events into sound and sparks."""

    MOVED = auto()
    BUMPED = auto()
    DASHED = auto()
    GEM = auto()
    KEY = auto()
    DOOR = auto()
    MUD = auto()
    PORTAL = auto()
    CHARGED = auto()
    ICE = auto()
    SWITCHED = auto()
    PELLET = auto()
    KNOCKOUT = auto()  # once for each foe
    CAUGHT = auto()
    WON = auto()


class MovementState(NamedTuple):
    """Everything but the runner's tile that decides where a command leads.

    The solver finds the values of this tuple by trying commands, so it needs no change when a field is added.
    """

    keys: int  # one bit for each key held
    dashes: int  # how many are left
    flipped: bool  # whether the gates are the other way from how they began
    slide: str  # the move that the next command counts as, if any


class FoeState(NamedTuple):
    """Where the foes are, and what makes them flee. It can end a run, but never changes where a command leads."""

    tiles: tuple[Point | None, ...]  # in the order of `Maze.foes`; None for a foe that is knocked out
    pellets: int = 0  # one bit for each pellet taken, as in `Maze.pellet_bits`
    power: int = 0  # ticks left

    def __lt__(self, other: tuple[object, ...]) -> bool:
        """Give foe states an arbitrary order, since people put (cost, state) on a heap and None cannot be compared."""
        return repr(self) < repr(other)


NO_FOES = FoeState(())


class State(NamedTuple):
    """A moment of a run. It is immutable and hashable."""

    at: Point
    gems: int  # one bit for each gem held, as in `Maze.gem_bits`
    tick: int
    ending: Event | None  # WON or CAUGHT
    movement: MovementState
    foes: FoeState

    @property
    def won(self) -> bool:
        return self.ending is Event.WON

    @property
    def caught(self) -> bool:
        return self.ending is Event.CAUGHT

    @property
    def caught_by_foe(self) -> bool:
        """Whether a foe, and not a sentry, ended the run."""
        return self.caught and self.at in self.foes.tiles

    @property
    def has_foes(self) -> bool:
        """Whether any foe is still in play."""
        return any(self.foes.tiles)

    def without_foes(self) -> "State":
        return self._replace(foes=NO_FOES)
