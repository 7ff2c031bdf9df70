"""The dialog that chooses what goes into a book of mazes, and saves it as a PDF."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any

from game.core.generate.generators import GENERATORS
from game.core.generate.puzzles import graded
from game.core.generate.recipe import Recipe
from game.core.i18n import phrase, tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.storage.files import write_file
from game.storage.folder import data_folder, show_folder, unused_path
from game.storage.levels.library import fresh_seed
from game.storage.levels.my_levels import my_levels
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Shell
from game.ui.shell.sharing import save_with
from game.ui.widgets.rows import Button, Choice, Field, Row

FOLDER = "books"
_COUNTS = (4, 8, 12, 20, 30, 50, 100)
_GENERATED_ONLY = ("count", "algorithm")


class Contents(Enum):
    """Where a book's mazes come from."""

    GRADED = phrase("From easy to hard")
    OWN = phrase("My levels")


@dataclass
class BookOptions:
    """What the player has chosen for a book."""

    title: str
    contents: Contents = Contents.GRADED
    count: int = 12
    algorithm: str = ""
    per_page: int = 1
    paper: str = "a4"


class BookMaker(Dialog):
    """The dialog that edits a book's options, and writes the book."""

    def __init__(self, shell: Shell) -> None:
        self._options = BookOptions(tr("My book of mazes"))
        super().__init__(shell, tr("Make a book"), tr("A PDF to print, with a cover and the solutions."), self._rows())

    def _rows(self) -> list[Row]:
        generators = {"": phrase("Prim and Kruskal"), **{name: entry.title for name, entry in GENERATORS.items()}}
        return [
            Button(tr("Make the book"), self._make),
            Field(tr("Title"), lambda: self._options.title, partial(self._change, "title")),
            self._choice(tr("Contents"), "contents", {contents: contents.value for contents in Contents}),
            self._choice(tr("New mazes"), "count", {count: str(count) for count in _COUNTS}),
            self._choice(tr("Algorithm"), "algorithm", generators),
            self._choice(tr("Mazes on a page"), "per_page", {count: str(count) for count in (1, 2, 4, 6)}),
            self._choice(tr("Paper"), "paper", {"a4": "A4", "letter": phrase("US Letter")}),
            Button(tr("Show the folder"), lambda: show_folder(data_folder() / FOLDER)),
        ]

    def _change(self, name: str, value: object) -> None:
        setattr(self._options, name, value)
        if name == "contents":
            self.menu.set_rows(self._rows())

    def _choice(self, label: str, name: str, choices: Mapping[Any, str]) -> Row:
        if name in _GENERATED_ONLY and self._options.contents is Contents.OWN:
            choices = {getattr(self._options, name): "–"}
        return Choice(label, choices, lambda: getattr(self._options, name), partial(self._change, name))

    def _make(self) -> None:
        from game.formats.export.book import write_book  # needs the optional extra

        options, seed = self._options, fresh_seed()

        def write(path: Path) -> str:
            data, note = write_book(
                _mazes(options, seed), options.title, options.paper, options.per_page, lambda *_: None
            )
            write_file(path, data)
            return note

        save_with(self.shell, unused_path(FOLDER, options.title, ".pdf"), write)


def _mazes(options: BookOptions, seed: int) -> Sequence[Level | Recipe]:
    if options.contents is Contents.GRADED:
        recipes = graded(options.count, options.per_page, seed)
        return [replace(recipe, algorithm=options.algorithm or recipe.algorithm) for recipe in recipes]
    if not (files := my_levels().levels.values()):
        raise MazeError(tr("you have no levels of your own yet"))
    return [file.level() for file in files]
