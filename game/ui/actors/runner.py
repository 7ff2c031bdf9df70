"""Draws the runner: its position between tiles, its pose and its trail."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.core.campaign.campaign_map import RUNNER, Look
from game.core.model.state import Event
from game.core.model.tiles import DIRECTIONS, Point
from game.core.run.run import Run
from game.storage.save.settings import Settings
from game.ui.board.board import Board, Place
from game.ui.board.camera import Camera
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, disc
from game.ui.look.pen import Pen, star
from game.ui.look.theme import Colour, Theme, mix

TRAIL_TICKS = 64
LEAN_DEGREES = 32
PLAYER_SHAPES = ("orb", "cube")  # when two race
_RAINBOW = ((255, 92, 108), (255, 170, 64), (240, 224, 80), (84, 224, 132), (72, 184, 255), (180, 124, 255))
_POSES = 6  # steps of a lean or a squash; few, so that their pictures can be kept
_RECOVERY = 6  # a lean or a squash is gone in a sixth of a second


def between(a: Point, b: Point, share: float) -> Place:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def tile_entered(run: Run, index: int) -> Point:
    """Return the tile that a command moved the runner to, before any portal moved it on."""
    after = run.states[index + 1].at
    return run.maze.twins[after] if Event.PORTAL in run.events[index] else after


def place_at(run: Run, clock: float) -> Place:
    index = run.index_at(clock)
    state = run.states[index]
    if index == len(run.moves):
        return state.at
    return between(state.at, tile_entered(run, index), min(1, clock - state.tick))


class Pose:
    """Which way the runner faces, and how it leans and squashes."""

    def __init__(self, shape: str = "orb", rival: bool = False) -> None:
        self._shape, self._rival = shape, rival
        self.facing = "R"
        self._lean = 0.0  # from -1 to 1
        self._squash = 0.0

    def turn(self, direction: str) -> None:
        (ax, ay), (bx, by) = DIRECTIONS[self.facing], DIRECTIONS[direction]
        self._lean = ay * bx - ax * by or self._lean
        self.facing = direction

    def hit(self, direction: str) -> None:
        self.facing, self._squash = direction, 1

    def update(self, seconds: float) -> None:
        self._lean = pygame.math.clamp(0, self._lean - _RECOVERY * seconds, self._lean + _RECOVERY * seconds)
        self._squash = max(0, self._squash - _RECOVERY * seconds)

    def draw(self, board: Board, place: Place, theme: Theme, size: float = 1) -> None:
        dx, dy = DIRECTIONS[self.facing]
        bend = (round(amount * _POSES) / _POSES for amount in (self._lean, self._squash, size))
        body = theme.rival if self._rival else None
        upright = sprites.runner(board.figure_size, theme, self.facing, self._shape, body)
        picture = _deformed(upright, bool(dx), *bend)
        board.put(picture, (place[0] + 0.4 * dx * self._squash, place[1] + 0.4 * dy * self._squash))


@lru_cache(64)
def _deformed(picture: Surface, sideways: bool, lean: float, squash: float, size: float) -> Surface:
    if squash:
        along, across = 1 - 0.35 * squash, 1 + 0.2 * squash
        picture = pygame.transform.smoothscale_by(picture, (along, across) if sideways else (across, along))
    return pygame.transform.rotozoom(picture, LEAN_DEGREES * lean, size) if lean or size != 1 else picture


@lru_cache(256)
def _twinkle(radius: int, colour: Colour) -> Surface:
    pen = Pen(radius, colour)
    pen.polygon(colour, star(4, 1, 0.35))
    return pen.picture()


class TrailStyle(NamedTuple):
    """How one kind of trail is drawn."""

    width: float  # in tiles
    taper: float = 0  # the share of its width that it has lost by the end
    bead: Callable[[int, Colour], Surface] | None = None  # from a radius; without one, the trail is a line
    rainbow: bool = False


TRAILS = {
    "line": TrailStyle(0.28),
    "pearls": TrailStyle(0.44, 1.5, disc),
    "comet": TrailStyle(0.72, 1.6),
    "stars": TrailStyle(0.8, 1.5, _twinkle),
    "rainbow": TrailStyle(0.4, rainbow=True),
}


class Trail:
    """The segments that the runner has just run, each fading with age."""

    def __init__(self, run: Run, clock: float, style: str = "line", rival: bool = False) -> None:
        self._run, self._style, self._rival = run, TRAILS[style], rival
        self._added = run.index_at(clock - TRAIL_TICKS)  # how many commands have been looked at
        self._segments: deque[tuple[int, FRect]] = deque(maxlen=TRAIL_TICKS // 2)  # each with its tick

    def _add(self, index: int) -> None:
        """Add a command's step. Two steps in a line make one segment, which halves the drawing."""
        state = self._run.states[index]
        box = _box(state.at, tile_entered(self._run, index))
        if box.size == (0, 0):
            return
        tick, last = self._segments[-1] if self._segments else (-2, box)
        if tick == state.tick - 1 and (joined := last.union(box)).size in ((2, 0), (0, 2)):
            self._segments[-1] = tick, joined
        else:
            self._segments.append((state.tick, box))

    def draw(self, canvas: Canvas, camera: Camera, clock: float) -> None:
        run, now = self._run, self._run.index_at(clock)
        for index in range(self._added, now):
            self._add(index)
        self._added = now
        head = clock, _box(run.states[now].at, place_at(run, clock))
        style, tile, (left, top) = self._style, camera.tile, camera.origin
        shades = _trail_shades(canvas.theme, style.rainbow, self._rival)
        # Blending lets an old trail fade into whatever floor it lies on.
        blend = pygame.BLEND_RGB_MAX if sum(shades[0]) > sum(shades[-1]) else pygame.BLEND_RGB_MIN
        for tick, (x, y, across, down) in (*self._segments, head):
            if clock - tick < TRAIL_TICKS and (across or down):
                age = int(clock - tick)
                half = max(1, round(tile * style.width / 2 * (1 - style.taper * age / TRAIL_TICKS)))
                line = Rect(left + x * tile, top + y * tile, across * tile, down * tile)
                if style.bead and half > 1:
                    bead = style.bead(half, shades[age // 4])
                    for place in (line.topleft, line.center, line.bottomright):
                        canvas.surface.blit(bead, bead.get_rect(center=place))
                elif not style.bead:
                    canvas.surface.fill(shades[age], line.inflate(2 * half, 2 * half).clip(camera.view), blend)


def draw_sample_trail(canvas: Canvas, style: str, head: Place, tile: float) -> None:
    """Draw a few tiles of a trail in this style, leading from the left to `head`."""
    look = TRAILS[style]
    shades = _trail_shades(canvas.theme, look.rainbow, False)
    for age in range(TRAIL_TICKS // 2, -1, -4 if look.bead else -1):
        half = tile * look.width / 2 * (1 - look.taper * age / TRAIL_TICKS)
        x = head[0] - 5.5 * tile * age / (TRAIL_TICKS // 2)
        if look.bead:
            canvas.image(look.bead(max(1, round(half * canvas.scale)), shades[age // 4]), (x, head[1]))
        else:
            canvas.surface.fill(shades[age // 2], canvas.pixels(FRect(x, head[1] - half, tile / 4, 2 * half)))


def _box(a: Place, b: Place) -> FRect:
    return FRect(a, (0, 0)).union(b, (0, 0))


@lru_cache(8)
def _trail_shades(theme: Theme, rainbow: bool, rival: bool) -> list[Colour]:
    """Return the trail's colour at each age in ticks."""
    ages, plain = range(TRAIL_TICKS + 1), theme.rival if rival else theme.trail
    inks = [_RAINBOW[age // 3 % len(_RAINBOW)] if rainbow else plain for age in ages]
    return [mix(theme.background, inks[age], (1 - age / TRAIL_TICKS) ** 2.2) for age in ages]


def draw_look(canvas: Canvas, look: Look, centre: tuple[float, float], size: float, settings: Settings) -> None:
    """Draw a runner's shape, or a trail behind the player's own runner."""
    shape, (x, y) = look.name, centre
    if look.setting != RUNNER:
        shape, size, x = settings.runner, size * 0.6, x + size * 1.3
        draw_sample_trail(canvas, look.name, (x, y), size * 0.8)
    canvas.image(sprites.runner(round(size * canvas.scale), canvas.theme, "R", shape), (x, y))
