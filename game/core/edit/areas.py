"""Edits of many tiles at once: rectangles, fills, moving a selection, and resizing."""

from dataclasses import replace
from typing import NamedTuple

from game.core.edit.draft import EXIT, FLOOR, START, WALL, Draft, walled_field
from game.core.model.tiles import DIRECTIONS, Point, ahead, manhattan

SIDES = range(5, 402)  # the tiles a side that a draft may be resized to


class Box(NamedTuple):
    """A rectangle of tiles, including its edges."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def between(cls, a: Point, b: Point) -> "Box":
        return cls(min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1]))

    def holds(self, tile: Point) -> bool:
        return self.left <= tile[0] <= self.right and self.top <= tile[1] <= self.bottom

    def tiles(self) -> list[Point]:
        return [(x, y) for y in range(self.top, self.bottom + 1) for x in range(self.left, self.right + 1)]

    def outline(self) -> list[Point]:
        rows = [(x, y) for y in (self.top, self.bottom) for x in range(self.left, self.right + 1)]
        return rows + [(x, y) for x in (self.left, self.right) for y in range(self.top, self.bottom)]

    def shifted(self, across: int, down: int, size: tuple[int, int]) -> "Box":
        """Return the box moved by an offset, but no further than the edge of a grid of this size."""
        across = min(max(across, -self.left), size[0] - 1 - self.right)
        down = min(max(down, -self.top), size[1] - 1 - self.bottom)
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)


def region(draft: Draft, tile: Point) -> list[Point]:
    """Return the connected tiles that have the same glyph as this one."""
    unreached, found = set(draft.places(draft.glyph(tile))) - {tile}, [tile]
    for here in found:
        for direction in DIRECTIONS:
            if (beside := ahead(here, direction)) in unreached:
                unreached.remove(beside)
                found.append(beside)
    return found


def moved(draft: Draft, source: Box, target: Box) -> Draft:
    """Move a box of tiles and the sentries wholly inside it. It leaves floor, and never covers a start or exit."""
    if source == target:
        return draft
    landing = dict(zip(source.tiles(), target.tiles(), strict=True))
    lifted = draft.with_tiles(dict.fromkeys(landing, FLOOR))
    if any(draft.glyph(old) in START + EXIT and lifted.glyph(new) in START + EXIT for old, new in landing.items()):
        return draft  # one end would be lost under another
    laid = lifted.with_tiles(
        {new: draft.glyph(old) for old, new in landing.items() if lifted.glyph(new) not in START + EXIT}
    )
    carried = (tuple(map(landing.__getitem__, patrol)) for patrol in draft.sentries if all(map(source.holds, patrol)))
    return replace(laid, sentries=(*laid.sentries, *carried))


def resized(draft: Draft, width: int, height: int) -> Draft:
    """Resize at the right and the bottom. An outer wall moves with the edge, as does a start or exit beyond it."""
    walled = draft.rows[-1][-1] == WALL
    field = walled_field(width, height) if walled else (FLOOR * width,) * height
    across, down = (
        new if new == old else min(new, old) - walled for new, old in zip((width, height), draft.size, strict=True)
    )
    rows = tuple(draft.rows[y][:across] + row[across:] if y < down else row for y, row in enumerate(field))
    sentries = tuple(patrol for patrol in draft.sentries if all(x < across and y < down for x, y in patrol))
    result = replace(draft, rows=rows, sentries=sentries)
    for end in (START, EXIT):
        if (was := draft.places(end)) and not result.places(end):
            result = _placed_near(result, end, was[0])
    return result


def _placed_near(draft: Draft, glyph: str, tile: Point) -> Draft:
    patrolled = {point for patrol in draft.sentries for point in patrol}
    free = [point for point in draft.places(FLOOR) if point not in patrolled] or draft.places(WALL)
    return draft.paint(sorted(free, key=lambda point: manhattan(point, tile))[:1], glyph)
