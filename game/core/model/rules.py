"""The rules, as one pure function. The player, the solver, the ghost and the replay check all call `step`."""

from collections.abc import Iterable, Iterator
from math import lcm
from typing import NamedTuple

from game.core.model.foes import FoeKind, FoeStep, fleeing_step
from game.core.model.maze import Maze
from game.core.model.state import Event, FoeState, MovementState, State
from game.core.model.terrain import Terrain
from game.core.model.tiles import ARROWS, DIRECTIONS, KIND_OF, OPPOSITE, Kind, Point, ahead, is_shut, key_bit

TICKS_PER_SECOND = 16
MUD_TICKS = 3
POWER_TICKS = 80
MOVES, DASHES, WAIT = "UDLR", "udlr", "."
COMMANDS = MOVES + DASHES + WAIT

_BUMPED, _DASHED, _MOVED = (Event.BUMPED,), (Event.DASHED,), (Event.MOVED,)


class Step(NamedTuple):
    """What one command led to."""

    state: State
    events: tuple[Event, ...]


class Pursuit(NamedTuple):
    """All that decides a foe's next step, apart from its own tile."""

    step: FoeStep
    terrain: Terrain
    runner: Point
    target: Point

    def next_tile(self, foe: Point) -> Point:
        return self.step(self.terrain, foe, self.runner, self.target)


def begin(maze: Maze) -> State:
    """Return the state before the first command. A start that was moved onto a gem or a key holds it."""
    glyph = maze.things.get(maze.start, ".")
    gems = maze.gem_bits.get(maze.start, 0)
    keys = key_bit(glyph) if KIND_OF[glyph] is Kind.KEY else 0
    ending = Event.WON if maze.start in maze.exits and gems == maze.all_gems else None
    foes = FoeState(tuple(foe.start for foe in maze.foes))
    return State(maze.start, gems, 0, ending, MovementState(keys, maze.dashes, False, ""), foes)


def step(maze: Maze, state: State, command: str) -> Step:
    """Return the state after one command, and what happened on the way."""
    if state.ending:
        return Step(state, ())
    after, events = _move_runner(maze, state, command)
    if after.foes.power and after.at in after.foes.tiles:
        events += (Event.KNOCKOUT,) * after.foes.tiles.count(after.at)
        after = after._replace(foes=_knock_out(after.foes, after.at))
    # Sentries keep to bare floor, so only the first tick in mud needs a look.
    if after.at in after.foes.tiles or (after.at in maze.patrolled and _meets_sentry(maze, state, after.at)):
        ending = Event.CAUGHT
    elif after.gems == maze.all_gems and after.at in maze.exit_set:
        ending = Event.WON
    else:
        if after.foes.tiles or after.foes.power:
            foes, tick = _move_foes(maze, after, after.foes, state.tick, after.tick)
            after = after if foes is after.foes else State(after.at, after.gems, tick, None, after.movement, foes)
        if after.at not in after.foes.tiles:
            return Step(after, events)
        ending = Event.CAUGHT
    return Step(after._replace(ending=ending), (*events, ending))


def play(maze: Maze, commands: Iterable[str], state: State | None = None) -> Iterator[Step]:
    """Yield each step of a run, up to its win or capture."""
    state = state or begin(maze)
    for command in commands:
        if state.ending:
            return
        taken = step(maze, state, command)
        state = taken.state
        yield taken


def target(maze: Maze, state: State, command: str) -> Point | None:
    """Return the tile that a move or dash enters, or None if it is blocked or the command is a wait."""
    direction = command.upper()
    if direction not in DIRECTIONS:
        return None
    tile = ahead(state.at, direction)
    if command in DASHES:
        if not (state.movement.dashes and maze.is_wall(tile)):
            return None
        tile = ahead(tile, direction)
    if maze.is_wall(tile):
        return None
    things = maze.things
    if state.at in things and ARROWS.get(things[state.at]) == OPPOSITE[direction]:
        return None
    return None if tile in things and _blocks(things[tile], state.movement, direction) else tile


def foes_after(maze: Maze, foes: FoeState, since: int, moved: State, ticks: int) -> FoeState | None:
    """Return the foes after a command that began at tick `since`, or None if the runner meets one.

    This is half of `step`, for callers that try one route against many foes. `moved` is where the command leads with
    no foes about. It must end no run and take no pellet.
    """
    if moved.at in foes.tiles:
        return None
    foes, _ = _move_foes(maze, moved, foes, since, since + ticks)
    return None if moved.at in foes.tiles else foes


def pursuit(maze: Maze, state: State, kind: FoeKind) -> Pursuit:
    """Return how a foe of this kind would step in this state."""
    return Pursuit(*_pursuit(maze, state, kind, state.foes.power))


def useful_commands(state: State) -> str:
    """Return the commands worth trying. On a slide there is one, since every other counts as it."""
    return state.movement.slide or COMMANDS


