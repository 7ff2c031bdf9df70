"""The editor's tools, what a stroke of each does to a draft, and the undo history."""

from collections import deque
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from game.core.edit.areas import Box, moved, region
from game.core.edit.draft import EXIT, FLOOR, START, WALL, Draft, tiles_between
from game.core.edit.patrols import with_sentry
from game.core.i18n import phrase
from game.core.model.tiles import Kind, Point

PORTAL, SENTRY = Kind.PORTAL.value[0], "sentry"
# These paint a whole stroke or area; any other tile is dropped where the stroke ends.
BRUSHES = (WALL, FLOOR, Kind.MUD.value, Kind.ICE.value)


class Tooltip(NamedTuple):
    """A tool's or command's name, and a line on what it does."""

    title: str
    about: str


# Every glyph of every kind, but for the space, and the portals that number themselves.
TOOLS = {
    glyph: Tooltip(kind.title, kind.about)
    for kind in Kind
    for glyph in (PORTAL if kind is Kind.PORTAL else kind.value.strip())
} | {
    WALL: Tooltip(Kind.WALL.title, phrase("Drag to draw. The right button erases, and the middle one pans.")),
    FLOOR: Tooltip(phrase("Eraser"), phrase("The right button erases with any tool.")),
    START: Tooltip(Kind.START.title, phrase("The start and the exits can be dragged.")),
    SENTRY: Tooltip(phrase("Sentry"), phrase("Drag along its route: a line, or a ring.")),
}


class Shape(Enum):
    """How a stroke chooses its tiles."""

    PEN = Tooltip(phrase("Pen"), phrase("Draws where you drag."))
    RECTANGLE = Tooltip(phrase("Rectangle"), phrase("Drag from corner to corner. Walls make a room."))
    FILL = Tooltip(phrase("Fill"), phrase("Fills all the like tiles that touch."))
    SELECT = Tooltip(phrase("Selection"), phrase("Drag round some tiles, then drag them elsewhere."))


class Stroke(NamedTuple):
    """One press and drag of a tool."""

    tool: str
    shape: Shape
    before: Draft
    tiles: list[Point]
    selection: Box | None = None  # as it was when the stroke began

    def result(self) -> tuple[Draft, Box | None]:
        """Return the new draft and selection. It starts from `before`, so a drag harms nothing that it passes over."""
        draft, first, last, selection = self.before, self.tiles[0], self.tiles[-1], self.selection
        box = Box.between(first, last)
        match self.shape:
            case Shape.SELECT if selection and selection.holds(first):
                target = selection.shifted(last[0] - first[0], last[1] - first[1], draft.size)
                after = moved(draft, selection, target)
                return after, selection if after is draft else target
            case Shape.SELECT:
                return draft, box
            case Shape.RECTANGLE:
                return draft.paint(box.outline() if self.tool == WALL else box.tiles(), self.tool), None
            case Shape.FILL:
                return draft.paint(region(draft, first), self.tool), None
        return self._pen_result(), None

    def _pen_result(self) -> Draft:
        tool, draft, tiles = self.tool, self.before, self.tiles
        grabbed = draft.glyph(tiles[0])
        if grabbed == START or (grabbed == EXIT and tool != FLOOR):
            return draft.move(grabbed, tiles[:1], tiles[-1])
        if tool == START:
            return draft.move(tool, draft.places(tool), tiles[-1])
        if tool == SENTRY:
            return with_sentry(draft, tiles)
        if tool == Kind.CHARGER.value:
            draft = replace(draft, dashes=draft.dashes or 1)  # or it would have nothing to give back
        return draft.paint(tiles if tool in BRUSHES else tiles[-1:], tool)


UNDO_STEPS = 200


class EditorState:
    """The editor's state: the draft, the tool, the stroke in progress, the selection and the undo history."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.tool, self.shape = WALL, Shape.PEN
        self.selection: Box | None = None
        self._undo_stack: deque[Draft] = deque(maxlen=UNDO_STEPS)
        self._redo_stack: list[Draft] = []
        self._stroke: Stroke | None = None

    def pick_tool(self, tool: str) -> None:
        """Select a tool, and go back to the pen if the shape does not suit it."""
        self.tool, self.selection = tool, None
        if tool not in BRUSHES or self.shape is Shape.SELECT:
            self.shape = Shape.PEN

    def pick_shape(self, shape: Shape) -> None:
        """Select a shape, and go back to the wall tool if the tool does not suit it."""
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
        """Extend the stroke to a tile, through every tile that the pointer crossed since it was last seen."""
        stroke = self._stroke
        if stroke and stroke.shape is not Shape.FILL and tile != stroke.tiles[-1]:
            stroke.tiles.extend(tiles_between(stroke.tiles[-1], tile))
            self.draft, self.selection = stroke.result()

    def end_stroke(self) -> None:
        if self._stroke:
            before, self._stroke = self._stroke.before, None
            self._push_undo(before)

    def change(self, draft: Draft) -> None:
        self.end_stroke()
        before, self.draft, self.selection = self.draft, draft, None
        self._push_undo(before)

    def undo(self) -> None:
        self.end_stroke()
        if self._undo_stack:
            self._redo_stack.append(self.draft)
            self.draft, self.selection = self._undo_stack.pop(), None

    def redo(self) -> None:
        self.end_stroke()
        if self._redo_stack:
            self._undo_stack.append(self.draft)
            self.draft, self.selection = self._redo_stack.pop(), None

    def _push_undo(self, before: Draft) -> None:
        if before != self.draft:
            self._undo_stack.append(before)
            self._redo_stack.clear()
