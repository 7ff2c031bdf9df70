"""A run: one attempt at a maze. It is its commands; all else follows from them."""

from bisect import bisect_right
from collections.abc import Iterable
from copy import copy

from game.core.i18n import tr_count
from game.core.model.maze import Maze
from game.core.model.rules import TICKS_PER_SECOND, WAIT, Step, begin, play, step
from game.core.model.state import Event, State
from game.core.model.tiles import Point

HINT_TICKS = 3 * TICKS_PER_SECOND


class Run:
    """The commands of one attempt, with the state and the events after each."""

    def __init__(
        self,
        maze: Maze,
        commands: str = "",
        hints: Iterable[int] = (),
        autopilot: bool = False,
        slow: bool = False,
        free_hints: Iterable[int] = (),
    ) -> None:
        self.maze = maze
        self.hints = list(hints)  # the tick at which each was taken
        self.free_hints = list(free_hints)  # the same, for those that cost no time
        self.autopilot = autopilot  # it drove at some point, so the run sets no record
        self.slow = slow  # played at a slower speed, so the run is marked as assisted
        self.rewound = False  # some of it was taken back, so in real time the run sets no record
        self.turn_based = False  # the world moved only while the runner did
        self.is_puzzle = False  # its level is meant to be played that way
        self.states = [begin(maze)]  # one more than there are commands
        self.events: list[tuple[Event, ...]] = []  # what each command caused
        self.moves: list[str] = []
        for command in commands:
            if self.state.ending:
                break
            self.apply(command)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def commands(self) -> str:
        return "".join(self.moves)

    @property
    def won(self) -> bool:
        return self.state.ending is Event.WON

    @property
    def assisted(self) -> bool:
        """Whether it was played with more time to think than its level gives."""
        return self.slow or (self.turn_based and not self.is_puzzle)

    @property
    def has_moved(self) -> bool:
        return any(move != WAIT for move in self.moves)

    @property
    def hints_taken(self) -> int:
        return len(self.hints) + len(self.free_hints)

    @property
    def ticks(self) -> int:
        """The time so far, with the price of the hints."""
        return self.state.tick + HINT_TICKS * len(self.hints)

    def apply(self, command: str) -> Step:
        taken = step(self.maze, self.state, command)
        self.moves.append(command)
        self.events.append(taken.events)
        self.states.append(taken.state)
        return taken

    def take_back(self) -> None:
        """Undo the last command."""
        del self.moves[-1], self.states[-1], self.events[-1]

    def take_hint(self, free: bool = False) -> None:
        (self.free_hints if free else self.hints).append(self.state.tick)

    def with_hints_paid(self) -> "Run":
        """Return a copy in which no hint is free, which is how medals and records count a finished run."""
        paid = copy(self)
        paid.hints, paid.free_hints = sorted(self.hints + self.free_hints), []
        return paid

    def time_at(self, tick: int) -> int:
        """Return what the clock showed on reaching a tick, with the hints taken before it."""
        return tick + HINT_TICKS * bisect_right(self.hints, tick - 1)

    def index_at(self, tick: float) -> int:
        """Return the index of the last state reached by a tick."""
        return max(0, bisect_right(self.states, tick, key=lambda state: state.tick) - 1)


def stretches_along(maze: Maze, commands: str) -> list[list[Point]]:
    """Return the tiles that a run enters, in stretches that break at each portal."""
    stretches = [[maze.start]]
    for state, events in play(maze, commands):
        if Event.PORTAL in events:
            stretches[-1].append(maze.twins[state.at])
            stretches.append([state.at])
        elif state.at != stretches[-1][-1]:
            stretches[-1].append(state.at)
    return stretches


def time_text(ticks: int, turn_based: bool) -> str:
    """Format a time as it is counted: in turn-based play as ticks, and otherwise as a clock does."""
    return tr_count("{count} tick", "{count} ticks", ticks) if turn_based else clock_text(ticks)


def clock_text(ticks: float) -> str:
    """Format a time as `m:ss.hh`."""
    minutes, hundredths = divmod(in_hundredths(ticks), 6000)
    return f"{minutes}:{hundredths // 100:02}.{hundredths % 100:02}"


def in_hundredths(ticks: float) -> int:
    """Return a time in hundredths of a second, rounded as the clock shows it."""
    return int(ticks * 100 / TICKS_PER_SECOND + 0.5)
