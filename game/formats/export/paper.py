"""A maze for pencil and paper: it has openings and arrows at its ends, an outline, and a legend."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.core.i18n import phrase, tr, tr_count
from game.core.level import Level
from game.core.model.foes import FOE_KINDS, GUARD_REACH
from game.core.model.maze import Maze, Route, Walls
from game.core.model.rules import POWER_TICKS
from game.core.model.tiles import DIRECTIONS, Kind, Point
from game.formats.export.drawing import SENTRY_GLYPH, Colour, Drawing, Position, drawing_of
from game.formats.picture import START_MARK

_LEGEND_OVERRIDES = {
    Kind.EXIT: "",
    Kind.KEY: phrase("Opens the doors with its capital letter."),
    Kind.GATE: phrase("= begins shut, and : begins open."),
    Kind.PELLET: phrase(
        "For {power} turns, each foe takes the first of up, down, left, right that leads away from you. "
        "Step on one to knock it out."
    ),
    Kind.HUNTER: phrase("Steps along the shortest way to you; of equals, the first of up, down, left, right."),
    Kind.MINOTAUR: phrase("Steps left or right if that brings it nearer to you; else up or down; else it stands."),
    Kind.GUARD: phrase(
        "Takes the shortest way to you if that is at most {reach} steps. Otherwise it goes to the gem nearest you, "
        "counting through walls (of equals, the first in reading order), or with no gem left to the exit."
    ),
    Kind.WRAITH: phrase("Steps towards you through anything: sideways, unless you are farther off up or down."),
}
_LEGEND_LETTERS = 96  # in a line


class Figure(NamedTuple):
    """A maze's drawing, with the arrows, legend and caption that are printed round it."""

    drawing: Drawing
    arrows: list[tuple[Position, Point, Colour]]  # the tip of each, and the way that it points
    legend: list[str]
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
        inwards, reach = colour == START_MARK, drawing.corridor * (0.4 if colour == START_MARK else 1.3)
        tip = box.centre[0] + reach * way[0], box.centre[1] + reach * way[1]
        arrows.append((tip, (-way[0], -way[1]) if inwards else way, colour))
    legend = legend_of(maze, drawing, [letter for *_, letter in marks])
    return Figure(replace(drawing, walls=walls, ends=marks), arrows, legend, caption)


def _way_out(walls: Walls, x: int, y: int) -> Point | None:
    """Return a direction in which there is only wall as far as the edge, or None."""
    lines = {"L": walls[y, :x], "R": walls[y, x + 1 :], "U": walls[:y, x], "D": walls[y + 1 :, x]}
    return next((DIRECTIONS[way] for way, line in lines.items() if line.all()), None)


def legend_of(maze: Maze, drawing: Drawing, end_letters: Iterable[str] = ()) -> list[str]:
    """Return the lines that explain a maze's letters, with enough of the rules to play it on paper."""
    entries = _legend_entries(maze, {*maze.things.values(), *end_letters}, has_thin_walls=drawing.corridor > 1)
    return [line for glyphs, text in entries for line in textwrap.wrap(f"{glyphs}   {text}".strip(), _LEGEND_LETTERS)]


def _legend_entries(maze: Maze, printed: set[str], has_thin_walls: bool) -> Iterator[tuple[str, str]]:
    for kind in Kind:
        if glyphs := [glyph for glyph in kind.value if glyph in printed]:
            title, rule = (
                tr(kind.title),
                tr(_LEGEND_OVERRIDES.get(kind, kind.about), power=POWER_TICKS, reach=GUARD_REACH),
            )
            if foe := FOE_KINDS.get(kind.value):
                pace = foe.pace_in(maze.paces)
                title += f" ({tr_count('moves once in {count} turn', 'moves once in {count} turns', pace)})"
            yield " ".join(glyphs), ": ".join(filter(None, [title, rule]))
    if maze.foes:
        yield "", tr("Each turn, you step or wait; then the foes move. Do not meet one. No foe can open a door.")
        if has_thin_walls:
            yield "", tr("From one cell to the next is two steps.")
    if maze.sentries:
        yield SENTRY_GLYPH, tr("Sentry")
    if maze.dashes:
        yield "", tr("Dashes: {count}. Each jumps one wall.", count=maze.dashes)
