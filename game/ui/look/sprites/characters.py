"""The pictures of what moves: the runner in its several shapes, its ghost and the sentries."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface, Vector2

from game.core.model.tiles import DIRECTIONS
from game.ui.look.pen import ANGLES, HALO, PHASES, Pen, Spot, square, star
from game.ui.look.theme import Colour, Theme, mix

_ROUND = [Vector2(0.4, 0).rotate(turn) for turn in range(0, 360, 12)]
_HEAD = [point * 0.85 + (0, 0.07) for point in _ROUND]
# Each runner is one outline or several, whose corners are rounded as they are drawn.
RUNNERS: dict[str, list[Sequence[Spot]]] = {
    "orb": [_ROUND],
    "cube": [square(0.35)],
    "hare": [
        [(x, y * 0.85 + 0.09) for x, y in _HEAD],
        *([(x, 0), (1.9 * x, -0.43), (x, -0.35)] for x in (-0.15, 0.15)),
    ],
    "drop": [[point * 0.95 + (0, 0.03) for point in _HEAD], [(-0.27, -0.07), (0.04, -0.48), (0.27, -0.07)]],
    "robot": [
        [(-0.38, -0.16), (0.38, -0.16), (0.38, 0.3), (-0.38, 0.3)],
        [(0, -0.16), (0, -0.43)],
        *([(x, 0.3), (x, 0.42)] for x in (-0.2, 0.2)),
    ],
    "star": [[point + Vector2(0, 0.03) for point in star(5, 0.5, 0.3)]],
    "king": [[(-0.3, 0.36), (-0.41, -0.34), (-0.2, -0.14), (0, -0.42), (0.2, -0.14), (0.41, -0.34), (0.3, 0.36)]],
}


@lru_cache(48)
def runner(tile: int, theme: Theme, facing: str = "R", shape: str = "orb", colour: Colour | None = None) -> Surface:
    """Return the picture of the runner. `colour` is that of a second player's body and glow."""
    look = Vector2(0.11, 0).rotate(ANGLES[facing]) + Vector2(0, 0.09 * (shape != "orb"))
    pen = Pen(tile, colour or theme.trail, (3.2, 3.2))
    for outline in RUNNERS[shape]:
        pen.rounded(colour or theme.runner, outline, 0.08)
    for side in (-0.15, 0.15):
        eye = look + Vector2(side, -0.06)
        pen.stroke(theme.background, [eye - (0, 0.04), eye + Vector2(0, 0.04)], 0.17)
    return pen.picture(theme.glow * HALO * 1.3)


@lru_cache(24)
def sentry(tile: int, theme: Theme, phase: int = 0) -> Surface:
    pen = Pen(tile, theme.sentry, (2.4, 2.4), angle=45 * phase / PHASES)
    pen.polygon(theme.sentry, star(8, 0.5, 0.3))
    pen.circle(theme.background, (0, 0), 0.14)
    return pen.picture(theme.glow * HALO)


@lru_cache(32)
def rail(tile: int, theme: Theme, ways: str) -> Surface:
    """Return the picture of one tile of a sentry's route."""
    bed = mix(theme.sentry, theme.background, 0.8)
    pen = Pen(tile, bed, (1.2, 1.2))
    for way in ways:
        pen.stroke(bed, [(0, 0), DIRECTIONS[way]], 0.5)
    pen.circle(mix(theme.sentry, theme.background, 0.25), (0, 0), 0.11)
    return pen.picture()


@lru_cache(8)
def ghost(tile: int, theme: Theme) -> Surface:
    pen = Pen(tile, theme.ghost)
    pen.circle(theme.ghost, (0, 0), 0.46, 0.09)
    return pen.picture()
