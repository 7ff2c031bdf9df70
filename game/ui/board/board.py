"""A maze on screen: its walls, the things on its floor, and lines and tints laid over them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise, product
from typing import TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Rect, Surface, Vector2

from game.core.model.foes import FOE_KINDS
from game.core.model.maze import Maze, Patrol, Walls
from game.core.model.tiles import DIRECTIONS, Kind, Point, ahead
from game.ui.board.camera import Camera
from game.ui.board.walls import WallLayer
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, disc
from game.ui.look.scenery import draw_particles
from game.ui.look.theme import Colour

Place: TypeAlias = tuple[float, float]  # in tiles, between them too

SMALLEST_SPRITE = 9  # in layout units, so that the ends can be found on the largest maze
CLEAR_FIGURE = 26  # in layout units; on smaller tiles, things spread into the room that thin walls leave
_ROOM = 1.35  # in tiles
_SMALLEST_ROUNDED = 5  # pixels a tile
_DOORS, _GATES, _SWITCH, _EXIT = Kind.DOOR.value, Kind.GATE.value, Kind.SWITCH.value, Kind.EXIT.value
_BOBBING = Kind.GEM.value + Kind.KEY.value + Kind.PELLET.value
_BLOCK = 32  # things are filed by blocks of this many tiles a side, so that only those in sight are visited


class Board:
    """Draws a maze. It takes walls and glyphs, not a `Maze`, so that the editor can show an unfinished level."""

    def __init__(self, walls: Walls, glyphs: Iterable[tuple[Point, str]] = (), overview: bool = False) -> None:
        self.camera = Camera(walls.shape[1], walls.shape[0], overview)
        self._layer = WallLayer(walls)
        self._walls = walls
        self.set_glyphs(glyphs)

    @classmethod
    def of(cls, maze: Maze, overview: bool = False) -> "Board":
        return cls(maze.walls, [*maze.things.items(), *((point, Kind.EXIT.value) for point in maze.exits)], overview)

    def set_walls(self, walls: Walls) -> None:
        self._walls = walls
        self._layer.set_walls(walls)

    def set_glyphs(self, glyphs: Iterable[tuple[Point, str]]) -> None:
        self._blocks: dict[Point, list[tuple[Point, str]]] = defaultdict(list)
        ice: list[Point] = []
        for point, glyph in glyphs:
            if glyph == Kind.ICE.value:
                ice.append(point)
            else:
                self._blocks[point[0] // _BLOCK, point[1] // _BLOCK].append((point, glyph))
        self._layer.set_ice(ice)

    @contextmanager
    def showing(
        self, canvas: Canvas, box: FRect, shake: Sequence[float] = (0, 0), walls: bool = True
    ) -> Iterator[None]:
        """Draw the walls in a box, and clip to it whatever is drawn inside the `with`."""
        self._canvas = canvas
        self.camera.aim(canvas, box, shake)
        self.sprite_size = round(max(self.camera.tile, SMALLEST_SPRITE * canvas.scale))
        self.figure_size = round(max(self.sprite_size, min(_ROOM * self.camera.tile, CLEAR_FIGURE * canvas.scale)))
        clip = canvas.surface.get_clip()
        canvas.surface.set_clip(self.camera.view)
        if walls:
            self._layer.draw(canvas, self.camera)
            self._draw_edge()
        yield
        canvas.surface.set_clip(clip)

    def put(self, picture: Surface, place: Sequence[float] | Vector2) -> None:
        (x, y), tile = self.camera.origin, self.camera.tile
        corner = x + place[0] * tile - picture.width // 2, y + place[1] * tile - picture.height // 2
        self._canvas.surface.blit(picture, corner)

    def glyphs_in_sight(self) -> Iterator[tuple[Point, str]]:
        seen = self.camera.in_sight()
        columns = range(seen.left // _BLOCK, seen.right // _BLOCK + 1)
        rows = range(seen.top // _BLOCK, seen.bottom // _BLOCK + 1)
        many = len(columns) * len(rows) > len(self._blocks)
        for block in self._blocks if many else product(columns, rows):
            yield from (mark for mark in self._blocks.get(block, ()) if seen.collidepoint(mark[0]))

    def draw_start_state(self, patrols: Sequence[Patrol], exits_open: bool = True) -> None:
        """Draw the things, the sentries and the foes as they stand before the run."""
        for point, glyph in self.glyphs_in_sight():
            if kind := FOE_KINDS.get(glyph):
                self.put(sprites.foe(kind, self.figure_size, self._canvas.theme, sprites.Mood.ASLEEP), point)
            else:
                self.draw_thing(point, glyph, 0, exits_open)
        for patrol in patrols:
            self.put(sprites.sentry(self.figure_size, self._canvas.theme), patrol[0])

    def draw_thing(
        self, place: Point, glyph: str, seconds: float, exits_open: bool = True, ajar: float = 0, flipped: float = 0
    ) -> None:
        """Draw one thing. From 0 to 1, `ajar` is how far a door has opened, and `flipped` the gates have changed."""
        theme, size = self._canvas.theme, self.figure_size
        if glyph in _DOORS:
            self.put(sprites.door(glyph, self.sprite_size, theme, self._walls_beside(place), round(ajar, 1)), place)
        elif glyph in _GATES:
            self.put(sprites.gate(glyph, self.sprite_size, theme, self._walls_beside(place), round(flipped, 1)), place)
        elif glyph == _SWITCH:
            self.put(sprites.switch(size, theme, flipped > 0.5), place)
        elif glyph == _EXIT and not exits_open:
            self.put(sprites.shut_exit(size, theme), place)
        else:
            bob = 0.07 * math.sin(3 * seconds + place[0]) if seconds and glyph in _BOBBING else 0
            self.put(sprites.thing(glyph, size, theme, int(seconds * 24)), (place[0], place[1] + bob))

    def dim(self, share: float) -> None:
        """Fade what has been drawn towards the backdrop."""
        surface = self._canvas.surface
        drawn = surface.subsurface(view := surface.get_clip()).copy()
        drawn.set_alpha(round(255 * (1 - share)))
        self._canvas.clear(view)
        surface.blit(drawn, view)

    def draw_particles(self, seconds: float) -> None:
        """Draw the world's fireflies or snow. At 0 seconds, which is what reduced motion gives, there are none."""
        if seconds and (life := self._canvas.theme.life):
            draw_particles(self._canvas.surface, life, seconds)

    def draw_patrols(self, patrols: Iterable[Patrol]) -> None:
        """Draw a dotted rail along each sentry's route."""
        seen = self.camera.in_sight()
        for patrol in patrols:
            for tile, ways in _rail(patrol):
                if seen.collidepoint(tile):
                    self.put(sprites.rail(self.sprite_size, self._canvas.theme, ways), tile)

    def draw_area(self, tiles: frozenset[Point], colour: Colour, opacity: float) -> None:
        """Tint some neighbouring tiles as one shape, with a line round it."""
        if tiles and self.camera.tile >= _SMALLEST_ROUNDED:
            picture, corner = _area(tiles, round(self.camera.tile), colour, opacity)
            self._canvas.surface.blit(picture, self.camera.pixel(corner))

    def draw_line(self, places: Iterable[Place], colour: Colour, width: float, offset: float = 0) -> None:
        """Draw a line along the grid, leaving out leaps. `width` and `offset` are in tiles."""
        surface, camera = self._canvas.surface, self.camera
        radius = max(1, round(width * camera.tile / 2))
        joint, shift = disc(radius, colour), round(offset * camera.tile)
        seen = camera.in_sight().inflate(4, 4)
        for a, b in dict.fromkeys(pair for pair in pairwise(places) if seen.collidepoint(pair[0])):
            if a != b and abs(a[0] - b[0]) + abs(a[1] - b[1]) <= 2 and (a[0] == b[0] or a[1] == b[1]):
                (left, top), (right, bottom) = sorted((camera.pixel(a), camera.pixel(b)))
                body = Rect(left + shift, top + shift, right - left, bottom - top)
                thickness = (0, 2 * radius) if top == bottom else (2 * radius, 0)
                surface.fill(colour, body.inflate(thickness).clip(camera.view))
                surface.blit(joint, (body.left - radius, body.top - radius))
                surface.blit(joint, (body.right - radius, body.bottom - radius))

    def draw_route(self, stretches: Iterable[Sequence[Point]], colour: Colour, width: float, offset: float = 0) -> None:
        """Draw each stretch as a line, in a quicker way if the tiles are tiny and so may be thousands."""
        for tiles in stretches:
            if self.camera.tile >= _SMALLEST_ROUNDED:
                self.draw_line(tiles, colour, width, offset)
            elif len(tiles) > 1:
                pixels = np.array(tiles) * self.camera.tile + self.camera.origin + np.sign(offset)
                pygame.draw.lines(self._canvas.surface, colour, False, pixels.tolist(), round(1 + 3 * width))

    def draw_tints(self, tints: NDArray[np.uint8], palette: Sequence[Colour]) -> None:
        """Colour whole tiles: `tints` is [y, x] like the walls; 0 is clear, and `n` is `palette[n - 1]`."""
        seen, tile = self.camera.in_sight(), self.camera.tile
        stride = max(1, int(1 / tile)) | 1
        visible = tints[seen.top : seen.bottom : stride, seen.left : seen.right : stride]
        picture = pygame.surfarray.make_surface(visible.T)
        picture.set_palette([(1, 2, 3), *palette])
        picture.set_colorkey(0)
        scaled = pygame.transform.scale(picture, (round(seen.width * tile), round(seen.height * tile)))
        self._canvas.surface.blit(scaled, self.camera.pixel((seen.left - 0.5, seen.top - 0.5)))

    def _walls_beside(self, tile: Point) -> str:
        grid = Rect(0, 0, self.camera.width, self.camera.height)
        beside = {way: ahead(tile, way) for way in DIRECTIONS}
        return "".join(way for way, (x, y) in beside.items() if grid.collidepoint(x, y) and self._walls.item(y, x))

    def _draw_edge(self) -> None:
        """Outline the grid if the maze has no outer wall, since all beyond the grid counts as wall."""
        if not (self._walls.item(0) and self._walls.item(-1)):
            corner = self.camera.pixel((-0.5, -0.5))
            size = round(self.camera.width * self.camera.tile), round(self.camera.height * self.camera.tile)
            pygame.draw.rect(self._canvas.surface, self._canvas.theme.line, Rect(corner, size).inflate(2, 2), 2)


