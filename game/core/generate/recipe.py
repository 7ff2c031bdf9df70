"""A recipe: the few numbers from which a level is made, the same on every machine."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, make_dataclass, replace
from numbers import Integral, Real
from typing import Any, NamedTuple

from game.core.generate.generators import GENERATORS
from game.core.generate.rng import MAX_SEED, Rng
from game.core.generate.shapes.lettering import check_word
from game.core.generate.shapes.masks import Mask, check_mask
from game.core.generate.shapes.named import MAX_SHAPED_SIDE, SHAPES, WORD, cells_of
from game.core.generate.weights import GRAINS, exclude_outside, wall_weights
from game.core.i18n import phrase, tr
from game.core.model.cell_walls import Weights
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS, MAX_FOES, FoeKind
from game.core.model.maze import MAX_DASHES, MAX_GEMS, MAX_PELLETS, Maze
from game.core.model.tiles import Kind, Point

ENDS = ("corners", "farthest", "random")
MAX_SIDE = max(generator.max_side for generator in GENERATORS.values())


class Thing(NamedTuple):
    """A kind of thing that a recipe asks for by number."""

    title: str
    most: int
    count_in: Callable[[Maze], int]


def _count_rinks(maze: Maze) -> int:
    """Count the rinks by their top left cells."""
    cells = {(x, y) for x, y in maze.places(Kind.ICE) if x % 2 and y % 2}
    return sum((x - 2, y) not in cells and (x, y - 2) not in cells for x, y in cells)


def _foe_thing(kind: FoeKind) -> Thing:
    return Thing(kind.tile.title, MAX_FOES, lambda maze: len(maze.places(kind.tile)))


THINGS = {
    "gems": Thing(phrase("Gems"), MAX_GEMS, lambda maze: len(maze.gem_bits)),
    "keys": Thing(phrase("Keys"), 3, lambda maze: len(maze.places(Kind.KEY))),
    "mud": Thing(phrase("Mud"), 30, lambda maze: len(maze.places(Kind.MUD))),
    "one_ways": Thing(phrase("One-ways"), 12, lambda maze: len(maze.places(Kind.ONE_WAY))),
    "portals": Thing(phrase("Portals"), 4, lambda maze: len(maze.twins) // 2),
    "dashes": Thing(phrase("Dashes"), MAX_DASHES, lambda maze: maze.dashes),
    "sentries": Thing(phrase("Sentries"), 6, lambda maze: len(maze.sentries)),
    "ice": Thing(phrase("Ice rinks"), 3, _count_rinks),
    "gates": Thing(phrase("Gates"), 3, lambda maze: len(maze.places(Kind.SWITCH))),
    "chargers": Thing(phrase("Chargers"), 4, lambda maze: len(maze.places(Kind.CHARGER))),
    **{kind.name: _foe_thing(kind) for kind in FOE_KINDS.values()},
    "pellets": Thing(phrase("Power pellets"), MAX_PELLETS, lambda maze: len(maze.pellet_bits)),
}
MAX_COUNTS = {name: thing.most for name, thing in THINGS.items()}
MAX_CELLS_WITH_THINGS = 2500  # the most of everything in a maze this size is still within the solver's budget

# Two fields for each kind of foe: how many there are, such as `hunter`, and their pace, such as `hunter_pace`.
FOE_DEFAULTS = {
    key: default for kind in FOE_KINDS.values() for key, default in ((kind.name, 0), (kind.pace_key, kind.default_pace))
}
_FoeFields: Any = make_dataclass(
    "_FoeFields", [(key, int, default) for key, default in FOE_DEFAULTS.items()], frozen=True, kw_only=True
)


@dataclass(frozen=True)
class Recipe(_FoeFields):  # type: ignore[misc]
    """The settings of a generated level, with those of `FOE_DEFAULTS`. A bad value raises `MazeError`."""

    algorithm: str = "prim"
    width: int = 20  # in cells
    height: int = 20
    seed: int = 0
    grain: str = "none"
    loops: float = 0.0
    ends: str | tuple[Point, Point] = "corners"  # one of ENDS, or a chosen start and exit, in tiles
    gems: int = 0
    keys: int = 0
    mud: int = 0  # cells
    one_ways: int = 0
    portals: int = 0  # pairs
    dashes: int = 0
    sentries: int = 0
    fog: bool = False
    shape: str | Mask = ""  # a name in SHAPES, "word:" and its letters, or a mask; empty for the whole rectangle
    ice: int = 0  # rinks
    gates: int = 0  # sets, each with its switch
    chargers: int = 0
    pellets: int = 0

    def __post_init__(self) -> None:
        _check_choice("algorithm", self.algorithm, GENERATORS)
        _check_choice("grain", self.grain, GRAINS)
        _check_integer("width", self.width, 2, MAX_SIDE)
        _check_integer("height", self.height, 2, MAX_SIDE)
        for name in ("width", "height"):  # numpy's narrow integers would overflow when multiplied
            object.__setattr__(self, name, int(getattr(self, name)))
        if max(self.width, self.height) > (side := GENERATORS[self.algorithm].max_side):
            message = phrase("{algorithm} carves at most {side}x{side} cells, not {width}x{height}")
            raise MazeError(tr(message, algorithm=self.algorithm, side=side, width=self.width, height=self.height))
        _check_integer("seed", self.seed, 0, MAX_SEED)
        if isinstance(self.loops, bool) or not isinstance(self.loops, Real) or not 0 <= self.loops <= 1:
            raise MazeError(tr("loops must be a share from 0 to 1, not {value}", value=repr(self.loops)))
        for kind in FOE_KINDS.values():
            if isinstance(count := getattr(self, kind.name), bool):
                object.__setattr__(self, kind.name, int(count))
        for thing, most in MAX_COUNTS.items():
            _check_integer(thing, getattr(self, thing), 0, most)
        if not self.is_plain and self.width * self.height > MAX_CELLS_WITH_THINGS:
            thing = next(thing for thing in MAX_COUNTS if getattr(self, thing))
            message = phrase("a maze with {thing} has at most {most} cells, not {width}x{height}")
            raise MazeError(tr(message, thing=thing, most=MAX_CELLS_WITH_THINGS, width=self.width, height=self.height))
        self._check_ends()
        self._check_shape()
        self._check_foes()
        if self.chargers and not self.dashes:
            raise MazeError(tr("a charger restores dashes, so a recipe with chargers needs a dash"))

    @property
    def is_plain(self) -> bool:
        return not any(getattr(self, thing) for thing in MAX_COUNTS)

    @property
    def foes(self) -> tuple[FoeKind, ...]:
        """The kind of each foe that is asked for."""
        return tuple(kind for kind in FOE_KINDS.values() for _ in range(getattr(self, kind.name)))

    def weights(self) -> Weights:
        """Return the walls' weights. The algorithm's name is mixed into the seed, so each gives its own maze."""
        weights = wall_weights(self.width, self.height, Rng(self.algorithm, self.seed), self.grain)
        if self.shape:
            exclude_outside(weights, cells_of(self.shape, self.width, self.height))
        return weights

    def _check_foes(self) -> None:
        for kind in FOE_KINDS.values():
            _check_integer(kind.pace_key, getattr(self, kind.pace_key), kind.paces[0], kind.paces[-1])
            if kind not in self.foes:  # its pace would change nothing but the share code
                object.__setattr__(self, kind.pace_key, kind.default_pace)
        if len(self.foes) > MAX_FOES:
            raise MazeError(tr("a recipe has at most {most} foes, not {count}", most=MAX_FOES, count=len(self.foes)))
        if self.pellets and not self.foes:
            raise MazeError(tr("a pellet makes foes flee, so a recipe with pellets needs a foe"))

    def _check_shape(self) -> None:
        if isinstance(self.shape, tuple):
            check_mask(self.shape)
        elif isinstance(self.shape, str) and self.shape.startswith(WORD):
            check_word(self.shape.removeprefix(WORD))
        elif self.shape != "":
            _check_choice("shape", self.shape, [*SHAPES, f"{WORD}TEXT"])
        if self.shape and max(self.width, self.height) > (side := MAX_SHAPED_SIDE):
            message = phrase("a shaped maze has at most {side}x{side} cells, not {width}x{height}")
            raise MazeError(tr(message, side=side, width=self.width, height=self.height))

    def _check_ends(self) -> None:
        if not isinstance(self.ends, tuple):
            _check_choice("ends", self.ends, ENDS)
            return
        for name, (x, y) in zip((phrase("the start's {axis}"), phrase("the exit's {axis}")), self.ends, strict=True):
            _check_integer(tr(name, axis="x"), x, 1, 2 * self.width - 1)
            _check_integer(tr(name, axis="y"), y, 1, 2 * self.height - 1)
        if self.ends[0] == self.ends[1]:
            raise MazeError(tr("the start and the exit are both at {place}", place=self.ends[0]))


def _check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        message = phrase("{name} must be one of {choices}, not {value}")
        raise MazeError(tr(message, name=name, choices=", ".join(choices), value=repr(value)))


def _check_integer(name: str, value: object, least: int, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        message = phrase("{name} must be a whole number from {least} to {most}, not {value}")
        raise MazeError(tr(message, name=name, least=least, most=most, value=repr(value)))


# Free play's difficulties, to be given an algorithm and a seed.
PRESETS = {
    phrase("Easy"): Recipe(width=12, height=7, loops=0.08, ends="farthest", gems=2),
    phrase("Normal"): Recipe(width=18, height=9, loops=0.12, ends="farthest", gems=3, keys=1, mud=6, dashes=1),
    phrase("Hard"): Recipe(
        width=22, height=11, grain="weave", loops=0.12, ends="farthest",
        gems=4, keys=1, mud=6, one_ways=3, portals=1, dashes=1, sentries=2,
    ),
    phrase("Expert"): Recipe(
        width=28, height=14, grain="rings", loops=0.12, ends="farthest",
        gems=6, keys=2, mud=9, one_ways=5, portals=2, dashes=2, sentries=4,
    ),
    phrase("Chase"): Recipe(width=14, height=8, loops=0.2, ends="farthest", gems=2, dashes=1, hunter=1),
    phrase("Rinks"): Recipe(width=20, height=11, loops=0.06, ends="farthest", gems=3, ice=2),
    phrase("Gates"): Recipe(width=18, height=9, loops=0.08, ends="farthest", gems=2, gates=2),
    phrase("Leaps"): Recipe(width=20, height=10, loops=0.03, ends="farthest", gems=3, dashes=1, chargers=3),
    phrase("Gauntlet"): Recipe(
        width=22, height=11, loops=0.18, ends="farthest", gems=3, dashes=1, ice=1, gates=1, chargers=1, hunter=1,
    ),
    phrase("Monsters"): Recipe(
        width=16, height=9, loops=0.25, ends="farthest", gems=3, dashes=1, pellets=2,
        hunter=1, hunter_pace=5, minotaur=1, minotaur_pace=3, guard=1, guard_pace=5,
    ),
}  # fmt: skip


def with_next_seed(recipe: Recipe, steps: int = 1) -> Recipe:
    return replace(recipe, seed=(recipe.seed + steps) % (MAX_SEED + 1))
