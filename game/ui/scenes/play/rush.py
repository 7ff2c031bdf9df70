"""Rush: one clock, and maze after maze until it runs out."""

import secrets
from dataclasses import asdict, replace
from functools import partial

from pygame import FRect

from game.core.level import build
from game.core.model.rules import TICKS_PER_SECOND
from game.core.play.run import Run, clock_text
from game.core.play.rush import CAUGHT_TICKS, Rush, rush_recipe
from game.core.play.solved_level import SolvedLevel, prepare
from game.storage.campaign import WORLDS
from game.storage.store import RushScore
from game.storage.today import today
from game.ui.app import App
from game.ui.jobs import Job
from game.ui.look.canvas import Canvas, Size
from game.ui.scenes.play import hud
from game.ui.scenes.play.running import COUNT_SECONDS, Running
from game.ui.shell.dialog import MenuScene
from game.ui.shell.loading import load
from game.ui.widgets.rows import Button
from game.ui.widgets.trophies import draw_rush_table

LOW_TICKS = 10 * TICKS_PER_SECOND
BETWEEN_SECONDS = 0.35
LOOK_SECONDS = 2 * COUNT_SECONDS  # to find the runner in a new maze, off the clock
TIME_UP_SECONDS = 1.2  # long enough for the last dash key not to land on the score screen
ROUNDS_A_WORLD = 3
_NEWS_SECONDS = 2.5


def start_rush(app: App) -> None:
    seed = secrets.randbits(32)
    load(app, "Carving", lambda: _solved(seed, 0), lambda solved: app.push(RushPlay(app, solved, seed, Rush())))


def _solved(seed: int, cleared: int) -> SolvedLevel:
    level = build(rush_recipe(seed, cleared), f"Maze {cleared + 1}")
    return prepare(replace(level, world=1 + cleared // ROUNDS_A_WORLD % len(WORLDS)))


class RushPlay(Running):
    hint_label = "Hint −3 s"
    has_autopilot = False

    def __init__(
        self, app: App, solved: SolvedLevel, seed: int, rush: Rush, run: Run | None = None, tried: int = 0
    ) -> None:
        """`run` and `tried` go on from where a game was left."""
        self._seed, self.rush = seed, rush
        self._news, self._news_until = "", 0.0
        self._slow = bool(run and run.slow)
        self._over_for = 0.0
        self._first_maze = solved.level.maze.fingerprint  # under which a continued game was stored
        super().__init__(app, solved, run, 3 * COUNT_SECONDS, carve=run is None)
        self._earlier_tries = tried

    def enter(self, solved: SolvedLevel, run: Run | None, countdown: float, carve: bool) -> None:
        super().enter(solved, run, countdown, carve)
        self.world = solved.level.world
        self._earlier_tries = 0  # ticks spent on this maze before the present run
        self._coming: list[SolvedLevel] = []
        self._job = Job(
            partial(_solved, self._seed, self.rush.round + (not self.live.run.won)),
            self._coming.append,
            self.app.complain,
        )

    def begin(self, countdown: float, run: Run | None = None) -> None:
        super().begin(countdown, run)
        self._paid = self.live.run.ticks
        self._ending_noted = self.live.run.state.ending is not None  # a continued game has counted it already

    def retry(self) -> None:
        if not self.live.run.won:
            self._earlier_tries += self.live.run.ticks
            self.begin(0.1)

    def on_ending(self) -> None:
        self._pay()
        if not self.live.run.won:
            self.rush.caught()
            self._tell(-CAUGHT_TICKS)
        elif self.solved.best and not self.rush.over:
            self._tell(self.rush.cleared(self._earlier_tries + self.live.run.ticks, self.solved.best.ticks))

    def update(self, seconds: float) -> None:
        if self.rush.over:
            self._over_for += seconds
            if self._over_for >= TIME_UP_SECONDS:
                self.app.replace(RushOver(self.app, self._score))
            return
        super().update(seconds)
        self._pay()
        self._job.poll(0)
        self._slow |= self.live.run.slow
        self.urgent = self.rush.ticks_left <= LOW_TICKS
        if self.rush.over:
            self._store_score()
            self.app.store.forget_suspended(self._first_maze)
        elif self.ended_for >= BETWEEN_SECONDS and not self.live.run.won:
            self.retry()
        elif self.ended_for >= BETWEEN_SECONDS and self._coming:
            self.enter(self._coming[0], None, LOOK_SECONDS, carve=False)

    def closed(self) -> None:
        if not self.rush.over and (self.rush.round or self.has_moved):
            self._store_score()  # in case it is never continued
            self.live.run.slow = self._slow
            self.suspend(
                f"Rush, maze {self.rush.round + 1}", seed=self._seed, rush=asdict(self.rush), tried=self._earlier_tries
            )

    def banner(self) -> str:
        return "Time’s up!" if self.rush.over else super().banner()

    def readings(self) -> hud.Readings:
        rush = self.rush
        columns = [
            *hud.holdings(self.level.maze, self.run_view.state),
            ("Bonus", f"×{rush.multiplier}"),
            ("Score", f"{rush.score:,}"),
        ]
        labels = ["Rush", hud.maker(self.level), "Assisted" if self._slow else ""]
        news = self._news if self.app.time < self._news_until else ""
        clock = clock_text(rush.ticks_left)
        return hud.Readings(labels, self.level.name, clock, columns, news, news.startswith("+"), self.urgent)

    def _pay(self) -> None:
        self.rush.spend(self.live.run.ticks - self._paid)
        self._paid = self.live.run.ticks

    def _tell(self, ticks: int) -> None:
        self._news, self._news_until = f"{hud.gap_text(ticks)} s", self.app.time + _NEWS_SECONDS

    @property
    def _score(self) -> RushScore:
        return RushScore(self.rush.score, self.rush.round, today().isoformat(), self._slow, self._seed)

    def _store_score(self) -> None:
        if self.rush.score:
            self.app.store.add_rush(self._score)


class RushOver(MenuScene):
    back_label = "Menu"

    def __init__(self, app: App, score: RushScore) -> None:
        super().__init__(app, [Button("Rush again", self._again), Button("Menu", self.back)])
        self._score, self._table = score, app.store.rush_table()

    def _again(self) -> None:
        self.app.pop()
        start_rush(self.app)

    def draw(self, canvas: Canvas) -> None:
        score, column = self._score, canvas.column()
        canvas.heading("Time’s up", "Rush")
        left = FRect(column.left, column.top, 400, column.height)
        canvas.panel(left, radius=18)
        canvas.label("Score", (left.centerx, left.top + 110), "center")
        canvas.text(f"{score.score:,}", (left.centerx, left.top + 175), Size.HUGE, anchor="center", width=380)
        place = f"  ·  number {self._table.index(score) + 1} in your top ten" if score in self._table else ""
        summary = f"{score.mazes} maze{'' if score.mazes == 1 else 's'}{place}"
        canvas.text(summary, (left.centerx, left.top + 250), Size.SMALL, canvas.theme.accent, "center")
        self.menu.draw(canvas, FRect(left.left + 24, left.bottom - 104, left.width - 48, 80))
        draw_rush_table(
            canvas, FRect(left.right + 24, column.top, column.width - 424, column.height), self._table, score
        )
