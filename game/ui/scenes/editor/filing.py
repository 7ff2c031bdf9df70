"""The ways for a level to leave the editor: saved, copied or exported."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.words import tr
from game.storage.files import export
from game.storage.folder import data_folder, show_folder, unused_path
from game.storage.my_levels import levels_folder
from game.ui.input.actions import Action, Input, Press
from game.ui.input.keyboard import shortcut_name
from game.ui.scenes.editor.desk import Desk
from game.ui.scenes.editor.panels import Panel
from game.ui.shell.dialog import Dialog
from game.ui.shell.sharing import save_with
from game.ui.widgets.rows import Button, Field, Row

_EXPORTS, _SUFFIXES = "exports", (".png", ".svg", ".pdf", ".txt")


def file_panel(desk: Desk, paste: Callable[[], None]) -> Panel:
    def keyed(label: str, press: Callable[[], object], action: Action, about: str = "") -> Row:
        return Button(label, press, shortcut_name(action), about, action)

    rows = [
        keyed(tr("Save"), desk.save, Action.SAVE),
        Button(tr("Save as…"), lambda: desk.shell.stack.push(SaveAs(desk))),
        keyed(tr("Copy as text"), desk.copy, Action.COPY, tr("To send in a message.")),
        keyed(tr("Open copied text"), paste, Action.PASTE),
        Button(tr("Export…"), lambda: desk.shell.stack.push(_export_panel(desk))),
        _folder_row(desk, levels_folder(), tr("A folder of levels, dropped on the window, plays as a pack.")),
    ]
    return Panel(desk, tr("File"), rows)


def _export_panel(desk: Desk) -> Panel:
    def write(suffix: str) -> None:
        level = desk.draft.level()
        save_with(desk.shell, unused_path(_EXPORTS, level.name, suffix), partial(export, level))

    rows: list[Row] = [Button(suffix[1:].upper(), partial(write, suffix)) for suffix in _SUFFIXES]
    return Panel(desk, tr("Export"), [*rows, _folder_row(desk, data_folder() / _EXPORTS)])


def _folder_row(desk: Desk, folder: Path, about: str = "") -> Row:
    return Button(tr("Show the folder"), lambda: desk.shell.feedback.say(str(show_folder(folder))), about=about)


class SaveAs(Dialog):
    def __init__(self, desk: Desk) -> None:
        self._desk, self._name = desk, desk.draft.name
        field = Field(tr("Name"), lambda: self._name, self._rename)
        words = tr("It gets a new file. Any old one stays as it is.")
        super().__init__(desk.shell, tr("Save as"), words, [field, Button(tr("Save"), self._save)])
        field.activate()

    def handle(self, event: Input) -> None:
        finishes = self.typing and event == Press(Action.CONFIRM)
        super().handle(event)
        if finishes:
            self._save()

    def _rename(self, name: str) -> None:
        self._name = name or self._name

    def _save(self) -> None:
        self._desk.save_as(self._name)
        self.back()


class Leaving(Dialog):
    def __init__(self, desk: Desk, leave: Callable[[], None]) -> None:
        def give_up() -> None:
            desk.give_up()
            leave()

        rows = [
            Button(tr("Keep editing"), self.back),
            Button(tr("Save and leave"), lambda: desk.save(leave)),
            Button(tr("Leave without saving"), give_up),
        ]
        super().__init__(desk.shell, tr("Save your level?"), tr("It has changes that are not saved."), rows)
