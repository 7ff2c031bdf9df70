"""The editor's menus and dialogs: rules, size, generating, saving and exporting."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.core.edit.areas import SIDES, resized
from game.core.edit.draft import Draft
from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import PRESETS, Recipe
from game.core.generate.shapes.named import SHAPES
from game.core.i18n import phrase, tr
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS, FoeKind
from game.core.model.maze import MAX_DASHES
from game.core.model.rules import TICKS_PER_SECOND
from game.storage.files import export
from game.storage.folder import data_folder, show_folder, unused_path
from game.storage.levels.campaign import campaign_worlds
from game.storage.levels.library import fresh_seed
from game.storage.levels.my_levels import levels_folder
from game.ui.input.actions import Action, Input, Pointer, Press
from game.ui.input.keyboard import shortcut_name
from game.ui.look.canvas import MARGIN, Canvas, Size
from game.ui.scenes.editor.session import EditorSession
from game.ui.shell.dialog import Dialog, MenuScene
from game.ui.shell.sharing import save_with
from game.ui.widgets.rows import ON_OFF, Button, Choice, Field, Row

_WIDTH, _PLAIN = 380, phrase("Plain")
_EXPORTS, _SUFFIXES = "exports", (".png", ".svg", ".pdf", ".txt")


class Panel(MenuScene):
    """A menu that stands beside the maze, so that a change shows at once."""

    takes_paste = True

    def __init__(
        self, session: EditorSession, title: str, rows: Sequence[Row], fog: bool = False, done: str = ""
    ) -> None:
        super().__init__(session.shell, [*rows, Button(done or tr("Done"), self.back)])
        self._session, self._title, self._fog = session, title, fog
        self._left = 0.0

    def handle(self, event: Input) -> None:
        super().handle(event)
        if isinstance(event, Pointer) and event.kind == "down" and event.at[0] < self._left:
            self.back()  # a click on the maze
        self._session.autosave()

    def update(self, seconds: float) -> None:
        self._session.view.follow(self._session.draft, seconds)
        self.world = self._session.draft.world

    def draw(self, canvas: Canvas) -> None:
        session, body = self._session, canvas.body.inflate(-2 * MARGIN, -8)
        self._left = body.right - canvas.sidebar(_WIDTH)
        panel = FRect(self._left, body.top, body.right - self._left, body.height)
        session.view.draw_header(canvas, session.document.is_saved)
        beside = body.move_to(width=body.width - panel.width - 12)
        session.view.draw(canvas, beside, fog=self._fog and session.draft.fog)
        canvas.panel(panel, radius=18)
        inner = panel.inflate(-28, 0)
        canvas.text(self._title, (inner.left + 16, panel.top + 34), Size.HEADING, width=inner.width - 32)
        self.menu.draw(canvas, FRect(inner.left, panel.top + 64, inner.width, panel.height - 64 - 80))
        canvas.paragraph(self.menu.focused.about, FRect(inner.left + 16, panel.bottom - 78, inner.width - 32, 68))


def rules_panel(session: EditorSession) -> Panel:
    def set_value(field: str, value: Any) -> None:
        session.change(replace(session.draft, **{field: value}))

    def choice(label: str, field: str, options: Mapping[Any, str], about: str = "") -> Row:
        return Choice(label, options, lambda: getattr(session.draft, field), partial(set_value, field), about)

    worlds = {0: phrase("None")} | dict(sorted((world.look, world.name) for world in campaign_worlds()))

    def pace_row(kind: FoeKind) -> Row:
        speeds = {pace: tr("{speed:.1f} tiles/s", speed=TICKS_PER_SECOND / pace) for pace in reversed(kind.paces)}
        return Choice(
            tr(kind.tile.title),
            speeds,
            lambda: kind.pace_in(session.draft.paces),
            lambda pace: set_value("paces", {**session.draft.paces, kind.name: pace}),
            tr("Its pace, if the level has one. The runner's is 16."),
        )

    rows = [
        Field(tr("Name"), lambda: session.draft.name, lambda name: set_value("name", name or tr("Untitled"))),
        Field(
            tr("Message"),
            lambda: session.draft.lesson,
            partial(set_value, "lesson"),
            about=tr("Shown as the level begins."),
        ),
        choice(tr("Dashes"), "dashes", {count: str(count) for count in range(MAX_DASHES + 1)}),
        *map(pace_row, FOE_KINDS.values()),
        choice(tr("Fog"), "fog", ON_OFF),
        choice(tr("Puzzle"), "puzzle", ON_OFF, tr("Played turn by turn, with undo.")),
        choice(tr("World"), "world", worlds, tr("Its colours and music.")),
    ]
    return Panel(session, tr("Level"), rows, fog=True)


def size_panel(session: EditorSession) -> Panel:
    """Return the panel that resizes. Each size is cut from the draft as it was, so shrinking loses nothing."""
    whole = session.draft

    def set_value(axis: int, tiles: int) -> None:
        size = list(session.draft.size)
        size[axis] = min(max(tiles, SIDES[0]), SIDES[-1])
        session.change(resized(whole, *size))

    def type_side(axis: int, text: str) -> None:
        if not (text.isdecimal() and int(text) in SIDES):
            raise MazeError(tr("Type a number from {least} to {most}", least=SIDES[0], most=SIDES[-1]))
        set_value(axis, int(text))

    def step(axis: int, cells: int) -> None:
        set_value(axis, session.draft.size[axis] + 2 * cells)

    def side(axis: int, label: str) -> Row:
        about = tr("In tiles. It grows and shrinks at the right and the bottom.")
        return Field(label, lambda: str(session.draft.size[axis]), partial(type_side, axis), partial(step, axis), about)

    return Panel(session, tr("Size"), [side(0, tr("Width")), side(1, tr("Height"))])


def generate_panel(session: EditorSession) -> Panel:
    width, height = (max(2, side // 2) for side in session.draft.size)
    recipes = {_PLAIN: Recipe(width=width, height=height), **PRESETS}
    chosen = {"kind": _PLAIN, "algorithm": "prim", "shape": ""}

    def use_level(level: Level) -> None:
        new = Draft.of(level)
        session.change(replace(session.draft, rows=new.rows, dashes=new.dashes, sentries=new.sentries, paces=new.paces))
        if level.notes:
            session.shell.feedback.say("  ·  ".join(level.notes))

    def generate(**changes: str) -> None:
        chosen.update(changes)
        recipe = recipes[chosen["kind"]]
        recipe = replace(recipe, algorithm=chosen["algorithm"], shape=chosen["shape"], seed=fresh_seed())
        session.shell.stack.load(tr("Carving"), partial(build, recipe), use_level)

    def choice(label: str, key: str, options: Mapping[str, str]) -> Row:
        return Choice(label, options, lambda: chosen[key], lambda value: generate(**{key: value}), about)

    shapes = {"": phrase("Rectangle"), **{name: shape.title for name, shape in SHAPES.items()}}
    about = tr("It takes the place of what you have drawn. Undo brings that back.")
    rows = [
        Button(tr("New maze"), generate, about=about),
        choice(tr("Kind"), "kind", {name: name for name in recipes}),
        choice(tr("Algorithm"), "algorithm", {name: generator.title for name, generator in GENERATORS.items()}),
        choice(tr("Shape"), "shape", shapes),
        Button(tr("Undo"), session.editing.undo, shortcut=Action.UNDO),
    ]
    return Panel(session, tr("Generate"), rows)


def file_panel(session: EditorSession, paste: Callable[[], None]) -> Panel:
    def shortcut_row(label: str, press: Callable[[], object], action: Action, about: str = "") -> Row:
        return Button(label, press, shortcut_name(action), about, action)

    rows = [
        shortcut_row(tr("Save"), session.save, Action.SAVE),
        Button(tr("Save as…"), lambda: session.shell.stack.push(SaveAs(session))),
        shortcut_row(tr("Copy as text"), session.copy, Action.COPY, tr("To send in a message.")),
        shortcut_row(tr("Open copied text"), paste, Action.PASTE),
        Button(tr("Export…"), lambda: session.shell.stack.push(_export_panel(session))),
        _folder_row(
            session, levels_folder(), tr("To send several levels as one pack, choose “Share a pack” in My levels.")
        ),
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
    """The dialog that asks for a name, and saves the draft under it."""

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


class UnsavedChangesDialog(Dialog):
    """The dialog that asks what to do with changes that are not saved."""

    def __init__(self, session: EditorSession, leave: Callable[[], None]) -> None:
        def discard() -> None:
            session.discard()
            leave()

        rows = [
            Button(tr("Keep editing"), self.back),
            Button(tr("Save and leave"), lambda: session.save(leave)),
            Button(tr("Leave without saving"), discard),
        ]
        super().__init__(session.shell, tr("Save your level?"), tr("It has changes that are not saved."), rows)
