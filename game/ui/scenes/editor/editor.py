"""The level editor."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from game.core.edit.patrols import with_routes_fitted
from game.core.edit.tools import TOOLS, Shape, Tooltip
from game.core.i18n import phrase, tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.tiles import Point
from game.core.modes.level_mode import LevelMode
from game.storage.levels.documents import Document
from game.ui.input import clipboard
from game.ui.input.actions import (
    ACCEPTING,
    DIRECTION_OF,
    STEP_OF,
    ZOOM_OF,
    Action,
    Input,
    Pointer,
    Press,
    Release,
    Wheel,
)
from game.ui.look.canvas import MARGIN, Canvas
from game.ui.scenes.editor.panels import (
    Panel,
    UnsavedChangesDialog,
    file_panel,
    generate_panel,
    rules_panel,
    size_panel,
)
from game.ui.scenes.editor.session import EditorSession
from game.ui.scenes.editor.toolbar import Command, Toolbar
from game.ui.shell import destinations as to
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Choice, Row, along

_MIDDLE, _RIGHT = 2, 3
_FIT = Tooltip(phrase("Make the sentries fit"), phrase("They pause at the ends of their routes, to repeat together."))


class Editor(Scene):
    """The scene in which a level is drawn, tested and saved."""

    takes_paste = True
    pad_meanings: ClassVar = {
        Action.HINT: Action.ERASE,
        Action.RETRY: Action.UNDO,
        Action.AUTOPILOT: Action.PLAY,
        Action.ZOOM_OUT: Action.PREVIOUS_TOOL,
        Action.ZOOM_IN: Action.NEXT_TOOL,
    }

    def __init__(self, shell: Shell, document: Document, done: Callable[[Level], object] | None = None) -> None:
        super().__init__(shell, document.draft.world)
        self.session = session = EditorSession(shell, document, self.jobs)
        self.editing, self.toolbar = session.editing, Toolbar(session.editing)
        self.cursor: Point = (0, 0)
        self._first, self._done = document.draft, done
        panels: dict[Tooltip, Callable[[EditorSession], Panel]] = {
            Tooltip(phrase("Generate…"), phrase("Start from a generated maze.")): generate_panel,
            Tooltip(phrase("Size…"), phrase("Make it larger or smaller.")): size_panel,
            Tooltip(phrase("Level…"), phrase("Its name, dashes, foes' paces, fog and world.")): rules_panel,
            Tooltip(phrase("File…"), phrase("Save, copy and export.")): partial(file_panel, paste=self._paste),
        }
        self._commands = [Command(words, partial(self._open, make)) for words, make in panels.items()]

    def handle(self, event: Input) -> None:
        camera = self.session.view.board.camera
        match event:
            case Press(action) if action in DIRECTION_OF:
                self.cursor = camera.move_cursor(self.cursor, DIRECTION_OF[action])
                self.editing.extend_stroke(self.cursor)
            case Press(action) if action in ZOOM_OF:
                camera.zoom_by(ZOOM_OF[action], self.cursor)
            case Press(action, repeat=False):
                self._press(action)
            case Release(action) if action in (*ACCEPTING, Action.ERASE):
                self.editing.end_stroke()
            case Wheel(steps):
                camera.zoom_by(steps, self.cursor)
            case Pointer():
                self._point(event)
        self._sync()

    def uncovered(self) -> None:
        self.editing.end_stroke()
        self._sync()

    def update(self, seconds: float) -> None:
        self.session.view.follow(self.editing.draft, seconds)

    def blocks_closing(self, leave: Callable[[], None]) -> bool:
        if self.session.document.is_saved:
            return False
        self.stack.back_to(self)
        self.stack.push(UnsavedChangesDialog(self.session, leave))
        return True

    def closed(self) -> None:
        if self._done and self.editing.draft != self._first:
            with suppress(MazeError):  # a draft that breaks a rule is no level to hand back
                self._done(self.editing.draft.level())

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.DASH, tr("Draw")),
            Prompt(Action.PLAY, tr("Play")),
            Prompt(Action.UNDO, tr("Undo")),
            Prompt(Action.SAVE, tr("Save")),
            Prompt((Action.PREVIOUS_TOOL, Action.NEXT_TOOL), tr("Tool")),
            Prompt(Action.ERASE, tr("Erase")),
            Prompt(Action.REDO, tr("Redo")),
            Prompt(Action.BACK, tr("Menu")),
        ]

    def draw(self, canvas: Canvas) -> None:
        view = self.session.view
        view.draw_header(canvas, self.session.document.is_saved, self.cursor)
        room = self.toolbar.draw(canvas, canvas.body.inflate(-2 * MARGIN, 0), self._commands, self._fit_command())
        view.draw(canvas, room, self.cursor, self.editing.selection)

    def _sync(self) -> None:
        """Follow the draft, whose size and world an undo or a panel may have changed."""
        self.session.autosave()
        self.session.view.match_size(draft := self.editing.draft)
        self.cursor = min(self.cursor[0], draft.size[0] - 1), min(self.cursor[1], draft.size[1] - 1)
        self.world = draft.world

    def _press(self, action: Action) -> None:
        editing = self.editing
        match action:
            case Action.DASH | Action.CONFIRM | Action.ERASE:
                editing.begin_stroke(self.cursor, erasing=action is Action.ERASE)
            case Action.PREVIOUS_TOOL | Action.NEXT_TOOL:
                editing.pick_tool(along(list(TOOLS), editing.tool, STEP_OF[action]))
            case Action.VIEW:
                editing.pick_shape(along(list(Shape), editing.shape, 1))
            case Action.PLAY:
                view = self.session.view
                level = view.solved if view.solved and view.draft is editing.draft else editing.draft.level()
                if view.findings:
                    view.findings.pause()  # its search would compete with the run's frames
                self.stack.go(to.Play(level, LevelMode(testing=True)))
            case Action.BACK:
                self._open(lambda session: Panel(session, tr("Editor"), self._menu_rows(), done=tr("Keep editing")))
            case _:
                commands = {
                    Action.UNDO: editing.undo,
                    Action.REDO: editing.redo,
                    Action.SAVE: self.session.save,
                    Action.COPY: self.session.copy,
                    Action.PASTE: self._paste,
                }
                commands.get(action, lambda: None)()

    def _point(self, pointer: Pointer) -> None:
        (x, y), (last_x, last_y), self.toolbar.pointer = pointer.at, self.toolbar.pointer, pointer.at
        camera = self.session.view.board.camera
        tile = camera.tile_under(pointer.at)
        self.cursor = tile or self.cursor
        if pointer.kind == "up":
            self.editing.end_stroke()
        elif pointer.button == _MIDDLE:
            camera.drag(x - last_x, y - last_y)
        elif pointer.kind == "move" and pointer.button:
            self.editing.extend_stroke(camera.nearest_tile(pointer.at))
        elif pointer.kind == "down" and (command := self.toolbar.command_at_pointer()):
            self.feedback.play(Cue.SELECT)
            command.press()
        elif pointer.kind == "down" and tile:
            self.editing.begin_stroke(tile, erasing=pointer.button == _RIGHT)

    def _open(self, panel: Callable[[EditorSession], Panel]) -> None:
        self.editing.end_stroke()
        self.stack.back_to(self)
        self.stack.push(panel(self.session))

    def _paste(self) -> None:
        def show(document: Document) -> None:
            editor = Editor(self.shell, document, self._done)
            editor._first = self._first
            self.stack.replace(self, editor)

        self.stack.load(tr("Reading"), partial(Document.pasted, clipboard.paste()), show)

    def _fit_command(self) -> Command | None:
        return Command(_FIT, self._fit) if self.session.view.needs_fitting else None

    def _fit(self) -> None:
        self.session.change(with_routes_fitted(self.editing.draft))
        self.feedback.say(tr(_FIT.about))

    def _menu_rows(self) -> list[Row]:
        """Return the toolbar's commands as menu rows, for the keyboard and the pad."""
        editing, commands = self.editing, filter(None, [self._fit_command(), *self._commands])
        shapes = {shape: shape.value.title for shape in Shape}
        return [
            *(Button(tr(words.title), press, about=tr(words.about)) for words, press in commands),
            Choice(tr("Draw with"), shapes, lambda: editing.shape, editing.pick_shape),
            Button(tr("Undo"), editing.undo, shortcut=Action.UNDO),
            Button(tr("Redo"), editing.redo, shortcut=Action.REDO),
            Button(tr("Leave the editor"), lambda: self.stack.close(self)),
        ]
