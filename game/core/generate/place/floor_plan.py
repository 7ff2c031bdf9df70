"""A maze in which things are being placed, and the queries that placement makes of it.

Every answer is fixed by the maze alone, never by the order in which a solver happens to search: a seed must
give the same level for ever.
"""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from game.core.generate.place.routing import fastest_steps
from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.core.model.maze import Maze
from game.core.model.rules import Step
from game.core.model.state import Event
from game.core.model.tiles import ARROWS, DIRECTIONS, Kind, Point, ahead
from game.core.search.astar import NEVER
from game.core.search.state_graph import SHARED_KINDS, Outcomes

Distances: TypeAlias = dict[Point, int]  # walking distances, from the nearest tile to the farthest
Segment: TypeAlias = list[Point]  # a part of a route that is simply walked

TRIES = 8  # places looked at for each thing that may not fit
SLACK = 16  # ticks by which placing one kind of thing is guessed to raise par

_BARRIERS = Kind.DOOR.value + Kind.GATE.value + Kind.PORTAL.value


class UnwinnableError(MazeError):
    """The things that were placed leave no route, as gates and doors together now and then do."""

    def __init__(self) -> None:
        super().__init__(tr("this recipe makes a level that cannot be won: try another seed"))


def is_gap(tile: Point) -> bool:
    """Return whether a floor tile of a generated maze lies between two cells."""
    return sum(tile) % 2 == 1


def beyond(cell: Point, gap: Point) -> Point:
    """Return the cell on the other side of a gap."""
    return 2 * gap[0] - cell[0], 2 * gap[1] - cell[1]


class FloorPlan:
    """A mutable maze. A tile is free if it holds no thing or end, and is not reserved."""

    def __init__(self, maze: Maze) -> None:
        self.start, self.exit = maze.start, maze.exits[0]
        self.reserved: set[Point] = set()  # rinks and the floor at their doors, which take no other thing
        self.kept_open: set[Point] = set()  # the ways round mud and one-ways, which nothing may block
        self._against_arrows: set[tuple[Point, Point]] = set()  # steps against an arrow; tested equal to `step`
        self._outcomes: dict[object, Outcomes] = defaultdict(Outcomes)  # one for all versions that may share it
        self._routes: dict[str, list[Step]] = {}  # by the fingerprint of a version
        self._guesses: dict[Outcomes, int] = {}  # of the next such version's par
        self.rebuild(maze)

    def rebuild(self, maze: Maze) -> None:
        """Replace the plan's walls and things with this maze's."""
        self._base = maze
        self.things: dict[Point, str] = {}
        for tile, glyph in maze.things.items():
            self.put(tile, glyph)
        self.neighbours: dict[Point, list[Point]] = {}  # the floor beside each floor tile
        for y, row in enumerate(self._base.walls):
            for x in np.flatnonzero(~row).tolist():
                beside = (ahead((x, y), direction) for direction in DIRECTIONS)
                self.neighbours[x, y] = [tile for tile in beside if not self._base.is_wall(tile)]

    def maze(self, dashes: int = 0) -> Maze:
        return replace(self._base, things=dict(self.things), dashes=dashes)

    def put(self, tile: Point, glyph: str) -> None:
        self.things[tile] = glyph
        if glyph in ARROWS:
            front, back = ahead(tile, ARROWS[glyph]), ahead(tile, ARROWS[glyph], -1)
            self._against_arrows |= {(front, tile), (tile, back)}

    def is_free(self, tile: Point) -> bool:
        return not (tile in self.things or tile in self.reserved or tile in (self.start, self.exit))

    def free_cells(self, tiles: Iterable[Point]) -> list[Point]:
        return [tile for tile in tiles if not is_gap(tile) and self.is_free(tile)]

    def dead_ends(self, tiles: Iterable[Point]) -> list[Point]:
        """Return the free dead ends among these tiles or, where there is none, the free cells."""
        cells = self.free_cells(tiles)
        return [cell for cell in cells if len(self.neighbours[cell]) == 1] or cells

    def barriers(self) -> set[Point]:
        """Return the doors, gates and portals, at which a plain walk stops."""
        return {tile for tile, glyph in self.things.items() if glyph in _BARRIERS}

    def distances(
        self, sources: Iterable[Point], avoid: Container[Point] = (), until: Point | None = None
    ) -> Distances:
        """Return each tile's steps from the nearest source. Only walls, one-ways and `avoid` block the way."""
        steps = dict.fromkeys(sources, 0)
        queue = list(steps)
        for tile in queue:
            if tile == until:
                break
            for neighbour in self.neighbours[tile]:
                if neighbour not in steps and neighbour not in avoid and (tile, neighbour) not in self._against_arrows:
                    steps[neighbour] = steps[tile] + 1
                    queue.append(neighbour)
        return steps

    def path(self, start: Point, goal: Point, avoid: Container[Point] = ()) -> Segment:
        """Return a shortest walk, or an empty one where there is none."""
        steps = self.distances([start], avoid, until=goal)
        way = [goal] if goal in steps else []
        while way and (tile := way[-1]) != start:
            nearer = (neighbour for neighbour in self.neighbours[tile] if steps.get(neighbour) == steps[tile] - 1)
            way.append(next(neighbour for neighbour in nearer if (neighbour, tile) not in self._against_arrows))
        return way[::-1]

    def best_route(self, dashes: int = 0) -> list[Segment]:
        return self.segments(self.fastest_steps(self.maze(dashes)))

    def fastest_steps(self, maze: Maze, limit: int = NEVER) -> list[Step]:
        """Return the steps of the fastest route through a version of this maze, or none if it passes the limit.

        With no limit, raise `UnwinnableError` if there is no route.
        """
        if maze.fingerprint not in self._routes:
            outcomes = self._outcomes[maze.dashes, frozenset(maze.without(*SHARED_KINDS).things.items())]
            if not (steps := fastest_steps(maze, outcomes, limit, self._guesses.get(outcomes, 0))):
                if limit == NEVER:
                    raise UnwinnableError
                return []
            self._routes[maze.fingerprint] = steps
            self._guesses[outcomes] = steps[-1].state.tick + SLACK
        steps = self._routes[maze.fingerprint]
        return steps if steps[-1].state.tick <= limit else []

    def segments(self, steps: list[Step]) -> list[Segment]:
        """Return the tiles of a route, split wherever it does more than walk."""
        segments = [[self.start]]
        for state, events in steps:
            if Event.DOOR in events or self.things.get(state.at, ".") in Kind.GATE.value:
                segments.append([])
            elif Event.DASHED in events or Event.PORTAL in events:
                segments.append([state.at])
            else:
                segments[-1].append(state.at)
                if Event.GEM in events or Event.KEY in events or Event.SWITCHED in events:
                    segments.append([state.at])
        return [segment for segment in segments if segment]
