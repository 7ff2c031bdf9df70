"""A search, kept so that it can be shown at any step.

A maze with gems or keys is searched leg by leg, from each of them to the next in the best route's order.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from game.core.model.errors import MazeError
from game.core.model.maze import Maze, Route
from game.core.model.rules import Event, State, begin, play
from game.core.model.tiles import Point, manhattan
from game.core.play.solved_level import SolvedLevel
from game.core.search.astar import Search
from game.core.search.tile_search import tile_search

MAX_TRACED_TILES = 520 * 520
NO_STEP = np.iinfo(np.int32).max
_TARGETS = {Event.GEM: "a gem", Event.KEY: "a key", Event.WON: "the exit"}


class Sighting(NamedTuple):
    """A way to a tile, as the search knew it from some step on."""

    step: int
    g: int
    h: int
    parent: Point | None


class Leg:
    """Step n is the moment after n nodes have been expanded."""

    def __init__(self, maze: Maze, search: Search[Any], tile_of: Callable[[Any], Point], target: str) -> None:
        self.target = target
        self.route: Route | None = None
        self.expanded: list[Point] = []
        self.opened_counts: list[int] = []
        self.opened_at = np.full(maze.walls.shape, NO_STEP, np.int32)
        self.closed_at = np.full(maze.walls.shape, NO_STEP, np.int32)
        self._search, self._tile_of = search, tile_of
        self._nodes: list[Any] = []
        self._sightings: dict[Point, list[Sighting]] = defaultdict(list)

    def record(self, budget: int = MAX_TRACED_TILES) -> "Leg":
        search = self._search
        self._sight(0, search.start, None)
        for step, (node, opened) in enumerate(search.steps(), 1):
            x, y = tile = self._tile_of(node)
            self._nodes.append(node)
            self.expanded.append(tile)
            self.opened_counts.append(len(opened))
            self.closed_at[y, x] = min(step, self.closed_at.item(y, x))
            for neighbour in opened:
                self._sight(step, neighbour, tile)
            if step > budget:
                raise MazeError(f"this search is too long to show: it passes {MAX_TRACED_TILES:,} steps")
        self.route = None if search.goal is None else search.route_to(search.goal)
        return self

    def sighting(self, tile: Point, step: int) -> Sighting | None:
        """The cheapest way to a tile that was known at a step."""
        known = (sighting for sighting in self._sightings.get(tile, ()) if sighting.step <= step)
        return min(known, key=lambda sighting: sighting.g, default=None)

    def costs(self, step: int) -> tuple[int, int]:
        """The g and h of the node expanded in a step, counted from 1."""
        node = self._nodes[step - 1]
        return self._search.cost[node], self._search.estimate(node)

    def way_back(self, step: int) -> list[Point]:
        """From the node expanded in a step, parent by parent to the start."""
        nodes = [self._nodes[step - 1]]
        while link := self._search.came_from.get(nodes[-1]):
            nodes.append(link[0])
        return [self._tile_of(node) for node in nodes]

    def _sight(self, step: int, node: Any, parent: Point | None) -> None:
        x, y = tile = self._tile_of(node)
        self._sightings[tile].append(Sighting(step, self._search.cost[node], self._search.estimate(node), parent))
        self.opened_at[y, x] = min(step, self.opened_at.item(y, x))


def trace_search(course: SolvedLevel, strategy: str) -> list[Leg]:
    """The legs' routes join up into a winning run, which for A* and Dijkstra takes par."""
    maze = course.level.maze
    if maze.is_plain:
        return [Leg(maze, tile_search(maze, maze.start, strategy), lambda tile: tile, "the exit").record()]
    legs: list[Leg] = []
    state = begin(maze)
    for end, target in list(_waypoints(course)):
        search = course.solver.search(state, strategy)
        _aim(search, maze, end)
        spent = sum(len(leg.expanded) for leg in legs)
        leg = Leg(maze, search, lambda node: node.at, target).record(MAX_TRACED_TILES - spent)
        legs.append(leg)
        for taken in play(maze, leg.route.moves if leg.route else "", state):
            state = taken.state
    return legs


def _waypoints(course: SolvedLevel) -> Iterator[tuple[State, str]]:
    maze = course.level.maze
    if not (course.best and course.best.moves):
        yield (
            begin(maze)._replace(at=maze.exits[0], gems=maze.all_gems, dashes=0, ending=Event.WON),
            _TARGETS[Event.WON],
        )
        return
    for state, events in play(maze, course.best.moves):
        if events and events[-1] in _TARGETS:
            yield state, _TARGETS[events[-1]]


def _aim(search: Search[State], maze: Maze, end: State) -> None:
    """Narrow the solver's search to one leg, and swap its exact estimate for one that can be seen to work."""
    start, everywhere = search.start, search.neighbours
    portal_to_end = min((manhattan(portal, end.at) for portal in maze.twins), default=0)

    def is_goal(node: State) -> bool:
        return node.at == end.at and node.gems == end.gems and node.ending is end.ending

    def neighbours(node: State) -> Iterator[tuple[str, State, int]]:
        for command, after, ticks in everywhere(node):
            empty_handed = (after.gems, after.keys, after.ending) == (start.gems, start.keys, None)
            if after.dashes >= end.dashes and (empty_handed or is_goal(after)):
                yield command, after, ticks

    def estimate(node: State) -> int:
        """Manhattan, less what a portal or the leg's dashes might save."""
        by_portal = (manhattan(node.at, portal) + portal_to_end for portal in maze.twins)
        return max(0, min([manhattan(node.at, end.at), *by_portal]) - (node.dashes - end.dashes))

    search.neighbours, search.estimate, search.is_goal = neighbours, estimate, is_goal
