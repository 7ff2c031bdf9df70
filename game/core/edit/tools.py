"""What the editor draws with, and what a stroke of each does to a draft."""

from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from game.core.edit.areas import Box, moved, region
from game.core.edit.draft import EXIT, FLOOR, START, WALL, Draft
from game.core.edit.patrols import with_sentry
from game.core.i18n import phrase
from game.core.model.tiles import Kind, Point

PORTAL, SENTRY = Kind.PORTAL.value[0], "sentry"
# These paint a whole stroke or area; any other tile is dropped where the stroke ends.
BRUSHES = (WALL, FLOOR, Kind.MUD.value, Kind.ICE.value)


class Words(NamedTuple):
    title: str
    about: str


# Every glyph of every kind, but for the space, and the portals that number themselves.
TOOLS = {
    glyph: Words(kind.title, kind.about)
    for kind in Kind
    for glyph in (PORTAL if kind is Kind.PORTAL else kind.value.strip())
} | {
    WALL: Words(Kind.WALL.title, phrase("Drag to draw. The right button erases, and the middle one pans.")),
    FLOOR: Words(phrase("Eraser"), phrase("The right button erases with any tool.")),
    START: Words(Kind.START.title, phrase("The start and the exits can be dragged.")),
    SENTRY: Words(phrase("Sentry"), phrase("Drag along its route: a line, or a ring.")),
}


class Shape(Enum):
    """How a stroke is read."""

    PEN = Words(phrase("Pen"), phrase("Draws where you drag."))
    RECTANGLE = Words(phrase("Rectangle"), phrase("Drag from corner to corner. Walls make a room."))
    FILL = Words(phrase("Fill"), phrase("Fills all the like tiles that touch."))
    SELECT = Words(phrase("Selection"), phrase("Drag round some tiles, then drag them elsewhere."))


class Stroke(NamedTuple):
    tool: str
    shape: Shape
    before: Draft
    tiles: list[Point]
    selection: Box | None = None  # as it was when the stroke began

    def result(self) -> tuple[Draft, Box | None]:
        """Always from the draft before the stroke, so that a dragged thing harms nothing that it passes over."""
        draft, first, last, held = self.before, self.tiles[0], self.tiles[-1], self.selection
        box = Box.between(first, last)
        match self.shape:
            case Shape.SELECT if held and held.holds(first):
                target = held.shifted(last[0] - first[0], last[1] - first[1], draft.size)
                after = moved(draft, held, target)
                return after, held if after is draft else target
            case Shape.SELECT:
                return draft, box
            case Shape.RECTANGLE:
                return draft.paint(box.outline() if self.tool == WALL else box.tiles(), self.tool), None
            case Shape.FILL:
                return draft.paint(region(draft, first), self.tool), None
        return self._penned(), None

    def _penned(self) -> Draft:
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
