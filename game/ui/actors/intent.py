"""Shows what the controls are about to do: the next stop, the presses that wait, and where a dash would land."""

from functools import lru_cache
from itertools import islice

from pygame import Surface

from game.core.model.rules import DASHES, MOVES, WAIT, target
from game.core.model.tiles import ahead
from game.core.steering.corridors import Corridors, Motion
from game.core.steering.steering import Steering
from game.ui.actors.run_view import RunView
from game.ui.actors.runner import between
from game.ui.look import sprites
from game.ui.look.pen import Pen, faded
from game.ui.look.theme import Colour, Theme

_FARTHEST_STOP = 64  # tiles
_FAINT = 0.45


def draw_intent(steering: Steering, view: RunView, theme: Theme) -> None:
    board, corridors, plan = view.board, steering.corridors, steering.plan
    for place, command, pressed in plan:
        if pressed and command != WAIT:
            board.put(_key_cap(board.figure_size, theme, command.upper()), place.state.at)
            _draw_landings(view, place, command * command.islower(), theme.accent, 1)
    last = corridors.after(plan[-1].motion, plan[-1].command) if plan else steering.motion
    stop = _next_stop(corridors, last, steering.aiming)
    if not stop or stop.state.ending or not view.sees(stop.state.at):
        return
    at = stop.state.at
    standing = steering.stopped and at == view.state.at
    if not standing:
        board.put(_ring(board.figure_size, theme.trail), at)
    for way in MOVES:
        if corridors.opens(stop, way) and (standing or way != stop.back):
            arrow = sprites.arrow(board.sprite_size, theme.runner, way)
            board.put(arrow if standing else faded(arrow, _FAINT), between(at, ahead(at, way), 0.9))
    if steering.aiming or standing:
        _draw_landings(view, stop, DASHES, theme.trail, 1 if steering.aiming else _FAINT)


def _draw_landings(view: RunView, place: Motion, dashes: str, colour: Colour, strength: float) -> None:
    for dash in dashes:
        if landing := target(view.maze, place.state, dash):
            view.board.put(faded(sprites.target(view.board.sprite_size, colour), strength), landing)


@lru_cache(2)  # one for each player
def _next_stop(corridors: Corridors, motion: Motion, braking: bool) -> Motion | None:
    for place in islice(corridors.to_the_stop(motion), _FARTHEST_STOP):
        if not place.course or (braking and corridors.can_brake(place)):
            return place
    return None


@lru_cache(4)
def _ring(size: int, colour: Colour) -> Surface:
    pen = Pen(size, colour)
    pen.circle((*colour, 60), (0, 0), 0.34)
    pen.circle(colour, (0, 0), 0.16)
    return pen.picture()


@lru_cache(8)
def _key_cap(size: int, theme: Theme, direction: str) -> Surface:
    """Return the sprite of a buffered key press: a key cap, so that it is not mistaken for a hint's arrow."""
    pen = Pen(size, theme.trail)
    pen.rounded(theme.trail, [(-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3)], 0.18)
    cap = pen.picture()
    arrow = sprites.arrow(round(1.3 * size), theme.background, direction)
    cap.blit(arrow, arrow.get_rect(center=cap.get_rect().center))
    return cap
