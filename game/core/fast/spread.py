"""Searching a lattice at two bytes a node: one for its links, and one for the move that reached it."""

from heapq import heappop, heappush

import numpy as np
from numpy.typing import NDArray

from game.core.fast.batches import batches
from game.core.fast.lattice import WORD, Lattice
from game.core.model.errors import stop_if_cancelled

WAYS = "RDLU"  # bit `i` of a node's links allows `WAYS[i]`, and a node reached by it is marked `i + 1`
SOURCE = len(WAYS) + 1  # the mark of a node where the search began
GOAL = 1 << len(WAYS)  # a further bit among the links
WIDE = 48  # from this many nodes on, numpy moves a wave faster than a loop does


def link_bytes(lattice: Lattice) -> NDArray[np.uint8]:
    """A byte for each node, whose bits are the moves that it allows."""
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


class Spread:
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
        self.ways = [[(step, i + 1) for i, step in enumerate(steps) if step] for steps in table]

    def in_waves(self) -> list[int]:
        """The nearest goals. Every link costs the same, so each wave holds the nodes at one distance."""
        wave, goals = self.sources, self.goals
        while wave and goals.isdisjoint(wave):
            wave = self._narrow_waves(wave) if len(wave) < WIDE else self._wide_waves(wave)
        return [node for node in wave if node in goals]

    def _narrow_waves(self, wave: list[int]) -> list[int]:
        links, marks, ways, goals = self.links.data, self.marks.data, self.ways, self.goals
        while 0 < len(wave) < WIDE and goals.isdisjoint(wave):
            self.expanded += len(wave)
            behind, wave = wave, []
            for node in behind:
                for step, mark in ways[links[node]]:
                    if not marks[node + step]:
                        marks[node + step] = mark
                        wave.append(node + step)
        return wave

    def _wide_waves(self, nodes: list[int]) -> list[int]:
        wave, marks = np.array(nodes, np.intp), self.marks
        while wave.size >= WIDE // 2:
            links = self.links.take(wave)
            if links.max() >= GOAL:
                break
            self.expanded += wave.size
            beside = self.step_table.take(links, axis=0).ravel()
            beside += wave.repeat(4)
            fresh = (marks.take(beside) == 0).nonzero()[0]
            wave, mark = beside.take(fresh), (fresh.astype(np.uint8) & 3) + 1
            marks[wave] = mark
            wave = wave[marks.take(wave) == mark]  # of two moves to one node, only one left its mark
        return list(wave.tolist())

    def towards(self, column: int, row: int) -> list[int]:
        """The first goal met by always expanding the node that is nearest to a place."""
        links, marks = self.links.data, self.marks.data
        frontier = sorted((0, node) for node in self.sources)
        while frontier:
            stop_if_cancelled()
            node = heappop(frontier)[1]
            if links[node] & GOAL:
                return [node]
            for step, mark in self.ways[links[node]]:
                if not marks[node + step]:
                    marks[node + step] = mark
                    y, x = divmod(node + step, self.pitch)
                    heappush(frontier, (abs(x - column) + abs(y - row), node + step))
            self.expanded += 1
        return []

    def trace(self, node: int, stride: int) -> tuple[int, str]:
        """The source from which a node was reached, and the moves from there."""
        marks, steps = self.marks.data, (0, *self.steps)
        spelling = ["", *(move * stride for move in WAYS)]
        moves = []
        while (mark := marks[node]) != SOURCE:
            moves.append(spelling[mark])
            node -= steps[mark]
        return node, "".join(reversed(moves))
