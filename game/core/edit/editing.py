"""A draft under the hand: the tool, the stroke, the selection and the history."""

from collections import deque

from game.core.edit.areas import Box
from game.core.edit.draft import FLOOR, WALL, Draft, tiles_between
from game.core.edit.tools import BRUSHES, PORTAL, Shape, Stroke
from game.core.model.tiles import Point

UNDO_STEPS = 200


class Editing:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.tool, self.shape = WALL, Shape.PEN
        self.selection: Box | None = None
        self._past: deque[Draft] = deque(maxlen=UNDO_STEPS)
        self._future: list[Draft] = []
        self._stroke: Stroke | None = None

    def pick_tool(self, tool: str) -> None:
        """The shape gives way if it does not suit the tool."""
        self.tool, self.selection = tool, None
        if tool not in BRUSHES or self.shape is Shape.SELECT:
            self.shape = Shape.PEN

    def pick_shape(self, shape: Shape) -> None:
        """The tool gives way if it does not suit the shape."""
        self.shape, self.selection = shape, None
        if shape in (Shape.RECTANGLE, Shape.FILL) and self.tool not in BRUSHES:
            self.tool = WALL

    def begin_stroke(self, tile: Point, erasing: bool = False) -> None:
        self.end_stroke()
        tool, shape = self.tool, self.shape
        if erasing and self.selection:
            self.change(self.draft.paint(self.selection.tiles(), FLOOR))
            return
        if erasing:
            tool, shape = FLOOR, shape if shape is Shape.RECTANGLE else Shape.PEN
        elif tool == PORTAL and shape is Shape.PEN:
            tool = self.draft.free_portal()
        self._stroke = Stroke(tool, shape, self.draft, [tile], self.selection)
        self.draft, self.selection = self._stroke.result()

    def extend_stroke(self, tile: Point) -> None:
        """The pointer may have crossed many tiles since it was last seen."""
        stroke = self._stroke
        if stroke and stroke.shape is not Shape.FILL and tile != stroke.tiles[-1]:
            stroke.tiles.extend(tiles_between(stroke.tiles[-1], tile))
            self.draft, self.selection = stroke.result()

    def end_stroke(self) -> None:
        if self._stroke:
            before, self._stroke = self._stroke.before, None
            self._remember(before)

    def change(self, draft: Draft) -> None:
        self.end_stroke()
        before, self.draft, self.selection = self.draft, draft, None
        self._remember(before)

    def undo(self) -> None:
        self.end_stroke()
        if self._past:
            self._future.append(self.draft)
            self.draft, self.selection = self._past.pop(), None

    def redo(self) -> None:
        self.end_stroke()
        if self._future:
            self._past.append(self.draft)
            self.draft, self.selection = self._future.pop(), None

    def _remember(self, before: Draft) -> None:
        if before != self.draft:
            self._past.append(before)
            self._future.clear()
