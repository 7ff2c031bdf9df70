"""Hunt: three lives, and one try at each of an endless string of mazes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.core.i18n import phrase, tr, tr_count
from game.core.level import HUNT_NAME, Level
from game.core.model.state import Event
from game.core.model.tiles import Point
from game.core.modes.mode import COUNT_SECONDS, ArcadeMode, Gain, Meter, ModeConfig, Tally
from game.core.run.closeness import CLOSE, NEAR_MISS, is_within
from game.core.run.run import Run

HUNT = ModeConfig(
    phrase("Hunt"),
    countdown=3 * COUNT_SECONDS,
    next_countdown=2 * COUNT_SECONDS,
    retry_label=phrase("Start again"),
    has_hints=False,
    has_autopilot=False,
    keeps_records=False,
    arcade=True,
)
HUNT_BOARD = "hunt-2"
RELEASED_HUNT = "hunt-1"  # the board of version 2's scores, which were made against the hunter alone
SEEDS = 10**9
LIVES = 3
GEM_POINTS, KNOCKOUT_POINTS, EXIT_POINTS = 100, 200, 250
MAX_MULTIPLIER = 9

# `heat` is the combo meter behind the multiplier. Each tick drains it by the multiplier, so it settles with the pace.
HEAT_A_STEP = 500
GEM_COMBO, NEAR_MISS_COMBO = 220, 500

NEAR_MISS_WORDS = phrase("Near miss!")
_KNOCKOUT_WORDS = (phrase("Knockout!"), phrase("Double knockout!"), phrase("Triple knockout!"))


def _level(seed: int, round: int) -> Level:
    # The menu imports every mode, and its first frame must not wait for the solver.
    from game.core.modes.hunt_rounds import hunt_level

    return hunt_level(seed, round)


@dataclass
class HuntMode(ArcadeMode):
    """The rules of Hunt, and one game's lives, score and round."""

    lives_at_first = LIVES

    lives: int = LIVES
    score: int = 0
    heat: int = 0
    round: int = 0
    cleared: int = 0
    ticks: int = 0
    slow: bool = False
    # Of the present round:
    scored: int = 0  # commands
    done: bool = False
    in_reach: bool = False  # a foe has come near enough for a near miss, and is not yet shaken off
    dared: bool = False  # one near miss counts for each gem, or teasing a foe would be the whole game
    knockouts: int = 0  # on the latest pellet
    bounty: int = 0  # the points for the next knockout

    @property
    def config(self) -> ModeConfig:
        return HUNT

    @property
    def points(self) -> int:
        return self.score

    @property
    def multiplier(self) -> int:
        return 1 + self.heat // HEAT_A_STEP

    @property
    def is_done_with_maze(self) -> bool:
        return self.done

    @property
    def tally(self) -> Tally | None:
        return Tally(self.score, self.cleared, self.slow, self.seed) if self.score else None

    @property
    def over(self) -> bool:
        return self.lives <= 0

    @property
    def bad_news(self) -> str:
        return tr_count("{count} life left", "{count} lives left", self.lives) if self.lives else tr("Hunted down!")

    def labels(self) -> list[str]:
        return [tr("Seed {seed}", seed=self.seed), *super().labels()]

    def first_level(self) -> Level:
        return _level(self.seed, 0)

    def next_level(self) -> Callable[[], Level]:
        return partial(_level, self.seed, self.round + 1)

    def advance(self) -> None:
        self.round, self.scored = self.round + 1, 0
        self.done = self.in_reach = self.dared = False

    def follow(self, run: Run) -> None:
        """Score the new commands. The last waits until the run ends or goes on, since a late key may take it back."""
        super().follow(run)
        while not self.done and self.scored < len(run.moves) - (not run.state.ending):
            self._score(run, self.scored)
            self.scored += 1

    def give_up(self, run: Run) -> None:
        if not self.done:
            self._lose_a_life()

    def clock(self, run: Run, tick: int) -> int:
        return self.ticks

    def name(self, level: Level) -> str:
        return HUNT_NAME.format(number=self.round + 1)

    def is_worth_continuing(self, run: Run) -> bool:
        return not self.over and (self.round > 0 or run.has_moved)

    def meter(self, par: int) -> Meter:
        caption = tr("Gems, knockouts and near misses fill it.")
        return Meter(self.multiplier, self.heat % HEAT_A_STEP / HEAT_A_STEP, caption)

    def _score(self, run: Run, index: int) -> None:
        before, state = run.states[index : index + 2]
        self.ticks += state.tick - before.tick
        self._add_combo(-self.multiplier * (state.tick - before.tick))
        if state.caught:
            self._lose_a_life()
            return
        was_in_reach = self.in_reach
        self.in_reach = not state.won and is_within(run.maze, state, CLOSE if was_in_reach else NEAR_MISS)
        if was_in_reach and not (self.in_reach or self.dared):
            self.dared = True
            self._add_combo(NEAR_MISS_COMBO)
            self.gains.append(Gain(state.at, words=NEAR_MISS_WORDS))
        self._score_power(run.events[index], state.at)
        if Event.GEM in run.events[index]:
            self.dared = False
            self._earn(Gain(state.at, GEM_POINTS * self.multiplier))
            self._add_combo(GEM_COMBO)
        if state.won:
            self.cleared, self.done = self.cleared + 1, True
            self._earn(Gain(state.at, EXIT_POINTS * self.multiplier))

    def _score_power(self, events: tuple[Event, ...], at: Point) -> None:
        """Score knockouts. The pellet fixes the multiplier, so that each is worth exactly twice the one before."""
        if Event.PELLET in events:
            self.knockouts, self.bounty = 0, KNOCKOUT_POINTS * self.multiplier
            self.gains.append(Gain(at, words=phrase("Chase them!")))
        for _ in range(events.count(Event.KNOCKOUT)):
            self._earn(Gain(at, self.bounty, _KNOCKOUT_WORDS[self.knockouts]))
            self._add_combo(GEM_COMBO)
            self.knockouts, self.bounty = self.knockouts + 1, 2 * self.bounty

    def _earn(self, gain: Gain) -> None:
        self.score += gain.points
        self.gains.append(gain)

    def _add_combo(self, heat: int) -> None:
        self.heat = min(max(0, self.heat + heat), MAX_MULTIPLIER * HEAT_A_STEP - 1)

    def _lose_a_life(self) -> None:
        self.lives, self.heat, self.done = self.lives - 1, 0, True
