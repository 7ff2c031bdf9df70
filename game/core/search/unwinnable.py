"""Explains to a level's author why it cannot be won."""

from dataclasses import replace

from game.core.i18n import tr
from game.core.model.maze import Maze
from game.core.model.tiles import Kind
from game.core.search.solver import Solver


def why_unwinnable(maze: Maze) -> str:
    """Return one sentence on what stops a maze that is known to have no route."""

    def can_win(variant: Maze) -> bool:
        return Solver(variant).solve().route is not None

    if maze.foes:
        alone = maze.without_foes()
        return tr("No way to escape the foes") if can_win(alone) else why_unwinnable(alone)
    calm = maze.without_sentries()
    if maze.sentries and can_win(calm):
        for patrol in maze.sentries:
            if not can_win(replace(maze, sentries=(patrol,))):
                return tr("No way past the sentry at {place}", place=patrol[0])
        return tr("No way past the sentries")
    others = {tile: glyph for tile, glyph in maze.things.items() if tile not in maze.gem_bits}
    unlocked = {tile: glyph for tile, glyph in others.items() if glyph not in Kind.DOOR.value}
    goals = {tr("No way to the gem at {place}", place=tile): (tile,) for tile in maze.gem_bits} | {
        tr("No way to the exit"): maze.exits
    }
    for no_way, tiles in goals.items():
        if not can_win(replace(calm, things=others, exits=tiles)):
            locked_out = can_win(replace(calm, things=unlocked, exits=tiles))
            return tr("{no_way}: a door's key is missing or out of reach", no_way=no_way) if locked_out else no_way
    return tr("No one route takes in every gem and then an exit")
