"""Where on its page the maze is: inside margins and frames, and apart from captions and arrows."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats.grid import is_walled, sides
from game.formats.picture.strokes import Mask, alike, strokes_across

_MOST_FRAMES = 3
_MOST_PARTS = 500  # more are stripes, not captions


class SeveralMazesError(MazeError):
    """No other choice of colours will help."""


class Area(NamedTuple):
    """Serves as an index into the picture."""

    rows: slice
    columns: slice

    def within(self, outer: "Area") -> "Area":
        """This area, given relative to another, relative to the whole picture."""
        return Area(*(slice(o.start + s.start, o.start + s.stop) for s, o in zip(self, outer, strict=True)))

    def holds(self, inner: "Area | None") -> bool:
        return inner is None or all(s.start <= i.start and i.stop <= s.stop for s, i in zip(self, inner, strict=True))


def bounds(mask: Mask) -> Area | None:
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    return Area(_span(rows), _span(columns)) if rows.size else None


def walled_area(dark: Mask, solid: Mask, keep: Area | None) -> Area | None:
    """The maze, if it has an outer wall. Nothing is cropped that would lose the area to keep."""
    area = _outlined(dark)
    if not (area and area.holds(keep)):
        return None
    for _ in range(_MOST_FRAMES):
        inner = _inside_frame(dark[area])
        if not (inner and inner.within(area).holds(keep)):
            break
        area = inner.within(area)
    inner = _inside_grey_frame(solid[area]) or _inside_hairline(dark[area])
    return inner.within(area) if inner else area


def main_figure(dark: Mask) -> Area | None:
    """The largest part, of those that blank rows or columns separate."""
    area = bounds(dark)
    for _ in range(2):
        if area:
            area = Area(_main_rows(dark[area]), slice(0, dark[area].shape[1])).within(area)
            area = Area(slice(0, len(dark[area])), _main_rows(dark[area].T)).within(area)
            area = tight.within(area) if (tight := bounds(dark[area])) else None
    return area


def _outlined(dark: Mask) -> Area | None:
    figure = main_figure(dark)
    if not figure:
        return None
    # Arrows may reach into the openings; the outer wall is then the first and last of the long lines.
    long_rows, long_columns = (np.flatnonzero(ink >= 0.7 * ink.max()) for ink in _ink_by_line(dark[figure]))
    outline = Area(_span(long_rows), _span(long_columns)).within(figure)
    # It takes a clearer outer wall to show that much of the ink is not part of the maze.
    is_most = np.count_nonzero(dark[figure]) > 0.8 * np.count_nonzero(dark)
    share, densest = (0.5, 1.0) if is_most else (0.7, 0.7)
    for area in (figure, outline):
        is_maze = is_walled(dark[area], share) and dark[area].mean() < densest
        if is_maze and (area == figure or _stands_free(dark, area, figure)):
            _refuse_second_maze(dark, area)
            return area
    return None


def _stands_free(dark: Mask, area: Area, figure: Area) -> bool:
    """Whether nothing runs out of the area but the ticks of a plot, or an arrow through each of two openings."""
    kept = np.count_nonzero(dark[area]) / np.count_nonzero(dark[figure])
    if kept < 0.5:
        return False
    if kept > 0.97 and is_walled(dark[area], 0.95):
        return True
    crossings = 0
    for picture, (span, along) in ((dark, area), (dark.T, area[::-1])):
        for inside, outside in ((span.start, span.start - 1), (span.stop - 1, span.stop)):
            if 0 <= outside < len(picture):
                through = picture[inside, along] & picture[outside, along]
                crossings += int(np.count_nonzero(np.diff(through, prepend=False) & through))
    return crossings == 0 or (crossings <= 2 and is_walled(dark[area], 0.75))


def _refuse_second_maze(dark: Mask, area: Area) -> None:
    rest = dark.copy()
    rest[area] = False
    if np.count_nonzero(rest) > 0.2 * np.count_nonzero(dark[area]) and (other := main_figure(rest)):
        is_sizeable = 4 * min(rest[other].shape) > min(dark[area].shape)
        if is_sizeable and is_walled(rest[other], 0.5) and rest[other].mean() < 0.9:
            raise SeveralMazesError(tr("the picture holds more than one maze; crop it to one"))


def _main_rows(dark: Mask) -> slice:
    edges = np.flatnonzero(np.diff(dark.any(1), prepend=False, append=False)).tolist()
    if len(edges) > 2 * _MOST_PARTS:
        return slice(0, len(dark))
    parts: list[Area] = []
    for top, bottom in zip(edges[::2], edges[1::2], strict=True):
        part = Area(slice(top, bottom), _span(np.flatnonzero(dark[top:bottom].any(0))))
        if parts and _are_halves(dark, parts[-1], part):
            above = parts.pop()
            part = Area(slice(above.rows.start, bottom), _span(np.union1d(np.r_[above.columns], np.r_[part.columns])))
        parts.append(part)
    return max(parts, key=lambda part: dark[part].size).rows


def _are_halves(dark: Mask, above: Area, below: Area) -> bool:
    """Whether the blank between two parts is a light grid line, or a corridor straight through a maze."""
    gap = below.rows.start - above.rows.stop
    if gap <= 2 and min(len(dark[above]), len(dark[below])) > 4 * gap:
        return True
    if above.columns != below.columns:
        return False
    nearby = dark[max(above.rows.start, above.rows.stop - 10 * gap) : below.rows.stop, above.columns]
    return bool(gap < 1.5 * strokes_across(nearby).corridor)


def _inside_frame(dark: Mask) -> Area | None:
    """A frame is a closed line with a gap all round inside it, unless those are just a wall and a corridor."""
    rows, columns = (
        np.flatnonzero(ink < 0.9 * length) for ink, length in zip(_ink_by_line(dark), dark.shape[::-1], strict=True)
    )
    if not (rows.size and columns.size):
        return None
    inside = Area(_span(rows), _span(columns))
    ring = dark[inside]
    if any(side.mean() > 0.02 for side in sides(ring)):
        return None
    maze = _outlined(ring)
    if not maze:
        return None
    wall, corridor = strokes_across(ring[maze])
    gaps = maze.rows.start, maze.columns.start, len(ring) - maze.rows.stop, ring.shape[1] - maze.columns.stop
    is_corridor = alike(inside.columns.start, wall) and all(alike(gap, corridor) for gap in gaps)
    # A small room off the middle of a hall is not a framed maze, and neither is a dashed line.
    is_room = 6 * ring[maze].size < ring.size and not alike(min(gaps), max(gaps))
    return None if is_corridor or is_room or min(ring[maze].shape) < 3 * wall else maze.within(inside)


def _inside_grey_frame(solid: Mask) -> Area | None:
    """Lines with no solid ink are a frame where a solid wall follows them on every side."""
    inner = bounds(solid)
    return inner if inner and solid[inner].size < solid.size and is_walled(solid[inner], 0.5) else None


def _inside_hairline(dark: Mask) -> Area | None:
    """A plot's axes run as a fine line round its blocks, and so across their openings."""
    for line in (1, 2):
        inner = Area(*(slice(line, side - line) for side in dark.shape))
        if is_walled(dark, 1) and not is_walled(dark[inner], 1):
            views = dark[inner], dark[inner].T
            is_fine = is_walled(dark[inner], 0.5) and min(strokes_across(view).wall for view in views) > 6 * line
            return inner if is_fine else None
    return None


def _ink_by_line(dark: Mask) -> tuple[NDArray[np.intp], ...]:
    return np.count_nonzero(dark, axis=1), np.count_nonzero(dark, axis=0)


def _span(indices: NDArray[np.intp]) -> slice:
    return slice(int(indices[0]), int(indices[-1]) + 1)
