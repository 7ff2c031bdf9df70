"""Searches a lattice at two bytes a node: one for its links, and one for the move that reached it."""

from heapq import heappop, heappush

import numpy as np
from numpy.typing import NDArray

from game.core.fast.batches import batches
from game.core.fast.lattice import WORD, Lattice
from game.core.model.errors import stop_if_cancelled

MOVES = "RDLU"  # bit `i` of a node's links allows `MOVES[i]`, and a node reached by it is marked `i + 1`
SOURCE = len(MOVES) + 1  # the mark of a node where the search began
GOAL = 1 << len(MOVES)  # a further bit among the links
WIDE = 48  # from this many nodes on, numpy moves a frontier faster than a loop does


def link_bytes(lattice: Lattice) -> NDArray[np.uint8]:
    """Return a byte for each node, whose bits are the moves that it allows."""
    pitch = lattice.pitch
    links = np.zeros(lattice.east.size * WORD + pitch, np.uint8)
    for words in batches(lattice.east.size, 8):
        first, stop = words.start * WORD, words.stop * WORD
        east, south = (
            np.unpackbits(bits[words].view(np.uint8), bitorder="little") for bits in (lattice.east, lattice.south)
        )
        links[first:stop] |= east + south * 2
        links[first + 1 : stop + 1] |= east * 4
        links[first + pitch : stop + pitch] |= south * 8
    return links


class LatticeSearch:
    """A search that marks each node with the move that first reached it."""

    def __init__(self, links: NDArray[np.uint8], pitch: int, sources: list[int], goals: set[int]) -> None:
        self.links, self.pitch, self.sources, self.goals = links, pitch, sources, goals
        self.links[list(goals)] |= GOAL
        self.marks = np.zeros(links.size, np.uint8)
        self.marks[sources] = SOURCE
        self.expanded = 0
        self.steps = (1, pitch, -1, -pitch)
        # For each byte of links: the steps to its neighbours, where 0 stays on a node that is marked already.
        table = [[step * (byte >> i & 1) for i, step in enumerate(self.steps)] for byte in range(2 * GOAL)]
        self.step_table = np.array(table, np.intp)
        self.successors = [[(step, i + 1) for i, step in enumerate(steps) if step] for steps in table]

    def breadth_first(self) -> list[int]:
        """Return the nearest goals. Every link costs the same, so each frontier holds the nodes at one distance."""
        frontier, goals = self.sources, self.goals
        while frontier and goals.isdisjoint(frontier):
            frontier = self._expand_by_loop(frontier) if len(frontier) < WIDE else self._expand_by_array(frontier)
        return [node for node in frontier if node in goals]

    def _expand_by_loop(self, frontier: list[int]) -> list[int]:
        links, marks, successors, goals = self.links.data, self.marks.data, self.successors, self.goals
        while 0 < len(frontier) < WIDE and goals.isdisjoint(frontier):
            self.expanded += len(frontier)
            previous, frontier = frontier, []
            for node in previous:
                for step, mark in successors[links[node]]:
                    if not marks[node + step]:
                        marks[node + step] = mark
                        frontier.append(node + step)
        return frontier

    def _expand_by_array(self, nodes: list[int]) -> list[int]:
        frontier, marks = np.array(nodes, np.intp), self.marks
        while frontier.size >= WIDE // 2:
            links = self.links.take(frontier)
            if links.max() >= GOAL:
                break
            self.expanded += frontier.size
            beside = self.step_table.take(links, axis=0).ravel()
            beside += frontier.repeat(4)
            unvisited = (marks.take(beside) == 0).nonzero()[0]
            frontier, mark = beside.take(unvisited), (unvisited.astype(np.uint8) & 3) + 1
            marks[frontier] = mark
            frontier = frontier[marks.take(frontier) == mark]  # of two moves to one node, only one left its mark
        return list(frontier.tolist())

    def greedy(self, column: int, row: int) -> list[int]:
        """Return the first goal met by always expanding the node nearest to a place, in a list that may be empty."""
        links, marks = self.links.data, self.marks.data
        frontier = sorted((0, node) for node in self.sources)
        while frontier:
            stop_if_cancelled()
            node = heappop(frontier)[1]
            if links[node] & GOAL:
                return [node]
            for step, mark in self.successors[links[node]]:
                if not marks[node + step]:
                    marks[node + step] = mark
                    y, x = divmod(node + step, self.pitch)
                    heappush(frontier, (abs(x - column) + abs(y - row), node + step))
            self.expanded += 1
        return []

    def trace(self, node: int, stride: int) -> tuple[int, str]:
        """Return the source from which a node was reached, and the moves from there."""
        marks, steps = self.marks.data, (0, *self.steps)
        spelling = ["", *(move * stride for move in MOVES)]
        moves = []
        while (mark := marks[node]) != SOURCE:
            moves.append(spelling[mark])
            node -= steps[mark]
        return node, "".join(reversed(moves))
