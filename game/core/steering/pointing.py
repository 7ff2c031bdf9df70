"""Steering with the mouse: what a click on a tile asks for."""

from collections.abc import Iterator
from itertools import chain, islice
from math import dist

from game.core.model.rules import DASHES, MOVES, WAIT, target
from game.core.model.tiles import Point, ahead
from game.core.steering.corridors import FARTHEST_STOP, Corridors, Motion


def commands_for_click(corridors: Corridors, now: Motion, tile: Point, aiming: bool) -> str:
    """Return the commands that a click asks for, or "" if no way leads nearer to it.

    A click chooses among the ways from the next stop, and the way back: it never finds a path through a junction.
    A click on the runner is a wait, and one where a dash lands is that dash, unless a way explains it better.
    """
    if tile == now.state.at and not now.state.movement.slide:
        return WAIT
    places = list(islice(corridors.to_the_stop(now), FARTHEST_STOP))
    onward = "".join(place.course or "" for place in places[:-1])
    ways = [[(place.state.at, onward[:index]) for index, place in enumerate(places)]]
    if now.course and now.back and corridors.opens(now, now.back):
        ways.append(list(_along(corridors, now, now.back, "")))
    ways += [list(_along(corridors, places[-1], way, onward)) for way in MOVES if corridors.opens(places[-1], way)]
    nearest, commands = min(chain(*ways), key=lambda choice: (dist(choice[0], tile), len(choice[1])))
    is_a_stop = any(way[-1][0] == tile for way in ways)
    # A standing runner's landings are marked, so a click on one is meant for it, unless the tile is also a stop.
    if aiming or nearest != tile or not (now.course or is_a_stop):
        for index, place in enumerate(places):
            for dash in DASHES:
                if corridors.opens(place, dash) and tile == ahead(place.state.at, dash.upper(), 2):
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
