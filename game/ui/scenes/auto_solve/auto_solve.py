"""Auto-solve: watch the searches and the generators at work, forwards or backwards."""

from functools import partial
from typing import ClassVar

from pygame import FRect

from game.core.generate.recipe import Recipe, with_next_seed
from game.core.level import build
from game.core.model.tiles import Point
from game.core.play.level_mode import LevelMode
from game.core.play.solved_level import LevelSource, SolvedLevel, prepare
from game.core.words import tr, tr_count
from game.ui.input.actions import DIRECTION_OF, ZOOM_OF, Action, Input, Pointer, Press, Wheel
from game.ui.look.canvas import MARGIN, Canvas, Size
from game.ui.scenes.auto_solve.pane import Pane
from game.ui.scenes.auto_solve.views import FIRST_VIEW, View, make_panes, views_of
from game.ui.shell import destinations as to
from game.ui.shell.scene import Scene, Shell, Show
from game.ui.widgets import transport
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.transport import Transport

SHOWCASE = Recipe(width=19, height=11, loops=0.08, ends="farthest")  # with loops, so that greedy can go wrong
_SPEEDS = (1, 2, 5, 12, 30, 60, 120, 300, 800, 2000, 5000, 12000, 30000)
_USUAL_SECONDS = 8
_CAPTION, _SENTENCE = 28, 48


def start_auto_solve(shell: Shell, source: LevelSource, show: Show, view: View = FIRST_VIEW) -> None:
    def work() -> tuple[SolvedLevel, View, list[Pane]]:
        solved = prepare(source)
        return solved, view, make_panes(solved, view, shell.settings, shell.feedback)

    shell.stack.load(tr("Recording every step"), work, lambda ready: show(AutoSolve(shell, *ready)))


