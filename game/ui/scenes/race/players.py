"""How the two players are told apart: by name, shape and colour."""

from functools import lru_cache

from pygame import Surface

from game.core.i18n import tr
from game.core.versus.match import PERSON, WINS, Setup
from game.ui.actors.runner import PLAYER_SHAPES
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, disc
from game.ui.look.pen import Pen
from game.ui.look.theme import Colour, Theme

_CROWN = [(-0.4, 0.28), (-0.48, -0.26), (-0.22, -0.02), (0, -0.36), (0.22, -0.02), (0.48, -0.26), (0.4, 0.28)]


def name_of(setup: Setup, player: int) -> str:
    if setup.drivers[player] == PERSON:
        return tr("Player {number}", number=player + 1)
    return tr("Computer") if setup.people else tr("Computer {number}", number=player + 1)


def colour_of(player: int, theme: Theme) -> Colour:
    return theme.rival if player else theme.trail


def figure(player: int, pixels: float, theme: Theme, facing: str = "") -> Surface:
    """Return a player's sprite. By default the two face each other."""
    body = theme.rival if player else None
    return sprites.runner(round(pixels), theme, facing or "RL"[player], PLAYER_SHAPES[player], body)


@lru_cache(8)
def crown(pixels: int, theme: Theme) -> Surface:
    pen = Pen(pixels, theme.hint, (1.2, 1.2))
    pen.rounded(theme.hint, _CROWN, 0.04)
    return pen.picture()


def draw_wins(canvas: Canvas, player: int, wins: int, middle: tuple[float, float], radius: float) -> None:
    """Draw a dot for each win that the match needs, filled for those won."""
    for index in range(WINS):
        at = middle[0] + 2.7 * radius * (index - (WINS - 1) / 2), middle[1]
        canvas.image(disc(round(radius * canvas.scale), colour_of(player, canvas.theme)), at)
        if index >= wins:
            canvas.image(disc(round((radius - 1.6) * canvas.scale), canvas.theme.background), at)
