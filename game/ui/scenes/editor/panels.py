"""The editor's menus. Each stands beside the maze, so that a change shows at once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.edit.areas import SIDES, resized
from game.core.edit.draft import Draft
from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import PRESETS, Recipe
from game.core.generate.shapes import SHAPES
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS, FoeKind
from game.core.model.maze import MAX_DASHES
from game.core.model.rules import TICKS_PER_SECOND
from game.core.words import phrase, tr
from game.storage.campaign import WORLDS
from game.storage.library import fresh_seed
from game.ui.input.actions import Action, Input, Pointer
from game.ui.look.canvas import MARGIN, Canvas, Size
from game.ui.scenes.editor.desk import Desk
from game.ui.shell.dialog import MenuScene
from game.ui.widgets.rows import ON_OFF, Button, Choice, Field, Row

_WIDTH, _PLAIN = 380, phrase("Plain")


class Panel(MenuScene):
    takes_paste = True

    def __init__(self, desk: Desk, title: str, rows: Sequence[Row], fog: bool = False, done: str = "") -> None:
        super().__init__(desk.shell, [*rows, Button(done or tr("Done"), self.back)])
        self._desk, self._title, self._fog = desk, title, fog
        self._left = 0.0

    def handle(self, event: Input) -> None:
        super().handle(event)
        if isinstance(event, Pointer) and event.kind == "down" and event.at[0] < self._left:
            self.back()  # a click on the maze
        self._desk.keep_up()

    def update(self, seconds: float) -> None:
        self._desk.sheet.follow(self._desk.draft)
        self.world = self._desk.draft.world

    def draw(self, canvas: Canvas) -> None:
        desk, body = self._desk, canvas.body.inflate(-2 * MARGIN, -8)
        self._left = body.right - _WIDTH
        panel = FRect(self._left, body.top, _WIDTH, body.height)
        desk.sheet.draw_header(canvas, desk.document.is_saved)
        desk.sheet.draw(canvas, body.move_to(width=body.width - _WIDTH - 12), fog=self._fog and desk.draft.fog)
        canvas.panel(panel, radius=18)
        inner = panel.inflate(-28, 0)
        canvas.text(self._title, (inner.left + 16, panel.top + 34), Size.HEADING, width=inner.width - 32)
        self.menu.draw(canvas, FRect(inner.left, panel.top + 64, inner.width, panel.height - 64 - 80))
        canvas.paragraph(self.menu.focused.about, FRect(inner.left + 16, panel.bottom - 78, inner.width - 32, 68))


def rules_panel(desk: Desk) -> Panel:
    def put(field: str, value: Any) -> None:
        desk.change(replace(desk.draft, **{field: value}))

    def choice(label: str, field: str, options: Mapping[Any, str], about: str = "") -> Row:
        return Choice(label, options, lambda: getattr(desk.draft, field), partial(put, field), about)

    def pace_row(kind: FoeKind) -> Row:
        speeds = {pace: tr("{speed:.1f} tiles/s", speed=TICKS_PER_SECOND / pace) for pace in reversed(kind.paces)}
        return Choice(
            tr(kind.tile.title),
            speeds,
            lambda: kind.pace_in(desk.draft.paces),
            lambda pace: put("paces", {**desk.draft.paces, kind.name: pace}),
            tr("Its pace, if the level has one. The runner's is 16."),
        )

    rows = [
        Field(tr("Name"), lambda: desk.draft.name, lambda name: put("name", name or tr("Untitled"))),
        Field(tr("Message"), lambda: desk.draft.lesson, partial(put, "lesson"), about=tr("Shown as the level begins.")),
        choice(tr("Dashes"), "dashes", {count: str(count) for count in range(MAX_DASHES + 1)}),
        *map(pace_row, FOE_KINDS.values()),
        choice(tr("Fog"), "fog", ON_OFF),
        choice(tr("World"), "world", dict(enumerate([phrase("None"), *WORLDS])), tr("Its colours and music.")),
    ]
    return Panel(desk, tr("Level"), rows, fog=True)


def size_panel(desk: Desk) -> Panel:
    """Every size is cut from the draft as it was, so that to shrink and grow again loses nothing."""
    whole = desk.draft

    def put(axis: int, tiles: int) -> None:
        size = list(desk.draft.size)
        size[axis] = min(max(tiles, SIDES[0]), SIDES[-1])
        desk.change(resized(whole, *size))

    def typed(axis: int, text: str) -> None:
        if not (text.isdecimal() and int(text) in SIDES):
            raise MazeError(tr("Type a number from {least} to {most}", least=SIDES[0], most=SIDES[-1]))
        put(axis, int(text))

    def step(axis: int, cells: int) -> None:
        put(axis, desk.draft.size[axis] + 2 * cells)

    def side(axis: int, label: str) -> Row:
        about = tr("In tiles. It grows and shrinks at the right and the bottom.")
        return Field(label, lambda: str(desk.draft.size[axis]), partial(typed, axis), partial(step, axis), about)

    return Panel(desk, tr("Size"), [side(0, tr("Width")), side(1, tr("Height"))])


def generate_panel(desk: Desk) -> Panel:
    width, height = (max(2, side // 2) for side in desk.draft.size)
    recipes = {_PLAIN: Recipe(width=width, height=height), **PRESETS}
    chosen = {"kind": _PLAIN, "algorithm": "prim", "shape": ""}

    def take(level: Level) -> None:
        new = Draft.of(level)
        desk.change(replace(desk.draft, rows=new.rows, dashes=new.dashes, sentries=new.sentries, paces=new.paces))
        if level.notes:
            desk.shell.feedback.say("  ·  ".join(level.notes))

    def generate(**changes: str) -> None:
        chosen.update(changes)
        recipe = recipes[chosen["kind"]]
        recipe = replace(recipe, algorithm=chosen["algorithm"], shape=chosen["shape"], seed=fresh_seed())
        desk.shell.stack.load(tr("Carving"), partial(build, recipe), take)

    def choice(label: str, key: str, options: Mapping[str, str]) -> Row:
        return Choice(label, options, lambda: chosen[key], lambda value: generate(**{key: value}), about)

    about = tr("It takes the place of what you have drawn. Undo brings that back.")
    rows = [
        Button(tr("New maze"), generate, about=about),
        choice(tr("Kind"), "kind", {name: name for name in recipes}),
        choice(tr("Algorithm"), "algorithm", {name: generator.title for name, generator in GENERATORS.items()}),
        choice(
            tr("Shape"), "shape", {"": phrase("Rectangle"), **{name: shape.title for name, shape in SHAPES.items()}}
        ),
        Button(tr("Undo"), desk.editing.undo, shortcut=Action.UNDO),
    ]
    return Panel(desk, tr("Generate"), rows)