class AutoSolve(Scene):
    pad_meanings: ClassVar = {Action.HINT: Action.INSPECT, Action.RETRY: Action.NEW, Action.AUTOPILOT: Action.VIEW}

    def __init__(self, shell: Shell, solved: SolvedLevel, view: View, panes: list[Pane]) -> None:
        super().__init__(shell, solved.level.world)
        self.solved, self.view, self.panes = solved, view, panes
        steps = max(pane.steps for pane in panes)
        speeds = [speed for speed in _SPEEDS if speed < steps] + [max(1, steps)]
        self._usual_speed = next(speed for speed in speeds if speed * _USUAL_SECONDS >= steps)
        self.transport = Transport(steps, speeds, self._usual_speed)
        self.cursor: Point | None = None
        self._pane = panes[0]  # the one whose sentence is shown
        self._inspecting = False  # the arrows move the cursor
        self._pointer = (0.0, 0.0)
        self._tabs: list[tuple[FRect, View]] = []

    def handle(self, event: Input) -> None:
        match event:
            case Press(action) if self._inspecting and action in DIRECTION_OF:
                start = self.cursor or self.solved.level.maze.start
                for pane in self.panes:
                    self.cursor = pane.board.camera.nudged(start, DIRECTION_OF[action])
            case _ if self.transport.handle(event):
                pass
            case Press(action):
                self._press(action)
            case Wheel(steps):
                self._zoom(steps)
            case Pointer():
                self._point(event)

    def update(self, seconds: float) -> None:
        transport = self.transport
        transport.update(seconds)
        for pane in self.panes:
            pane.seek(int(transport.position))
        if transport.at_end and transport.playing:
            pace = min(max(transport.speed / self._usual_speed, 0.25), 8)
            still_running = [pane.run_on(seconds, pace) for pane in self.panes]
            if not any(still_running):
                transport.finish()

    def prompts(self) -> list[Prompt]:
        zoom = Prompt((Action.ZOOM_OUT, Action.ZOOM_IN), tr("Zoom"))
        if self._inspecting:
            return [*self.transport.prompts(tr("Point")), zoom, Prompt(Action.INSPECT, tr("Done"))]
        others = {
            Action.VIEW: tr("View"),
            Action.INSPECT: tr("Inspect"),
            Action.NEW: tr("New"),
            Action.EDIT: tr("Edit"),
            Action.PLAY: tr("Run it"),
        }
        return [
            *self.transport.prompts(tr("Step, speed")),
            *map(Prompt._make, others.items()),
            zoom,
            Prompt(Action.BACK, tr("Back")),
        ]

    def draw(self, canvas: Canvas) -> None:
        body, level = canvas.body.inflate(-2 * MARGIN, 0), self.solved.level
        room = self._draw_tabs(canvas, body.right) - body.left - 16
        canvas.label(tr("Auto-solve"), (body.left, 26))
        canvas.text(level.name, (body.left, 53), Size.HEADING, width=room)
        bar = FRect(body.left, body.bottom - transport.HEIGHT, body.width, transport.HEIGHT)
        width = body.width / len(self.panes)
        for index, pane in enumerate(self.panes):
            self._draw_pane(
                canvas, pane, FRect(body.left + index * width, body.top - 8, width, bar.top - _SENTENCE - body.top + 8)
            )
        subject = f"{self._pane.title}:  " if len(self.panes) > 1 else ""
        canvas.text(
            subject + self._pane.sentence(), (body.centerx, bar.top - 34), Size.SMALL, None, "center", body.width
        )
        if self.cursor:
            readout = self._pane.describe(self.cursor)
            canvas.text(readout, (body.centerx, bar.top - 12), Size.SMALL, canvas.theme.accent, "center", body.width)
        position = f"{int(self.transport.position):,} / {self.transport.length:,}"
        speed = tr_count("{count:,} step/s", "{count:,} steps/s", int(self.transport.speed))
        self.transport.draw(canvas, bar, speed, position)

    def _press(self, action: Action) -> None:
        level = self.solved.level
        match action:
            case Action.BACK if not self._inspecting:
                self.stack.close(self)
            case Action.INSPECT | Action.BACK:
                self._inspecting = not self._inspecting
                self.cursor = (self.cursor or level.maze.start) if self._inspecting else None
            case Action.VIEW | Action.AUTOPILOT:
                views = views_of(self.solved)
                self._change(self.solved, views[(views.index(self.view) + 1) % len(views)])
            case Action.NEW:
                self._change(partial(build, with_next_seed(level.recipe or SHOWCASE)), self.view)
            case Action.EDIT:
                self.stack.go(to.Edit(level))
            case Action.PLAY:
                self.stack.go(to.Play(self.solved, LevelMode()))
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                self._zoom(ZOOM_OF[action])

    def _change(self, source: LevelSource, view: View) -> None:
        start_auto_solve(self.shell, source, partial(self.stack.replace, self), view)

    def _zoom(self, steps: int) -> None:
        for pane in self.panes:
            pane.board.camera.zoom_by(steps, self.cursor)

    def _point(self, pointer: Pointer) -> None:
        (x, y), (last_x, last_y), self._pointer = pointer.at, self._pointer, pointer.at
        if pointer.kind == "down" and (tabs := [view for box, view in self._tabs if box.collidepoint(x, y)]):
            self._change(self.solved, tabs[0])
        elif pointer.kind == "move" and pointer.button:
            for pane in self.panes:
                pane.board.camera.drag(x - last_x, y - last_y)
        elif under := [(pane, tile) for pane in self.panes if (tile := pane.board.camera.tile_under(pointer.at))]:
            self._pane, self.cursor = under[0]
        elif not self._inspecting:
            self.cursor = None

    def _draw_tabs(self, canvas: Canvas, right: float) -> float:
        """Gives their left edge."""
        theme, self._tabs = canvas.theme, []
        for view in reversed(views_of(self.solved)):
            tab = FRect(0, 0, canvas.measure(tr(view.title), Size.SMALL) + 26, 34).move_to(midright=(right, 42))
            if view == self.view:
                canvas.panel(tab, theme.focus, theme.accent, 10)
            canvas.text(
                tr(view.title), tab.center, Size.SMALL, theme.text if view == self.view else theme.dim, "center"
            )
            self._tabs.append((tab, view))
            right = tab.left - 2
        return right

    def _draw_pane(self, canvas: Canvas, pane: Pane, box: FRect) -> None:
        maze, alone = self.solved.level.maze, len(self.panes) == 1
        # Side by side the mazes are small, and their captions should stay with them.
        if not alone and pane.board.camera.shows_all:
            box = box.inflate(0, min(0, box.width * max(0.2, maze.height / maze.width) + 2 * _CAPTION - box.height))
        y = box.top + _CAPTION / 2
        if alone:
            canvas.text(pane.counts(), (box.left, y), Size.SMALL, canvas.theme.accent)
            right = box.right
            for name, colour in reversed(pane.legend(canvas.theme).items()):
                right = canvas.text(name, (right, y), Size.SMALL, canvas.theme.dim, "midright").left - 22
                canvas.panel(FRect(right, y - 7, 14, 14), colour, radius=3)
                right -= 18
        else:
            canvas.text(pane.title, (box.centerx, y), anchor="center")
            canvas.text(pane.counts(), (box.centerx, y + 25), Size.SMALL, canvas.theme.accent, "center", box.width - 8)
        caption = _CAPTION * (1 if alone else 2)
        pane.draw(canvas, FRect(box.left + 4, box.top + caption, box.width - 8, box.height - caption), self.cursor)
