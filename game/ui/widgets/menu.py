"""`Menu`, a column of rows that works with keyboard, mouse and pad."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.i18n import tr
from game.ui.input.actions import ACCEPTING, STEP_OF, Action, Input, Pointer, Press, Wheel
from game.ui.look.canvas import Canvas
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import ARROWS, Prompt
from game.ui.widgets.rows import Field, Row

ROW_HEIGHT = 40


class Menu:
    """Moves the focus among its rows, passes input to the focused one, and draws them."""

    def __init__(self, play: Callable[[Cue], None], rows: Sequence[Row]) -> None:
        self._play = play
        self.rows = list(rows)
        self.index = 0
        self._top = 0  # the first row in sight
        self._in_sight = range(0)
        self._scrollbar = FRect()

    @property
    def focused(self) -> Row:
        return self.rows[self.index]

    @property
    def editing(self) -> Field | None:
        row = self.focused
        return row if isinstance(row, Field) and row.draft is not None else None

    def set_rows(self, rows: Sequence[Row]) -> None:
        """Replace the rows. The focus stays on the nearest row with the same label, if there is one."""
        label, self.rows, self._in_sight = self.focused.label, list(rows), range(0)
        same_label = [index for index, row in enumerate(rows) if row.label == label]
        self.index = min(same_label, key=lambda index: abs(index - self.index), default=0)

    def prompts(self, back: str) -> list[Prompt]:
        if self.editing:
            return [
                Prompt(Action.PASTE, tr("Paste")),
                Prompt(Action.CONFIRM, tr("Done")),
                Prompt(Action.BACK, tr("Cancel")),
            ]
        return [Prompt(ARROWS, tr("Choose")), Prompt(Action.CONFIRM, tr("Select")), Prompt(Action.BACK, back)]

    def handle(self, event: Input) -> None:
        if self._edit_field(event):
            return
        match event:
            case Press(Action.UP | Action.DOWN as action):
                self._focus((self.index + STEP_OF[action]) % len(self.rows))
            case Press(Action.LEFT | Action.RIGHT as action):
                if self.focused.adjust(STEP_OF[action]):
                    self._play(Cue.MOVE)
            case Press(action) if action in ACCEPTING:
                self._play(Cue.SELECT)
                self.focused.activate()
            case Press(action) if shortcuts := [row for row in self.rows if row.shortcut is action]:
                shortcuts[0].activate()
            case Wheel(steps):
                self._focus(min(max(self.index - steps, 0), len(self.rows) - 1))
            case Pointer():
                self._handle_pointer(event)

    def draw(self, canvas: Canvas, box: FRect, row_height: float = ROW_HEIGHT) -> None:
        count = min(len(self.rows), int(box.height / row_height + 0.01))
        self._top = min(max(self._top, self.index - count + 1), self.index, len(self.rows) - count)
        self._in_sight = range(self._top, self._top + count)
        for place, index in enumerate(self._in_sight):
            self.rows[index].box = FRect(box.left, box.top + place * row_height, box.width, row_height - 2)
            self.rows[index].draw(canvas, index == self.index)
        self._scrollbar = FRect(box.right, box.top, 16, count * row_height) if count < len(self.rows) else FRect()
        if self._scrollbar:
            share = count * row_height / len(self.rows)
            canvas.panel(FRect(box.right + 5, box.top + self._top * share, 5, count * share), canvas.theme.dim)

    def _edit_field(self, event: Input) -> bool:
        """Pass input to an open field, and return whether it was taken. Moving away commits the field."""
        if not (field := self.editing):
            return False
        if event in (Press(Action.UP), Press(Action.DOWN)) or (isinstance(event, Pointer) and event.kind == "down"):
            field.commit()
            return False
        field.edit(event)
        return True

    def _focus(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._play(Cue.MOVE)

    def _handle_pointer(self, pointer: Pointer) -> None:
        if pointer.button == 1 and self._scrollbar.collidepoint(pointer.at):
            share = (pointer.at[1] - self._scrollbar.top) / self._scrollbar.height
            self._focus(min(int(share * len(self.rows)), len(self.rows) - 1))
        for index in self._in_sight:
            if self.rows[index].box.collidepoint(pointer.at) and pointer.kind != "up":
                self._focus(index)
                if pointer.kind == "down" and pointer.button == 1:
                    self._play(Cue.SELECT)
                    self.focused.click(pointer.at[0])
                return
