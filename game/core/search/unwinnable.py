"""Why a level cannot be won, for whoever is drawing it."""

from dataclasses import replace

from game.core.model.maze import Maze
from game.core.model.tiles import Kind
from game.core.search.solver import Solver


def why_unwinnable(maze: Maze) -> str:
    """One sentence on what stops a maze from being won, or nothing if it can be."""

    def can_win(variant: Maze) -> bool:
        return Solver(variant).solve().route is not None

    if can_win(maze):
        return ""
    calm = replace(maze, sentries=())
    if maze.sentries and can_win(calm):
        for patrol in maze.sentries:
            if not can_win(replace(maze, sentries=(patrol,))):
                return f"No way past the sentry at {patrol[0]}"
        return "No way past the sentries"
    others = {tile: glyph for tile, glyph in maze.things.items() if tile not in maze.gem_bits}
    unlocked = {tile: glyph for tile, glyph in others.items() if glyph not in Kind.DOOR.value}
    goals = {f"the gem at {tile}": (tile,) for tile in maze.gem_bits} | {"the exit": maze.exits}
    for name, tiles in goals.items():
        if not can_win(replace(calm, things=others, exits=tiles)):
            locked_out = can_win(replace(calm, things=unlocked, exits=tiles))
            return f"No way to {name}" + (": a door's key is missing or out of reach" if locked_out else "")
    return "No one route takes in every gem and then an exit"
