"""The player's own levels and replays, and the way into the editor."""

from functools import partial

from game.core.level import Level
from game.core.words import phrase, tr
from game.formats.level_file import LevelFile
from game.storage.my_levels import delete_level, level_path, my_levels, my_replays
from game.ui.scenes.menu.opened_level import OpenedLevel
from game.ui.shell import destinations as to
from game.ui.shell.dialog import Dialog, ListScreen
from game.ui.shell.scene import Shell
from game.ui.widgets.rows import Button, Row

BLANK_SIZES = {
    phrase("Draw a small level"): to.Draw(10, 5),
    phrase("Draw a medium level"): to.Draw(16, 8),
    phrase("Draw a large level"): to.Draw(26, 12),
}


class MyLevels(ListScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("My levels"), tr("Or drop any maze file on the window"), self._rows(shell))

    def uncovered(self) -> None:
        self.menu.set_rows(self._rows(self.shell))

    def _rows(self, shell: Shell) -> list[Row]:
        rows: list[Row] = []
        for label, blank in BLANK_SIZES.items():
            size = tr("{width}x{height} cells", width=blank.width, height=blank.height)
            rows.append(Button(tr(label), partial(shell.stack.go, blank), size))
        levels, faults = my_levels()
        rows += [Button(file.name, partial(self._open, stem, file), stem) for stem, file in levels.items()]
        rows += [
            Button(stem, partial(shell.feedback.complain, fault), tr("cannot be read"))
            for stem, fault in faults.items()
        ]
        return rows + [Button(path.stem, partial(shell.stack.go, to.File(path)), tr("replay")) for path in my_replays()]

    def _open(self, stem: str, file: LevelFile) -> None:
        stack = self.stack

        def delete() -> None:
            delete_level(stem)
            stack.back_to(self)

        def ask_to_delete() -> None:
            rows = [Button(tr("Keep it"), lambda: stack.close(question)), Button(tr("Delete"), delete)]
            question: Dialog = Dialog(self.shell, tr("Delete this level?"), file.name, rows)
            stack.push(question)

        def show(level: Level) -> None:
            # The editor takes the preview's place, since a save would outdate it.
            edit = Button(tr("Edit"), lambda: stack.go(to.Edit(level, level_path(stem)), instead_of=preview))
            preview: OpenedLevel = OpenedLevel(self.shell, level, [edit, Button(tr("Delete…"), ask_to_delete)])
            stack.push(preview)

        stack.load(tr("Opening {name}", name=file.name), file.level, show)
