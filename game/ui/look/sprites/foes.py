"""How each kind of foe looks, moves and sounds: one table, and the pictures that are drawn from its rows."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from pygame import Surface, Vector2

from game.core.i18n import phrase
from game.core.model.foes import GUARD, GUARD_REACH, HUNTER, MINOTAUR, WRAITH, FoeKind
from game.core.model.tiles import DIRECTIONS
from game.ui.look.pen import ANGLES, HALO, Pen, star
from game.ui.look.theme import BLACK, WHITE, Colour, Theme, mix
from game.ui.sound.cues import Cue

Outline = list[tuple[float, float]]
_IVORY = (255, 240, 205)
_FRIGHT = (38, 52, 190)  # the same in every theme, under a white face


class Mood(Enum):
    """What a foe is doing, which chooses its picture."""

    ASLEEP = auto()
    WAKING = auto()
    HUNTING = auto()
    CLOSE = auto()
    STUMPED = auto()
    WATCHING = auto()  # the runner is beyond its reach
    FRIGHTENED = auto()
    RECOVERING = auto()  # frightened still, but the power is about to end
    OUT = auto()


_FLEEING = (Mood.FRIGHTENED, Mood.RECOVERING)


@dataclass(frozen=True)
class FoeLook:
    """One row of the table. Lengths are in tiles."""

    colour: Callable[[Theme], Colour]
    outline: Outline
    features: Callable[[Pen, Colour, Mood], None]  # paints all of its face but the eyes
    footprint: Callable[[Pen, Colour], None]  # paints the sign of one step to the right
    alert: Cue  # when it starts after the runner
    caught: str
    trapped: str
    about_signs: str
    stuck: Cue = Cue.HUNTER_STUMPED
    footprints: int = 6  # how many of its next steps are shown
    heard: int = 18  # the heartbeat begins at this many of its steps from the runner
    reach: int = 0  # the steps within which it gives chase, if there is such a limit
    eyelids: Colour = BLACK  # white, on a dark face
    hop: float = 0  # at each step
    rock: float = 0  # degrees, to either side in turn
    hover: float = 0
    fumes: bool = False  # when it is stuck, where the others are puzzled


def _mirrored(*half: tuple[float, float]) -> Outline:
    """Return a whole outline from its right half, which runs from the top to the bottom."""
    return [*half, *((-x, y) for x, y in half[::-1] if x)]


def _fangs(pen: Pen, colour: Colour, mood: Mood) -> None:
    if mood is Mood.CLOSE:
        pen.rounded(BLACK, [(-0.28, 0.18), (0.28, 0.18), (0.14, 0.33), (-0.14, 0.33)], 0.03)
        for x in (-0.16, 0, 0.16):
            pen.polygon(WHITE, [(x - 0.07, 0.16), (x + 0.07, 0.16), (x, 0.32)])
    elif mood is Mood.STUMPED:
        pen.stroke(BLACK, [(0.08 * i, 0.23 + 0.025 * (-1) ** i) for i in range(-2, 3)], 0.05)
    elif mood is Mood.WAKING:
        pen.circle(BLACK, (0, 0.23), 0.07)


_HORN = [(0.3, -0.32), (0.48, -0.38), (0.55, -0.52), (0.5, -0.76), (0.72, -0.56), (0.74, -0.32), (0.6, -0.14)]


def _horns_and_muzzle(pen: Pen, colour: Colour, mood: Mood) -> None:
    pen.stroke(mix(colour, WHITE, 0.55), [(-0.15, 0.33), (0.15, 0.33)], 0.38)
    for side in (-1, 1):
        pen.polygon(_IVORY, [(side * x, y) for x, y in (*_HORN, (0.42, -0.1))])
        pen.circle(BLACK, (0.15 * side, 0.31), 0.09 if mood in (Mood.CLOSE, Mood.STUMPED) else 0.06)
    pen.circle(_IVORY, (0, 0.53), 0.15, 0.06)


_CREST = [(0, -0.8), (0.18, -0.78), (0.32, -0.68), (0.08, -0.44)]


def _visor(pen: Pen, colour: Colour, mood: Mood) -> None:
    pen.polygon(mix(colour, BLACK, 0.22), [(0, -0.44), (0.48, -0.42), (0.48, 0.12), (0.32, 0.4), (0, 0.64)])
    pen.polygon(_IVORY, _mirrored(*_CREST))
    pen.rounded(BLACK, [(-0.37, -0.2), (0.37, -0.2), (0.37, 0.07), (-0.37, 0.07)], 0.05)
    for x, bottom in ((-0.17, 0.33), (0, 0.44), (0.17, 0.33)):
        pen.stroke(BLACK, [(x, 0.22), (x, bottom)], 0.07)


def _hood(pen: Pen, colour: Colour, mood: Mood) -> None:
    pen.rounded(BLACK, _mirrored((0, -0.42), (0.24, -0.25), (0.35, -0.02), (0.22, 0.17), (0, 0.26)), 0.04)


def _paw(pen: Pen, colour: Colour) -> None:
    pen.circle(colour, (-0.11, 0), 0.15)
    for turn in (-42, 0, 42):
        pen.stroke(colour, [Vector2(reach, 0).rotate(turn) - (0.1, 0) for reach in (0.26, 0.35)], 0.11)


def _hoof(pen: Pen, colour: Colour) -> None:
    for side in (-1, 1):
        pen.rounded(colour, [(-0.2, 0.08 * side), (-0.2, 0.2 * side), (0.02, 0.22 * side), (0.28, 0.08 * side)], 0.035)


def _boot(pen: Pen, colour: Colour) -> None:
    pen.stroke(colour, [(0.02, 0), (0.2, 0)], 0.28)
    pen.rounded(colour, [(-0.3, -0.08), (-0.22, -0.08), (-0.22, 0.08), (-0.3, 0.08)], 0.04)


def _ripple(pen: Pen, colour: Colour) -> None:
    for x, radius in ((0.02, 0.28), (-0.14, 0.18)):
        pen.stroke(colour, [Vector2(radius, 0).rotate(turn) + Vector2(x, 0) for turn in range(-70, 71, 20)], 0.1)


# fmt: off
FOE_LOOKS = {
    HUNTER: FoeLook(
        lambda theme: theme.hunter,
        _mirrored((0.12, -0.33), (0.24, -0.3), (0.47, -0.6), (0.5, -0.3), (0.47, -0.1), (0.5, 0.12), (0.5, 0.52),
                  (0.33, 0.38), (0.17, 0.54), (0, 0.39)),
        _fangs, _paw, Cue.HUNTER_WAKES,
        phrase("Caught by the hunter!"), phrase("The hunter has you trapped."),
        phrase("Paw prints show its next steps."),
        hop=0.25,
    ),
    MINOTAUR: FoeLook(
        lambda theme: theme.minotaur,
        _mirrored((0, -0.4), *_HORN, (0.42, -0.08), (0.33, 0.16), (0.34, 0.4), (0.22, 0.53), (0, 0.54)),
        _horns_and_muzzle, _hoof, Cue.MINOTAUR_BELLOWS,
        phrase("Caught by the minotaur!"), phrase("The minotaur has you trapped."),
        phrase("Hoof prints show its charge, sideways first."),
        stuck=Cue.MINOTAUR_SNORTS, footprints=8, hop=0.12, rock=16, fumes=True,
    ),
    GUARD: FoeLook(
        lambda theme: theme.guard,
        _mirrored(*_CREST, (0.48, -0.42), (0.48, 0.12), (0.32, 0.4), (0, 0.64)),
        _visor, _boot, Cue.GUARD_WHISTLES,
        phrase("Caught by the guard!"), phrase("The guard has you trapped."),
        phrase("It marches to its flag, and chases you on the lit floor."),
        footprints=4, heard=12, reach=GUARD_REACH, eyelids=WHITE, rock=9,
    ),
    WRAITH: FoeLook(
        lambda theme: theme.wraith,
        [(0.14, -0.76), (0.16, -0.56), (0.36, -0.36), (0.47, -0.06), (0.66, 0.26), (0.38, 0.2), (0.28, 0.44),
         (0.06, 0.66), (-0.34, 0.8), (-0.18, 0.58), (-0.26, 0.4), (-0.38, 0.2), (-0.66, 0.26), (-0.47, -0.06),
         (-0.38, -0.36), (-0.18, -0.6)],
        _hood, _ripple, Cue.WRAITH_WAILS,
        phrase("Caught by the wraith!"), phrase("The wraith has you trapped."),
        phrase("Ripples show where it will drift."),
        footprints=3, heard=8, eyelids=WHITE, hover=0.14,
    ),
}
# fmt: on


def foe_colour(kind: FoeKind, theme: Theme) -> Colour:
    return FOE_LOOKS[kind].colour(theme)


@lru_cache(160)
def foe(kind: FoeKind, tile: int, theme: Theme, mood: Mood = Mood.HUNTING, facing: str = "D") -> Surface:
    """Return the picture of a foe, which is a little larger than the runner."""
    look = FOE_LOOKS[kind]
    colour, fuming = look.colour(theme), mood is Mood.STUMPED and look.fumes
    idle = mood in (Mood.ASLEEP, Mood.STUMPED) and not fuming
    pen = Pen(tile * 1.12, colour, (3, 3), -12 * (idle and mood is Mood.STUMPED))
    pen.rounded(mix(theme.background, colour, 0.1), look.outline, 0.08)  # a rim, which parts it from walls and signs
    if mood in _FLEEING:
        _paint_frightened(pen, look, colour, theme, mood, Vector2(DIRECTIONS[facing]))
        return pen.picture(crop=False)
    body = mix(colour, theme.background, 0.2 * idle)
    pen.rounded(mix(body, BLACK, 0.3), look.outline, 0.045)
    pen.rounded(body, look.outline, 0.015)
    look.features(pen, body, mood)
    eyes = Mood.CLOSE if fuming else mood
    gaze = Vector2(DIRECTIONS[facing]) * (eyes in (Mood.HUNTING, Mood.CLOSE, Mood.WATCHING))
    for side in (-1, 1):
        _paint_eye(pen, eyes, gaze * 0.04 + (0.2 * side, -0.05), side, gaze, look.eyelids)
    if fuming:
        _paint_steam(pen, theme.text)
    elif sign := {Mood.ASLEEP: "z", Mood.WAKING: "!", Mood.STUMPED: "?"}.get(mood):
        top = min(y for x, y in look.outline if abs(x) < 0.3)
        pen.letter(theme.text, sign, 0.75, (0.1 * idle if top > -0.5 else 0.45, -0.82))
    return pen.picture(theme.glow * HALO * (0.4 if idle else 1.5 if mood is Mood.CLOSE else 1))


def _paint_eye(pen: Pen, mood: Mood, eye: Vector2, side: int, gaze: Vector2, lids: Colour) -> None:
    if mood is Mood.ASLEEP:
        pen.stroke(lids, [eye + Vector2(0.11, 0).rotate(turn) - (0, 0.03) for turn in range(15, 166, 30)], 0.07)
    elif mood is Mood.OUT:
        for slant in (-0.1, 0.1):
            pen.stroke(lids, [eye + Vector2(-0.1, slant), eye + Vector2(0.1, -slant)], 0.08)
    elif mood in (Mood.WAKING, Mood.STUMPED):
        puzzled = mood is Mood.STUMPED
        pen.circle(WHITE, eye, 0.12 if puzzled and side < 0 else 0.18)
        pen.circle(BLACK, eye + Vector2(0.03, -0.06) * puzzled, 0.07)
    elif mood is Mood.WATCHING:
        pen.stroke(WHITE, [eye - (0.08, 0), eye + Vector2(0.08, 0)], 0.12)
    else:
        glare = [(-0.15, -0.04), (0.17, -0.19), (0.17, 0.04), (0.09, 0.13), (-0.09, 0.13), (-0.15, 0.07)]
        pen.polygon(WHITE, [eye + Vector2(x * side, y) for x, y in glare])
        if lids == BLACK:  # on a dark face, a pupil would only break the eye's shape
            pen.circle(BLACK, eye + Vector2(0.08 * gaze.x, 0.02 + 0.05 * gaze.y), 0.08)


def _paint_frightened(pen: Pen, look: FoeLook, colour: Colour, theme: Theme, mood: Mood, away: Vector2) -> None:
    """Paint a dark body in a bright rim, which differs from a dangerous foe in grey too. It pales as it recovers."""
    body, ink = (_FRIGHT, WHITE) if mood is Mood.FRIGHTENED else (WHITE, mix(colour, BLACK, 0.45))
    outline = [(0.88 * x, 0.88 * y) for x, y in look.outline]
    pen.rounded(theme.text if mood is Mood.FRIGHTENED else colour, outline, 0.08)
    pen.polygon(body, outline)
    for side in (-1, 1):
        pen.circle(ink, (0.16 * side, -0.08), 0.13)
        pen.circle(body, Vector2(0.16 * side, -0.08) - away * 0.05, 0.055)  # it looks back at the runner
    pen.stroke(ink, [(0.07 * i, 0.2 + 0.035 * (-1) ** i) for i in range(-3, 4)], 0.06)
    pen.rounded(theme.text, [(0.58, -0.9), (0.65, -0.74), (0.58, -0.69), (0.51, -0.74)], 0.02)  # a bead of sweat


def _paint_steam(pen: Pen, ink: Colour) -> None:
    for side in (-1, 1):
        for x, y, radius in ((0.42, 0.42, 0.07), (0.58, 0.47, 0.11), (0.8, 0.44, 0.17), (0.72, 0.58, 0.11)):
            pen.circle(ink, (side * x, y), radius)
    for x in (-0.22, 0, 0.22):
        pen.stroke(ink, [(x + 0.05 * (-1) ** i, -0.58 - 0.13 * i) for i in range(4)], 0.07)


@lru_cache(24)
def foe_silhouette(kind: FoeKind, size: int, theme: Theme) -> Surface:
    """Return a foe's bare shape, small enough for one tile."""
    colour, outline = foe_colour(kind, theme), [(0.62 * x, 0.62 * y) for x, y in FOE_LOOKS[kind].outline]
    pen = Pen(size, colour)
    pen.rounded(theme.background, outline, 0.12)
    pen.rounded(colour, outline, 0.03)
    return pen.picture()


