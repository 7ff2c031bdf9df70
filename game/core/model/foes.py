"""The table of foes, and how each kind steps.

A step is a pure function of the terrain, the foe's tile, the runner's tile and the foe's target. It returns the foe's
next tile. The solver calls these same functions to fill its tables, so a new kind needs nothing there.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.core.model.terrain import Terrain
from game.core.model.tiles import DIRECTIONS, Kind, Point, ahead, manhattan

MAX_FOES = 3
GUARD_REACH = 8  # steps

Paces: TypeAlias = Mapping[str, int]  # by the name of a kind of foe; a kind that is left out has its default
FoeStep: TypeAlias = Callable[[Terrain, Point, Point, Point], Point]


def hunter_step(terrain: Terrain, foe: Point, runner: Point, target: Point) -> Point:
    """Step along a shortest walk to the runner."""
    return terrain.first_step(foe, runner)


def minotaur_step(terrain: Terrain, foe: Point, runner: Point, target: Point) -> Point:
    """Step left or right if that comes nearer the runner, or else up or down, or else stand."""
    for tile in _towards(foe, runner):
        if tile != foe and terrain.can_enter(tile):
            return tile
    return foe


def guard_step(terrain: Terrain, foe: Point, runner: Point, target: Point) -> Point:
    """Chase a runner who is within reach, and otherwise walk to the post, which is the guard's target."""
    return terrain.first_step(foe, runner if terrain.is_within(foe, runner, GUARD_REACH) else target)


def wraith_step(terrain: Terrain, foe: Point, runner: Point, target: Point) -> Point:
    """Step towards the runner through anything, along the axis on which the runner is farther off."""
    horizontal, vertical = _towards(foe, runner)
    return horizontal if abs(runner[0] - foe[0]) >= abs(runner[1] - foe[1]) else vertical


def fleeing_step(terrain: Terrain, foe: Point, runner: Point, target: Point) -> Point:
    """Step away from the runner, or else stand. Every kind does this while the runner has power."""
    distance = manhattan(foe, runner)
    beside = (ahead(foe, direction) for direction in DIRECTIONS)
    return next((tile for tile in beside if manhattan(tile, runner) > distance and terrain.can_enter(tile)), foe)


def the_runner(runner: Point, goals: tuple[Point, ...]) -> Point:
    """Return the runner's tile, which is the target of most foes."""
    return runner


@lru_cache(maxsize=8192)
def nearest_goal(runner: Point, goals: tuple[Point, ...]) -> Point:
    """Return the goal nearest to the runner; of equals, the first."""
    return min(goals, key=lambda goal: manhattan(goal, runner))


def _towards(foe: Point, runner: Point) -> tuple[Point, Point]:
    """Return the tiles one step nearer the runner, horizontally and vertically. On a shared line, that is `foe`."""
    (x, y), (runner_x, runner_y) = foe, runner
    return (x + (runner_x > x) - (runner_x < x), y), (x, y + (runner_y > y) - (runner_y < y))


@dataclass(frozen=True, eq=False)
class FoeKind:
    """One row of the table of foes. A pace is the number of ticks from one step to the next."""

    name: str
    tile: Kind  # the floor on which it starts, which has its glyph, title and help text
    paces: range
    default_pace: int
    step: FoeStep
    # Picks the target from the runner's tile and goals: the gems that are left, or with none the exits.
    target: Callable[[Point, tuple[Point, ...]], Point] = the_runner

    @property
    def glyph(self) -> str:
        return self.tile.value

    @property
    def heeds_gems(self) -> bool:
        """Whether its target depends on the gems that are left."""
        return self.target is not the_runner

    @property
    def pace_key(self) -> str:
        """The key that holds its pace in a level file or a replay."""
        return f"{self.name}_pace"

    def pace_in(self, paces: Paces) -> int:
        return paces.get(self.name, self.default_pace)


HUNTER = FoeKind("hunter", Kind.HUNTER, range(2, 9), 4, hunter_step)
MINOTAUR = FoeKind("minotaur", Kind.MINOTAUR, range(1, 9), 2, minotaur_step)
GUARD = FoeKind("guard", Kind.GUARD, range(2, 9), 4, guard_step, nearest_goal)
WRAITH = FoeKind("wraith", Kind.WRAITH, range(2, 9), 8, wraith_step)

# By glyph. Fingerprints follow this order, so a new kind goes at the end.
FOE_KINDS = {kind.glyph: kind for kind in (HUNTER, MINOTAUR, GUARD, WRAITH)}


class Foe(NamedTuple):
    """One foe of a maze. Where it is during a run is in `FoeState`."""

    kind: FoeKind
    start: Point
    pace: int
