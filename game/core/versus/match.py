"""A match: races until one player has won three."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from game.core.generate.recipe import PRESETS, Recipe
from game.core.i18n import phrase, tr
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.model.rules import TICKS_PER_SECOND
from game.core.run.solved_level import SolvedLevel, prepare_to_play
from game.core.versus.computer import STRENGTHS, Plan, plan_run
from game.core.versus.race import PLAYERS, Race, TimeLeft, time_left_in

WINS = 3
PERSON, MIXED = "person", phrase("Mixed")
MAZES = {phrase("Tiny"): Recipe(width=8, height=5, loops=0.06, ends="farthest", gems=1), **PRESETS}
HEAD_STARTS = (0, 3, 6, 12, -3, -6, -12)  # seconds, for the first player; below zero, for the second
_MIXTURE = ("Easy", "Rinks", "Chase", "Gates", "Leaps", "Normal")
_WORLDS = (0, 1, 2, 3, 6)  # those in whose colours the two runners are least alike
_LONGEST_HEAD_START = 20 * TICKS_PER_SECOND
_TRIES = 4


class Setup(NamedTuple):
    """The options chosen for a match."""

    first: str = PERSON  # or the computer's strength
    second: str = PERSON
    mazes: str = "Easy"
    head_start: int = 0
    catch_up: bool = False  # each race moves the head start towards its loser

    @classmethod
    def from_saved(cls, stored: Mapping[str, object]) -> "Setup":
        """Load a stored setup. A value that is missing or invalid gets its default."""
        drivers = (PERSON, *STRENGTHS)
        options = dict(zip(cls._fields, (drivers, drivers, (*MAZES, MIXED), HEAD_STARTS, (False, True)), strict=True))
        return cls()._replace(**{name: value for name, value in stored.items() if value in options.get(name, ())})  # type: ignore[arg-type]

    @property
    def drivers(self) -> tuple[str, str]:
        """Who drives each runner: `PERSON`, or the computer at a strength."""
        return self.first, self.second

    @property
    def people(self) -> list[int]:
        return [player for player in PLAYERS if self.drivers[player] == PERSON]


class PreparedRace(NamedTuple):
    """The parts of a race that are slow to compute."""

    solved: SolvedLevel
    time_left: TimeLeft
    plans: list[Plan | None]  # the computer's, for each player


@dataclass
class Match:
    """The score of a series of races, and the maker of each race."""

    setup: Setup
    seed: int
    level: Level | None = None  # if every race is on this one
    wins: list[int] = field(default_factory=lambda: [0, 0])
    matches: list[int] = field(default_factory=lambda: [0, 0])  # won by each player, over all rematches
    caught_up: int = 0  # ticks that catching up has added to the first player's head start

    @property
    def winner(self) -> int | None:
        return next((player for player in PLAYERS if self.wins[player] >= WINS), None)

    @property
    def head_start(self) -> int:
        return self.setup.head_start * TICKS_PER_SECOND + self.caught_up

    def prepared(self, number: int) -> PreparedRace:
        """Generate and solve a race's maze. It depends on no result, so it can be done during the race before."""
        rng = Random(f"{self.seed} {number}")
        solved = prepare_to_play(self.level or self._generate_level(number, rng))
        if not (solved.best or solved.proven):
            raise MazeError(tr("A race needs a known route, and the solver found none within its budget."))
        if not (best := solved.best):
            raise MazeError(tr("This maze has no route to its exit."))
        plans = [None if who == PERSON else plan_run(solved.solver, best, who, rng) for who in self.setup.drivers]
        return PreparedRace(solved, time_left_in(solved.solver), plans)

    def race(self, prepared: PreparedRace) -> Race:
        delays = max(0, -self.head_start), max(0, self.head_start)
        waits = [ticks + (plan.wait if plan else 0) for ticks, plan in zip(delays, prepared.plans, strict=True)]
        return Race(prepared.solved.level.maze, prepared.time_left, waits)

    def score(self, race: Race) -> None:
        if race.winner is None:
            return
        self.wins[race.winner] += 1
        self.matches[race.winner] += self.winner is not None
        if self.setup.catch_up:  # by most of the gap, in whole seconds, but never by none
            seconds = max(1, round(0.7 * abs(race.lead) / TICKS_PER_SECOND))
            wanted = self.head_start + seconds * TICKS_PER_SECOND * (1 if race.winner else -1)
            self.caught_up += min(max(wanted, -_LONGEST_HEAD_START), _LONGEST_HEAD_START) - self.head_start

    def rematch(self) -> None:
        """Reset the wins, but keep the head start that catching up has reached."""
        self.wins = [0, 0]

    def _generate_level(self, number: int, rng: Random) -> Level:
        name = _MIXTURE[number % len(_MIXTURE)] if self.setup.mazes == MIXED else self.setup.mazes
        for _ in range(_TRIES):  # a seed may have no place for a fair hunter, or a rink
            level = build(replace(MAZES[name], algorithm=rng.choice(("prim", "kruskal")), seed=rng.getrandbits(30)))
            if not level.notes:
                break
        return replace(level, world=_WORLDS[(self.seed + number) % len(_WORLDS)])
