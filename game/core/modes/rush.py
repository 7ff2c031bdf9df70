"""Rush: one clock counting down, and a chain of mazes that grow and gain rules."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from functools import partial
from typing import Any, Self

from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.i18n import number_text, phrase, tr
from game.core.level import MAZE_NAME, RUSH_NAME, Level, build
from game.core.model.rules import TICKS_PER_SECOND
from game.core.modes.mode import COUNT_SECONDS, ArcadeMode, Gain, Meter, ModeConfig, Tally
from game.core.run.run import Run, clock_text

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
        """Return 0 before the round `first`, then 1, and one more after each `every` rounds, up to `most`."""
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
    """The clock, score and multiplier of one game."""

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


RUSH = ModeConfig(
    phrase("Rush"),
    countdown=3 * COUNT_SECONDS,
    retry_countdown=0.1,
    next_countdown=2 * COUNT_SECONDS,
    has_autopilot=False,
    keeps_records=False,
    arcade=True,
)
LOW_TICKS = 10 * TICKS_PER_SECOND
ROUNDS_PER_WORLD, WORLDS = 3, 5


def rush_level(seed: int, cleared: int) -> Level:
    level = build(rush_recipe(seed, cleared), MAZE_NAME.format(number=cleared + 1))
    lesson = "" if cleared else phrase("Reach the exit before the clock runs out. Every exit buys more time.")
    return replace(level, world=1 + cleared // ROUNDS_PER_WORLD % WORLDS, lesson=lesson)


@dataclass
class RushMode(ArcadeMode):
    """Charges each run's time to the one clock, and supplies the mazes."""

    rush: Rush = field(default_factory=Rush)
    tried: int = 0  # ticks spent on this maze before the present run

    def __post_init__(self) -> None:
        super().__post_init__()
        self._charged = 0  # ticks of the present run that are already off the clock
        self._cleared = False

    @property
    def config(self) -> ModeConfig:
        return RUSH

    @property
    def points(self) -> int:
        return self.rush.score

    @property
    def is_done_with_maze(self) -> bool:
        return self._cleared

    @property
    def bad_news(self) -> str:
        return tr("Time’s up!")

    def first_level(self) -> Level:
        return rush_level(self.seed, 0)

    def next_level(self) -> Callable[[], Level]:
        return partial(rush_level, self.seed, self.rush.round + (not self._cleared))

    def saved(self, mode_id: str) -> dict[str, object]:
        state = asdict(self)
        return {mode_id: state.pop("rush"), **state}

    @classmethod
    def restored(cls, mode_id: str, saved: Mapping[str, Any]) -> Self:
        rush = {**saved[mode_id]}
        rush.pop("board", None)  # version 2 saved which of two tunings the game had
        others = {one.name: saved[one.name] for one in fields(cls) if one.name != "rush"}
        return cls(rush=Rush(**rush), **others)

    def begin(self, run: Run) -> None:
        self.tried = 0 if self._cleared else self.tried + self._charged
        self._charged, self._cleared = run.ticks, run.won
        self.follow(run)

    def follow(self, run: Run) -> None:
        self.rush.spend(run.ticks - self._charged)
        self._charged = run.ticks
        super().follow(run)

    def end(self, run: Run, par: int) -> int:
        self.follow(run)
        if not run.won:
            self.rush.caught()
            return -CAUGHT_TICKS
        self._cleared = not self.over
        if not self._cleared:
            return 0
        before, added = self.points, self.rush.cleared(self.tried + run.ticks, par)
        self.gains.append(Gain(run.state.at, self.points - before))
        return added

    def meter(self, par: int) -> Meter:
        """Return the multiplier's bar. It drains until the target time, and then again until the multiplier is lost."""
        multiplier, spent = self.rush.multiplier, self.tried + self._charged
        target, limit = self.rush.marks(par)
        if self._cleared or spent > (limit if multiplier > 1 else target):
            return Meter(multiplier, 0, "" if self._cleared else tr("Target missed"))
        if spent <= target and multiplier < MAX_MULTIPLIER:
            caption = tr("Target {time} for ×{next}", time=clock_text(target), next=multiplier + 1)
            return Meter(multiplier, 1 - spent / target, caption)
        caption = tr("Target {time} to keep it", time=clock_text(limit))
        return Meter(multiplier, 1 - spent / limit, caption)

    def clock(self, run: Run, tick: int) -> int:
        return self.rush.ticks_left

    def figures(self) -> list[tuple[str, str]]:
        return [(tr("Score"), number_text(self.rush.score))]

    def name(self, level: Level) -> str:
        return RUSH_NAME.format(number=self.rush.round + 1)

    @property
    def tally(self) -> Tally | None:
        return Tally(self.rush.score, self.rush.round, self.slow, self.seed) if self.rush.score else None

    @property
    def over(self) -> bool:
        return self.rush.over

    @property
    def urgent(self) -> bool:
        return self.rush.ticks_left <= LOW_TICKS
