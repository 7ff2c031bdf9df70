"""A recipe: the few numbers from which a level is made, the same on every machine."""

from dataclasses import dataclass

from game.core.dice import Dice
from game.core.tiles import Point
from game.core.weights import Weights, wall_weights

ENDS = ("corners", "farthest", "random")
MAX_SIDE = 2000


@dataclass(frozen=True)
class Recipe:
    algorithm: str = "prim"
    width: int = 20  # in cells
    height: int = 20
    seed: int = 0
    grain: str = "none"
    loops: float = 0.0
    ends: str | tuple[Point, Point] = "corners"  # one of ENDS, or a chosen start and exit, in tiles
    gems: int = 0
    keys: int = 0
    mud: int = 0
    one_ways: int = 0
    portals: int = 0  # pairs
    dashes: int = 0
    sentries: int = 0
    fog: bool = False

    def weights(self) -> Weights:
        """The algorithm's name is mixed into the seed, so that switching it gives a new maze."""
        return wall_weights(self.width, self.height, Dice(self.algorithm, self.seed), self.grain)


# Free play's difficulties, to be given an algorithm and a seed.
PRESETS = {"Easy": Recipe(width=12, height=8)}
