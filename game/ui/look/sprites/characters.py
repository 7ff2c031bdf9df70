"""The pictures of what moves: the runner in its several shapes, its ghost, the sentries and the foes."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from pygame import Surface, Vector2

from game.core.model.foes import FoeKind
from game.core.model.tiles import DIRECTIONS
from game.ui.look.pen import ANGLES, HALO, PHASES, Pen, Spot, square, star
from game.ui.look.theme import BLACK, WHITE, Colour, Theme, mix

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
# The right half of each foe's outline, from the top.
_FOE_OUTLINES = {
    "hunter": [
        (0.12, -0.33),
        (0.24, -0.3),
        (0.47, -0.6),
        (0.5, -0.3),
        (0.47, -0.1),
        (0.5, 0.12),
        (0.5, 0.52),
        (0.33, 0.38),
        (0.17, 0.54),
        (0, 0.39),
    ],
    "minotaur": [(0.3, -0.3), (0.55, -0.35), (0.62, -0.62), (0.72, -0.25), (0.45, -0.05), (0.3, 0.5), (0, 0.55)],
    "guard": [(0.01, -0.55), (0.5, -0.35), (0.48, 0.15), (0.3, 0.42), (0, 0.6)],
    "wraith": [(0.01, -0.62), (0.3, -0.4), (0.48, -0.05), (0.4, 0.3), (0.12, 0.45), (0, 0.75)],
}


class Mood(Enum):
    ASLEEP = auto()
    WAKING = auto()
    HUNTING = auto()
    CLOSE = auto()
    STUMPED = auto()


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


def foe_outline(kind: FoeKind) -> list[tuple[float, float]]:
    half = _FOE_OUTLINES[kind.name]
    return half + [(-x, y) for x, y in half[-2::-1]]


@lru_cache(48)
def foe(kind: FoeKind, tile: int, theme: Theme, mood: Mood = Mood.HUNTING, facing: str = "D") -> Surface:
    """Return the picture of a foe, which is a little larger than the runner."""
    idle = mood in (Mood.ASLEEP, Mood.STUMPED)
    colour = mix(theme.hunter, theme.background, 0.25 * idle)
    pen = Pen(tile * 1.12, theme.hunter, (3.4, 3.4), -12 * (mood is Mood.STUMPED))
    pen.rounded(colour, foe_outline(kind), 0.02)
    look = Vector2(DIRECTIONS[facing]) * (mood in (Mood.HUNTING, Mood.CLOSE))
    for side in (-1, 1):
        _hunter_eye(pen, mood, look * 0.05 + (0.22 * side, -0.04), side, look)
    _hunter_mouth(pen, mood, look * 0.04 + (0, 0.23))
    if sign := {Mood.ASLEEP: "z", Mood.WAKING: "!", Mood.STUMPED: "?"}.get(mood):
        pen.letter(theme.text, sign, 0.75, (0.1 * idle, -0.8))
    return pen.picture(theme.glow * HALO * (0.4 if idle else 1.5 if mood is Mood.CLOSE else 1))


def _hunter_eye(pen: Pen, mood: Mood, eye: Vector2, side: int, look: Vector2) -> None:
    if mood is Mood.ASLEEP:
        pen.stroke(BLACK, [eye + Vector2(0.12, 0).rotate(turn) for turn in range(15, 166, 30)], 0.07)
    elif mood in (Mood.WAKING, Mood.STUMPED):
        puzzled = mood is Mood.STUMPED
        pen.circle(WHITE, eye, 0.13 if puzzled and side < 0 else 0.19)
        pen.circle(BLACK, eye + Vector2(0.03, -0.06) * puzzled, 0.07)
    else:
        glare = [(-0.17, -0.04), (0.19, -0.2), (0.19, 0.04), (0.1, 0.14), (-0.1, 0.14), (-0.17, 0.07)]
        pen.polygon(WHITE, [eye + Vector2(x * side, y) for x, y in glare])
        pen.circle(BLACK, eye + Vector2(0.08 * look.x, 0.02 + 0.05 * look.y), 0.085)


def _hunter_mouth(pen: Pen, mood: Mood, mouth: Vector2) -> None:
    if mood is Mood.CLOSE:
        pen.rounded(
            BLACK, [mouth + corner for corner in ((-0.28, -0.05), (0.28, -0.05), (0.14, 0.1), (-0.14, 0.1))], 0.03
        )
        for x in (-0.16, 0, 0.16):
            pen.polygon(WHITE, [mouth + corner for corner in ((x - 0.07, -0.07), (x + 0.07, -0.07), (x, 0.09))])
    elif mood is Mood.STUMPED:
        pen.stroke(BLACK, [mouth + Vector2(0.08 * i, 0.025 * (-1) ** i) for i in range(-2, 3)], 0.05)
    elif mood is Mood.WAKING:
        pen.circle(BLACK, mouth, 0.07)


@lru_cache(32)
def paw(tile: int, theme: Theme, direction: str) -> Surface:
    """Return the mark of a step that the hunter is about to take."""
    pen = Pen(tile, theme.hunter, (1, 1), ANGLES[direction])
    pen.circle(theme.hunter, (-0.11, 0), 0.15)
    for turn in (-42, 0, 42):
        pen.stroke(theme.hunter, [Vector2(reach, 0).rotate(turn) - (0.1, 0) for reach in (0.26, 0.35)], 0.11)
    return pen.picture()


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
