"""Draws the countdown beside the runner, where the player should be looking, and far from the score."""

from pygame import FRect, Vector2

from game.core.model.tiles import Point
from game.ui.board.camera import Camera
from game.ui.look.canvas import Canvas, Size

_BADGE = FRect(0, 0, 46, 50)


def draw_countdown(canvas: Canvas, camera: Camera, runner: Point, count: int) -> None:
    """Draw the count on a badge, on the side of the runner that faces away from the maze's middle."""
    view, tile = FRect([edge / canvas.scale for edge in camera.view]), camera.tile / canvas.scale
    at = Vector2(camera.pixel(runner)) / canvas.scale
    reach = (0.6 * tile + _BADGE.width / 2) * (1 if at.x > view.centerx else -1)
    badge = _BADGE.move_to(center=(at.x + reach, at.y))
    if not view.contains(badge):
        badge.centerx = at.x - reach
    canvas.panel(badge, canvas.theme.hint, canvas.theme.background, radius=12)
    canvas.text(str(count), badge.center, Size.TITLE, canvas.theme.background, "center")
