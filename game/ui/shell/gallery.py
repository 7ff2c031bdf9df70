"""`Gallery`, a screen of mazes on cards. Only those in sight are read or drawn, so there may be thousands."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Generic, NamedTuple, TypeVar

from pygame import FRect, Surface

from game.core.i18n import tr
from game.core.level import Level
from game.core.run.medals import Medal
from game.ui.board.preview import Preview
from game.ui.input.actions import ACCEPTING, STEP_OF, Action, Input, Pointer, Press, Wheel
from game.ui.jobs import Job
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.theme import theme_for
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import ARROWS, Prompt
from game.ui.widgets.rows import Button

T = TypeVar("T")
_GAP, _INSET, _CAPTION = 14, 8, 50
_KEPT_NEARBY = 24  # pictures on each side of the focus, so that scrolling back is instant
# Columns and rows: the first that holds all, or else the last.
_SHAPES = ((2, 1), (2, 2), (3, 2), (3, 3), (4, 3))


class Card(NamedTuple):
    """The caption under one maze's picture."""

    title: str
    figure: str  # such as a time
    note: str
    medal: Medal | None = None


class Gallery(Scene, Generic[T]):
    """The base class of screens that show mazes on cards. A subclass lists the items, and opens them."""

    pad_meanings: ClassVar = {Action.HINT: Action.ERASE}

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, 0)
        self.index = self._top = 0
        self._boxes: dict[int, FRect] = {}  # of the cards in sight
        self._scrollbar = FRect()
        self._pictures: dict[int, Surface | None] = {}  # None for a maze that cannot be had
        self._picture_size = (0, 0)
        self._job: Job[Level] | None = None
        self.items = self.list_items()

    @abstractmethod
    def list_items(self) -> Sequence[T]: ...

    @abstractmethod
    def card(self, item: T) -> Card: ...

    @abstractmethod
    def level(self, item: T) -> Callable[[], Level]:
        """Return a function that loads the item's level. It is run on another thread."""

    @abstractmethod
    def open(self, item: T) -> None: ...

    @abstractmethod
    def remove(self, item: T) -> None: ...

    def can_remove(self, item: T) -> bool:
        return True

    def uncovered(self) -> None:
        if (items := self.list_items()) != self.items:
            self.items, self.index = items, max(0, min(self.index, len(items) - 1))
            self._boxes, self._pictures, self._job = {}, {}, None

    def handle(self, event: Input) -> None:
        columns, _ = self._shape
        match event:
            case Press(Action.BACK):
                self.feedback.play(Cue.BACK)
                self.stack.close(self)
            case _ if not self.items:
                pass
            case Press(Action.LEFT | Action.RIGHT as action):
                self._focus((self.index + STEP_OF[action]) % len(self.items))
            case Press(Action.UP | Action.DOWN as action):
                self._focus(self.index + STEP_OF[action] * columns)
            case Wheel(steps):
                self._focus(self.index - steps * columns)
            case Press(Action.ERASE) if self.can_remove(self.items[self.index]):
                self.ask_to_remove(self.items[self.index])
            case Press(action) if action in ACCEPTING:
                self._open_focused()
            case Pointer(_, at, 1) if self._scrollbar.inflate(16, 0).collidepoint(at):
                self._focus(int(len(self.items) * (at[1] - self._scrollbar.top) / self._scrollbar.height))
            case Pointer(kind, at, button) if hit := [i for i, box in self._boxes.items() if box.collidepoint(at)]:
                self._focus(hit[0])
                if (kind, button) == ("down", 1):
                    self._open_focused()

    def update(self, seconds: float) -> None:
        if self._job and self._job.running:
            self._job.poll(0)
        elif (index := next((index for index in self._boxes if index not in self._pictures), None)) is not None:
            task = self.level(self.items[index])
            self._job = self.jobs.start(
                task, partial(self._paint, index), lambda _: self._pictures.update({index: None})
            )

    def prompts(self) -> list[Prompt]:
        on_a_card = [Prompt(ARROWS, tr("Choose")), Prompt(Action.CONFIRM, tr("Open"))]
        if self.items and self.can_remove(self.items[self.index]):
            on_a_card.append(Prompt(Action.ERASE, tr("Remove")))
        return [*(on_a_card if self.items else ()), Prompt(Action.BACK, tr("Back"))]

    def draw(self, canvas: Canvas) -> None:
        (columns, rows), page = self._shape, canvas.page
        row, all_rows = self.index // columns, -(-len(self.items) // columns)
        self._top = max(0, min(max(self._top, row - rows + 1), row, all_rows - rows))
        width, height = (page.width + _GAP) / columns, (page.height + _GAP) / rows
        self._boxes = {}
        for place, index in enumerate(range(len(self.items))[self._top * columns : (self._top + rows) * columns]):
            corner = page.left + place % columns * width, page.top + place // columns * height
            self._boxes[index] = FRect(corner, (width - _GAP, height - _GAP))
        size = canvas.pixels(FRect(0, 0, width - _GAP - 2 * _INSET, height - _GAP - _INSET - _CAPTION)).size
        if size != self._picture_size:
            self._picture_size, self._pictures = size, {}
        self._pictures = {at: kept for at, kept in self._pictures.items() if abs(at - self.index) <= _KEPT_NEARBY}
        for index, box in self._boxes.items():
            self._draw_card(canvas, box, index)
        self._scrollbar = FRect(page.right + 12, page.top, 5, page.height) if all_rows > rows else FRect()
        if self._scrollbar:
            length = max(24, page.height * rows / all_rows)
            top = page.top + (page.height - length) * self._top / (all_rows - rows)
            canvas.panel(FRect(self._scrollbar.left, top, 5, length), canvas.theme.dim)

    @property
    def _shape(self) -> tuple[int, int]:
        return next((shape for shape in _SHAPES if len(self.items) <= shape[0] * shape[1]), _SHAPES[-1])

    def _focus(self, index: int) -> None:
        if (index := min(max(index, 0), len(self.items) - 1)) != self.index:
            self.index = index
            self.feedback.play(Cue.MOVE)

    def _open_focused(self) -> None:
        self.feedback.play(Cue.SELECT)
        self.open(self.items[self.index])

    def ask_to_remove(self, item: T) -> None:
        def remove() -> None:
            self.remove(item)
            self.stack.back_to(self)

        buttons = [Button(tr("Keep it"), lambda: self.stack.close(question)), Button(tr("Remove"), remove)]
        words = "  ·  ".join(filter(None, self.card(item)[:3]))
        question: Dialog = Dialog(self.shell, tr("Remove this?"), words, buttons)
        self.stack.push(question)

    def _paint(self, index: int, level: Level) -> None:
        canvas = Canvas(Surface(self._picture_size, depth=32), theme_for(self.settings.theme, level.world))
        Preview(level).draw(canvas, FRect(0, 0, canvas.width, canvas.height))
        self._pictures[index] = canvas.surface

    def _draw_card(self, canvas: Canvas, box: FRect, index: int) -> None:
        card, theme, focused = self.card(self.items[index]), canvas.theme, index == self.index
        if focused:
            canvas.panel(box.inflate(6, 6), theme.accent, radius=15)
        canvas.panel(box, theme.focus if focused else theme.panel)
        frame = FRect(box.left + _INSET, box.top + _INSET, box.width - 2 * _INSET, box.height - _INSET - _CAPTION)
        if picture := self._pictures.get(index):
            canvas.image(picture, frame.center)
        else:
            canvas.panel(frame, theme.background, radius=0)
            canvas.text("?" if index in self._pictures else "", frame.center, Size.CLOCK, theme.line, "center")
        left, right, y = frame.left + 4, frame.right - 4, frame.bottom + 16
        if card.medal:
            medal = sprites.medal(card.medal, round(28 * canvas.scale), theme)
            right = canvas.image(medal, (right - 14, y + 9)).left - 6
        canvas.text(card.title, (left, y), Size.SMALL, width=right - left)
        left = canvas.text(card.figure, (left, y + 20), Size.SMALL, theme.accent).right + 10 * bool(card.figure)
        canvas.text(card.note, (left, y + 21), Size.LABEL, theme.dim, width=right - left)
