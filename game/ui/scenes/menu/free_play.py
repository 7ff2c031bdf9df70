"""The free play screen, which builds any maze from a preset or option by option."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import ENDS, MAX_CELLS_WITH_THINGS, MAX_COUNTS, PRESETS, THINGS, Recipe, with_next_seed
from game.core.generate.shapes.named import MAX_SHAPED_SIDE, SHAPES, WORD
from game.core.generate.weights import GRAINS
from game.core.i18n import phrase, tr
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS, MAX_FOES, FoeKind
from game.core.model.tiles import Kind
from game.core.modes.level_mode import LevelMode
from game.core.run.solved_level import prepare_to_play
from game.formats import share_code
from game.storage.levels.library import fresh_seed
from game.ui.board.preview import Preview
from game.ui.input.actions import Action, Input, Press
from game.ui.jobs import Job, once
from game.ui.look.canvas import Canvas, Size
from game.ui.shell import destinations as to
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.shell.sharing import copy_code, pasted_recipe
from game.ui.widgets.menu import Menu
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import ON_OFF, Button, Choice, Field, Row, along

LARGEST_SIDE = 1000
_WIDE_SIZES = [(6, 4), (12, 7), (18, 9), (22, 11), (28, 14), (40, 20)]
SIZES = _WIDE_SIZES + [(side, side) for side in (20, 50, 100, 200, 500, 1000)]
_PRESETS = {phrase("Classic"): Recipe(), **PRESETS}
_LOOPS = {share / 100: f"{share}%" for share in (0, 2, 3, 5, 6, 8, 10, 12, 15, 18, 20, 25, 30, 50, 100)}
_FOE_THINGS = (*(kind.name for kind in FOE_KINDS.values()), "pellets")  # which have a page of their own
_ALGORITHMS = {name: generator.title for name, generator in GENERATORS.items()}
_SHAPES = {"": phrase("Rectangle"), **{name: shape.title for name, shape in SHAPES.items()}}
_GRAINS = {
    "none": phrase("None"),
    "rows": phrase("Rows"),
    "columns": phrase("Columns"),
    "rings": phrase("Rings"),
    "weave": phrase("Weave"),
}
_ENDS = {"corners": phrase("Corners"), "farthest": phrase("Farthest"), "random": phrase("Random")}
_MENU_WIDTH = 420


class FreePlay(MenuScene):
    """Lets the player set a recipe's options, and opens its maze."""

    takes_paste = True

    def __init__(self, shell: Shell) -> None:
        self._foes_button = Button(tr("Foes"), self._open_foes, about=tr("Choose foes, their speeds and power pellets"))
        rows: list[Row] = [
            Button(tr("Play"), lambda: self.stack.go(to.Play(self._solve, LevelMode(free=True)))),
            Button(tr("Time trial"), lambda: self.stack.go(to.Play(self._solve, LevelMode(timed=True, free=True)))),
            Button(tr("Auto-solve"), lambda: self.stack.go(to.AutoSolve(self._solve))),
            Choice(tr("Preset"), {name: name for name in _PRESETS}, self._preset, self._set_preset),
            self._foes_button,
            self._option(tr("Algorithm"), "algorithm", _ALGORITHMS),
            Choice(tr("Shape"), _SHAPES, self._shape, self._set_shape),
            Field(tr("Word"), self._word, self._type_word, about=tr("Carve the maze inside a word")),
            Field(tr("Size in cells"), self._size_text, self._type_size, self._step_size),
            Field(tr("Seed"), lambda: str(self.recipe.seed), self._type_seed, self._step_seed),
            self._option(tr("Loops"), "loops", _LOOPS),
            self._option(tr("Ends"), "ends", {name: _ENDS[name] for name in ENDS}),
            Field(
                tr("Chosen ends"),
                self._ends_text,
                self._type_ends,
                about=tr("Start and exit in tiles, such as 1,1 39,39"),
            ),
            self._option(tr("Grain"), "grain", {name: _GRAINS[name] for name in GRAINS}),
            *(self._count(name) for name in THINGS if name not in _FOE_THINGS),
            self._option(tr("Fog"), "fog", ON_OFF),
            Field(tr("Share code"), lambda: "", self._type_code, about=tr("Type or paste a friend’s code")),
        ]
        super().__init__(shell, rows, 0)
        self._main_menu = self.menu
        self._set_recipe(Recipe(seed=fresh_seed()))

    def handle(self, event: Input) -> None:
        if event == Press(Action.PASTE) and not self.typing:
            self._set_recipe(pasted_recipe())
        elif event == Press(Action.COPY):
            copy_code(self.feedback, share_code.encode(self.recipe))
        else:
            super().handle(event)

    def back(self) -> None:
        if self.menu is self._main_menu:
            super().back()
        self.menu = self._main_menu

    def extra_prompts(self) -> list[Prompt]:
        return [] if self.typing else [Prompt(Action.COPY, tr("Copy code")), Prompt(Action.PASTE, tr("Paste code"))]

    def update(self, seconds: float) -> None:
        self._job.poll()

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.page
        canvas.heading(tr("Free play") if self.menu is self._main_menu else tr("Foes"), column=whole)
        panel = FRect(whole.topleft, (canvas.sidebar(_MENU_WIDTH), whole.height))
        canvas.panel(panel, radius=18)
        self.menu.draw(canvas, panel.inflate(-32, -32), 37)
        preview = FRect(panel.right + 20, whole.top, whole.width - panel.width - 20, whole.height - 36)
        if self._preview:
            self._preview.draw(canvas, preview)
        else:
            box = FRect(0, 0, preview.width - 40, 90).move_to(center=preview.center)
            canvas.paragraph(self._status, box, Size.BODY, centred=True)
        notes = "" if self.typing else "  ·  ".join(self._notes)
        about = notes or self.menu.focused.about or share_code.encode(self.recipe)
        canvas.text(about, (preview.centerx, whole.bottom - 14), Size.SMALL, canvas.theme.dim, "center", preview.width)

    def _set_recipe(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self._foes_button.note = ", ".join(tr(kind.tile.title) for kind in recipe.foes) or tr("None")
        if self.menu is not self._main_menu:
            self.menu.set_rows(list(self._foe_rows()))
        self._preview: Preview | None = None
        self._status = tr("Carving…")
        self._notes: tuple[str, ...] = ()
        # The maze of the preview is the one that is played, and it is solved while the player looks at it.
        make = once(partial(build, recipe))
        self._solve = once(partial(prepare_to_play, make))
        self._job: Job[Any] = self.jobs.start(make, self._show, partial(setattr, self, "_status"))

    def _show(self, level: Level) -> None:
        self._preview, self._notes = Preview(level), level.notes
        self._job = self.jobs.start(self._solve, lambda _: None, self.feedback.complain)

    def _change(self, **changes: Any) -> None:
        """Change the recipe, along with any option that the change needs or makes meaningless."""
        if changes.get("chargers"):
            changes["dashes"] = self.recipe.dashes or 1
        elif changes.get("dashes") == 0:
            changes["chargers"] = 0
        self._set_recipe(replace(self.recipe, **changes))

    def _open_foes(self) -> None:
        self.menu = Menu(self.feedback.play, list(self._foe_rows()))

    def _foe_rows(self) -> Iterator[Row]:
        """Yield the page of foes. It offers speeds and pellets only where there is a foe that they apply to."""
        for kind in FOE_KINDS.values():
            count = self.recipe.foes.count(kind)
            counts = {n: str(n) for n in range(max(1, count + MAX_FOES - len(self.recipe.foes)) + 1)}
            get, put = partial(getattr, self.recipe, kind.name), partial(self._set_foes, kind)
            yield Choice(tr(kind.tile.title), counts, get, put, tr(kind.tile.about))
            if count:
                speeds = {pace: f"{1 / pace:.0%}" for pace in reversed(kind.paces)}
                label = tr("{foe}: speed", foe=tr(kind.tile.title))
                yield self._option(label, kind.pace_key, speeds, tr("As a share of your own speed"))
        if self.recipe.foes:
            yield self._count("pellets", tr(Kind.PELLET.about))
        yield Button(tr("Done"), self.back)

    def _set_foes(self, kind: FoeKind, count: int) -> None:
        others = [foe for foe in self.recipe.foes if foe is not kind]
        if len(others) + count > MAX_FOES:
            raise MazeError(tr("a maze has at most {most} foes: take one away first", most=MAX_FOES))
        if count:
            self._change(**{kind.name: count}, loops=self.recipe.loops or PRESETS["Chase"].loops)  # to lure them round
        else:
            self._change(**{kind.name: 0}, pellets=self.recipe.pellets if others else 0)

    def _shape(self) -> str:
        return self.recipe.shape if isinstance(self.recipe.shape, str) else "mask"

    def _set_shape(self, shape: str) -> None:
        self._change(shape=shape)

    def _word(self) -> str:
        return self._shape().removeprefix(WORD).upper() if self._shape().startswith(WORD) else ""

    def _type_word(self, text: str) -> None:
        if text.strip() or self._word():
            self._set_shape(WORD + text.strip().lower() if text.strip() else "")

    def _option(self, label: str, name: str, options: dict[Any, str], about: str = "") -> Row:
        return Choice(label, options, lambda: getattr(self.recipe, name), lambda v: self._change(**{name: v}), about)

    def _count(self, name: str, about: str = "") -> Row:
        return self._option(tr(THINGS[name].title), name, {n: str(n) for n in range(THINGS[name].most + 1)}, about)

    def _preset(self) -> str:
        bare = replace(self.recipe, algorithm=Recipe.algorithm, seed=Recipe.seed, shape="")
        return next((name for name, preset in _PRESETS.items() if preset == bare), "")

    def _set_preset(self, name: str) -> None:
        old = self.recipe
        self._set_recipe(replace(_PRESETS[name], algorithm=old.algorithm, seed=old.seed, shape=old.shape))

    def _resize(self, width: int, height: int) -> None:
        if max(width, height) > LARGEST_SIDE:
            raise MazeError(tr("free play goes up to {side}x{side} cells", side=LARGEST_SIDE))
        too_large = width * height > MAX_CELLS_WITH_THINGS and not self.recipe.is_plain
        ends = self.recipe.ends if isinstance(self.recipe.ends, str) else ENDS[0]
        self._change(width=width, height=height, ends=ends, **dict.fromkeys(MAX_COUNTS if too_large else (), 0))
        if too_large:
            self.feedback.say(tr("Above {cells:,} cells a maze has walls only.", cells=MAX_CELLS_WITH_THINGS))

    def _size_text(self) -> str:
        return f"{self.recipe.width}x{self.recipe.height}"

    def _type_size(self, text: str) -> None:
        self._resize(*_parse_numbers(text, 2, tr("a size is two numbers, such as 30x15")))

    def _step_size(self, steps: int) -> None:
        size = self.recipe.width, self.recipe.height
        most = min(GENERATORS[self.recipe.algorithm].max_side, MAX_SHAPED_SIDE if self.recipe.shape else LARGEST_SIDE)
        sizes = sorted({size, *(other for other in SIZES if max(other) <= most)})
        self._resize(*along(sizes, size, steps))

    def _type_seed(self, text: str) -> None:
        self._change(seed=_parse_numbers(text, 1, tr("a seed is a whole number"))[0])

    def _step_seed(self, steps: int) -> None:
        self._set_recipe(with_next_seed(self.recipe, steps))

    def _type_code(self, text: str) -> None:
        if text:
            self._set_recipe(share_code.decode(text))

    def _ends_text(self) -> str:
        return "" if isinstance(self.recipe.ends, str) else " ".join(f"{x},{y}" for x, y in self.recipe.ends)

    def _type_ends(self, text: str) -> None:
        if text:
            x, y, exit_x, exit_y = _parse_numbers(text, 4, tr("ends are two tiles, such as 1,1 39,39"))
            self._change(ends=((x, y), (exit_x, exit_y)))
        elif not isinstance(self.recipe.ends, str):
            self._change(ends=ENDS[0])


def _parse_numbers(text: str, count: int, error: str) -> list[int]:
    parts = re.split(r"[\sxX×*,;()]+", text.strip("() "))
    if len(parts) != count or not all(part.isdecimal() for part in parts):
        raise MazeError(error)
    return [int(part) for part in parts]
