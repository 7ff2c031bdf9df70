"""One level, against the clock or at leisure. Time trial is a setting here, not another scene."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import lru_cache, partial
from itertools import zip_longest

from game.core.generate.daily import daily_recipe, streak
from game.core.generate.recipe import with_next_seed
from game.core.level import Level, build
from game.core.model.maze import Maze
from game.core.model.rules import Event
from game.core.play.run import HINT_TICKS, Run, clock_text
from game.core.play.solved_level import SolvedLevel, prepare
from game.storage.campaign import campaign
from game.storage.progress import campaign_progress
from game.storage.today import today
from game.ui.app import App
from game.ui.input.actions import DIRECTION_OF, Action
from game.ui.scenes.menu.ending import Ending
from game.ui.scenes.play import hud
from game.ui.scenes.play.results import Outcome, Results
from game.ui.scenes.play.running import COUNT_SECONDS, Running
from game.ui.shell.loading import load
from game.ui.shell.scene import Scene
from game.ui.widgets.rows import Button

RETRY_COUNTDOWN = 1.5 * COUNT_SECONDS
CAUGHT_RESTART = 0.37  # from a key to the runner moving again
CAUGHT_LINGER = 0.25  # keys are often still in flight, and the player should see what happened
WIN_SECONDS = 0.7
SPLIT_TICKS = 40
_PREPARING = "Making the maze, and proving its par"


@dataclass(frozen=True)
class Mode:
    timed: bool = False
    level_id: str = ""  # in the campaign
    free: bool = False  # the next maze is the next seed's
    testing: bool = False  # from the editor, and so not worth continuing


def start_play(app: App, source: Level | Callable[[], Level], mode: Mode, friend: Run | None = None) -> None:
    load(app, _PREPARING, lambda: prepare(source), lambda solved: app.push(Play(app, solved, mode, friend=friend)))


@lru_cache(1)
def _rerun(maze: Maze, commands: str, hints: tuple[int, ...]) -> Run:
    """A long run is slow to rebuild, and a retry must be instant."""
    return Run(maze, commands, hints)


class Play(Running):
    def __init__(
        self, app: App, solved: SolvedLevel, mode: Mode, run: Run | None = None, friend: Run | None = None
    ) -> None:
        """`run` goes on from where it was left. `friend` is a ghost from a replay."""
        self.mode, self._friend = mode, friend
        ids = list(campaign()) if mode.level_id else []
        self._number = f"Level {ids.index(mode.level_id) + 1}" if mode.level_id in ids else ""
        super().__init__(app, solved, run, 3 * COUNT_SECONDS if mode.timed else 0, carve=run is None)

    def begin(self, countdown: float, run: Run | None = None) -> None:
        super().begin(countdown, run)
        store, maze = self.app.store, self.level.maze
        self.on_the_clock = self.mode.timed
        self.hint_label = "Hint +3 s" if self.mode.timed else "Hint"
        self._best = store.best(maze, self.mode.timed, self.app.settings.slow)
        self._won_before = store.has_won(maze)
        self._rival = self._choose_rival() if self.mode.timed else None
        self._outcome: Outcome | None = None
        self._restart_key: tuple[Action, float] | None = None  # and when it was pressed

    @property
    def ghost(self) -> Run | None:
        return self._rival if self._friend or self.app.settings.ghost != "off" else None

    def retry(self) -> None:
        self.begin(RETRY_COUNTDOWN if self.mode.timed else 0)

    def press(self, action: Action) -> None:
        if self.live.run.state.ending is Event.CAUGHT and action is not Action.BACK:
            self._restart_key = self._restart_key or (action, self.app.time)
        else:
            super().press(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._restart_key and self.ended_for >= CAUGHT_LINGER:
            self._restart(*self._restart_key)
        elif self._outcome and self.ended_for >= WIN_SECONDS:
            self.app.push(Results(self.app, self._outcome, self.retry, self._way_on(), self._switch_to_time_trial))

    def on_ending(self) -> None:
        """The record is stored now, before any celebration in which the window might be closed."""
        run, store, timed = self.live.run, self.app.store, self.mode.timed
        store.forget_suspended(self.level.maze.fingerprint)
        if not (run.won and self.solved.best):
            return
        hints = len(run.hints)
        if not timed:
            run.hints.clear()  # they were free, so they add nothing to the time
        stored = not run.autopilot and store.add_win(self.level, run, self.solved.best.ticks, timed)
        if stored and self.level.recipe == daily_recipe(today()):
            store.add_daily(today())
            self.app.say(f"Daily streak: {streak(store.daily_days(), today())}")
        self._outcome = Outcome(self.solved, run, timed, hints, self._best, stored)

    def closed(self) -> None:
        if self.has_moved and not (self.live.run.state.ending or self.mode.testing):
            self.suspend(self.level.name, play=asdict(self.mode))

    def banner(self) -> str:
        if self.run_view.state.ending is Event.CAUGHT:
            return "Caught!  Press a direction to go again."
        return super().banner()

    def readings(self) -> hud.Readings:
        run, timed, best = self.live.run, self.mode.timed, self.solved.best
        labels = [
            "Time trial" if timed else "",
            self._number,
            hud.maker(self.level),
            "Assisted" if run.slow or self.app.settings.slow else "",
        ]
        columns = hud.holdings(self.level.maze, self.run_view.state)
        if self._best:
            columns.append(("Best", clock_text(self._best.ticks)))
        if best and (timed or self._won_before):
            columns.append(("Par", clock_text(best.ticks)))
        ticks = int(self.live.clock) + timed * HINT_TICKS * len(run.hints)
        return hud.Readings(labels, self.level.name, clock_text(ticks), columns, *self._news())

    def _news(self) -> tuple[str, bool]:
        """Who is driving, or for a while the latest split against the rival."""
        run, rival = self.live.run, self._rival
        if self.assistance.driving:
            return "Autopilot", True
        if rival and 0 < len(run.splits) <= len(rival.splits) and run.ticks - run.splits[-1] < SPLIT_TICKS:
            gap = run.splits[-1] - rival.splits[len(run.splits) - 1]
            return hud.gap_text(gap), gap <= 0
        return "", True

    def _choose_rival(self) -> Run | None:
        if self._friend:
            return self._friend
        if self.app.settings.ghost == "solver" and self._won_before and self.solved.best:
            return _rerun(self.level.maze, self.solved.best.moves, ())
        stored = self._best and self.app.store.best_run(self._best)
        return _rerun(self.level.maze, *stored) if stored else None

    def _restart(self, action: Action, pressed_at: float) -> None:
        """A direction that asks for another go is also its first move."""
        self.begin(max(0.05, CAUGHT_RESTART - (self.app.time - pressed_at)) if self.mode.timed else 0)
        if action in DIRECTION_OF:
            self.live.press(DIRECTION_OF[action])
            if not self.app.controls.is_down(action):
                self.live.steering.release(DIRECTION_OF[action])

    def _switch_to_time_trial(self) -> None:
        self.mode = replace(self.mode, timed=True)
        self.begin(3 * COUNT_SECONDS)

    def _way_on(self) -> Button | None:
        """The results' first button. In the campaign it passes no level that is still locked."""
        app, mode, recipe = self.app, self.mode, self.level.recipe
        if mode.free and recipe:
            return Button("Next maze", lambda: self._go_on(partial(build, with_next_seed(recipe)), mode))
        standings = campaign_progress(app.store) if mode.level_id else []
        for here, after in zip_longest(standings, standings[1:]):
            if here.level_id == mode.level_id and after and after.unlocked:
                return Button("Next maze", partial(self._go_to_level, after.level_id))
            if here.level_id == mode.level_id and not after and app.store.has_won(self.level.maze):
                return Button("The way out", lambda: self._give_way_to(Ending(app)))
        return None

    def _go_to_level(self, level_id: str) -> None:
        self._go_on(campaign()[level_id].level, replace(self.mode, level_id=level_id))

    def _go_on(self, source: Callable[[], Level], mode: Mode) -> None:
        """The results stay on top meanwhile, in case the player cancels."""
        load(
            self.app,
            _PREPARING,
            lambda: prepare(source),
            lambda solved: self._give_way_to(Play(self.app, solved, mode)),
        )

    def _give_way_to(self, scene: Scene) -> None:
        self.app.pop()
        self.app.replace(scene)
