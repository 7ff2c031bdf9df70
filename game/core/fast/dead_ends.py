"""Filling dead ends, 64 nodes to a machine word. No shortest route enters one, so no search need look."""

from collections.abc import Iterable

import numpy as np

from game.core.fast.lattice import WORD, Bits, Lattice

ONE, TOP = np.uint64(1), np.uint64(WORD - 1)
# Filling stops once a pass costs more than searching the nodes that it removes would.
WORDS_PER_TIP = 64
FEWEST_TIPS = 48


def fill_dead_ends(lattice: Lattice, ends: Iterable[int]) -> None:
    """Unlink the tip of every dead end, again and again, sparing the nodes in `ends`."""
    east, south, row = lattice.east, lattice.south, lattice.pitch // WORD
    spared = np.zeros_like(east)
    for node in ends:
        spared[node // WORD] |= np.uint64(1 << node % WORD)
    north = np.zeros_like(south)
    tips = enough = FEWEST_TIPS + east.size // WORDS_PER_TIP
    while tips >= enough:
        west = _from_previous(east)
        north[row:] = south[:-row]
        across, along = east | west, north | south
        through = across & along | east & west | north & south | spared  # has two links or more
        tips = int(np.count_nonzero((across | along) & ~through))  # counts words, which is near enough
        east &= through & _from_next(through)
        south &= through
        south[:-row] &= through[row:]


def _from_previous(bits: Bits) -> Bits:
    moved = bits << ONE
    moved[1:] |= bits[:-1] >> TOP
    return moved


def _from_next(bits: Bits) -> Bits:
    moved = bits >> ONE
    moved[:-1] |= bits[1:] << TOP
    return moved
