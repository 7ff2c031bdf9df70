"""What the runner carries and shows on itself: the time left of a pellet's power, and its dashes."""

import math
from functools import lru_cache

from pygame import Surface, Vector2

from game.core.model.rules import POWER_TICKS, TICKS_PER_SECOND
from game.ui.board.board import Board, Place
from game.ui.look import sprites
from game.ui.look.pen import HALO, Pen
from game.ui.look.theme import Theme, mix
from game.ui.sound.cues import Cue

WARNING_TICKS = 24
_BEEP_TICKS = 8
_TIMER_STEPS = 40  # few, so that their pictures can be kept
_RADIUS, _BOLT_PITCH = 0.82, 0.26  # in tiles


def is_running_out(power: int) -> bool:
    return 0 < power <= WARNING_TICKS


def power_cue(before: int, after: int) -> Cue | None:
    """Return the sound for a fall in power: a beep each half second of the warning, and another sound at the end."""
    if before and not after:
        return Cue.POWER_ENDS
    has_passed_a_beep = math.ceil(after / _BEEP_TICKS) < math.ceil(before / _BEEP_TICKS)
    return Cue.POWER_WANES if is_running_out(after) and has_passed_a_beep else None


def draw_power(board: Board, place: Place, power: int, theme: Theme, opacity: float = 1) -> None:
    """Draw a ring round a runner, which drains clockwise like a clock, with a notch for each second."""
    if power:
        timer = _timer(board.figure_size, theme, math.ceil(power * _TIMER_STEPS / POWER_TICKS), is_running_out(power))
        board.put(timer if opacity == 1 else sprites.faded(timer, opacity), place)


@lru_cache(2 * _TIMER_STEPS)
def _timer(size: int, theme: Theme, steps: int, warns: bool) -> Surface:
    colour = theme.bad if warns else theme.power
    pen = Pen(size, colour, (3, 3))
    pen.circle(theme.background, (0, 0), _RADIUS + 0.16, 0.32)
    pen.circle(mix(colour, theme.background, 0.55), (0, 0), _RADIUS + 0.03, 0.06)
    arc = [Vector2(0, -1).rotate(-360 * step / _TIMER_STEPS) for step in range(steps + 1)]
    pen.polygon(colour, [way * (_RADIUS + 0.12) for way in arc] + [way * (_RADIUS - 0.12) for way in arc[::-1]])
    for tick in range(0, POWER_TICKS, TICKS_PER_SECOND):
        notch = Vector2(0, -1).rotate(360 * tick / POWER_TICKS)
        pen.stroke(theme.background, [notch * (_RADIUS - 0.12), notch * (_RADIUS + 0.12)], 0.07)
    return pen.picture(theme.glow * HALO)


def draw_dashes(board: Board, place: Place, dashes: int, theme: Theme) -> None:
    """Draw a badge at the runner's shoulder, with a bolt for each dash that it has left."""
    if dashes:
        unit = board.figure_size / board.camera.tile
        board.put(_badge(board.figure_size, theme, dashes), (place[0] + 0.5 * unit, place[1] - 0.54 * unit))


@lru_cache(8)
def _badge(size: int, theme: Theme, count: int) -> Surface:
    """Return a row of bolts on a plate. The first is at the picture's centre."""
    pen = Pen(size, theme.charger, (2.2, 1))
    ends = [(-0.02, 0), (0.02 + _BOLT_PITCH * (count - 1), 0)]
    pen.stroke(theme.background, ends, 0.56)
    pen.stroke(theme.charger, ends, 0.46)
    for index in range(count):
        pen.rounded(theme.background, [(_BOLT_PITCH * index + 0.42 * x, 0.36 * y) for x, y in sprites.BOLT], 0.008)
    return pen.picture()