@lru_cache(6)
def _area(tiles: frozenset[Point], size: int, colour: Colour, opacity: float) -> tuple[Surface, Place]:
    """Return the picture of an area, and the place of its top left corner."""
    xs, ys = zip(*tiles, strict=True)
    left, top, line = min(xs), min(ys), max(1, size // 16)
    picture = Surface(((max(xs) - left + 1) * size, (max(ys) - top + 1) * size), pygame.SRCALPHA)
    for x, y in tiles:
        picture.fill((*colour, round(255 * opacity)), ((x - left) * size, (y - top) * size, size, size))
    for (x, y), (dx, dy) in product(tiles, DIRECTIONS.values()):
        if (x + dx, y + dy) not in tiles:
            square = Rect((x - left) * size, (y - top) * size, size, size)
            edge = square.clip(square.move(dx * (size - line), dy * (size - line)))
            picture.fill((*colour, round(255 * min(1, 2.4 * opacity))), edge)
    return picture, (left - 0.5, top - 0.5)


@lru_cache(64)
def _rail(patrol: Patrol) -> list[tuple[Point, str]]:
    """Return each tile of a route, with the directions in which the route leaves it."""
    links = {*pairwise(patrol + patrol[:1]), *pairwise((patrol + patrol[:1])[::-1])}
    return [(tile, "".join(way for way in DIRECTIONS if (tile, ahead(tile, way)) in links)) for tile in set(patrol)]
