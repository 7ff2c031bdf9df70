"""What a state holds, as tiles and letters in place of bits."""

from typing import NamedTuple

from game.core.model.maze import Maze
from game.core.model.state import State
from game.core.model.tiles import Kind, Point, key_bit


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


_KEYS_HELD = ["".join(key for key in Kind.KEY.value if bits & key_bit(key)) for bits in range(1 << len(Kind.KEY.value))]
