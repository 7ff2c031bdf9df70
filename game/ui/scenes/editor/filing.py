"""The ways for a level to leave the editor: saved, copied or exported."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.i18n import tr
from game.storage.files import export
from game.storage.folder import data_folder, show_folder, unused_path
from game.storage.levels.my_levels import levels_folder
from game.ui.input.actions import Action, Input, Press
from game.ui.input.keyboard import shortcut_name
from game.ui.scenes.editor.panels import Panel
from game.ui.scenes.editor.session import EditorSession
from game.ui.shell.dialog import Dialog
from game.ui.shell.sharing import save_with
from game.ui.widgets.rows import Button, Field, Row

_EXPORTS, _SUFFIXES = "exports", (".png", ".svg", ".pdf", ".txt")


def file_panel(session: EditorSession, paste: Callable[[], None]) -> Panel:
    def keyed(label: str, press: Callable[[], object], action: Action, about: str = "") -> Row:
        return Button(label, press, shortcut_name(action), about, action)

    rows = [
        keyed(tr("Save"), session.save, Action.SAVE),
        Button(tr("Save as…"), lambda: session.shell.stack.push(SaveAs(session))),
        keyed(tr("Copy as text"), session.copy, Action.COPY, tr("To send in a message.")),
        keyed(tr("Open copied text"), paste, Action.PASTE),
        Button(tr("Export…"), lambda: session.shell.stack.push(_export_panel(session))),
        _folder_row(session, levels_folder(), tr("A folder of levels, dropped on the window, plays as a pack.")),
    ]
    return Panel(session, tr("File"), rows)


def _export_panel(session: EditorSession) -> Panel:
    def write(suffix: str) -> None:
        level = session.draft.level()
        save_with(session.shell, unused_path(_EXPORTS, level.name, suffix), partial(export, level))

    rows: list[Row] = [Button(suffix[1:].upper(), partial(write, suffix)) for suffix in _SUFFIXES]
    return Panel(session, tr("Export"), [*rows, _folder_row(session, data_folder() / _EXPORTS)])


def _folder_row(session: EditorSession, folder: Path, about: str = "") -> Row:
    return Button(tr("Show the folder"), lambda: session.shell.feedback.say(str(show_folder(folder))), about=about)


class SaveAs(Dialog):
    def __init__(self, session: EditorSession) -> None:
        self._session, self._name = session, session.draft.name
        field = Field(tr("Name"), lambda: self._name, self._rename)
        words = tr("It gets a new file. Any old one stays as it is.")
        super().__init__(session.shell, tr("Save as"), words, [field, Button(tr("Save"), self._save)])
        field.activate()

    def handle(self, event: Input) -> None:
        finishes = self.typing and event == Press(Action.CONFIRM)
        super().handle(event)
        if finishes:
            self._save()

    def _rename(self, name: str) -> None:
        self._name = name or self._name

    def _save(self) -> None:
        self._session.save_as(self._name)
        self.back()


class Leaving(Dialog):
    def __init__(self, session: EditorSession, leave: Callable[[], None]) -> None:
        def give_up() -> None:
            session.give_up()
            leave()

        rows = [
            Button(tr("Keep editing"), self.back),
            Button(tr("Save and leave"), lambda: session.save(leave)),
            Button(tr("Leave without saving"), give_up),
        ]
        super().__init__(session.shell, tr("Save your level?"), tr("It has changes that are not saved."), rows)
