"""The rules, as one pure function. The player, the solver, the ghost and the replay check all call `step`."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from math import lcm
from typing import NamedTuple, TypeAlias

from game.core.model.maze import Maze
from game.core.model.tiles import ARROWS, DIRECTIONS, KIND_OF, OPPOSITE, Kind, Point, ahead, key_bit
from game.core.model.walks import Ground

TICKS_PER_SECOND = 16
MUD_TICKS = 3
MOVES, DASHES, WAIT = "UDLR", "udlr", "."
COMMANDS = MOVES + DASHES + WAIT

Load: TypeAlias = tuple[object, ...]


class Event(Enum):
    """What a command caused, for the screen and the speaker."""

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
    CAUGHT = auto()
    WON = auto()


_BUMPED, _DASHED, _MOVED = (Event.BUMPED,), (Event.DASHED,), (Event.MOVED,)


class State(NamedTuple):
    at: Point
    gems: int  # one bit a gem held, as in `Maze.gem_bits`
    tick: int
    ending: Event | None  # WON or CAUGHT
    hunter: Point | None
    # The load: all else that a move may depend on. A field added here reaches the solver by itself.
    keys: int  # one bit a key held
    dashes: int  # how many are left
    flipped: bool  # whether the gates are the other way from how they began
    slide: str  # the move that the next command counts as, if any

    @property
    def won(self) -> bool:
        return self.ending is Event.WON

    @property
    def caught(self) -> bool:
        return self.ending is Event.CAUGHT

    @property
    def load(self) -> Load:
        return self[5:]  # from `keys` on


class Step(NamedTuple):
    state: State
    events: tuple[Event, ...]


def begin(maze: Maze) -> State:
    """The state before the first command. A start moved onto a gem or a key holds it."""
    glyph = maze.things.get(maze.start, ".")
    gems = maze.gem_bits.get(maze.start, 0)
    keys = key_bit(glyph) if KIND_OF[glyph] is Kind.KEY else 0
    won = maze.start in maze.exits and gems == maze.all_gems
    return State(maze.start, gems, 0, Event.WON if won else None, maze.den, keys, maze.dashes, False, "")


def useful_commands(state: State) -> str:
    """The others do just what one of these does."""
    return state.slide or COMMANDS


def time_period(maze: Maze) -> int:
    """States that differ only by this many ticks have the same future."""
    return lcm(maze.period, maze.hunter_pace if maze.den else 1)


def is_shut(gate: str, flipped: bool) -> bool:
    return (gate == "=") != flipped


def target(maze: Maze, state: State, command: str) -> Point | None:
    """The tile that a move or dash enters, or None if it is blocked or the command is a wait."""
    direction = command.upper()
    if direction not in DIRECTIONS:
        return None
    tile = ahead(state.at, direction)
    if command in DASHES:
        if not (state.dashes and maze.is_wall(tile)):
            return None
        tile = ahead(tile, direction)
    if maze.is_wall(tile):
        return None
    if state.at in maze.things and ARROWS.get(maze.things[state.at]) == OPPOSITE[direction]:
        return None
    return None if tile in maze.things and _bars(maze.things[tile], state, direction) else tile


def step(maze: Maze, state: State, command: str) -> Step:
    """The state after one command, and what happened on the way."""
    at, gems, tick, ending, hunter, keys, dashes, flipped, slide = state
    if ending:
        return Step(state, ())
    command = slide or command
    tile = target(maze, state, command)
    events: tuple[Event, ...]
    if not tile:
        events = () if command == WAIT else _BUMPED
    elif command in DASHES:
        events, dashes = _DASHED, dashes - 1
    else:
        events = _MOVED
    after = State(tile or at, gems, tick + 1, None, hunter, keys, dashes, flipped, "")
    if tile in maze.things:
        after, event = _enter(maze, after, command.upper())
        events += (event,) if event else ()
    # Sentries keep to bare floor, so only the first tick in mud needs a look.
    if after.at == hunter or (after.at in maze.patrolled and _meets_sentry(maze, at, after.at, tick)):
        ending = Event.CAUGHT
    elif after.at in maze.exit_set and after.gems == maze.all_gems:
        ending = Event.WON
    elif hunter and after.tick // maze.hunter_pace > tick // maze.hunter_pace:  # its turn has come
        after = _hunt(maze, after, tick)
        ending = Event.CAUGHT if after.hunter == after.at else None
    return Step(after._replace(ending=ending), (*events, ending)) if ending else Step(after, events)


def play(maze: Maze, commands: Iterable[str], state: State | None = None) -> Iterator[Step]:
    """Each step of a run, up to its win or capture."""
    state = state or begin(maze)
    for command in commands:
        if state.ending:
            return
        taken = step(maze, state, command)
        state = taken.state
        yield taken


def _bars(glyph: str, state: State, direction: str) -> bool:
    """Whether a thing keeps the runner out."""
    match KIND_OF[glyph]:
        case Kind.ONE_WAY:
            return ARROWS[glyph] == OPPOSITE[direction]
        case Kind.DOOR:
            return not state.keys & key_bit(glyph)
        case Kind.GATE:
            return is_shut(glyph, state.flipped)
    return False


def _enter(maze: Maze, state: State, direction: str) -> tuple[State, Event | None]:
    """What the thing does on which the runner has just arrived."""
    glyph = maze.things[state.at]
    match KIND_OF[glyph]:
        case Kind.GEM if not state.gems & maze.gem_bits[state.at]:
            return state._replace(gems=state.gems | maze.gem_bits[state.at]), Event.GEM
        case Kind.KEY if not state.keys & key_bit(glyph):
            return state._replace(keys=state.keys | key_bit(glyph)), Event.KEY
        case Kind.DOOR:
            return state, Event.DOOR
        case Kind.MUD:
            return state._replace(tick=state.tick + MUD_TICKS - 1), Event.MUD
        case Kind.PORTAL:
            return state._replace(at=maze.twins[state.at]), Event.PORTAL
        case Kind.CHARGER if state.dashes < maze.dashes:
            return state._replace(dashes=maze.dashes), Event.CHARGED
        case Kind.ICE:
            return state._replace(slide=direction if target(maze, state, direction) else ""), Event.ICE
        case Kind.SWITCH:
            return state._replace(flipped=not state.flipped), Event.SWITCHED
    return state, None


def _hunt(maze: Maze, state: State, since: int) -> State:
    """The hunter's steps in the ticks of one command, of which mud has several. A capture stops the clock."""
    for tick in range(since + 1, state.tick + 1):
        if state.hunter and tick % maze.hunter_pace == 0:
            state = state._replace(hunter=hunter_step(maze, state.hunter, state.at, state.flipped))
            if state.hunter == state.at:
                return state._replace(tick=tick)
    return state


@lru_cache(1 << 15)
def hunter_step(maze: Maze, hunter: Point, runner: Point, flipped: bool) -> Point:
    """Where the hunter steps next. It stays where it is if it has no way to the runner."""
    return _hunting_ground(maze, flipped).first_step(hunter, runner)


@lru_cache(8)
def _hunting_ground(maze: Maze, flipped: bool) -> Ground:
    shut = [gate for gate in maze.places(Kind.GATE) if is_shut(maze.things[gate], flipped)]
    return Ground(maze.walls, maze.places(Kind.DOOR) + shut)


def _meets_sentry(maze: Maze, was: Point, now: Point, tick: int) -> bool:
    """Whether the runner shares a tile with a sentry after this tick, or swapped with one in it."""
    before, after = maze.sentries_at(tick), maze.sentries_at(tick + 1)
    return now in after or (now in before and (now, was) in zip(before, after, strict=True))
