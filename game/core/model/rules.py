"""The rules, as one pure function. The player, the solver, the ghost and the replay check all call `step`."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.core.model.maze import Maze
from game.core.model.tiles import ARROWS, DIRECTIONS, KIND_OF, OPPOSITE, Kind, Point, ahead, key_bit

TICKS_PER_SECOND = 16
MUD_TICKS = 3
MOVES, DASHES, WAIT = "UDLR", "udlr", "."
COMMANDS = MOVES + DASHES + WAIT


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
    CAUGHT = auto()
    WON = auto()


class State(NamedTuple):
    at: Point
    gems: int  # one bit a gem held, as in `Maze.gem_bits`
    keys: int  # one bit a key held
    dashes: int  # how many are left
    tick: int
    ending: Event | None = None  # WON or CAUGHT


class Step(NamedTuple):
    state: State
    events: tuple[Event, ...]


def begin(maze: Maze) -> State:
    """The state before the first command. A start moved onto a gem or a key holds it."""
    glyph = maze.things.get(maze.start, ".")
    gems = maze.gem_bits.get(maze.start, 0)
    keys = key_bit(glyph) if KIND_OF[glyph] is Kind.KEY else 0
    won = maze.start in maze.exits and gems == maze.all_gems
    return State(maze.start, gems, keys, maze.dashes, 0, Event.WON if won else None)


def target(maze: Maze, state: State, command: str) -> Point | None:
    """The tile that a command enters, or None if the command is a wait or is blocked."""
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
    here, there = maze.things.get(state.at, "."), maze.things.get(tile, ".")
    if OPPOSITE[direction] in (ARROWS.get(here), ARROWS.get(there)):
        return None
    if KIND_OF[there] is Kind.DOOR and not state.keys & key_bit(there):
        return None
    return tile


def step(maze: Maze, state: State, command: str) -> Step:
    """The state after one command, and what happened on the way."""
    at, gems, keys, dashes, tick, ending = state
    if ending:
        return Step(state, ())
    events: tuple[Event, ...]
    tile = target(maze, state, command)
    if tile is None:
        events = () if command == WAIT else (Event.BUMPED,)
    else:
        events = (Event.DASHED,) if command in DASHES else (Event.MOVED,)
        dashes -= command in DASHES
        at = tile
        if tile in maze.things:
            at, gems, keys, event = _enter(maze, tile, gems, keys)
            events += (event,) if event else ()
    # Sentries keep to bare floor, so only the first tick in mud needs a look.
    if at in maze.patrolled and _meets_sentry(maze, state.at, at, tick):
        ending = Event.CAUGHT
    elif gems == maze.all_gems and at in maze.exit_set:
        ending = Event.WON
    tick += MUD_TICKS if Event.MUD in events else 1
    return Step(State(at, gems, keys, dashes, tick, ending), (*events, ending) if ending else events)


def play(maze: Maze, commands: Iterable[str], state: State | None = None) -> Iterator[Step]:
    """Each step of a run, up to its win or capture."""
    state = state or begin(maze)
    for command in commands:
        if state.ending:
            return
        taken = step(maze, state, command)
        state = taken.state
        yield taken


def _enter(maze: Maze, tile: Point, gems: int, keys: int) -> tuple[Point, int, int, Event | None]:
    """The place, gems, keys and event that follow from entering a tile with a thing on it."""
    glyph = maze.things[tile]
    match KIND_OF[glyph]:
        case Kind.GEM if not gems & maze.gem_bits[tile]:
            return tile, gems | maze.gem_bits[tile], keys, Event.GEM
        case Kind.KEY if not keys & key_bit(glyph):
            return tile, gems, keys | key_bit(glyph), Event.KEY
        case Kind.DOOR:
            return tile, gems, keys, Event.DOOR
        case Kind.MUD:
            return tile, gems, keys, Event.MUD
        case Kind.PORTAL:
            return maze.twins[tile], gems, keys, Event.PORTAL
    return tile, gems, keys, None


def _meets_sentry(maze: Maze, was: Point, now: Point, tick: int) -> bool:
    """Whether the runner shares a tile with a sentry after this tick, or swapped with one in it."""
    walks = zip(maze.sentries_at(tick), maze.sentries_at(tick + 1), strict=True)
    return any(after == now or (before == now and after == was) for before, after in walks)
