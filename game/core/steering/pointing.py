"""Steering with the mouse: what a click on a tile asks for."""

from collections.abc import Iterator
from itertools import islice
from math import dist

from game.core.model.rules import DASHES, MOVES, WAIT, target
from game.core.model.tiles import Point, ahead
from game.core.steering.corridors import FARTHEST_STOP, Corridors, Motion


def commands_for_click(corridors: Corridors, now: Motion, tile: Point, aiming: bool) -> str:
    """Return the commands that a click asks for, or "" if no way leads nearer to it.

    A click chooses among the ways from the next stop, and the way back: it never finds a path through a junction.
    A click on the runner is a wait. A click behind a wall is a dash, if the player is aiming or no way passes there.
    """
    if tile == now.state.at and not now.state.movement.slide:
        return WAIT
    places = list(islice(corridors.to_the_stop(now), FARTHEST_STOP))
    onward = "".join(place.course or "" for place in places[:-1])
    choices = [(place.state.at, onward[:index]) for index, place in enumerate(places)]
    if now.course and now.back and corridors.opens(now, now.back):
        choices += _along(corridors, now, now.back, "")
    for way in MOVES:
        if corridors.opens(places[-1], way):
            choices += _along(corridors, places[-1], way, onward)
    nearest, commands = min(choices, key=lambda choice: (dist(choice[0], tile), len(choice[1])))
    if aiming or nearest != tile:
        for index, place in enumerate(places):
            for dash in DASHES:
                wall = ahead(place.state.at, dash.upper())
                if corridors.opens(place, dash) and tile in (ahead(wall, dash.upper()), *[wall] * aiming):
                    return onward[:index] + dash
    return commands


def _along(corridors: Corridors, start: Motion, way: str, before: str) -> Iterator[tuple[Point, str]]:
    """Yield each tile of a way as far as its next junction, with the commands that go there.

    In real time one command is enough, since the runner goes on by itself and brakes for foes.
    """
    commands, place = before, start
    for after in islice(corridors.coasting(start, way), FARTHEST_STOP):
        command = way if place is start else place.course or WAIT
        if place is start or (corridors.turn_based and not after.state.caught):
            commands += command
        if entered := target(corridors.maze, place.state, command):  # of two portals, this is the near one
            yield entered, commands
        place = after
