"""The replay viewer."""

from typing import ClassVar

from pygame import FRect

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.rules import TICKS_PER_SECOND
from game.core.modes.level_mode import LevelMode
from game.core.run.run import Run, clock_text
from game.storage.records.daily_results import note_help
from game.ui.actors.run_view import RunView
from game.ui.input.actions import ZOOM_OF, Action, Input, Press, Wheel
from game.ui.look.canvas import MARGIN, Canvas
from game.ui.shell import destinations as to
from game.ui.shell.scene import Scene, Shell
from game.ui.widgets import hud, transport
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.transport import PlaybackControls

_SPEEDS = [TICKS_PER_SECOND * times for times in (0.25, 0.5, 1, 2, 4, 8)]


class Replay(Scene):
    """The scene that plays a recorded run back, with a timeline."""

    pad_meanings: ClassVar = {Action.RETRY: Action.PLAY}

    def __init__(self, shell: Shell, level: Level, run: Run) -> None:
        super().__init__(shell, level.world)
        self._level, self._run = level, run
        note_help(self.store, level)
        self._hud = hud.Hud()
        self.run_view = RunView(level, shell.settings, shell.feedback)
        self.run_view.start(run, 0)
        self.transport = PlaybackControls(run.state.tick, _SPEEDS, TICKS_PER_SECOND, jump=TICKS_PER_SECOND)

    def handle(self, event: Input) -> None:
        match event:
            case _ if self.transport.handle(event):
                pass
            case Press(Action.BACK):
                self.stack.close(self)
            case Press(Action.PLAY):
                self.stack.go(to.Play(self._level, LevelMode(timed=True), friend=self._run))
            case Press(Action.ZOOM_IN | Action.ZOOM_OUT as action):
                self.run_view.board.camera.zoom_by(ZOOM_OF[action])
            case Wheel(steps):
                self.run_view.board.camera.zoom_by(steps)

    def update(self, seconds: float) -> None:
        self.transport.update(seconds)
        self.run_view.update(seconds, self.transport.position)
        self.urgent = self.run_view.dread
        if self.transport.at_end:
            self.transport.finish()

    def prompts(self) -> list[Prompt]:
        return [
            *self.transport.prompts(tr("Seek, speed")),
            Prompt(Action.PLAY, tr("Race this ghost")),
            Prompt(Action.BACK, tr("Back")),
        ]

    def draw(self, canvas: Canvas) -> None:
        run, body = self._run, canvas.body
        body.height -= transport.HEIGHT
        with self.run_view.showing(canvas, body):
            pass
        labels = [
            tr("Replay"),
            hud.style_label(run),
            tr("Autopilot") * run.autopilot,
            tr("Assisted") * run.assisted,
        ]
        result = (tr("Time"), clock_text(run.ticks)) if run.won else (tr("Result"), tr("No win"))
        columns = [*hud.holdings(run.maze, self.run_view.state), (tr("Hints"), str(run.hints_taken)), result]
        tick = int(self.transport.position)
        self._hud.draw(canvas, hud.HudData(labels, self._level.name, clock_text(run.time_at(tick)), columns))
        bar = FRect(MARGIN, body.bottom, body.width - 2 * MARGIN, transport.HEIGHT)
        self.transport.draw(
            canvas,
            bar,
            f"×{self.transport.speed / TICKS_PER_SECOND:g}",
            tr("tick {now:,} / {last:,}", now=tick, last=run.state.tick),
        )
