"""The moves that the beam search may make, as arrays."""

import numpy as np
from numpy.typing import NDArray

from game.core.model.maze import Maze
from game.core.model.rules import COMMANDS, DASHES, WAIT
from game.core.search.astar import NEVER
from game.core.search.beam.keys import KeyLayout
from game.core.search.bucket_dijkstra import Adjacency, BucketDijkstra, Numbers, by_tick
from game.core.search.heuristic import Heuristic
from game.core.search.state_graph import Edges, StateGraph
from game.core.search.waits import Waits

UNTIL_FOES_STEP = 0  # in place of the ticks of a wait
_MAX_BOUND_EDGES = 6_000_000


def every_move(graph: StateGraph) -> Edges:
    """Return the edges of a state graph, and a wait wherever the runner can wait."""
    return Edges.concatenate([graph.edges, Edges.waits(np.flatnonzero(graph.can_wait))])


class MoveTable:
    """A player's choices as a graph, in which a move is an edge.

    The careful player has several modes, which say what it is in the middle of. Its nodes are then numbered
    `mode * graph.size + node`, and a move that collects a gem or a pellet leads to its `targets_on_pickup` instead.
    """

    def __init__(
        self, maze: Maze, heuristic: Heuristic, edges: Edges, modes: int = 1, targets_on_pickup: Numbers | None = None
    ) -> None:
        graph = heuristic.graph
        self.layout = layout = KeyLayout(maze, modes * graph.size)
        self.adjacency = Adjacency(modes * graph.size, edges.origin)
        self.pickups_matter = bool(maze.pellet_bits) or targets_on_pickup is not None
        # A runner with more gems is no worse off, unless it pauses at them or a foe's target depends on them.
        self.gems_only_help = targets_on_pickup is None and not any(foe.kind.heeds_gems for foe in maze.foes)
        self.waits = Waits.shortest(maze, graph) if targets_on_pickup is None else Waits()

        # By node: the state graph's node, and the tile, numbered as in `FoeTables`.
        self.graph_nodes = np.tile(np.arange(graph.size), modes)
        self.tiles = np.tile(np.flatnonzero(~maze.walls), modes * len(graph.movements))
        pellet_at = np.tile([maze.pellet_bits.get(tile, 0) for tile in graph.tiles], modes * len(graph.movements))
        pellets = pellet_at.take(edges.target) * (self.tiles.take(edges.origin) != self.tiles.take(edges.target))

        # Pauses cost time that the heuristic knows nothing of, so the careful player gets a lower bound of its own.
        self.lower_bounds = None
        if targets_on_pickup is not None and len(edges.origin) * (maze.all_gems + 1) <= _MAX_BOUND_EDGES:
            self.lower_bounds = _ticks_without_danger(
                edges, targets_on_pickup, pellets > 0, len(self.tiles), maze.all_gems
            )
        self.has_loose_bounds = targets_on_pickup is not None and self.lower_bounds is None

        # By move.
        self.targets_on_pickup = (edges.target if targets_on_pickup is None else targets_on_pickup)[
            self.adjacency.order
        ]
        edges, pellets = edges.select(self.adjacency.order), pellets.take(self.adjacency.order)
        is_wait = edges.command == COMMANDS.index(WAIT)
        self.commands, self.wins = edges.command, edges.wins > 0
        self.ticks = np.where(is_wait & (max(self.waits.ticks) > 1), UNTIL_FOES_STEP, edges.ticks)
        self.durations: list[int] = np.unique(self.ticks).tolist()
        targets = edges.target.astype(np.int64) << layout.node.shift
        self.bits = edges.gems | targets | pellets << layout.pellets.shift  # that it sets in a key

        # Of equally fast routes the search keeps the one with the least effort, so that it waits and does not jitter,
        # and waits and dashes on cells.
        is_dash = np.isin(edges.command, [COMMANDS.index(dash) for dash in DASHES])
        off_cell = ~graph.is_cell[edges.origin % len(graph.tiles)]
        self.efforts = 2 * ~is_wait + off_cell * (is_wait + 8 * is_dash)

        # Whether a move avoids the sentries is `safe[phase, safe_rows[move]]`. A long wait must do so at each tick.
        safe, rows = heuristic.safe_phases(edges._replace(origin=edges.origin % graph.size))
        longest = int(edges.ticks[is_wait].max(initial=1))
        throughout = np.logical_and.reduce([np.roll(safe, -tick, axis=1) for tick in range(longest)])
        self.safe = np.concatenate([safe, throughout]).T.copy()
        self.safe_rows = rows + len(safe) * (is_wait & (edges.ticks > 1))

    def spelled(self, move: int, ticks: int) -> str:
        """Return the commands of a move that took this many ticks."""
        command = COMMANDS[self.commands[move]]
        return command * ticks if command == WAIT else command


def _ticks_without_danger(
    edges: Edges, targets_on_pickup: Numbers, has_pellet: NDArray[np.bool_], nodes: int, all_gems: int
) -> Numbers:
    """Return the fewest ticks in which these moves win with no foes or sentries about, by [gems held, node]."""
    # A pellet may or may not be there still, so both targets are allowed.
    on_pickup = np.concatenate([targets_on_pickup, targets_on_pickup[has_pellet]])
    edges = Edges.concatenate([edges, edges.select(has_pellet)._replace(target=targets_on_pickup[has_pellet])])
    before = np.arange(all_gems + 1, dtype=np.int32)[:, None]
    after = before | edges.gems
    origins = before * nodes + edges.origin.astype(np.int32)
    targets = after * nodes + np.where(after == before, edges.target, on_pickup).astype(np.int32)
    ticks, wins = np.broadcast_to(edges.ticks, origins.shape), (after == all_gems) & (edges.wins > 0)
    backwards = BucketDijkstra(len(before) * nodes, 1, targets.ravel(), origins.ravel(), ticks.ravel())
    times = backwards.times(by_tick(origins[wins], ticks[wins]))
    return np.where(times > 0, times.astype(np.int32), np.int32(NEVER)).reshape(-1, nodes)
