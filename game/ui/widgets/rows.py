"""The rows that menus are made of."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from pygame import FRect

from game.core.i18n import phrase, tr
from game.core.model.errors import MazeError
from game.ui.input import clipboard
from game.ui.input.actions import STEP_OF, Action, Input, Press, Typed
from game.ui.look.canvas import Canvas, Size
from game.ui.look.sprites import arrow

T = TypeVar("T")
PADDING = 16
ON_OFF = {False: phrase("Off"), True: phrase("On")}


def along(items: Sequence[T], item: T, steps: int) -> T:
    """Return the item that is `steps` after `item`, wrapping round at the ends."""
    return items[(items.index(item) + steps) % len(items)]


class Row:
    """A menu's row: a label, with room for a value on its right."""

    shortcut: Action | None = None  # activates it, wherever the focus is

    def __init__(self, label: str, about: str = "") -> None:
        self.label = label
        self.about = about  # a sentence that a screen may show while the row has the focus
        self.box = FRect()  # where it was last drawn

    def activate(self) -> None:
        """React to Enter."""

    def adjust(self, steps: int) -> bool:
        """React to Left or Right, and return whether the row has a use for them."""
        return False

    def click(self, x: float) -> None:
        self.activate()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.panel(self.box, canvas.theme.focus, canvas.theme.accent, radius=10)
        taken = self.draw_value(canvas, focused)
        room = self.box.width - 2.5 * PADDING - taken
        canvas.text(self.label, (self.box.left + PADDING, self.box.centery), width=room)

    def draw_value(self, canvas: Canvas, focused: bool) -> float:
        """Draw the row's right side, and return the width that it took."""
        return 0


class Button(Row):
    """A row that calls `press` when chosen, with an optional note on its right."""

    def __init__(
        self, label: str, press: Callable[[], object], note: str = "", about: str = "", shortcut: Action | None = None
    ) -> None:
        super().__init__(label, about)
        self._press, self.note, self.shortcut = press, note, shortcut

    def activate(self) -> None:
        self._press()

    def draw_value(self, canvas: Canvas, focused: bool) -> float:
        room = max(self.box.width * 0.35, self.box.width - 3 * PADDING - canvas.measure(self.label, Size.BODY))
        at = (self.box.right - PADDING, self.box.centery)
        return canvas.text(self.note, at, Size.SMALL, canvas.theme.dim, "midright", room).width


class Stepper(Row):
    """A row that shows a value between two arrows."""

    @property
    def shown(self) -> str:
        raise NotImplementedError

    @property
    def _field(self) -> FRect:
        return FRect(0, 0, self.box.width * 0.5, self.box.height).move_to(midright=self.box.move(-6, 0).midright)

    def click(self, x: float) -> None:
        if self._field.left <= x < self._field.left + 2 * PADDING:
            self.adjust(-1)
        elif x > self._field.right - 2 * PADDING:
            self.adjust(1)
        else:
            self.activate()

    def draw_value(self, canvas: Canvas, focused: bool) -> float:
        field = self._field
        colour = canvas.theme.accent if focused else canvas.theme.dim
        canvas.text(self.shown, field.center, Size.SMALL, colour, "center", field.width - 3 * PADDING)
        for direction, x in (("L", field.left + 14), ("R", field.right - 14)):
            canvas.image(arrow(round(24 * canvas.scale), colour, direction), (x, field.centery))
        return field.width - PADDING


class Choice(Stepper, Generic[T]):
    """A row that steps through options. Their names may be phrases, which it translates."""

    def __init__(
        self, label: str, options: Mapping[T, str], get: Callable[[], T], put: Callable[[T], object], about: str = ""
    ) -> None:
        super().__init__(label, about)
        self._options, self._get, self._put = options, get, put

    @property
    def shown(self) -> str:
        return tr(self._options.get(self._get(), phrase("Custom")))

    def activate(self) -> None:
        self.adjust(1)

    def adjust(self, steps: int) -> bool:
        values, value = list(self._options), self._get()
        self._put(along(values, value, steps) if value in values else values[0])
        return True


