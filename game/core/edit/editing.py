"""The editor's tools, and its history of drafts."""

from collections import deque
from typing import NamedTuple

from game.core.edit.draft import EXIT, FLOOR, START, WALL, Draft, tiles_between
from game.core.model.tiles import Point

PORTAL, SENTRY = "1", "sentry"
TOOLS = {
    WALL: "Wall",
    FLOOR: "Eraser",
    START: "Start",
    EXIT: "Exit",
    "*": "Gem",
    **{key: f"Key {key.upper()}" for key in "abc"},
    **{door: f"Door {door}" for door in "ABC"},
    "~": "Mud",
    **dict.fromkeys("^>v<", "One-way"),
    PORTAL: "Portal: place two for a pair",
    SENTRY: "Sentry: drag along its route",
}
_BRUSHES = (WALL, FLOOR, "~")  # these paint the whole stroke; any other tile is dropped where the stroke ends
UNDO_STEPS = 200


class _Stroke(NamedTuple):
    tool: str
    before: Draft
    tiles: list[Point]


class Editing:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._past: deque[Draft] = deque(maxlen=UNDO_STEPS)
        self._future: list[Draft] = []
        self._stroke: _Stroke | None = None

    def begin_stroke(self, tool: str, tile: Point) -> None:
        self.end_stroke()
        glyph = self.draft.free_portal() if tool == PORTAL else tool
        self._stroke = _Stroke(glyph, self.draft, [tile])
        self.draft = _result(self._stroke)

    def extend_stroke(self, tile: Point) -> None:
        """The pointer may have crossed many tiles since it was last seen."""
        if self._stroke and tile != self._stroke.tiles[-1]:
            self._stroke.tiles.extend(tiles_between(self._stroke.tiles[-1], tile))
            self.draft = _result(self._stroke)

    def end_stroke(self) -> None:
        if self._stroke:
            after, self.draft, self._stroke = self.draft, self._stroke.before, None
            self.change(after)

    def change(self, draft: Draft) -> None:
        if draft != self.draft:
            self._past.append(self.draft)
            self._future.clear()
            self.draft = draft

    def undo(self) -> None:
        self.end_stroke()
        if self._past:
            self._future.append(self.draft)
            self.draft = self._past.pop()

    def redo(self) -> None:
        self.end_stroke()
        if self._future:
            self._past.append(self.draft)
            self.draft = self._future.pop()


def _result(stroke: _Stroke) -> Draft:
    """Always from the draft before the stroke, so that a dragged thing harms nothing that it passes over."""
    tool, draft, tiles = stroke
    grabbed = draft.glyph(tiles[0])
    if grabbed == START or (grabbed == EXIT and tool != FLOOR):
        return draft.move_end(tiles[0], tiles[-1])
    if tool == START:
        return draft.move_end(next(tile for tile, glyph in draft.marks() if glyph == START), tiles[-1])
    if tool == SENTRY:
        return draft.add_sentry(tiles)
    return draft.paint(tiles if tool in _BRUSHES else tiles[-1:], tool)
