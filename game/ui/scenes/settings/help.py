"""The help screen, with a page each for the keys, the tiles and the foes."""

import math
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from pygame import FRect, Surface

from game.core.i18n import phrase, tr
from game.core.model.foes import FOE_KINDS, HUNTER
from game.core.model.tiles import Kind
from game.ui.input.actions import ACCEPTING, STEP_OF, WASD_ORDER, Action, Input, Pointer, Press
from game.ui.input.keyboard import key_name
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.theme import Theme
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import ARROWS, Prompt, keycap
from game.ui.widgets.rows import along

_KEYS = [
    (ARROWS, phrase("Run to the next junction")),
    ((Action.DASH,), phrase("Then a direction: dash")),
    ((Action.HINT,), phrase("Show the way ahead")),
    ((Action.AUTOPILOT,), phrase("Hand over to the autopilot")),
    ((Action.REWIND,), phrase("Rewind (campaign, free play)")),
    ((Action.WAIT,), phrase("Wait, in turn-based play")),
    ((Action.RETRY,), phrase("Retry at once")),
    ((Action.ZOOM_OUT, Action.ZOOM_IN), phrase("Zoom")),
    ((Action.BACK,), phrase("Pause")),
    ((Action.MUTE,), phrase("Mute")),
    ((Action.FULL_SCREEN,), phrase("Full screen")),
]
_TIP = phrase(
    "{keys} run too, and so does a click on a way. Press a turn a little early and it waits for its junction. "
    "Par is the best time that the rules allow."
)
_TAB_WIDTH, _TAB_HEIGHT, _TIP_HEIGHT = 150, 40, 84


class Page(Enum):
    """A page of the help screen."""

    KEYS = phrase("Controls")
    TILES = phrase("Tiles")
    FOES = phrase("Foes")


class _LegendEntry(NamedTuple):
    picture: Surface
    name: str
    about: str
    sign: tuple[Surface, str] | None = None  # what shows its next move, and the words for that


class Help(Scene):
    """Explains the game, one page at a time. Left, Right and a click turn the page."""

    is_help = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.page = Page.KEYS
        self.tabs: dict[Page, FRect] = {}

    def handle(self, event: Input) -> None:
        match event:
            case Press(action) if action in (Action.BACK, Action.HELP, *ACCEPTING):
                self.stack.close(self)
            case Press(action) if action in STEP_OF:
                self._turn_to(along(list(Page), self.page, STEP_OF[action]))
            case Pointer("down", at, 1):
                clicked = (page for page, tab in self.tabs.items() if tab.collidepoint(at))
                self._turn_to(next(clicked, along(list(Page), self.page, 1)))

    def prompts(self) -> list[Prompt]:
        return [Prompt((Action.LEFT, Action.RIGHT), tr("Turn the page")), Prompt(Action.BACK, tr("Back"))]

    def draw(self, canvas: Canvas) -> None:
        column = canvas.column()
        canvas.heading(tr("How to play"), column=column.move_to(width=0.8 * column.width))
        self._draw_tabs(canvas, column.right)
        canvas.panel(column, radius=18)
        inner = column.inflate(-48, -28)
        if self.page is Page.KEYS:
            self._draw_keys(canvas, inner)
        elif self.page is Page.TILES:
            _draw_legend(canvas, inner, list(_tiles(round(38 * canvas.scale), canvas.theme)), columns=2)
        else:
            _draw_legend(canvas, inner, list(_foes(round(36 * canvas.scale), canvas.theme)), columns=1)

    def _turn_to(self, page: Page) -> None:
        self.page = page
        self.feedback.play(Cue.MOVE)

    def _draw_tabs(self, canvas: Canvas, right: float) -> None:
        theme, width = canvas.theme, canvas.sidebar(_TAB_WIDTH)
        for index, page in enumerate(Page, -len(Page)):
            tab = self.tabs[page] = FRect(right + index * width + 6, 34, width - 6, _TAB_HEIGHT)
            shown = page is self.page
            canvas.panel(tab, theme.focus if shown else theme.panel, theme.accent if shown else None, 10)
            canvas.text(tr(page.value), tab.center, Size.BODY, None if shown else theme.dim, "center", tab.width - 16)

    def _draw_keys(self, canvas: Canvas, box: FRect) -> None:
        controls = self.shell.controls
        named = [(name, words) for actions, words in _KEYS if (name := controls.name(*actions))]
        cells = _cells(box.move_to(height=box.height - _TIP_HEIGHT - 16), len(named), columns=2)
        for cell, (name, words) in zip(cells, named, strict=True):
            left = max(cell.left + canvas.widened(96), keycap(canvas, name, cell.left, cell.centery).right + 12)
            canvas.text(tr(words), (left, cell.centery), width=cell.right - 12 - left)
        second_keys = " ".join(key_name(controls.bindings.keys(action)[1]) for action in WASD_ORDER)
        tip = box.move_to(top=box.bottom - _TIP_HEIGHT, height=_TIP_HEIGHT)
        canvas.paragraph(tr(_TIP, keys=second_keys), tip, Size.BODY)


