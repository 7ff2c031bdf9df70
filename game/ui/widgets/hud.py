"""The strip above the maze."""

from collections.abc import Sequence

from game.core.level import Level
from game.core.maze import Maze
from game.core.rules import TICKS_PER_SECOND, State
from game.ui.look.canvas import MARGIN, Canvas, Size
from game.ui.look.theme import Colour

_WIDEST = 1500
_COLUMN_GAP = 22
_CLOCK_ROOM = 110  # on each side of the middle


def draw_hud(
    canvas: Canvas,
    labels: Sequence[str],
    name: str,
    clock: str,
    columns: Sequence[tuple[str, str]],
    clock_colour: Colour | None = None,
) -> None:
    middle = canvas.width / 2
    half = min(canvas.width, _WIDEST) / 2 - MARGIN
    canvas.label("  ·  ".join(filter(None, labels)), (middle - half, 26), width=half - _CLOCK_ROOM)
    canvas.text(name, (middle - half, 53), Size.HEADING, width=half - _CLOCK_ROOM)
    canvas.text(clock, (middle, 42), Size.CLOCK, clock_colour, "center", 2 * _CLOCK_ROOM)
    right = middle + half
    for label, value in reversed(columns):
        right -= max(canvas.measure(label.upper(), Size.LABEL), canvas.measure(value, Size.BODY))
        canvas.label(label, (right, 26))
        canvas.text(value, (right, 53))
        right -= _COLUMN_GAP


def draw_split(canvas: Canvas, text: str, good: bool) -> None:
    canvas.pill(text, (canvas.width / 2, 80), canvas.theme.good if good else canvas.theme.bad, Size.LABEL)


def holdings(maze: Maze, state: State) -> list[tuple[str, str]]:
    """The columns for what this maze has of gems and dashes."""
    gems = [("Gems", f"{state.gems.bit_count()} / {len(maze.gem_bits)}")] if maze.gem_bits else []
    return gems + ([("Dashes", str(state.dashes))] if maze.dashes else [])


def maker(level: Level) -> str:
    return level.algorithm.title()


def gap_text(ticks: int) -> str:
    """A difference in time, always with its sign."""
    return f"{'−' if ticks < 0 else '+'}{int(abs(ticks) * 100 / TICKS_PER_SECOND + 0.5) / 100:.2f}"
