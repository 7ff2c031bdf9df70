"""Separates a picture's ink from its paper and its coloured marks. Any colour may be the ink."""

from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.formats.picture.masks import Mask

Levels: TypeAlias = NDArray[np.int8]  # from 0 for bare paper to FULL for ink, or one of the hues below
Pixels: TypeAlias = NDArray[np.uint16]  # indices into `_COLOURS`

FULL = 20
HUES = GREEN, RED, BLUE, OTHER_HUE = -1, -2, -3, -4
TINTED = -5  # a mixture of a mark and ink, as where JPEG or resizing bleeds colour into a thin wall

_STRIP_PIXELS = 1 << 19
# Five bits a channel. Stored channel by channel, which makes a sum or maximum over the three much quicker.
_COLOURS = (np.indices((32, 32, 32)).reshape(3, -1) * (255 / 31)).astype(np.float32).T
_LIGHTNESS = _COLOURS @ np.array([0.3, 0.59, 0.11], np.float32)
_CHROMA = np.ptp(_COLOURS, axis=1)
_LEAST_CONTRAST = 80
_SAME_SHADE = 12  # JPEG keeps lightness to about this
_DIMMEST_HUE = 95  # JPEG bleeds a mark's colour into the walls beside it
_TINT = 55  # how far from the line between paper and ink a colour must lie to be a mark
_MAIN_COLOURS = 5


class Palette(NamedTuple):
    """One guess at which colours are the paper and the walls."""

    paper: int
    inks: tuple[int, ...]
    is_print: bool = False  # dark on light, where any dark grey is ink too
    tint: int = _TINT

    @property
    def wall(self) -> str:
        return "light" if _LIGHTNESS[self.inks[0]] > _LIGHTNESS[self.paper] else "dark"

    @property
    def is_smeared(self) -> bool:
        """Whether colours near the ink's count as ink, as they must for thin coloured walls in a JPEG."""
        return self.tint > _TINT

    @property
    def is_fringe(self) -> bool:
        """Whether an ink differs from the paper only in hue, as the fringe does that JPEG puts along a wall."""
        return bool(abs(_LIGHTNESS[list(self.inks)] - _LIGHTNESS[self.paper]).min() < _SAME_SHADE)

    def levels(self, pixels: Pixels) -> Levels:
        """Return each pixel's level of ink, or its hue if it belongs to a mark."""
        tables = np.array([self._level_by_colour(ink) for ink in self.inks])
        table: Levels = np.where(tables.max(0) > 0, tables.max(0), tables.min(0))
        counts = _histogram(pixels[(table < 0)[pixels]]) * _CHROMA
        contrast = abs(_LIGHTNESS - _LIGHTNESS[self.inks[0]])
        for mark in [int(np.argmax(own)) for hue in HUES if (own := counts * (table == hue)).any()]:
            share, aside = _mixture(mark, self.inks[0])
            is_mixed = (
                (share > 0.4) & (share < 1.1) & (aside < _TINT) & (contrast < max(0.65 * contrast[mark], _SAME_SHADE))
            )
            table[is_mixed & (table <= 0) & (_CHROMA > _TINT)] = TINTED
            (share, aside), off_ink = _mixture(self.paper, mark), _mixture(self.paper, self.inks[0])[1]
            if off_ink[mark] > 2 * _TINT:  # a true mark, unlike a wall's fringe; its blurred rim is no faint wall
                table[(table > 0) & (share < 0.6) & (3 * aside < off_ink)] = 0
        return table[pixels]

    def inky(self, pixels: Pixels) -> Mask:
        """Return the pixels whose lightness is well on the way from the paper's to the ink's, whatever their hue."""
        towards = _LIGHTNESS - _LIGHTNESS[self.paper]
        return np.asarray(towards * towards[self.inks[0]] > 0.45 * towards[self.inks[0]] ** 2)[pixels]

    def _level_by_colour(self, ink: int) -> Levels:
        share, aside = _mixture(self.paper, ink)
        is_foreign = aside > self.tint
        table: Levels = np.rint(share.clip(0, 1) * FULL).astype(np.int8)
        if not self.is_print:
            table[is_foreign] = 0
        coloured = is_foreign & (_CHROMA > _TINT) & (_COLOURS.max(1) > _DIMMEST_HUE)
        red, green, blue = _COLOURS.T
        table[coloured] = OTHER_HUE
        table[coloured & (blue > red)] = BLUE
        table[coloured & (green - np.maximum(red, blue) > 0.4 * _CHROMA)] = GREEN
        table[coloured & (red - np.maximum(green, blue) > 0.7 * _CHROMA)] = RED
        return table


