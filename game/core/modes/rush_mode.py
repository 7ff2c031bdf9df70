"""Rush as a mode: it charges each run to the one clock, and deals the mazes."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from functools import partial
from typing import Any, Self

from game.core.i18n import number_text, phrase, tr
from game.core.level import MAZE_NAME, RUSH_NAME, Level, build
from game.core.model.rules import TICKS_PER_SECOND
from game.core.modes.arcade import ArcadeMode, Gain, Meter
from game.core.modes.mode import COUNT_SECONDS, ModeConfig, Tally
from game.core.modes.rush import CAUGHT_TICKS, MAX_MULTIPLIER, Rush, rush_recipe
from game.core.run.run import Run, clock_text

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
ROUNDS_A_WORLD, WORLDS = 3, 5


def rush_level(seed: int, cleared: int) -> Level:
    level = build(rush_recipe(seed, cleared), MAZE_NAME.format(number=cleared + 1))
    return replace(level, world=1 + cleared // ROUNDS_A_WORLD % WORLDS)


@dataclass
class RushMode(ArcadeMode):
    rush: Rush = field(default_factory=Rush)
    tried: int = 0  # ticks spent on this maze before the present run

    def __post_init__(self) -> None:
        super().__post_init__()
        self._paid = 0  # ticks of the present run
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
        self.tried = 0 if self._cleared else self.tried + self._paid
        self._paid, self._cleared = run.ticks, run.won
        self.follow(run)

    def follow(self, run: Run) -> None:
        self.rush.spend(run.ticks - self._paid)
        self._paid = run.ticks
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
        """The bar burns down to the target, and then once more to the loss of the multiplier."""
        multiplier, spent = self.rush.multiplier, self.tried + self._paid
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
