"""The state that the editor and its panels share: the draft being edited, its view and its file."""

from collections.abc import Callable
from dataclasses import replace

from game.core.edit.areas import SIDES
from game.core.edit.draft import Draft
from game.core.edit.tools import EditorState
from game.core.i18n import tr
from game.core.model.errors import MazeError, error_context
from game.formats.drawn_level import write_draft
from game.storage.levels.documents import Document
from game.ui.input import clipboard
from game.ui.jobs import Jobs
from game.ui.scenes.editor.draft_view import DraftView
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Shell
from game.ui.widgets.rows import Button


class EditorSession:
    """Changes, saves and discards the draft that is open in the editor."""

    def __init__(self, shell: Shell, document: Document, jobs: Jobs) -> None:
        if max(document.draft.size) > SIDES[-1]:
            raise MazeError(tr("the editor takes mazes of up to {count} tiles a side", count=SIDES[-1]))
        self.shell, self.document = shell, document
        self.editing, self.view = EditorState(document.draft), DraftView(document.draft, jobs)

    @property
    def draft(self) -> Draft:
        return self.editing.draft

    def autosave(self) -> None:
        """Store any change to the draft, so that it survives a crash or a quit."""
        if self.document.draft is not self.draft:
            self.document.draft = self.draft
            self.document.keep(self.shell.drafts)

    def change(self, draft: Draft) -> None:
        self.editing.change(draft)
        self.autosave()

    def copy(self) -> None:
        clipboard.copy(write_draft(self.draft))
        self.shell.feedback.say(tr("Copied as text. Send it to anyone: Ctrl+V opens it."))

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        """Save the draft and call `then`. Ask first if another program has changed the file."""
        stack, document = self.shell.stack, self.document

        def answer(as_new: bool) -> None:
            self._write(as_new)
            stack.close(question)
            then()

        if not document.changed_on_disk() or document.holds_a_recipe():
            self._write(as_new=False)
            then()
            return
        rows = [
            Button(tr("Save mine as a new level"), lambda: answer(as_new=True)),
            Button(tr("Replace the file"), lambda: answer(as_new=False)),
        ]
        words = tr("Something else has changed it since it was opened here.")
        question: Dialog = Dialog(self.shell, tr("The file has changed"), words, rows, str(document.path))
        stack.push(question)

    def save_as(self, name: str) -> None:
        self.change(replace(self.draft, name=name))
        self._write(as_new=True)

    def discard(self) -> None:
        self.shell.drafts.forget(self.document.key)

    def _write(self, as_new: bool) -> None:
        with error_context(tr("not saved")):
            was_recipe, path = self.document.holds_a_recipe(), self.document.save(as_new)
        self.document.keep(self.shell.drafts)
        words = [tr("Saved in My levels, as {path}", path=path.name)]
        if was_recipe:
            words.append(tr("The recipe stays as it was."))
        try:
            self.draft.maze()
        except MazeError as error:
            words.append(tr("It cannot be played yet: {cause}", cause=error))
        self.shell.feedback.say("  ·  ".join(words))
