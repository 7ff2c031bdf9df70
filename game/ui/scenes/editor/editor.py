"""The level editor."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from pygame import FRect, Surface

from game.core.edit.draft import FLOOR, WALL, Draft
from game.core.edit.editing import SENTRY, TOOLS, Editing
from game.core.level import Level
from game.core.model.errors import naming
from game.core.model.maze import MAX_DASHES
from game.core.model.tiles import Point
from game.core.play.level_mode import LevelMode
from game.core.play.run import clock_text, stretches_along
from game.core.play.solved_level import SolvedLevel, prepare
from game.core.search.unwinnable import why_unwinnable
from game.core.words import phrase, tr
from game.storage.my_levels import save_level
from game.ui.board.board import Board
from game.ui.input.actions import ACCEPTING, DIRECTION_OF, ZOOM_OF, Action, Input, Pointer, Press, Release, Wheel
from game.ui.jobs import Job
from game.ui.look import sprites
from game.ui.look.canvas import MARGIN, Canvas, Size, sentence
from game.ui.look.theme import Theme, mix
from game.ui.shell import destinations as to
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene, Shell
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Choice, Field, Row

_TOOL_SIZE = 44
_MIDDLE, _RIGHT = 2, 3
_MOUSE_HELP = phrase(
    "Drag to draw, and drag the start or an exit to move it. The right button erases; the middle one pans."
)


class Editor(Scene):
    pad_meanings: ClassVar = {
        Action.HINT: Action.ERASE,
        Action.RETRY: Action.UNDO,
        Action.AUTOPILOT: Action.PLAY,
        Action.ZOOM_OUT: Action.PREVIOUS_TOOL,
        Action.ZOOM_IN: Action.NEXT_TOOL,
    }

    def __init__(self, shell: Shell, draft: Draft, path: Path | None = None, original: Level | None = None) -> None:
        """`original` is the level in the file at `path`; what the editor does not show of it is kept."""
        super().__init__(shell, 0)
        self.editing, self._saved, self._path, self._original = Editing(draft), draft, path, original
        self.tool = WALL
        self.cursor: Point = (0, 0)
        self.board = Board(draft.walls(), overview=True)
        self.status = ""
        self._route: list[list[Point]] = []
        self._pointer = (0.0, 0.0)
        self._palette: list[tuple[FRect, str]] = []
        self._show(draft)
        shell.feedback.say(tr(_MOUSE_HELP))

    def handle(self, event: Input) -> None:
        match event:
            case Press(action) if action in DIRECTION_OF:
                self.cursor = self.board.camera.nudged(self.cursor, DIRECTION_OF[action])
                self.editing.extend_stroke(self.cursor)
            case Press(action, repeat=False):
                self._press(action)
            case Release(action) if action in (*ACCEPTING, Action.ERASE):
                self.editing.end_stroke()
            case Wheel(steps):
                self.board.camera.zoom_by(steps, self.cursor)
            case Pointer():
                self._point(event)

    def uncovered(self) -> None:
        self.editing.end_stroke()

    def update(self, seconds: float) -> None:
        if self.editing.draft is not self._shown:
            self._show(self.editing.draft)
        self._job.poll()

    def objects_to_leaving(self, leave: Callable[[], None]) -> bool:
        if self.editing.draft == self._saved:
            return False
        self.stack.back_to(self)
        self.stack.push(_LeavingDialog(self.shell, self._save, leave))
        return True

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.DASH, tr("Draw")),
            Prompt(Action.PLAY, tr("Play")),
            Prompt((Action.PREVIOUS_TOOL, Action.NEXT_TOOL), tr("Tool")),
            Prompt(Action.UNDO, tr("Undo")),
            Prompt(Action.SAVE, tr("Save")),
            Prompt(Action.REDO, tr("Redo")),
            Prompt(Action.ERASE, tr("Erase")),
            Prompt(Action.BACK, tr("Menu")),
        ]

    def draw(self, canvas: Canvas) -> None:
        body, draft, theme = canvas.body.inflate(-2 * MARGIN, 0), self.editing.draft, canvas.theme
        canvas.label(tr("Editor") if draft == self._saved else tr("Editor  ·  not saved"), (body.left, 26))
        left = canvas.text(draft.name, (body.left, 53), Size.HEADING, width=300).right + 24
        canvas.label(f"{tr(TOOLS[self.tool])}  ·  {self.cursor}", (body.right, 26), "midright")
        colour = theme.good if self._route else theme.bad
        canvas.text(self.status, (body.right, 53), Size.BODY, colour, "midright", body.right - left)
        self._draw_palette(canvas, body.centerx, body.top - 6)
        board = self.board
        with board.showing(canvas, FRect(body.left, body.top + _TOOL_SIZE, body.width, body.height - _TOOL_SIZE)):
            board.draw_patrols(draft.sentries)
            board.draw_route(self._route, mix(theme.background, theme.hint, 0.6), 0.14)
            board.draw_still(draft.sentries)
            board.put(sprites.target(board.sprite_size, theme.text), self.cursor)

    def _press(self, action: Action) -> None:
        match action:
            case Action.DASH | Action.CONFIRM | Action.ERASE:
                self.editing.begin_stroke(FLOOR if action is Action.ERASE else self.tool, self.cursor)
            case Action.PREVIOUS_TOOL | Action.NEXT_TOOL:
                tools = list(TOOLS)
                self.tool = tools[(tools.index(self.tool) + (1 if action is Action.NEXT_TOOL else -1)) % len(tools)]
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                self.board.camera.zoom_by(ZOOM_OF[action], self.cursor)
            case Action.UNDO:
                self.editing.undo()
            case Action.REDO:
                self.editing.redo()
            case Action.SAVE:
                self._save()
            case Action.PLAY:
                draft = self.editing.draft
                level = self._solved if self._solved and draft is self._shown else self._level(draft)
                self.stack.go(to.Play(level, LevelMode(testing=True)))
            case Action.BACK:
                self.editing.end_stroke()
                self.stack.push(Dialog(self.shell, tr("Editor"), tr(_MOUSE_HELP), self._menu_rows()))

    def _point(self, pointer: Pointer) -> None:
        (x, y), (last_x, last_y), self._pointer = pointer.at, self._pointer, pointer.at
        tile = self.board.camera.tile_under(pointer.at)
        self.cursor = tile or self.cursor
        if pointer.kind == "up":
            self.editing.end_stroke()
        elif pointer.button == _MIDDLE:
            self.board.camera.drag(x - last_x, y - last_y)
        elif pointer.kind == "move" and pointer.button:
            self.editing.extend_stroke(self.board.camera.nearest_tile(pointer.at))
        elif pointer.kind == "down" and tile:
            self.editing.begin_stroke(FLOOR if pointer.button == _RIGHT else self.tool, tile)
        elif pointer.kind == "down":
            self.tool = next((tool for box, tool in self._palette if box.collidepoint(x, y)), self.tool)

    def _menu_rows(self) -> list[Row]:
        editing = self.editing
        counts = {count: str(count) for count in range(MAX_DASHES + 1)}
        return [
            Button(tr("Keep editing"), lambda: self.stack.back_to(self)),
            Field(
                tr("Name"),
                lambda: editing.draft.name,
                lambda name: editing.change(replace(editing.draft, name=name or tr("Untitled"))),
            ),
            Choice(
                tr("Dashes"),
                counts,
                lambda: editing.draft.dashes,
                lambda count: editing.change(replace(editing.draft, dashes=count)),
            ),
            Button(tr("Undo"), editing.undo),
            Button(tr("Redo"), editing.redo),
            Button(tr("Save"), self._save),
            Button(tr("Leave"), lambda: self.stack.close(self)),
        ]

    def _level(self, draft: Draft) -> Level:
        return (
            replace(self._original, name=draft.name, maze=draft.maze(), recipe=None)
            if self._original
            else Level(draft.name, draft.maze())
        )

    def _save(self) -> None:
        with naming(tr("not saved")):
            self._path = save_level(self._level(self.editing.draft), self._path)
        self._saved = self.editing.draft
        self.feedback.say(tr("Saved in My levels, as {path}", path=self._path))

    def _show(self, draft: Draft) -> None:
        """The old route stays until the new one is known, or it would flicker during a stroke."""
        self._shown = draft
        self._solved: SolvedLevel | None = None  # so that a test run need not solve it again
        self.board.set_walls(draft.walls())
        self.board.set_glyphs(draft.marks())
        self._job = Job(lambda: _judge(self._level(draft)), self._judged, self._refused)
        self.status = self.status or tr("Solving…")

    def _judged(self, verdict: tuple[SolvedLevel, str, list[list[Point]]]) -> None:
        self._solved, self.status, self._route = verdict

    def _refused(self, cause: str) -> None:
        self.status, self._route = sentence(cause), []

    def _draw_palette(self, canvas: Canvas, middle: float, top: float) -> None:
        theme, self._palette = canvas.theme, []
        for index, tool in enumerate(TOOLS):
            box = FRect(middle + (index - len(TOOLS) / 2) * (_TOOL_SIZE + 4), top, _TOOL_SIZE, _TOOL_SIZE)
            fill, edge = (theme.focus, theme.accent) if tool == self.tool else (theme.panel, None)
            canvas.panel(box, fill, edge, radius=10)
            canvas.image(_icon(tool, round(26 * canvas.scale), theme), box.center)
            self._palette.append((box, tool))


class _LeavingDialog(Dialog):
    def __init__(self, shell: Shell, save: Callable[[], None], leave: Callable[[], None]) -> None:
        def save_and_leave() -> None:
            save()
            leave()

        rows = [
            Button(tr("Keep editing"), self.back),
            Button(tr("Save and leave"), save_and_leave),
            Button(tr("Leave without saving"), leave),
        ]
        super().__init__(shell, tr("Save your level?"), tr("It has changes that are not saved."), rows)


def _judge(level: Level) -> tuple[SolvedLevel, str, list[list[Point]]]:
    """With the par and the tiles of its route, or why there is none."""
    solved = prepare(level)
    if solved.best is None:
        return solved, sentence(why_unwinnable(level.maze)), []
    return solved, tr("Par {time}", time=clock_text(solved.best.ticks)), stretches_along(level.maze, solved.best.moves)


def _icon(tool: str, size: int, theme: Theme) -> Surface:
    special = {WALL: sprites.wall, FLOOR: sprites.cross, SENTRY: sprites.sentry}
    return special[tool](size, theme) if tool in special else sprites.thing(tool, size, theme)
