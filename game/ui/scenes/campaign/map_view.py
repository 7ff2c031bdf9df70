"""Draws the campaign's map, which scrolls sideways: islands, roads, levels, and the runner on the focused level."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Surface, Vector2

from game.core.campaign.campaign_map import CampaignMap, Stop, World
from game.core.i18n import tr
from game.core.model.foes import FOE_KINDS
from game.storage.save.settings import Settings
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size, disc
from game.ui.look.pen import Pen
from game.ui.look.scenery import draw_particles
from game.ui.look.theme import Theme, mix, theme_for
from game.ui.scenes.campaign.islands import MAP_HEIGHT, SIZE, Island, island_picture, lay_out

_RADIUS = 18
_DOT_SPACING = 12
_STARS = 110
_EDGE = 44  # a click this near the window's side scrolls


class MapView:
    """Scrolls and draws the campaign's map, and finds the level under the pointer."""

    def __init__(self, progress: CampaignMap, focus: Stop, settings: Settings) -> None:
        self.progress, self._settings = progress, settings
        self._islands = lay_out(progress.worlds)
        self.positions = {level_id: at for island in self._islands for level_id, at in island.positions().items()}
        self._width = max(island.centre[0] for island in self._islands) + SIZE[0] / 2 + 20
        self._runner = self.positions[focus.level_id].copy()
        self._scroll = self.scroll_target = self._runner.x  # the map's x at the middle of the window
        self._origin, self._box = Vector2(), FRect()
        self._seconds = 0.0

    def stop_at(self, at: tuple[float, float]) -> Stop | None:
        near = (
            name for name, place in self.positions.items() if (place + self._origin).distance_to(at) < 1.5 * _RADIUS
        )
        return self.progress.stops.get(next(near, ""))

    def edge_at(self, at: tuple[float, float]) -> int:
        """Return -1 or 1 on the window's left or right edge, if the map can scroll that way; otherwise 0."""
        side = (at[0] > self._box.right - _EDGE) - (at[0] < _EDGE)
        return side if self._box.collidepoint(at) and self._can_scroll(side) else 0

    def on_screen(self, stop: Stop) -> Vector2:
        return self.positions[stop.level_id] + self._origin

    def update(self, seconds: float, focus: Stop) -> None:
        reduced_motion = self._settings.reduced_motion
        self._seconds += 0 if reduced_motion else seconds
        self._runner = self._runner.lerp(
            self.positions[focus.level_id], 1 if reduced_motion else 1 - math.exp(-18 * seconds)
        )
        self._scroll += (self.scroll_target - self._scroll) * (1 if reduced_motion else 1 - math.exp(-9 * seconds))

    def draw(self, canvas: Canvas, box: FRect, focus: Stop) -> None:
        half = min(box.width, self._width) / 2
        self.scroll_target, self._scroll = (
            pygame.math.clamp(x, half, self._width - half) for x in (self.scroll_target, self._scroll)
        )
        self._box, self._origin = box, Vector2(box.centerx - self._scroll, box.centery - MAP_HEIGHT / 2)
        self._draw_stars(canvas)
        in_sight = [island for island in self._islands if abs(island.centre[0] - self._scroll) < half + SIZE[0] / 2]
        for island in in_sight:
            self._draw_island(canvas, island)
        self._draw_roads(canvas)
        for island in in_sight:
            self._draw_name(canvas, island)
            for level_id in island.level_ids:
                self._draw_stop(canvas, self.progress.stops[level_id], level_id == focus.level_id)
        hop = Vector2(0, -_RADIUS - 15 - 5 * abs(math.sin(4 * self._seconds)))
        hero = sprites.runner(round(26 * canvas.scale), canvas.theme, "D", self._settings.runner)
        canvas.image(hero, self._runner + self._origin + hop)
        for side, direction, x in ((-1, "L", 20), (1, "R", box.right - 20)):
            if self._can_scroll(side):
                arrow = sprites.arrow(round(48 * canvas.scale), canvas.theme.text, direction)
                canvas.image(arrow, (x, box.centery + 40))

    def _can_scroll(self, side: int) -> bool:
        return 0 < self.scroll_target + side * (self._box.width / 2 + 1) < self._width

    def _theme_of(self, world: World) -> Theme:
        return theme_for(self._settings.theme, world.look)

    def _is_lit(self, island: Island) -> bool:
        return any(self.progress.is_open(self.progress.stops[level_id]) for level_id in island.level_ids)

    def _draw_stars(self, canvas: Canvas) -> None:
        """Draw three layers of stars with parallax. The nearer ones are brighter."""
        width, height = canvas.surface.width, self._box.bottom * canvas.scale
        for near in (1, 2, 3):
            dot = disc(round(canvas.scale + 0.3 * near), mix(canvas.theme.background, canvas.theme.dim, 0.2 * near))
            slid = self._scroll * canvas.scale * 0.12 * near
            places = [((n * n * 0.7549 * width - slid) % width, n * 0.618 % 1 * height) for n in range(near, _STARS, 3)]
            canvas.surface.fblits((dot, place) for place in places)

    def _draw_island(self, canvas: Canvas, island: Island) -> None:
        theme, centre, lit = self._theme_of(island.world), self._origin + island.centre, self._is_lit(island)
        picture = island_picture(island, canvas.scale, theme, canvas.theme.background, lit)
        canvas.image(picture, centre)
        if lit and theme.life and not self._settings.reduced_motion:
            air = Surface((picture.width * 0.8, picture.height * 0.7), pygame.SRCALPHA)
            draw_particles(air, theme.life, self._seconds)
            canvas.image(air, centre - (0, 30))
        for kind in FOE_KINDS.values():
            if kind.name == island.world.foe and not island.is_side:
                mood = sprites.Mood.HUNTING if lit else sprites.Mood.ASLEEP
                canvas.image(sprites.foe(kind, round(30 * canvas.scale), theme, mood, "L"), centre + Vector2(30, -66))

    def _draw_roads(self, canvas: Canvas) -> None:
        progress, roads = self.progress, list(pairwise(self.progress.road))
        for world in progress.worlds:
            roads += pairwise(progress.stops[level_id] for level_id in world.road[:1] + world.side)
        for start, end in roads:
            a, b = self.on_screen(start), self.on_screen(end)
            if max(a.x, b.x) > 0 and min(a.x, b.x) < canvas.width:
                lit = progress.is_open(end)
                colour = canvas.theme.text if lit else mix(canvas.theme.dim, canvas.theme.background, 0.35)
                dot = disc(round((2 + lit) * canvas.scale), colour)
                bend = Vector2(a.x, b.y) if start.number and not end.number else (a + b) / 2
                dots = round(a.distance_to(b) / _DOT_SPACING)
                for share in (index / dots for index in range(1, dots)):
                    canvas.image(dot, a.lerp(bend, share).lerp(bend.lerp(b, share), share))

    def _draw_name(self, canvas: Canvas, island: Island) -> None:
        theme, lit = self._theme_of(island.world), self._is_lit(island)
        name, at = tr("Side road") if island.is_side else tr(island.world.name), Vector2(56, 76) * island.size
        at += self._origin + island.centre + Vector2(0, 8 * island.is_side)
        colour = theme.medals[2] if self.progress.is_cleared(island.level_ids) else theme.text if lit else theme.dim
        if abs(at.x - canvas.width / 2) < (canvas.width - canvas.measure(name, Size.SMALL)) / 2:
            canvas.pill(name, at, colour if lit else mix(colour, theme.background, 0.25))

    def _draw_stop(self, canvas: Canvas, stop: Stop, focused: bool) -> None:
        theme, at, is_open = self._theme_of(stop.world), self.on_screen(stop), self.progress.is_open(stop)
        size = round(_RADIUS * canvas.scale * (1.2 if focused else 1 if is_open and stop.number else 0.8))
        canvas.image(_marker(size, theme, is_open, stop.won, focused), at)
        if not is_open:
            canvas.image(sprites.padlock(size, theme.dim), at)
        elif _RADIUS < at.x < canvas.width - _RADIUS:  # half a number would be another number
            colour = theme.background if stop.won else theme.text
            label = str(stop.number or chr(ord("A") + stop.world.side.index(stop.level_id) % 26))
            canvas.text(label, at + Vector2(0, 1), Size.SMALL, colour, "center")
        if stop.medal:
            canvas.image(sprites.medal(stop.medal, round(19 * canvas.scale), canvas.theme), at + Vector2(16, 15))


@lru_cache(96)
def _marker(radius: int, theme: Theme, is_open: bool, won: bool, focused: bool) -> Surface:
    """Return a level's marker, which is filled once it is won and glows while it is open."""
    edge = theme.text if focused else theme.accent if is_open else theme.line
    pen = Pen(radius, edge, (4, 4))
    pen.circle(edge, (0, 0), 1)
    pen.circle(theme.accent if won else theme.background, (0, 0), 0.85)
    return pen.picture(3 * theme.glow * (is_open and not won))
