"""A maze while things are being placed in it, and the questions that placing asks.

Every answer is fixed by the maze alone, never by the order in which a solver happens to search: a seed must
give the same level for ever.
"""

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from game.core.model.maze import Maze
from game.core.model.rules import DASHES, MOVES, begin, step
from game.core.model.state import Event
from game.core.model.tiles import ARROWS, DIRECTIONS, Kind, Point, ahead
from game.core.search.heuristic import Heuristic

Steps: TypeAlias = dict[Point, int]  # walking distances, from the nearest tile to the farthest
Stretch: TypeAlias = list[Point]  # a part of a route that is simply walked

TRIES = 8  # places looked at for each thing that may not fit

_BARRIERS = Kind.DOOR.value + Kind.GATE.value + Kind.PORTAL.value


def is_gap(tile: Point) -> bool:
    """Whether a floor tile of a generated maze lies between two cells."""
    return sum(tile) % 2 == 1


def beyond(cell: Point, gap: Point) -> Point:
    return 2 * gap[0] - cell[0], 2 * gap[1] - cell[1]


class FloorPlan:
    def __init__(self, maze: Maze) -> None:
        self.start, self.exit = maze.start, maze.exits[0]
        self.reserved: set[Point] = set()  # rinks and the floor at their doors, which take no other thing
        self.kept_open: set[Point] = set()  # the ways round mud and one-ways, which nothing may block
        self._wrong_ways: set[tuple[Point, Point]] = set()  # steps against an arrow; tested equal to `step`
        self.rebuild(maze)

    def rebuild(self, maze: Maze) -> None:
        """Take these walls and things for the plan's."""
        self._bare = maze
        self.things: dict[Point, str] = {}
        for tile, glyph in maze.things.items():
            self.put(tile, glyph)
        self.sides: dict[Point, list[Point]] = {}  # the floor beside each floor tile
        for y, row in enumerate(self._bare.walls):
            for x in np.flatnonzero(~row).tolist():
                beside = (ahead((x, y), direction) for direction in DIRECTIONS)
                self.sides[x, y] = [tile for tile in beside if not self._bare.is_wall(tile)]

    def maze(self, dashes: int = 0) -> Maze:
        return replace(self._bare, things=dict(self.things), dashes=dashes)

    def put(self, tile: Point, glyph: str) -> None:
        self.things[tile] = glyph
        if glyph in ARROWS:
            front, back = ahead(tile, ARROWS[glyph]), ahead(tile, ARROWS[glyph], -1)
            self._wrong_ways |= {(front, tile), (tile, back)}

    def is_bare(self, tile: Point) -> bool:
        return not (tile in self.things or tile in self.reserved or tile in (self.start, self.exit))

    def bare_cells(self, tiles: Iterable[Point]) -> list[Point]:
        return [tile for tile in tiles if not is_gap(tile) and self.is_bare(tile)]

    def dead_ends(self, tiles: Iterable[Point]) -> list[Point]:
        """The bare dead ends among these tiles or, where there is none, the bare cells."""
        cells = self.bare_cells(tiles)
        return [cell for cell in cells if len(self.sides[cell]) == 1] or cells

    def barriers(self) -> set[Point]:
        """What a plain walk stops at."""
        return {tile for tile, glyph in self.things.items() if glyph in _BARRIERS}

    def walk(self, sources: Iterable[Point], avoid: Container[Point] = (), until: Point | None = None) -> Steps:
        """The steps from the nearest source, minding one-ways but through anything else not to be avoided."""
        steps = dict.fromkeys(sources, 0)
        queue = list(steps)
        for tile in queue:
            if tile == until:
                break
            for side in self.sides[tile]:
                if side not in steps and side not in avoid and (tile, side) not in self._wrong_ways:
                    steps[side] = steps[tile] + 1
                    queue.append(side)
        return steps

    def way(self, start: Point, goal: Point, avoid: Container[Point] = ()) -> Stretch:
        """A shortest walk, or an empty one where there is none."""
        steps = self.walk([start], avoid, until=goal)
        way = [goal] if goal in steps else []
        while way and (tile := way[-1]) != start:
            nearer = (side for side in self.sides[tile] if steps.get(side) == steps[tile] - 1)
            way.append(next(side for side in nearer if (side, tile) not in self._wrong_ways))
        return way[::-1]

    def best_route(self, dashes: int = 0) -> list[Stretch]:
        """Of the fastest routes the first in the order of the commands, cut wherever it does not walk on."""
        maze = self.maze(dashes)
        table = Heuristic(maze)
        state = begin(maze)
        par = table.ticks_left(state)
        stretches = [[state.at]]
        while not state.ending:
            options = (step(maze, state, command) for command in MOVES + DASHES)
            state, events = next(o for o in options if o.state.tick + table.ticks_left(o.state) == par)
            if Event.DOOR in events or maze.things.get(state.at, ".") in Kind.GATE.value:
                stretches.append([])
            elif Event.DASHED in events or Event.PORTAL in events:
                stretches.append([state.at])
            else:
                stretches[-1].append(state.at)
                if Event.GEM in events or Event.KEY in events or Event.SWITCHED in events:
                    stretches.append([state.at])
        return [stretch for stretch in stretches if stretch]
