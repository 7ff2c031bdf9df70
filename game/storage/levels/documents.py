"""A level that is open in the editor: its file, and the copy that is kept until it is saved."""

import hashlib
import json
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.core.edit.draft import Draft
from game.core.i18n import tr
from game.core.model.errors import MazeError, error_context
from game.formats.any_file import read_any
from game.formats.drawn_level import write_draft
from game.formats.level_file import read_draft, read_level
from game.storage.files import read_file, write_file
from game.storage.levels.drafts import Drafts
from game.storage.levels.library import pasted_level
from game.storage.levels.my_levels import new_level_path


@dataclass
class Document:
    """The draft being edited, the version last saved, and the file that it belongs to."""

    draft: Draft
    saved: Draft | None  # what there is no need to save; None for a recovered draft
    path: Path | None = None
    digest: str = ""  # of the file, as it was last read or written
    key: str = field(default_factory=lambda: secrets.token_hex(8))  # of the kept copy

    @classmethod
    def new(cls, draft: Draft) -> "Document":
        return cls(draft, draft)

    @classmethod
    def of_file(cls, path: Path) -> "Document":
        data = read_file(path)
        with error_context(path.name):
            try:
                text = data.decode("utf-8-sig")
            except UnicodeError as error:
                raise MazeError(str(error)) from None
            draft = read_draft(text) or Draft.of(read_level(text).level())
        return cls(draft, draft, path, _digest(data))

    @classmethod
    def pasted(cls, text: str) -> "Document":
        data = text.encode(errors="replace")
        with suppress(MazeError):  # anything but a drawn level is for the ordinary readers to open or explain
            if draft := read_draft(data.decode("utf-8-sig")):
                return cls.new(draft)
        with error_context(tr("the pasted text")):
            return cls.new(Draft.of(pasted_level(text) or read_any(data, tr("Pasted maze"))[0]))

    @property
    def is_saved(self) -> bool:
        return self.draft == self.saved

    def holds_a_recipe(self) -> bool:
        """Return whether the file on disk is a recipe, which saving must never replace."""
        with suppress(MazeError):
            return read_draft(self._bytes_on_disk().decode("utf-8-sig", "replace")) is None
        return False

    def changed_on_disk(self) -> bool:
        """Return whether something else has changed the file. A deleted file holds nothing to lose."""
        return bool(data := self._bytes_on_disk()) and _digest(data) != self.digest

    def save(self, as_new: bool = False) -> Path:
        path = self.path
        if as_new or not path or self.holds_a_recipe():
            path = new_level_path(self.draft.name)
        write_file(path, data := write_draft(self.draft).encode())
        self.saved, self.path, self.digest = self.draft, path, _digest(data)
        return path

    def keep(self, drafts: Drafts) -> None:
        """Store a recovery copy of unsaved work, or delete the copy once the work is saved."""
        if self.is_saved:
            drafts.forget(self.key)
        else:
            drafts.keep(self.key, json.dumps([write_draft(self.draft), str(self.path or ""), self.digest]))

    def _bytes_on_disk(self) -> bytes:
        return read_file(self.path) if self.path and os.path.exists(self.path) else b""  # noqa: PTH110


def recovered(drafts: Drafts) -> list[Document]:
    """Return the drafts that were neither saved nor discarded, the latest first."""
    documents = []
    for key, kept in drafts.kept().items():
        with suppress(ValueError, TypeError):  # a damaged row
            text, path, digest = json.loads(kept)
            if draft := read_draft(text):
                documents.append(Document(draft, None, Path(path) if path else None, digest, key))
    return documents


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
