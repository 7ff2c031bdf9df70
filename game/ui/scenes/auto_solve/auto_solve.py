"""The auto-solve screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.core.generate.recipe import Recipe, with_next_seed
from game.core.i18n import number_text, tr, tr_count
from game.core.level import Level, build
from game.core.modes.level_mode import LevelMode
from game.core.run.solved_level import LevelSource, prepare_to_play
from game.core.watch.views import FIRST_VIEW, View
from game.storage.records.daily_results import note_help
from game.ui.input.actions import ACCEPTING, DIRECTION_OF, STEP_OF, ZOOM_OF, Action, Input, Pointer, Press, Wheel
from game.ui.jobs import Job
from game.ui.look.canvas import MARGIN, Canvas, Size
from game.ui.scenes.auto_solve.cursor import Cursor
from game.ui.scenes.auto_solve.saving import ask_how_to_save
from game.ui.scenes.auto_solve.stage import Stage
from game.ui.scenes.auto_solve.tabs import adjusted, adjustment_label, next_view, tabs_of
from game.ui.shell import destinations as to
from game.ui.shell.scene import Scene, Shell, Show
from game.ui.widgets import transport
from game.ui.widgets.prompts import Prompt, keycap
from game.ui.widgets.transport import PlaybackControls

SHOWCASE = Recipe(width=14, height=7, loops=0.12, ends="farthest")  # with loops, so that greedy can go wrong
_SPEEDS = (1, 2, 5, 12, 30, 60, 120, 300, 800, 2000, 5000, 12000, 30000)
_DEFAULT_SECONDS = 12
_TOOLS_HEIGHT, _MAX_TAB_WIDTH = 32, 140


def start_auto_solve(shell: Shell, source: LevelSource, show: Show, view: View | None = None) -> None:
    _load(shell, source, view or FIRST_VIEW, None, lambda stage: show(AutoSolve(shell, stage)))


def _load(shell: Shell, source: LevelSource, view: View, recipe: Recipe | None, then: Callable[[Stage], None]) -> None:
    def record() -> Stage:
        return Stage(prepare_to_play(source), view, shell.settings, shell.feedback, recipe)

    shell.stack.load(tr("Recording every step"), record, then)


class AutoSolve(Scene):
    """Plays a search or a generator forwards or backwards, and lets the player edit the maze under it."""

    pad_meanings: ClassVar = {
        Action.HINT: Action.INSPECT,
        Action.RETRY: Action.NEW,
        Action.AUTOPILOT: Action.VIEW,
        Action.REWIND: Action.NEXT_TOOL,
    }

    def __init__(self, shell: Shell, stage: Stage) -> None:
        super().__init__(shell)
        self._buttons: list[tuple[FRect, Callable[[], None]]] = []
        self._edited: Level | None = None  # what the editor handed back last
        self._begin(stage)

    def handle(self, event: Input) -> None:
        cursor, maze = self.cursor, self.cursor.maze
        match event:
            case Press(action) if cursor.keyboard_mode and action in DIRECTION_OF:
                cursor.nudge(self.stage, DIRECTION_OF[action])
            case Press(action) if cursor.keyboard_mode and action in ACCEPTING and cursor.can_edit(self.stage):
                cursor.press(self.stage)
            case _ if self.transport.handle(event):
                pass
            case Press(action):
                self._press(action)
            case Wheel(steps):
                self._zoom(steps)
            case Pointer("down", at, 1) if pressed := [press for box, press in self._buttons if box.collidepoint(at)]:
                pressed[0]()
            case Pointer():
                cursor.point(self.stage, event)
        if cursor.maze is not maze:
            self._search_again(self.stage.view)

    def update(self, seconds: float) -> None:
        if self._job:
            self._job.poll()
        transport = self.transport
        transport.update(seconds)
        self.stage.seek(int(transport.position))
        pace = min(max(transport.speed / self._default_speed, 0.25), 8)
        if transport.at_end and transport.playing and not self.stage.advance_run(seconds, pace):
            transport.finish()

    def uncovered(self) -> None:
        if edited := self._edited:
            self._edited = None
            self._load_level(edited, FIRST_VIEW if self.stage.view.carves else self.stage.view)

    def prompts(self) -> list[Prompt]:
        zoom = Prompt((Action.ZOOM_OUT, Action.ZOOM_IN), tr("Zoom"))
        if self.cursor.keyboard_mode:
            play, point = self.transport.prompts(tr("Point"))
            first = Prompt(Action.DASH, tr("Change")) if self.cursor.can_edit(self.stage) else play
            return [first, point, zoom, Prompt(Action.INSPECT, tr("Done"))]
        others = {
            Action.VIEW: tr("View"),
            Action.INSPECT: tr("Inspect"),
            Action.NEW: tr("New"),
            Action.EDIT: tr("Edit"),
            Action.PLAY: tr("Run it"),
        }
        back = Prompt(Action.BACK, tr("Back"))
        return [*self.transport.prompts(tr("Step, speed")), *map(Prompt._make, others.items()), zoom, back]

    def draw(self, canvas: Canvas) -> None:
        body, self._buttons = canvas.body.inflate(-2 * MARGIN, 0), []
        self.stage.draw_title(canvas, body.left, self._draw_tabs(canvas, body.right) - body.left - 16)
        bar = FRect(body.left, body.bottom - transport.HEIGHT + 6, body.width, transport.HEIGHT)
        tools = FRect(body.left, bar.top - _TOOLS_HEIGHT, body.width, _TOOLS_HEIGHT)
        self.stage.draw(
            canvas, FRect(body.left, body.top - 14, body.width, tools.top - body.top + 14), self.cursor.tile
        )
        self._draw_tools(canvas, tools)
        position = f"{number_text(int(self.transport.position))} / {number_text(self.transport.length)}"
        speed = tr_count("{count:,} step/s", "{count:,} steps/s", int(self.transport.speed))
        self.transport.draw(canvas, bar, speed, position)

    def _begin(self, stage: Stage) -> None:
        self.world, self.cursor = stage.solved.level.world, Cursor(stage.solved.level.maze)
        self._show(stage)

    def _show(self, stage: Stage) -> None:
        self.stage = stage
        note_help(self.store, stage.solved.level)
        self._job: Job[Stage] | None = None
        speeds = [speed for speed in _SPEEDS if speed < stage.steps] + [max(1, stage.steps)]
        self._default_speed = next(speed for speed in speeds if speed * _DEFAULT_SECONDS >= stage.steps)
        self.transport = PlaybackControls(stage.steps, speeds, self._default_speed)

    def _load_level(self, source: LevelSource, view: View) -> None:
        _load(self.shell, source, view, self.stage.recipe, self._begin)

    def _change_view(self, view: View) -> None:
        self._load_level(self._source(), view)

    def _source(self) -> LevelSource:
        solved, maze = self.stage.solved, self.cursor.maze
        return solved if maze is solved.level.maze else replace(solved.level, maze=maze, recipe=None)

    def _search_again(self, view: View) -> None:
        """Search again in the background, and show the last step with the cameras where they were."""
        source, recipe = self._source(), self.stage.recipe

        def done(stage: Stage) -> None:
            for new, old in zip(stage.panes, self.stage.panes, strict=True):
                new.board.camera = old.board.camera
            self._show(stage)
            self.transport.seek(stage.steps)
            self.transport.finish()

        def failed(cause: str) -> None:
            self._job, self.cursor = None, Cursor(self.stage.solved.level.maze)
            self.feedback.complain(cause)

        self._job = self.jobs.start(
            lambda: Stage(prepare_to_play(source), view, self.settings, self.feedback, recipe), done, failed
        )

    def _press(self, action: Action) -> None:
        stage = self.stage
        match action:
            case Action.BACK if not self.cursor.keyboard_mode:
                self.stack.close(self)
            case Action.INSPECT | Action.BACK:
                self.cursor.toggle_keyboard_mode()
            case Action.VIEW | Action.AUTOPILOT:
                self._change_view(next_view(stage))
            case Action.PREVIOUS_TOOL | Action.NEXT_TOOL if adjustment_label(stage):
                view = adjusted(stage.view, STEP_OF[action])
                (self._change_view if view.carves else self._search_again)(view)
            case Action.NEW:
                self._load_level(partial(build, with_next_seed(stage.recipe or SHOWCASE)), stage.view)
            case Action.EDIT:
                self.stack.go(to.Edit(stage.solved.level, partial(setattr, self, "_edited")))
            case Action.PLAY:
                self.stack.go(to.Play(stage.solved, LevelMode()))
            case Action.SAVE:
                ask_how_to_save(self.shell, stage)
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                self._zoom(ZOOM_OF[action])

    def _zoom(self, steps: int) -> None:
        for pane in self.stage.panes:
            pane.board.camera.zoom_by(steps, self.cursor.tile)

    def _draw_tabs(self, canvas: Canvas, right: float) -> float:
        """Draw the tabs, and return their left edge."""
        theme = canvas.theme
        for title, view in reversed(tabs_of(self.stage).items()):
            width = min(canvas.measure(title, Size.SMALL), _MAX_TAB_WIDTH)
            tab = FRect(0, 0, width + 20, 34).move_to(midright=(right, 42))
            if is_shown := view == self.stage.view:
                canvas.panel(tab, theme.focus, theme.accent, 10)
            canvas.text(title, tab.center, Size.SMALL, theme.text if is_shown else theme.dim, "center", width + 2)
            self._buttons.append((tab, partial(self._change_view, view)))
            right = tab.left - 2
        return right

    def _draw_tools(self, canvas: Canvas, box: FRect) -> None:
        """Draw the keys for which the prompts have no room, and describe the tile under the cursor."""
        left, theme, cursor = box.left, canvas.theme, self.cursor
        tools = {(Action.PREVIOUS_TOOL, Action.NEXT_TOOL): adjustment_label(self.stage), (Action.SAVE,): tr("Save")}
        for actions, label in tools.items():
            keys = {action: name for action in actions if (name := self.shell.controls.name(action))}
            if label and keys:
                for action, name in keys.items():
                    self._buttons.append((cap := keycap(canvas, name, left, box.centery), partial(self._press, action)))
                    left = cap.right + 4
                left = canvas.text(label, (left + 4, box.centery), Size.SMALL, theme.dim).right + 24
        hint = tr("Drag the start, the exit or the walls.") if cursor.can_edit(self.stage) else ""
        words, colour = (self.stage.focus.describe(cursor.tile), theme.accent) if cursor.tile else (hint, theme.dim)
        canvas.text(words, box.midright, Size.SMALL, colour, "midright", box.right - left)