@lru_cache(256)
def footprint(kind: FoeKind, tile: int, theme: Theme, direction: str, strength: float = 1) -> Surface:
    """Return the mark of a step that a foe is about to take. `strength` is its opacity."""
    pen = Pen(tile, colour := foe_colour(kind, theme), (1, 1), ANGLES[direction])
    FOE_LOOKS[kind].footprint(pen, colour)
    picture = pen.picture()
    picture.set_alpha(round(255 * strength))
    return picture


@lru_cache(8)
def post(tile: int, colour: Colour) -> Surface:
    """Return a flag in a broken ring, which goes round the gem or exit that a foe is making for."""
    pen = Pen(tile, colour, (2.8, 2.8))
    for middle in range(0, 360, 60):
        pen.stroke(colour, [Vector2(0.7, 0).rotate(middle + turn) for turn in (-16, 0, 16)], 0.09)
    pen.stroke(colour, [(0.6, -0.36), (0.6, -1.25)], 0.09)
    pen.rounded(colour, [(0.6, -1.25), (1.2, -1.03), (0.6, -0.8)], 0.03)
    return pen.picture()


@lru_cache(8)
def impact(size: int, theme: Theme) -> Surface:
    """Return the flash of a knockout."""
    pen = Pen(size, theme.power)
    pen.polygon(theme.power, star(9, 1, 0.52))
    pen.polygon(WHITE, star(9, 0.68, 0.34))
    return pen.picture()
