"""The runner as it is seen: between tiles, leaning, squashing and trailing light."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.core.rules import Event
from game.core.run import Run
from game.core.tiles import DIRECTIONS, Point
from game.ui import sprites
from game.ui.board import Board, Place
from game.ui.canvas import Canvas
from game.ui.theme import Colour, Theme, mix

TRAIL_TICKS = 64
LEAN_DEGREES = 32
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
        picture: Surface = sprites.runner(board.sprite_size, theme, self.facing)
        dx, dy = DIRECTIONS[self.facing]
        if self._squash:
            along, across = 1 - 0.35 * self._squash, 1 + 0.2 * self._squash
            picture = pygame.transform.smoothscale_by(picture, (along, across) if dx else (across, along))
            place = place[0] + 0.4 * dx * self._squash, place[1] + 0.4 * dy * self._squash
        if self._lean or size != 1:
            picture = pygame.transform.rotozoom(picture, LEAN_DEGREES * self._lean, size)
        board.put(picture, place)


def draw_trail(canvas: Canvas, board: Board, run: Run, clock: float) -> None:
    camera, shades = board.camera, _trail_shades(canvas.theme)
    (left, top), tile = camera.origin, camera.tile
    width = max(2, round(tile * 0.28))
    left, top = left - width // 2, top - width // 2
    fill, clip = canvas.surface.fill, camera.view.clip
    first, newest = run.index_at(clock - TRAIL_TICKS), run.index_at(clock)
    for index, state in enumerate(run.states[first : newest + 1], first):
        (x, y), (to_x, to_y) = state.at, place_at(run, clock) if index == newest else tile_entered(run, index)
        if (x, y) != (to_x, to_y):
            size = abs(to_x - x) * tile + width, abs(to_y - y) * tile + width
            box = clip((left + min(x, to_x) * tile, top + min(y, to_y) * tile), size)
            fill(shades[min(TRAIL_TICKS, int(clock - state.tick))], box)


@lru_cache(8)
def _trail_shades(theme: Theme) -> list[Colour]:
    """By age in ticks."""
    return [mix(theme.background, theme.trail, (1 - age / TRAIL_TICKS) ** 2.2) for age in range(TRAIL_TICKS + 1)]
