"""Any maze, from a preset or option by option."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import ENDS, MAX_COUNTS, MAX_FURNISHED_CELLS, PRESETS, Recipe, with_next_seed
from game.core.generate.weights import GRAINS
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.formats import share_code
from game.storage.library import fresh_seed
from game.ui.app import App
from game.ui.board.preview import Preview
from game.ui.input.actions import Action, Input, Press
from game.ui.jobs import Job
from game.ui.look.canvas import Canvas, Size
from game.ui.scenes.auto_solve.auto_solve import start_viewer
from game.ui.scenes.play.play import Mode, start_play
from game.ui.shell.dialog import MenuScene
from game.ui.shell.sharing import copy_code, pasted_recipe
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import ON_OFF, Button, Choice, Field, Row

LARGEST_SIDE = 1000
SIZES = [
    (6, 4),
    (12, 7),
    (18, 9),
    (20, 20),
    (22, 11),
    (28, 14),
    (40, 20),
    (50, 50),
    (100, 100),
    (200, 200),
    (500, 500),
    (1000, 1000),
]
STYLES = {"Classic": Recipe(), **PRESETS}
_LOOPS = {share / 100: f"{share}%" for share in (0, 2, 5, 8, 12, 20, 30, 50, 100)}
_MENU_WIDTH = 420
_NO_ENDS = "none"


class FreePlay(MenuScene):
    def __init__(self, app: App) -> None:
        rows: list[Row] = [
            Button("Play", lambda: start_play(app, partial(build, self.recipe), Mode(free=True))),
            Button("Time trial", lambda: start_play(app, partial(build, self.recipe), Mode(timed=True, free=True))),
            Button("Auto-solve", lambda: start_viewer(app, partial(build, self.recipe))),
            Choice("Preset", {name: name for name in STYLES}, self._style, self._set_style),
            self._option("Algorithm", "algorithm", {name: name.title() for name in GENERATORS}),
            Field(
                "Size in cells", lambda: f"{self.recipe.width}x{self.recipe.height}", self._type_size, self._step_size
            ),
            Field("Seed", lambda: str(self.recipe.seed), self._type_seed, self._step_seed),
            self._option("Loops", "loops", _LOOPS),
            self._option("Ends", "ends", {name: name.title() for name in ENDS}),
            Field("Chosen ends", self._ends_text, self._type_ends, about="Start and exit in tiles, such as 1,1 39,39"),
            self._option("Grain", "grain", {name: name.title() for name in GRAINS}),
            *(
                self._option(name.replace("_", "-").capitalize(), name, {n: str(n) for n in range(most + 1)})
                for name, most in MAX_COUNTS.items()
            ),
            self._option("Fog", "fog", ON_OFF),
            Field("Share code", lambda: "", self._type_code, about="Type or paste a friend’s code"),
        ]
        super().__init__(app, rows, 0)
        self._set(Recipe(seed=fresh_seed()))

    def handle(self, event: Input) -> None:
        if event == Press(Action.PASTE) and not self.typing:
            self._set(pasted_recipe())
        elif event == Press(Action.COPY):
            copy_code(self.app, share_code.encode(self.recipe))
        else:
            super().handle(event)

    def extra_prompts(self) -> list[Prompt]:
        return [] if self.typing else [Prompt(Action.COPY, "Copy code"), Prompt(Action.PASTE, "Paste code")]

    def update(self, seconds: float) -> None:
        self._job.poll()

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.page
        canvas.heading("Free play", column=whole)
        panel = FRect(whole.topleft, (_MENU_WIDTH, whole.height))
        canvas.panel(panel, radius=18)
        self.menu.draw(canvas, panel.inflate(-32, -32), 37)
        preview = FRect(panel.right + 20, whole.top, whole.width - _MENU_WIDTH - 20, whole.height - 36)
        if self._preview:
            self._preview.draw(canvas, preview)
        else:
            canvas.paragraph(
                self._status,
                FRect(0, 0, preview.width - 40, 90).move_to(center=preview.center),
                Size.BODY,
                centred=True,
            )
        about = self.menu.focused.about or share_code.encode(self.recipe)
        canvas.text(about, (preview.centerx, whole.bottom - 14), Size.SMALL, canvas.theme.dim, "center", preview.width)

    def _set(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self._preview: Preview | None = None
        self._status = "Carving…"
        self._job = Job(partial(build, recipe), self._show, partial(setattr, self, "_status"))

    def _show(self, level: Level) -> None:
        self._preview = Preview(level)

    def _change(self, **changes: Any) -> None:
        self._set(replace(self.recipe, **changes))

    def _option(self, label: str, name: str, options: dict[Any, str]) -> Row:
        return Choice(label, options, lambda: getattr(self.recipe, name), lambda value: self._change(**{name: value}))

    def _style(self) -> str:
        bare = replace(self.recipe, algorithm=Recipe.algorithm, seed=Recipe.seed)
        return next((name for name, style in STYLES.items() if style == bare), "")

    def _set_style(self, name: str) -> None:
        self._set(replace(STYLES[name], algorithm=self.recipe.algorithm, seed=self.recipe.seed))

    def _resize(self, width: int, height: int) -> None:
        if max(width, height) > LARGEST_SIDE:
            raise MazeError(f"free play goes up to {LARGEST_SIDE}x{LARGEST_SIDE} cells")
        too_large = width * height > MAX_FURNISHED_CELLS and not self.recipe.is_plain
        ends = self.recipe.ends if isinstance(self.recipe.ends, str) else ENDS[0]
        self._change(width=width, height=height, ends=ends, **dict.fromkeys(MAX_COUNTS if too_large else (), 0))
        if too_large:
            self.app.say(f"Above {MAX_FURNISHED_CELLS:,} cells a maze has walls only.")

    def _type_size(self, text: str) -> None:
        self._resize(*_numbers(text, 2, "a size is two numbers, such as 30x15"))

    def _step_size(self, steps: int) -> None:
        size = self.recipe.width, self.recipe.height
        sizes = sorted({*SIZES, size})
        self._resize(*sizes[(sizes.index(size) + steps) % len(sizes)])

    def _type_seed(self, text: str) -> None:
        self._change(seed=_numbers(text, 1, "a seed is a whole number")[0])

    def _step_seed(self, steps: int) -> None:
        self._set(with_next_seed(self.recipe, steps))

    def _type_code(self, text: str) -> None:
        if text:
            self._set(share_code.decode(text))

    def _ends_text(self) -> str:
        return _NO_ENDS if isinstance(self.recipe.ends, str) else " ".join(f"{x},{y}" for x, y in self.recipe.ends)

    def _type_ends(self, text: str) -> None:
        if text not in ("", _NO_ENDS):
            x, y, exit_x, exit_y = _numbers(text, 4, "ends are two tiles, such as 1,1 39,39")
            self._change(ends=((x, y), (exit_x, exit_y)))
        elif self._ends_text() != _NO_ENDS:
            self._change(ends=ENDS[0])


def _numbers(text: str, count: int, complaint: str) -> list[int]:
    parts = re.split(r"[\sxX×*,;()]+", text.strip("() "))
    if len(parts) != count or not all(part.isdecimal() for part in parts):
        raise MazeError(complaint)
    return [int(part) for part in parts]
