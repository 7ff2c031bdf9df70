"""Where on its page the maze is: inside margins and frames, and apart from captions and arrows."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.errors import MazeError
from game.formats.grid import is_walled
from game.formats.picture.strokes import Mask, alike, strokes_across

_MOST_FRAMES = 3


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
    return _inside_grey_frame(dark[area], solid[area]).within(area)


def main_figure(dark: Mask) -> Area | None:
    """The part with the most ink, of those that blank rows or columns separate."""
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
    # Arrows and labels may touch the maze; its outer wall is the first and last of the long lines.
    long_rows, long_columns = (np.flatnonzero(ink >= 0.7 * ink.max()) for ink in _ink_by_line(dark[figure]))
    outline = Area(_span(long_rows), _span(long_columns)).within(figure)
    for area, share in ((figure, 0.7), (outline, 0.8), (figure, 0.5)):
        ink = np.count_nonzero(dark[area])
        if is_walled(dark[area], share) and ink < dark[area].size and ink > 0.8 * np.count_nonzero(dark[figure]):
            _refuse_second_maze(dark, area)
            return area
    return None


def _refuse_second_maze(dark: Mask, area: Area) -> None:
    rest = dark.copy()
    rest[area] = False
    if np.count_nonzero(rest) > 0.2 * np.count_nonzero(dark[area]) and (other := main_figure(rest)):
        is_sizeable = 4 * min(rest[other].shape) > min(dark[area].shape)
        if is_sizeable and is_walled(rest[other], 0.5) and rest[other].mean() < 0.9:
            raise MazeError("the picture holds more than one maze; crop it to one")


def _main_rows(dark: Mask) -> slice:
    """A corridor may run straight through a maze, so a neighbouring part of just its width belongs to it."""
    ink = np.count_nonzero(dark, axis=1)
    edges = np.flatnonzero(np.diff(ink > 0, prepend=False, append=False)).tolist()
    parts: list[tuple[int, int, slice]] = []
    for top, bottom in zip(edges[::2], edges[1::2], strict=True):
        columns = _span(np.flatnonzero(dark[top:bottom].any(0)))
        # Two outer walls that face each other are two mazes, and a rule under a title is none.
        if (
            parts
            and parts[-1][2] == columns
            and _is_cut(dark[parts[-1][0] : parts[-1][1], columns], dark[top:bottom, columns])
        ):
            top = parts.pop()[0]
        parts.append((top, bottom, columns))
    top, bottom, _ = max(parts, key=lambda part: ink[part[0] : part[1]].sum())
    return slice(top, bottom)


def _is_cut(above: Mask, below: Mask) -> bool:
    """Whether two parts are the halves of one maze, rather than things that are each complete."""
    return not any(
        part[0].mean() > 0.8 and part[-1].mean() > 0.8 and part.mean() < 0.8 and len(part) > 0.5 * part.shape[1]
        for part in (above, below)
    )


def _inside_frame(dark: Mask) -> Area | None:
    """A frame is a closed line with a gap all round inside it, unless those are just a wall and a corridor."""
    rows, columns = (
        np.flatnonzero(ink < 0.9 * length) for ink, length in zip(_ink_by_line(dark), dark.shape[::-1], strict=True)
    )
    if not (rows.size and columns.size):
        return None
    inside = Area(_span(rows), _span(columns))
    ring = dark[inside]
    if ring[0].mean() > 0.02 or ring[-1].mean() > 0.02 or ring[:, 0].mean() > 0.02 or ring[:, -1].mean() > 0.02:
        return None
    maze = _outlined(ring)
    if not maze:
        return None
    wall, corridor = strokes_across(ring[maze])
    gaps = maze.rows.start, maze.columns.start, len(ring) - maze.rows.stop, ring.shape[1] - maze.columns.stop
    is_corridor = alike(inside.columns.start, wall) and all(alike(gap, corridor) for gap in gaps)
    return None if is_corridor else maze.within(inside)


def _inside_grey_frame(dark: Mask, solid: Mask) -> Area:
    """Lines with no solid ink are a frame where a solid wall follows them on every side."""
    inner = bounds(solid)
    return inner if inner and is_walled(solid[inner], 0.5) else Area(*(slice(0, side) for side in dark.shape))


def _ink_by_line(dark: Mask) -> tuple[NDArray[np.intp], ...]:
    return np.count_nonzero(dark, axis=1), np.count_nonzero(dark, axis=0)


def _span(indices: NDArray[np.intp]) -> slice:
    return slice(int(indices[0]), int(indices[-1]) + 1)
