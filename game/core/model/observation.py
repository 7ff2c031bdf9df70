"""What a program observes of a state: tiles and letters for a search, or an array of planes for a learner."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.model.foes import FOE_KINDS
from game.core.model.maze import SENTRY_TICKS, Maze, shortest_lap
from game.core.model.rules import MOVES
from game.core.model.state import State
from game.core.model.tiles import KIND_OF, Kind, Point, is_shut, key_bit

# On the plane of its kind, a thing is the place of its glyph among the kind's glyphs, counted from 1.
_THINGS = (Kind.GEM, Kind.KEY, Kind.DOOR, Kind.MUD, Kind.ONE_WAY, Kind.PORTAL, Kind.CHARGER, Kind.ICE, Kind.SWITCH)
_ON_TILES = (
    *("wall", "exit", "runner", *(kind.name.lower() for kind in _THINGS)),
    *("gate", "pellet", "sentry", "sentry_due"),
)
_NUMBERS = ("keys", "dashes", "slide", "flipped", "power", "phase")  # each holds one number, on every tile
# The foes come last, so that a new kind moves no plane that a program already reads.
PLANES = (*_ON_TILES, *_NUMBERS, *(name for kind in FOE_KINDS.values() for name in (kind.name, f"{kind.name}_due")))
_INDEX = {name: index for index, name in enumerate(PLANES)}
_RUNNER, _GEM, _GATE, _PELLET, _SENTRY = map(_INDEX.__getitem__, ("runner", "gem", "gate", "pellet", "sentry"))
_SLIDES = {move: number for number, move in enumerate(["", *MOVES])}
_KEYS_HELD = ["".join(key for key in Kind.KEY.value if bits & key_bit(key)) for bits in range(1 << len(Kind.KEY.value))]


class Observation(NamedTuple):
    """What `game.observe` returns."""

    gems: tuple[Point, ...]  # those that are left, in reading order
    keys: str  # those that are held, as "ab"
    dashes: int  # how many are left
    foes: tuple[tuple[str, Point], ...]  # the glyph and tile of each that is not knocked out
    sentries: tuple[Point, ...]
    power: int  # ticks left


def observation(maze: Maze, state: State) -> Observation:
    return Observation(
        tuple([tile for tile, bit in maze.gem_bits.items() if not state.gems & bit]),
        _KEYS_HELD[state.movement.keys],
        state.movement.dashes,
        tuple([(foe.kind.glyph, tile) for foe, tile in zip(maze.foes, state.foes.tiles, strict=True) if tile]),
        tuple(maze.sentries_at(state.tick)),
        state.foes.power,
    )


def could_occur(maze: Maze, state: State) -> bool:
    """Return False for a state that plainly belongs to another maze."""
    return (
        not maze.is_wall(state.at)
        and state.gems <= maze.all_gems
        and state.movement.dashes <= maze.dashes
        and len(state.foes.tiles) == len(maze.foes)
        and all(maze.contains(tile) for tile in state.foes.tiles if tile)
    )


class Planes:
    """Encodes the states of one maze. What never changes is drawn once."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._fixed = fixed = np.zeros((len(PLANES), maze.height, maze.width), np.uint8)
        fixed[_INDEX["wall"]] = maze.walls
        for x, y in maze.exits:
            fixed[_INDEX["exit"], y, x] = 1
        for (x, y), glyph in maze.things.items():
            if (kind := KIND_OF[glyph]) in _THINGS and kind is not Kind.GEM:
                fixed[_INDEX[kind.name.lower()], y, x] = kind.value.index(glyph) + 1
        self._gates = (
            {flipped: self._gate_plane(flipped) for flipped in (False, True)} if maze.places(Kind.GATE) else {}
        )
        self._foes = [(_INDEX[foe.kind.name], _INDEX[f"{foe.kind.name}_due"], foe.pace) for foe in maze.foes]
        self._sentries: dict[int, tuple[list[int], list[int], list[int]]] = {}

    def encode(self, state: State) -> NDArray[np.uint8]:
        """Return a new array for a state."""
        maze, planes = self._maze, self._fixed.copy()
        (x, y), gems, tick, _, (keys, dashes, flipped, slide), (foe_tiles, pellets, power) = state
        planes[_RUNNER, y, x] = 1
        for plane, bits, taken in ((_GEM, maze.gem_bits, gems), (_PELLET, maze.pellet_bits, pellets)):
            for (x, y), bit in bits.items():
                if not taken & bit:
                    planes[plane, y, x] = 1
        if self._gates:
            planes[_GATE] = self._gates[flipped]
        for number, tile in enumerate(foe_tiles):
            if tile:
                plane, due, pace = self._foes[number]
                planes[plane, tile[1], tile[0]] |= 1 << number  # foes may share a tile
                planes[due].fill(pace - tick % pace)
        if maze.sentries:
            for x, y in maze.sentries_at(tick):
                planes[_SENTRY, y, x] = 1
            xs, ys, steps = self._sentries_due(tick % maze.period // SENTRY_TICKS)
            planes[_SENTRY + 1, ys, xs] = steps
        for plane, value in enumerate(
            (keys, dashes, _SLIDES[slide], flipped, power, tick % maze.period), len(_ON_TILES)
        ):
            if value:
                planes[plane].fill(value)
        return planes

    def _gate_plane(self, flipped: bool) -> NDArray[np.uint8]:
        plane = np.zeros(self._maze.walls.shape, np.uint8)
        for x, y in self._maze.places(Kind.GATE):
            plane[y, x] = 1 + is_shut(self._maze.things[x, y], flipped)
        return plane

    def _sentries_due(self, steps_taken: int) -> tuple[list[int], list[int], list[int]]:
        """Return each patrolled tile's x and y, and after how many more steps a sentry next stands on it."""
        if steps_taken not in self._sentries:
            due: dict[tuple[int, int], int] = {}
            for patrol in self._maze.sentries:
                for steps in range(1, shortest_lap(patrol) + 1):
                    tile = patrol[(steps_taken + steps) % len(patrol)]
                    due[tile] = min(steps, due.get(tile, steps))
            self._sentries[steps_taken] = [x for x, _ in due], [y for _, y in due], list(due.values())
        return self._sentries[steps_taken]
