"""The runner as it is seen: between tiles, leaning, squashing and trailing light."""

from collections import deque
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.core.model.rules import Event
from game.core.model.tiles import DIRECTIONS, Point
from game.core.play.run import Run
from game.ui.board.board import Board, Place
from game.ui.board.camera import Camera
from game.ui.look import sprites
from game.ui.look.canvas import Canvas
from game.ui.look.theme import Colour, Theme, mix

TRAIL_TICKS = 64
LEAN_DEGREES = 32
_POSES = 6  # steps of a lean or a squash; few, so that their pictures can be kept
_RECOVERY = 6  # a lean or a squash is gone in a sixth of a second


def between(a: Point, b: Point, share: float) -> Place:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def tile_entered(run: Run, index: int) -> Point:
    """Where a command took the runner, before any portal took it on."""
    after = run.states[index + 1].at
    return run.maze.twins[after] if Event.PORTAL in run.events[index] else after


def place_at(run: Run, clock: float) -> Place:
    index = run.index_at(clock)
    state = run.states[index]
    if index == len(run.moves):
        return state.at
    return between(state.at, tile_entered(run, index), min(1, clock - state.tick))


class Pose:
    def __init__(self) -> None:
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
        shape = (round(amount * _POSES) / _POSES for amount in (self._lean, self._squash, size))
        picture = _bent(sprites.runner(board.sprite_size, theme, self.facing), bool(dx), *shape)
        board.put(picture, (place[0] + 0.4 * dx * self._squash, place[1] + 0.4 * dy * self._squash))


@lru_cache(64)
def _bent(picture: Surface, sideways: bool, lean: float, squash: float, size: float) -> Surface:
    if squash:
        along, across = 1 - 0.35 * squash, 1 + 0.2 * squash
        picture = pygame.transform.smoothscale_by(picture, (along, across) if sideways else (across, along))
    return pygame.transform.rotozoom(picture, LEAN_DEGREES * lean, size) if lean or size != 1 else picture


class Trail:
    """The stretches lately run, each fading with its age."""

    def __init__(self, run: Run, clock: float) -> None:
        self._run = run
        self._added = run.index_at(clock - TRAIL_TICKS)  # how many commands have been looked at
        self._stretches: deque[tuple[int, FRect]] = deque(maxlen=TRAIL_TICKS // 2)  # each with its tick

    def _add(self, index: int) -> None:
        """Two steps in a line are one stretch, which halves the drawing."""
        state = self._run.states[index]
        box = _box(state.at, tile_entered(self._run, index))
        if box.size == (0, 0):
            return
        tick, last = self._stretches[-1] if self._stretches else (-2, box)
        if tick == state.tick - 1 and (joined := last.union(box)).size in ((2, 0), (0, 2)):
            self._stretches[-1] = tick, joined
        else:
            self._stretches.append((state.tick, box))

    def draw(self, canvas: Canvas, camera: Camera, clock: float) -> None:
        run, now = self._run, self._run.index_at(clock)
        for index in range(self._added, now):
            self._add(index)
        self._added = now
        head = clock, _box(run.states[now].at, place_at(run, clock))
        shades, tile = _trail_shades(canvas.theme), camera.tile
        width = max(2, round(tile * 0.28))
        left, top = camera.origin[0] - width // 2, camera.origin[1] - width // 2
        for tick, (x, y, across, down) in (*self._stretches, head):
            if clock - tick < TRAIL_TICKS and (across or down):
                box = camera.view.clip(left + x * tile, top + y * tile, across * tile + width, down * tile + width)
                canvas.surface.fill(shades[int(clock - tick)], box)


def _box(a: Place, b: Place) -> FRect:
    return FRect(a, (0, 0)).union(b, (0, 0))


@lru_cache(8)
def _trail_shades(theme: Theme) -> list[Colour]:
    """By age in ticks."""
    return [mix(theme.background, theme.trail, (1 - age / TRAIL_TICKS) ** 2.2) for age in range(TRAIL_TICKS + 1)]