class Field(Stepper):
    """A row for typing text. `put` may refuse the text with a MazeError; `step` lets a pad change it too."""

    LONGEST = 250  # the longest share code fits

    def __init__(
        self,
        label: str,
        get: Callable[[], str],
        put: Callable[[str], object],
        step: Callable[[int], object] | None = None,
        about: str = "",
    ) -> None:
        super().__init__(label, about)
        self._get, self._put, self._step = get, put, step
        self.draft: str | None = None  # not None while it is being typed in
        self._caret = 0  # how many of the draft's characters are before it
        self._untouched = False  # the first key replaces the old text

    @property
    def shown(self) -> str:
        return self._get()

    def activate(self) -> None:
        self.draft, self._untouched = self._get(), True
        self._caret = len(self.draft)

    def adjust(self, steps: int) -> bool:
        if self._step:
            self._step(steps)
        return self._step is not None

    def click(self, x: float) -> None:
        if self._step:
            super().click(x)
        else:
            self.activate()

    def edit(self, event: Input) -> None:
        """Apply a key or typed text to the draft."""
        draft, caret = self.draft or "", self._caret
        match event:
            case Typed(text):
                self._insert(text)
            case Press(Action.PASTE):
                self._insert(" ".join(clipboard.paste().split()))
            case Press(Action.ERASE):
                self._set_draft(draft[:caret][:-1] + draft[caret:], caret - 1)
            case Press(Action.DELETE):
                self._set_draft(draft[:caret] + draft[caret + 1 :], caret)
            case Press(Action.LEFT | Action.RIGHT as action):
                self._set_draft(draft, caret + STEP_OF[action])
            case Press(Action.HOME):
                self._set_draft(draft, 0)
            case Press(Action.END):
                self._set_draft(draft, len(draft))
            case Press(Action.BACK):
                self.draft = None
            case Press(Action.CONFIRM | Action.DASH):
                self.commit()

    def commit(self) -> None:
        """Hand the typed text to `put`. If it is refused, the field stays open to be corrected."""
        text, self.draft = self.draft or "", None
        try:
            self._put(text.strip())
        except MazeError:
            self.draft = text
            raise

    def _insert(self, text: str) -> None:
        kept = "" if self._untouched else self.draft or ""
        before, after = kept[: self._caret], kept[self._caret :]
        before += text[: max(0, self.LONGEST - len(kept))]
        self._set_draft(before + after, len(before))

    def _set_draft(self, text: str, caret: int) -> None:
        self.draft, self._caret, self._untouched = text, max(0, min(caret, len(text))), False

    def draw_value(self, canvas: Canvas, focused: bool) -> float:
        if self.draft is None and self._step:
            return super().draw_value(canvas, focused)
        field = self._field.inflate(0, -10)
        canvas.panel(field, canvas.theme.background, canvas.theme.line, radius=7)
        if self.draft is None:
            canvas.text(self.shown, field.center, Size.SMALL, anchor="center", width=field.width - PADDING + 1)
        else:
            self._draw_draft(canvas, self.draft, field.inflate(-PADDING, -10))
        return field.width

    def _draw_draft(self, canvas: Canvas, draft: str, room: FRect) -> None:
        """Draw the caret, and as much of the text around it as fits."""
        before, after = draft[: self._caret], draft[self._caret :]
        while canvas.measure(before + after, Size.SMALL) > room.width:
            before, after = (before[1:], after) if len(before) > len(after) else (before, after[:-1])
        line = canvas.text(before + after, room.center, Size.SMALL, anchor="center", width=room.width + 1)
        caret = FRect(line.left + canvas.measure(before, Size.SMALL) - 1, room.top, 2, room.height)
        canvas.panel(caret, canvas.theme.accent, radius=0)