def time_period(maze: Maze) -> int:
    """Return the ticks after which the sentries' places and the foes' turns all repeat."""
    return lcm(maze.period, *(foe.pace for foe in maze.foes))


def _move_runner(maze: Maze, state: State, command: str) -> tuple[State, tuple[Event, ...]]:
    """Carry out a command as if there were no foe or sentry."""
    movement = state.movement
    if movement.slide:
        command, movement = movement.slide, movement._replace(slide="")
    tile = target(maze, state, command)
    events: tuple[Event, ...]
    if not tile:
        events = () if command == WAIT else _BUMPED
    elif command in DASHES:
        events, movement = _DASHED, movement._replace(dashes=movement.dashes - 1)
    else:
        events = _MOVED
    after = State(tile or state.at, state.gems, state.tick + 1, None, movement, state.foes)
    if tile in maze.things:
        after, event = _enter(maze, after, command.upper())
        events += (event,) if event else ()
    return after, events


def _blocks(glyph: str, movement: MovementState, direction: str) -> bool:
    """Return whether the thing with this glyph keeps the runner out."""
    match KIND_OF[glyph]:
        case Kind.ONE_WAY:
            return ARROWS[glyph] == OPPOSITE[direction]
        case Kind.DOOR:
            return not movement.keys & key_bit(glyph)
        case Kind.GATE:
            return is_shut(glyph, movement.flipped)
    return False


def _enter(maze: Maze, state: State, direction: str) -> tuple[State, Event | None]:
    """Apply the thing on which the runner has just arrived."""
    glyph, movement = maze.things[state.at], state.movement
    match KIND_OF[glyph]:
        case Kind.GEM if not state.gems & maze.gem_bits[state.at]:
            return state._replace(gems=state.gems | maze.gem_bits[state.at]), Event.GEM
        case Kind.KEY if not movement.keys & key_bit(glyph):
            return state._replace(movement=movement._replace(keys=movement.keys | key_bit(glyph))), Event.KEY
        case Kind.DOOR:
            return state, Event.DOOR
        case Kind.MUD:
            return state._replace(tick=state.tick + MUD_TICKS - 1), Event.MUD
        case Kind.PORTAL:
            return state._replace(at=maze.twins[state.at]), Event.PORTAL
        case Kind.CHARGER if movement.dashes < maze.dashes:
            return state._replace(movement=movement._replace(dashes=maze.dashes)), Event.CHARGED
        case Kind.ICE:
            slide = direction if target(maze, state, direction) else ""
            return state._replace(movement=movement._replace(slide=slide)), Event.ICE
        case Kind.SWITCH:
            return state._replace(movement=movement._replace(flipped=not movement.flipped)), Event.SWITCHED
        case Kind.PELLET if not state.foes.pellets & maze.pellet_bits[state.at]:
            pellets = state.foes.pellets | maze.pellet_bits[state.at]
            return state._replace(foes=FoeState(state.foes.tiles, pellets, POWER_TICKS)), Event.PELLET
    return state, None


def _knock_out(foes: FoeState, at: Point) -> FoeState:
    """Return the foes without those on this tile."""
    return foes._replace(tiles=tuple(None if tile == at else tile for tile in foes.tiles))


def _move_foes(maze: Maze, runner: State, foes: FoeState, since: int, until: int) -> tuple[FoeState, int]:
    """Move the foes and drain the power for one command. Return them and the tick, since a capture stops the clock."""
    for tick in range(since + 1, until + 1):
        tiles, pellets, power = foes
        for index, kind in maze.foes_due(tick) if tiles else ():
            if tile := tiles[index]:
                foe_step, terrain, at, goal = _pursuit(maze, runner, kind, power)
                tiles = (*tiles[:index], foe_step(terrain, tile, at, goal), *tiles[index + 1 :])
        if power or tiles is not foes.tiles:
            foes = FoeState(tiles, pellets, power and power - 1)
            if runner.at in tiles:
                return foes, tick
    return foes, until


def _pursuit(maze: Maze, runner: State, kind: FoeKind, power: int) -> tuple[FoeStep, Terrain, Point, Point]:
    """Return the fields of a `Pursuit` as a bare tuple, which is quicker to make."""
    terrain = maze.terrain(runner.movement.flipped)
    if power:
        return fleeing_step, terrain, runner.at, runner.at
    return kind.step, terrain, runner.at, kind.target(runner.at, maze.goals(runner.gems))


def _meets_sentry(maze: Maze, state: State, now: Point) -> bool:
    """Return whether moving from a state to the tile `now` lands on a sentry, or swaps tiles with one."""
    before, after = maze.sentries_at(state.tick), maze.sentries_at(state.tick + 1)
    return now in after or (now in before and (now, state.at) in zip(before, after, strict=True))
