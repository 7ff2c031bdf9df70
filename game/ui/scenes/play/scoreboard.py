"""Compares an attempt with the record, the ghost and par, for the HUD."""

from functools import lru_cache

from game.core.i18n import tr
from game.core.model.maze import Maze
from game.core.modes.mode import Mode
from game.core.run.medals import Medal, next_medal
from game.core.run.run import HINT_TICKS, Run, clock_text, time_text
from game.core.run.solved_level import SolvedLevel
from game.core.run.splits import latest_split
from game.storage.levels.campaign import main_road
from game.storage.save.settings import Settings
from game.storage.save.store import Store
from game.ui.scenes.play.player_controller import PlayerController
from game.ui.widgets import hud

SPLIT_TICKS = 40


class Scoreboard:
    """Works out what the HUD shows for the current attempt."""

    def __init__(
        self, solved: SolvedLevel, mode: Mode, store: Store, settings: Settings, friend: Run | None, turn_based: bool
    ) -> None:
        self._solved, self._mode, self._settings, self._friend = solved, mode, settings, friend
        maze, config = solved.level.maze, mode.config
        best = store.best_in_turns(solved.level) if turn_based else store.best_in_real_time(solved.level, settings.slow)
        self.best = best if config.keeps_records else None
        self._rated = store.rated(solved.level, settings.slow)
        self.won_before = not config.arcade and store.has_won(maze)
        self._rival = (friend or self._own_rival(store)) if config.has_ghost else None
        ids = main_road() if mode.level_id else []
        self._number = ids.index(mode.level_id) + 1 if mode.level_id in ids else None

    @property
    def ghost(self) -> Run | None:
        return self._rival if self._friend or self._settings.ghost != "off" else None

    @property
    def is_first_level(self) -> bool:
        """Return whether this is the campaign's first level, and it has never been won."""
        return self._number == 1 and not self.won_before

    def earns_medal(self, run: Run) -> bool:
        """Return whether a win of this run could earn a medal."""
        return bool(self._solved.par) and self._mode.earns_medal(run, run.slow or self._settings.slow)

    def hud_data(self, controller: PlayerController, ticks_gained: int) -> hud.HudData:
        """Return what the HUD shows. `ticks_gained` is what the mode's clock has just gained or lost."""
        mode, level, par, run = self._mode, self._solved.level, self._solved.par, controller.live.run
        assisted = tr("Assisted") if run.assisted or (self._settings.slow and not run.turn_based) else ""
        number = tr("Level {number}", number=self._number) if self._number else ""
        labels = [tr(mode.config.title), number, hud.style_label(run), assisted]
        columns = [*hud.holdings(level.maze, controller.run_view.state), *mode.figures()]
        if self.best:
            columns.append((tr("Best"), time_text(self.best.ticks, run.turn_based)))
        if par and (mode.config.is_trial or self.won_before or run.turn_based):
            columns.append((tr("Par"), time_text(par, run.turn_based)))
        elif not self._solved.proven:
            columns.append((tr("No proven par"), "–"))
        news = (hud.seconds_text(ticks_gained), ticks_gained > 0) if ticks_gained else self._news(controller)
        ticks = mode.clock(run, int(controller.live.clock))
        clock = str(ticks) if run.turn_based else clock_text(ticks)
        return hud.HudData(labels, level.name, clock, columns, *news, mode.urgent, self._goal(controller))

    def _goal(self, controller: PlayerController) -> tuple[Medal, str] | None:
        """Return the next medal and the clock time that earns it, or None once no way on is quick enough for it."""
        par, run = self._solved.par, controller.live.run
        medal = self.earns_medal(run) and next_medal(self._rated.ticks if self._rated else None, par)
        if not medal or controller.is_lost:
            return None
        limit = medal.limit(par) - HINT_TICKS * len(run.free_hints)  # the clock leaves those hints out
        ticks_left = max(self._solved.ticks_left(run.state), par - run.state.tick)
        return (medal, time_text(limit, run.turn_based)) if run.ticks + ticks_left <= limit else None

    def _news(self, controller: PlayerController) -> tuple[str, bool]:
        """Return the text under the clock and whether it is good: no record, what a tick is, or the latest split."""
        run, rival, solved = controller.live.run, self._rival, self._solved
        if controller.assistance.driving:
            return tr("Autopilot: no record"), False
        if not (self._mode.counts_as_record(run) or self._mode.config.arcade):
            return tr("No record"), False
        if run.turn_based and not (run.moves or self.won_before):
            return tr("One step takes one tick"), True
        if rival and solved.searchable and (gap := latest_split(solved.solver, run, rival, SPLIT_TICKS)) is not None:
            return hud.gap_text(gap), gap <= 0
        return "", True

    def _own_rival(self, store: Store) -> Run | None:
        maze, route = self._solved.level.maze, self._solved.best
        if self._settings.ghost == "solver" and self.won_before and route and self._solved.proven:
            return _rerun(maze, route.moves, ())
        stored = self.best and store.best_run(self.best)
        return _rerun(maze, *stored) if stored else None


@lru_cache(1)
def _rerun(maze: Maze, commands: str, hints: tuple[int, ...]) -> Run:
    """Rebuild a run from its commands. It is cached, since a long run is slow and a retry must be instant."""
    return Run(maze, commands, hints)
