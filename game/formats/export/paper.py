"""A maze for pencil and paper: it has openings and arrows at its ends, an outline, and a legend."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.core.i18n import phrase, tr
from game.core.level import Level
from game.core.model.maze import Maze, Route, Walls
from game.core.model.tiles import DIRECTIONS, Kind, Point
from game.formats.export.drawing import SENTRY_GLYPH, START, Colour, Drawing, Position, drawing_of

_LEGEND_OVERRIDES = {
    Kind.EXIT: "",
    Kind.KEY: phrase("Opens the doors with its capital letter."),
    Kind.GATE: phrase("= begins shut, and : begins open."),
}


class Figure(NamedTuple):
    drawing: Drawing
    arrows: list[tuple[Position, Point, Colour]]  # the tip of each, and the way that it points
    legend: list[tuple[str, str]]
    caption: str


def figure_of(level: Level, caption: str = "", solution: Route | None = None, ends: bool = True) -> Figure:
    drawing, maze = drawing_of(level, ends, solution), level.maze
    walls, arrows, marks = drawing.walls.copy(), [], []
    if drawing.corridor > 1:
        walls &= ~sliding_window_view(np.pad(walls, 1, constant_values=True), (3, 3)).all(axis=(2, 3))
    for (x, y), mark in zip((*maze.exits, maze.start), drawing.ends, strict=False):
        box, colour, _ = mark
        if drawing.corridor == 1 or not (way := _way_out(maze.walls, x, y)):
            marks.append(mark)
            continue
        walls[y + way[1], x + way[0]] = False
        inwards, reach = colour == START, drawing.corridor * (0.4 if colour == START else 1.3)
        tip = box.centre[0] + reach * way[0], box.centre[1] + reach * way[1]
        arrows.append((tip, (-way[0], -way[1]) if inwards else way, colour))
    legend = list(_legend(maze, [letter for *_, letter in marks]))
    return Figure(replace(drawing, walls=walls, ends=marks), arrows, legend, caption)


def _way_out(walls: Walls, x: int, y: int) -> Point | None:
    """Return a direction in which there is only wall as far as the edge, or None."""
    lines = {"L": walls[y, :x], "R": walls[y, x + 1 :], "U": walls[:y, x], "D": walls[y + 1 :, x]}
    return next((DIRECTIONS[way] for way, line in lines.items() if line.all()), None)


def _legend(maze: Maze, end_letters: list[str]) -> Iterator[tuple[str, str]]:
    printed = {*maze.things.values(), *end_letters}
    for kind in Kind:
        if glyphs := [glyph for glyph in kind.value if glyph in printed]:
            yield (
                " ".join(glyphs),
                ": ".join(filter(None, [tr(kind.title), tr(_LEGEND_OVERRIDES.get(kind, kind.about))])),
            )
    if maze.sentries:
        yield SENTRY_GLYPH, tr("Sentry")
    if maze.dashes:
        yield "", tr("Dashes: {count}. Each jumps one wall.", count=maze.dashes)
