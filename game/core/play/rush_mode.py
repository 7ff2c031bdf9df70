"""Rush as a mode: it charges each run to the one clock, and deals the mazes."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial

from game.core.level import Level, build
from game.core.model.rules import TICKS_PER_SECOND
from game.core.play.mode import COUNT_SECONDS, Listed, Mode, Sequel, Tally, Terms
from game.core.play.run import Run
from game.core.play.rush import CAUGHT_TICKS, Rush, rush_recipe
from game.core.words import phrase, tr

RUSH = Terms(
    phrase("Rush"), 3 * COUNT_SECONDS, 0.1, 2 * COUNT_SECONDS, has_autopilot=False, keeps_records=False, arcade=True
)
LOW_TICKS = 10 * TICKS_PER_SECOND
ROUNDS_A_WORLD, WORLDS = 3, 5


def rush_level(seed: int, cleared: int) -> Level:
    level = build(rush_recipe(seed, cleared), tr("Maze {number}", number=cleared + 1))
    return replace(level, world=1 + cleared // ROUNDS_A_WORLD % WORLDS)


@dataclass
class RushMode(Mode):
    seed: int
    rush: Rush = field(default_factory=Rush)
    tried: int = 0  # ticks spent on this maze before the present run

    def __post_init__(self) -> None:
        self._paid = 0  # ticks of the present run
        self._cleared = self._slow = False

    @property
    def terms(self) -> Terms:
        return RUSH

    def sequel(self, level: Level, series: Sequence[Listed] = ()) -> Sequel:
        return Sequel(partial(rush_level, self.seed, self.rush.round + (not self._cleared)), self)

    def saved(self) -> dict[str, object]:
        return {"seed": self.seed, "rush": asdict(self.rush), "tried": self.tried}

    def begin(self, run: Run) -> None:
        self.tried = 0 if self._cleared else self.tried + self._paid
        self._paid, self._cleared = run.ticks, run.won
        self.follow(run)

    def follow(self, run: Run) -> None:
        self.rush.spend(run.ticks - self._paid)
        self._paid = run.ticks
        self._slow = run.slow = self._slow or run.slow  # one slow maze marks the whole game

    def end(self, run: Run, par: int) -> int:
        self.follow(run)
        if not run.won:
            self.rush.caught()
            return -CAUGHT_TICKS
        self._cleared = not self.over
        return self.rush.cleared(self.tried + run.ticks, par) if self._cleared else 0

    def clock(self, run: Run, tick: int) -> int:
        return self.rush.ticks_left

    def figures(self) -> list[tuple[str, str]]:
        return [(tr("Bonus"), f"×{self.rush.multiplier}"), (tr("Score"), f"{self.rush.score:,}")]

    def name(self, level: Level) -> str:
        return tr("Rush, maze {number}", number=self.rush.round + 1)

    @property
    def tally(self) -> Tally | None:
        return Tally(self.rush.score, self.rush.round, self._slow, self.seed) if self.rush.score else None

    @property
    def over(self) -> bool:
        return self.rush.over

    @property
    def urgent(self) -> bool:
        return self.rush.ticks_left <= LOW_TICKS
