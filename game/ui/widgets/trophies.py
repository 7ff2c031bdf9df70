"""Medals and scores, as several screens show them."""

from collections import Counter
from collections.abc import Iterable

from pygame import FRect

from game.core.campaign.campaign_map import RUNNER, Look
from game.core.i18n import number_text, phrase, tr, tr_count
from game.core.modes.registry import ScoreBoard
from game.core.run.medals import Medal, next_medal
from game.core.run.run import time_text
from game.storage.save.rows import Score
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size

MEDAL_NAMES = {
    Medal.BRONZE: phrase("Bronze"),
    Medal.SILVER: phrase("Silver"),
    Medal.GOLD: phrase("Gold"),
    Medal.PERFECT: phrase("Perfect"),
}


def medal_goal(ticks: int | None, par: int, turn_based: bool = False) -> str:
    """Return a line that says what time the next medal needs."""
    if not (goal := next_medal(ticks, par)):
        return tr("It cannot be done faster")
    return tr("{medal} at {time}", medal=tr(MEDAL_NAMES[goal]), time=time_text(goal.limit(par), turn_based))


def draw_medal_counts(canvas: Canvas, medals: Iterable[Medal | None], right: tuple[float, float]) -> None:
    counts, (x, y) = Counter(medals), right
    for medal in reversed(Medal):
        x = canvas.text(str(counts[medal]), (x, y), Size.SMALL, anchor="midright").left - 18
        canvas.image(sprites.medal(medal, round(22 * canvas.scale), canvas.theme), (x, y))
        x -= 28


def draw_top_ten(
    canvas: Canvas, box: FRect, board: ScoreBoard, table: list[Score], latest: Score | None = None
) -> None:
    theme = canvas.theme
    canvas.panel(box, radius=18)
    canvas.label(tr(board.title), (box.left + 32, box.top + 34))
    if not table:
        canvas.text(tr("No scores yet"), (box.left + 32, box.top + 81), colour=theme.dim)
    for place, score in enumerate(table):
        y = box.top + 84 + 47 * place
        if score == latest:
            canvas.panel(FRect(box.left + 16, y - 20, box.width - 32, 40), theme.focus, theme.accent, 10)
        canvas.text(str(place + 1), (box.left + 52, y), Size.SMALL, theme.dim, "midright")
        room = box.right - canvas.text(number_text(score.score), (box.left + 68, y)).right - 44
        origin = tr("Seed {seed}", seed=score.seed) if board.shows_seeds else score.day
        mazes = tr_count("{count} maze", "{count} mazes", score.mazes)
        details = "  ·  ".join([mazes, tr("assisted") if score.assisted else origin])
        canvas.text(details, (box.right - 32, y), Size.SMALL, theme.dim, "midright", room)


def look_kind(look: Look) -> str:
    """Return the heading for a look that is a reward."""
    return tr("New runner") if look.setting == RUNNER else tr("New trail")
