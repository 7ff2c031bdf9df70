"""The HUD above the maze: the level's name, the clock and the counters."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.core.i18n import phrase, tr
from game.core.model.maze import Maze
from game.core.model.state import State
from game.core.model.tiles import Kind
from game.core.run.medals import Medal
from game.core.run.run import Run, in_hundredths
from game.storage.levels.level_names import shown_name
from game.ui.look import sprites
from game.ui.look.canvas import HEADER, CachedLayer, Canvas, Size
from game.ui.widgets.trophies import MEDAL_NAMES

_DIGIT_WIDTH = 26
_COLUMN_GAP = 18
_CLOCK_ROOM = 110  # on each side of the middle
_HELD = {"*": phrase("Gems"), "a": phrase("Keys"), "+": phrase("Dashes")}


class HudData(NamedTuple):
    """Everything that the HUD shows in one frame."""

    labels: Sequence[str]  # empty ones are left out
    name: str
    clock: str
    columns: Sequence[tuple[str, str]]
    news: str = ""  # a few words under the clock
    good_news: bool = True
    urgent: bool = False
    goal: tuple[Medal, str] | None = None  # the next medal and its time, shown while there is no news


class Hud:
    """Draws the HUD from a `HudData`."""

    def __init__(self) -> None:
        self._layer = CachedLayer()

    def draw(self, canvas: Canvas, data: HudData) -> None:
        self._layer.draw(canvas, FRect(0, 0, canvas.width, HEADER), data, lambda: _paint(canvas, data))


def _paint(canvas: Canvas, data: HudData) -> None:
    labels, name, clock, columns, news, good_news, urgent, goal = data
    middle = canvas.width / 2
    half = canvas.page.width / 2
    canvas.label("  ·  ".join(filter(None, labels)), (middle - half, 26), width=half - _CLOCK_ROOM)
    canvas.text(shown_name(name), (middle - half, 53), Size.HEADING, width=half - _CLOCK_ROOM)
    # Each figure has a fixed place, or the clock would tremble as it runs.
    widths = [_DIGIT_WIDTH if letter.isdigit() else _DIGIT_WIDTH / 2 for letter in clock]
    x = middle - sum(widths) / 2
    for letter, width in zip(clock, widths, strict=True):
        canvas.text(letter, (x + width / 2, 38), Size.CLOCK, canvas.theme.bad if urgent else None, "center")
        x += width
    _draw_columns(canvas, columns, middle + half, room=half - _CLOCK_ROOM)
    if news:
        canvas.pill(news, (middle, HEADER - 14), canvas.theme.good if good_news else canvas.theme.bad, Size.LABEL)
    elif goal:
        medal, time = goal
        words = tr("{medal} at {time}", medal=tr(MEDAL_NAMES[medal]), time=time)
        left = canvas.text(words, (middle + 11, HEADER - 16), Size.LABEL, canvas.theme.dim, "center").left
        canvas.image(sprites.medal(medal, round(15 * canvas.scale), canvas.theme), (left - 14, HEADER - 17))


def _draw_columns(canvas: Canvas, columns: Sequence[tuple[str, str]], right: float, room: float) -> None:
    """Draw each figure under its label, ending at `right`. Together they give up growth, then narrow, to fit."""

    def widths(canvas: Canvas) -> list[float]:
        return [
            max(canvas.measure(label.upper(), Size.LABEL), canvas.measure(value, Size.BODY)) for label, value in columns
        ]

    room -= _COLUMN_GAP * (len(columns) - 1)
    canvas = canvas.fitting(lambda canvas: sum(widths(canvas)) <= room)
    squeeze = room / max(room, sum(widths(canvas)))
    for (label, value), width in zip(reversed(columns), reversed(widths(canvas)), strict=True):
        right -= squeeze * width
        canvas.label(label, (right, 26), width=squeeze * width)
        canvas.text(value, (right, 53), width=squeeze * width)
        right -= _COLUMN_GAP


def holdings(maze: Maze, state: State) -> list[tuple[str, str]]:
    return [(tr(_HELD[glyph]), count) for glyph, count in counts_held(maze, state).items()]


def counts_held(maze: Maze, state: State) -> dict[str, str]:
    """Return "held / total" for the maze's gems, keys and dashes, by glyph."""
    held = state.gems.bit_count(), state.movement.keys.bit_count(), state.movement.dashes
    totals = len(maze.gem_bits), _kinds_of_key(maze), maze.dashes
    return {glyph: f"{count} / {total}" for glyph, count, total in zip(_HELD, held, totals, strict=True) if total}


@lru_cache(1)
def _kinds_of_key(maze: Maze) -> int:
    return len(set(maze.things.values()) & set(Kind.KEY.value))


def style_label(run: Run) -> str:
    """Return the label of a turn-based run, or ""."""
    return (tr("Puzzle") if run.is_puzzle else tr("Turn-based")) if run.turn_based else ""


def gap_text(ticks: int, since: int = 0) -> str:
    """Format a difference in time with its sign. Given the time that it counts from, it adds up as the clocks show."""
    hundredths = abs(in_hundredths(abs(since + ticks)) - in_hundredths(since))
    return f"{'−' if ticks < 0 else '+'}{hundredths / 100:.2f}"


def seconds_text(ticks: int, since: int = 0) -> str:
    return tr("{gap} s", gap=gap_text(ticks, since))