def _cells(box: FRect, count: int, columns: int) -> list[FRect]:
    """Divide a box into equal cells, and return `count` of them, column by column."""
    rows = math.ceil(count / columns)
    first = box.move_to(width=box.width / columns, height=box.height / rows)
    return [first.move(index // rows * first.width, index % rows * first.height) for index in range(count)]


def _draw_legend(canvas: Canvas, box: FRect, entries: list[_LegendEntry], columns: int) -> None:
    for cell, (picture, name, about, sign) in zip(_cells(box, len(entries), columns), entries, strict=True):
        text = FRect(cell.left + 72, cell.centery - 4, cell.width - 80, cell.height / 2 + 10)
        if sign:
            text.width = 0.52 * text.width
            canvas.image(sign[0], (text.right + 36, cell.centery))
            canvas.paragraph(
                tr(sign[1]), FRect(text.right + 68, cell.centery - 12, cell.right - text.right - 68, text.height)
            )
        canvas.image(picture, (cell.left + 28, text.top - 2))
        canvas.text(tr(name), (text.left, text.top - 13), width=text.width)
        canvas.paragraph(tr(about), text)


def _tiles(size: int, theme: Theme) -> Iterator[_LegendEntry]:
    """Yield the legend of the tiles that have nothing to do with foes, then the dash and the ghost."""
    for kind in Kind:
        if kind.about and kind is not Kind.PELLET and kind.value not in FOE_KINDS:
            yield _LegendEntry(sprites.thing(kind.value[0], size, theme), kind.title, kind.about)
    dash, ghost = sprites.target(size, theme.accent), sprites.ghost(size, theme)
    yield _LegendEntry(dash, phrase("Dash"), phrase("Jumps one wall. Bolts on the runner count those left."))
    yield _LegendEntry(ghost, phrase("Ghost"), phrase("In time trial: your best run, the solver, or a friend."))


def _foes(size: int, theme: Theme) -> Iterator[_LegendEntry]:
    """Yield the legend of the sentry, each kind of foe, and the power pellet."""
    sentry = sprites.sentry(size, theme)
    yield _LegendEntry(sentry, phrase("Sentry"), phrase("Walks its dotted route. Meeting it ends the attempt."))
    for foe in FOE_KINDS.values():
        sign = sprites.footprint(foe, size, theme, "R"), sprites.FOE_LOOKS[foe].about_signs
        yield _LegendEntry(sprites.foe(foe, size, theme), foe.tile.title, foe.tile.about, sign)
    frightened = sprites.foe(HUNTER, round(0.8 * size), theme, sprites.Mood.FRIGHTENED)
    sign = frightened, phrase("Run into them while they are blue. The ring round you is the time left.")
    yield _LegendEntry(sprites.thing(Kind.PELLET.value, size, theme), Kind.PELLET.title, Kind.PELLET.about, sign)
