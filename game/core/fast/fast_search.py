"""Searches a large maze of walls and floor alone: fills its dead ends, then searches what is left."""

from game.core.fast.lattice import Lattice, fill_dead_ends, lattice_of
from game.core.fast.lattice_search import LatticeSearch, link_bytes
from game.core.model.maze import Maze, Route
from game.core.model.tiles import OPPOSITE, Point, ahead, manhattan


def fast_search(maze: Maze, start: Point, greedy: bool = False) -> tuple[Route | None, int]:
    """Return a shortest route, or with `greedy` the first one found, and the number of nodes expanded."""
    nearest = min(maze.exits, key=lambda tile: manhattan(start, tile))
    if (moves := _direct_walk(maze, start, nearest)) is not None:
        return Route(len(moves), moves), len(moves) + 1
    lattice = lattice_of(maze.walls)
    first_moves = lattice.nodes_near(maze, start)
    last_moves = _last_moves(maze, lattice)
    fill_dead_ends(lattice, [*first_moves, *last_moves])
    links = link_bytes(lattice)
    search = LatticeSearch(links, lattice.pitch, list(first_moves), set(last_moves))
    if greedy:
        reached = search.greedy(nearest[0] // lattice.stride, nearest[1] // lattice.stride)
    else:
        reached = search.breadth_first()
    if not reached:
        return None, search.expanded
    goal = min(reached, key=lambda node: (len(last_moves[node]), node))
    source, between = search.trace(goal, lattice.stride)
    moves = first_moves[source] + between + last_moves[goal]
    return Route(len(moves), moves), search.expanded


def _direct_walk(maze: Maze, start: Point, goal: Point) -> str | None:
    """Return a walk whose every step nears the goal, if one is easily found. It is shortest, so no search is needed."""
    x, y = start
    moves: list[str] = []
    while (x, y) != goal:
        across, down = goal[0] - x, goal[1] - y
        ways = [(abs(across), "R" if across > 0 else "L"), (abs(down), "D" if down > 0 else "U")]
        open_ways = [way for left, way in sorted(ways) if left and not maze.is_wall(ahead((x, y), way))]
        if not open_ways:
            return None
        moves.append(moves[-1] if moves and moves[-1] in open_ways else open_ways[-1])
        x, y = ahead((x, y), moves[-1])
    return "".join(moves)


def _last_moves(maze: Maze, lattice: Lattice) -> dict[int, str]:
    """Return the goal nodes, each with its move onto an exit. A node that is an exit has no move."""
    last_moves: dict[int, str] = {}
    for tile in maze.exits:
        for node, move in lattice.nodes_near(maze, tile).items():
            if not move:
                last_moves[node] = ""
            else:
                last_moves.setdefault(node, OPPOSITE[move])
    return last_moves
