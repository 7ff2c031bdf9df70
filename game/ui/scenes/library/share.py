"""The screens that share the player's levels: one alone, or several as a pack."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.core.i18n import tr, tr_count
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.run.solved_level import SolvedLevel, prepare_to_play
from game.formats.drawn_level import write_draft
from game.storage.folder import show_folder
from game.storage.levels.documents import Document
from game.storage.levels.my_levels import my_levels
from game.storage.levels.my_pack import PackPlan, export_pack, load_plan, pack_path, save_plan
from game.ui.board.preview import Preview
from game.ui.input import clipboard
from game.ui.input.actions import Action
from game.ui.jobs import Job
from game.ui.look.canvas import Canvas, Size, sentence
from game.ui.shell import destinations as to
from game.ui.shell.dialog import Dialog, MenuScene
from game.ui.shell.scene import Shell
from game.ui.shell.sharing import code_rows, save_picture
from game.ui.widgets.findings import LiveFindings
from game.ui.widgets.menu import ROW_HEIGHT
from game.ui.widgets.rows import PADDING, Button, Field, Row, Stepper

_MENU_WIDTH = 440


class ShareLevel(Dialog):
    """The dialog that offers the ways to share one level."""

    def __init__(self, shell: Shell, level: Level, path: Path) -> None:
        def copy() -> None:
            clipboard.copy(write_draft(Document.of_file(path).draft))
            shell.feedback.say(tr("Copied as text. Send it to anyone: Ctrl+V opens it."))

        rows = [
            *code_rows(shell.feedback, level),
            Button(tr("Copy as text"), copy, shortcut=Action.COPY),
            Button(tr("Put it in a pack…"), lambda: shell.stack.replace(self, PackMaker(shell, path.stem))),
            Button(tr("Save as a picture"), partial(save_picture, shell, level)),
            Button(tr("Show the folder"), partial(show_folder, path.parent)),
        ]
        super().__init__(shell, tr("Share"), level.name, rows)


class _LevelRow(Stepper):
    """A level with its place in the pack. Enter puts it in or leaves it out, and Left and Right move it."""

    def __init__(self, level_id: str, name: str, plan: PackPlan, changed: Callable[[], None]) -> None:
        super().__init__(name, tr("Choose it to put it in or leave it out. Left and Right move it earlier or later."))
        self.level_id, self._plan, self._changed = level_id, plan, changed

    @property
    def shown(self) -> str:
        levels = self._plan.levels
        if self.level_id not in levels:
            return tr("left out")
        return tr("{place} of {count}", place=levels.index(self.level_id) + 1, count=len(levels))

    def activate(self) -> None:
        self._plan.chosen ^= {self.level_id}
        self._changed()

    def adjust(self, steps: int) -> bool:
        self._plan.move(self.level_id, steps)
        self._changed()
        return True

    def draw(self, canvas: Canvas, focused: bool) -> None:
        theme, box, is_in = canvas.theme, self.box, self.level_id in self._plan.chosen
        if focused:
            canvas.panel(box, theme.focus, theme.accent, radius=10)
        tick = FRect(box.left + PADDING, box.centery - 9, 18, 18)
        canvas.panel(tick, theme.background, theme.dim, radius=5)
        if is_in:
            canvas.panel(tick.inflate(-8, -8), theme.accent, radius=2)
        room = box.right - self.draw_value(canvas, focused) - tick.right - 2 * PADDING
        canvas.text(self.label, (tick.right + 12, box.centery), colour=theme.text if is_in else theme.dim, width=room)

    @property
    def _field(self) -> FRect:
        return FRect(0, 0, 136, self.box.height).move_to(midright=self.box.move(-6, 0).midright)


class PackMaker(MenuScene):
    """Chooses, orders and exports a pack of the player's levels. The choice is kept for the next visit."""

    def __init__(self, shell: Shell, adding: str = "") -> None:
        self._files = my_levels().levels
        self._plan = plan = load_plan(shell.store, list(self._files), adding)
        self._commands: list[Row] = [
            Field(tr("Name"), lambda: plan.name, self._rename, about=tr("The pack's file is named after it.")),
            Button(tr("Export"), self._export, about=tr("Saves one .zip to send. Dropped on the window, it plays.")),
        ]
        self._rows = {key: _LevelRow(key, file.name, plan, self._arrange) for key, file in self._files.items()}
        self._previewed, self._fault = "", ""
        self._preview: Preview | None = None
        self._findings: LiveFindings | None = None
        self._job: Job[Any] | None = None
        super().__init__(shell, [self._rows.get(adding, self._commands[0])], 0)
        self._arrange()

    def update(self, seconds: float) -> None:
        row = self.menu.focused
        wanted = row.level_id if isinstance(row, _LevelRow) else self._previewed or next(iter(self._plan.order), "")
        if wanted != self._previewed:
            self.jobs.cancel()
            self._previewed, self._preview, self._findings, self._fault = wanted, None, None, ""
            self._job = self.jobs.start(self._files[wanted].level, self._show, self._fail)
        if self._job:
            self._job.poll(0)
        if self._findings:
            self._findings.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        page, count = canvas.page, len(self._plan.chosen)
        canvas.heading(tr("Share a pack"), tr_count("{count} level", "{count} levels", count), page)
        panel = FRect(page.topleft, (canvas.sidebar(_MENU_WIDTH), page.height))
        canvas.panel(panel, radius=18)
        self.menu.draw(canvas, FRect(panel.left + 16, panel.top + 16, panel.width - 36, 12 * ROW_HEIGHT))
        canvas.paragraph(self.menu.focused.about, FRect(panel.left + 32, panel.bottom - 56, panel.width - 64, 46))
        room = FRect(panel.right + 20, page.top, page.width - panel.width - 20, page.height - 3 * LiveFindings.HEIGHT)
        if self._preview:
            self._preview.draw(canvas, room)
        if self._findings:
            self._findings.draw(canvas, FRect(room.bottomleft, (room.width, 3 * LiveFindings.HEIGHT)))
        canvas.text(self._fault, room.center, Size.SMALL, canvas.theme.bad, "center", room.width)

    def _arrange(self) -> None:
        """Save the plan, and list the levels in its order. The focus stays on its row."""
        save_plan(self.store, self._plan)
        focused = self.menu.focused
        self.menu.set_rows([*self._commands, *(self._rows[level_id] for level_id in self._plan.order)])
        self.menu.index = self.menu.rows.index(focused)

    def _rename(self, name: str) -> None:
        self._plan.name = name or self._plan.name
        self._arrange()

    def _export(self) -> None:
        if not self._plan.levels:
            raise MazeError(tr("Put a level in the pack first."))
        self.jobs.cancel()  # a check would go on behind the next screens
        self._previewed, path = "", pack_path(self._plan.name)

        def write() -> None:
            self.stack.back_to(self)
            export_pack(self._plan.levels, path)
            self.stack.push(_Exported(self.shell, path))

        if path.exists():
            rows = [Button(tr("Keep it"), lambda: self.stack.back_to(self)), Button(tr("Replace the file"), write)]
            words = tr("There is already a pack called {name}.", name=path.name)
            self.stack.push(Dialog(self.shell, tr("Replace it?"), words, rows))
        else:
            write()

    def _show(self, level: Level) -> None:
        self._preview = Preview(level)
        self._job = self.jobs.start(partial(prepare_to_play, level), self._check, self._fail)

    def _check(self, solved: SolvedLevel) -> None:
        self._findings = LiveFindings(solved, self.jobs)

    def _fail(self, cause: str) -> None:
        self._fault = sentence(cause)


class _Exported(Dialog):
    def __init__(self, shell: Shell, path: Path) -> None:
        rows = [
            Button(tr("Show the folder"), partial(show_folder, path.parent)),
            Button(tr("Play it"), lambda: self.stack.go(to.Pack([path]), instead_of=self)),
            Button(tr("Done"), self.back),
        ]
        words = tr("Send {name} to anyone. They drop it on the game's window.", name=path.name)
        super().__init__(shell, tr("Your pack is ready"), words, rows, str(path))