def _mixture(base: int, ink: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Return how far along the line from one colour to another each colour lies, and how far aside in hue."""
    offsets = _COLOURS - _COLOURS[base]
    axis = offsets[ink]
    share = offsets @ axis / (axis @ axis)
    return share, np.ptp(offsets - np.outer(axis, share).T, axis=1)


def quantized(image: Image.Image) -> Pixels:
    """Return each pixel's colour in 15 bits. Working a strip at a time keeps the largest pictures small."""
    pixels = np.empty(image.size[::-1], np.uint16)
    rows = _STRIP_PIXELS // image.width
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        rgb = np.frombuffer(strip.tobytes("raw", "BGRX"), "<u4").reshape(-1, image.width)
        pixels[top : top + rows] = (rgb >> 9 & 0x7C00) | (rgb >> 6 & 0x3E0) | (rgb >> 3 & 0x1F)
    return pixels


def has_flat_colours(image: Image.Image) -> bool:
    """Return whether most pixels are of a few exact colours, as in a drawing but not in a scan or a photograph."""
    sample = image.resize((199, 199), Image.Resampling.NEAREST)
    counts = sorted(count for count, _ in sample.getcolors(199 * 199) or [])
    return sum(counts[-3:]) > sum(counts) / 2


def candidate_palettes(pixels: Pixels) -> list[Palette]:
    """Return the likeliest first: dark on light, each main colour as ink, two inks, and an ink that JPEG smeared."""
    counts = _histogram(pixels)
    # The middle counts for more, since the page round a maze need not be its floor.
    height, width = (side // 4 for side in pixels.shape)
    main = _main_colours(counts + 8 * _histogram(pixels[height : -height or None, width : -width or None]))
    if len(main) < 2:
        return _dark_on_light(counts)
    paper, *inks = main
    singles = [*(Palette(paper, (ink,)) for ink in inks), Palette(inks[0], (paper,))]
    singles.sort(key=lambda single: -_distances_from(single.paper)[single.inks[0]])  # blurred edges come last
    pairs = (Palette(paper, pair) for pair in combinations(inks[:3], 2))
    smeared = (single._replace(tint=2 * _TINT) for single in singles if _CHROMA[single.inks[0]] > _TINT)
    return [*_dark_on_light(counts), *singles, *pairs, *smeared]


def _histogram(pixels: Pixels) -> NDArray[np.intp]:
    strips = np.array_split(pixels, pixels.size // _STRIP_PIXELS + 1)
    return sum((np.bincount(strip.ravel(), minlength=len(_COLOURS)) for strip in strips), np.zeros(1, np.intp))


def _distances_from(colour: int) -> NDArray[np.float32]:
    return np.asarray(np.linalg.norm(_COLOURS - _COLOURS[colour], axis=1))


def _main_colours(counts: NDArray[np.intp]) -> list[int]:
    """Return the commonest colours that are unlike each other, from the commonest down."""
    main: list[int] = []
    least = counts.sum() / 2000
    while len(main) < _MAIN_COLOURS and counts.max() > least:
        main.append(int(counts.argmax()))
        counts = counts * (_distances_from(main[-1]) > _LEAST_CONTRAST)
    return main


def _dark_on_light(counts: NDArray[np.intp]) -> list[Palette]:
    """Return the palette of the commonest light colour and the commonest dark one, if there are both.

    Greys and extremes count for more: a bold solution or a frame may cover more pixels than thin walls do.
    """
    votes = counts * np.where(_CHROMA < _TINT, 10, 1)
    paper = int(np.argmax(votes * (_LIGHTNESS > 128) * (_LIGHTNESS / 255) ** 4))
    ink_votes = votes * (_LIGHTNESS[paper] - _LEAST_CONTRAST > _LIGHTNESS) * (1.05 - _LIGHTNESS / 255) ** 4
    is_paper = _LIGHTNESS[paper] > 128 and _CHROMA[paper] <= 2 * _TINT  # a strong colour is as likely to be the walls
    return [Palette(paper, (int(ink_votes.argmax()),), is_print=True)] if is_paper and ink_votes.any() else []
