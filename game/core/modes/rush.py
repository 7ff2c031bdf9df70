"""Rush: one clock counting down, and a chain of mazes that grow and gain rules."""

from dataclasses import dataclass

from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.model.rules import TICKS_PER_SECOND

RUSH_BOARD = "rush-2"
RELEASED_RUSH = "rush-1"  # the board of version 1's scores, which were made under other rules
START_TICKS = 20 * TICKS_PER_SECOND
CAUGHT_TICKS = 5 * TICKS_PER_SECOND
MAX_MULTIPLIER = 8
POINTS_PER_TICK = 10

# Shares of a maze's par, in percent.
FIRST_SHARE, SHARE_STEP, LAST_SHARE = 240, 8, 30  # what an exit pays; it shrinks until even perfect runs lose time
TARGET_SHARE = 200  # a run within it raises the multiplier
LIMIT_SHARE = 300  # a run past it resets the multiplier
GRACE_TICKS = TICKS_PER_SECOND  # added to the target and the limit, which matters most in the short mazes

_GRAINS = ("none", "rows", "weave", "columns", "rings")


def rush_recipe(seed: int, round: int) -> Recipe:
    """Return the recipe of the maze that follows `round` cleared ones."""

    def ramp(first: int, every: int, most: int) -> int:
        """One from the round `first` on, and one more `every` so many rounds."""
        return max(0, min(most, 1 + (round - first) // every))

    return Recipe(
        algorithm="kruskal" if round % 2 else "prim",
        width=7 + ramp(1, 1, 17),
        height=4 + ramp(1, 2, 8),
        seed=Rng(f"rush {round}", seed).below(2**32),
        grain=_GRAINS[round % len(_GRAINS)],
        loops=0.12 if round else 0.0,
        ends="farthest",
        gems=ramp(1, 3, 5),
        dashes=ramp(3, 9, 2),
        mud=3 * ramp(4, 5, 3),
        keys=ramp(5, 8, 2),
        portals=ramp(6, 8, 2),
        one_ways=2 * ramp(7, 5, 2),
        sentries=ramp(8, 3, 4),
    )


@dataclass
class Rush:
    ticks_left: int = START_TICKS
    score: int = 0
    multiplier: int = 1
    round: int = 0  # how many mazes have been cleared

    @property
    def over(self) -> bool:
        return self.ticks_left <= 0

    def marks(self, par: int) -> tuple[int, int]:
        """Return the slowest times that raise the multiplier, and that keep it."""
        return par * TARGET_SHARE // 100 + GRACE_TICKS, par * LIMIT_SHARE // 100 + GRACE_TICKS

    def spend(self, ticks: int) -> None:
        self.ticks_left = max(0, self.ticks_left - ticks)

    def caught(self) -> None:
        self.spend(CAUGHT_TICKS)
        self.multiplier = 1

    def cleared(self, ticks: int, par: int) -> int:
        """Score a maze won in `ticks`, which have been spent already, and return the ticks that it adds."""
        self.score += POINTS_PER_TICK * par * self.multiplier
        target, limit = self.marks(par)
        if ticks <= target:
            self.multiplier = min(MAX_MULTIPLIER, self.multiplier + 1)
        elif ticks > limit:
            self.multiplier = 1
        added = par * max(LAST_SHARE, FIRST_SHARE - SHARE_STEP * self.round) // 100
        self.ticks_left += added
        self.round += 1
        return added
