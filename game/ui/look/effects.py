"""Sparks, rings, streaks and thrown pictures. They have their own random stream, and nothing in the game reads them."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from game.ui.look.canvas import Canvas, disc
from game.ui.look.theme import Colour, mix

MOST_SPARKS = 240
_DRAG = 5.0
_GRAVITY = 30


@dataclass
class _Particle:
    place: Vector2
    reach: Vector2  # a spark's velocity, a ring's last radius, a streak's length
    colour: Colour
    life: float
    age: float = 0


@dataclass
class _Thrown:
    picture: Callable[[int], Surface]  # from the pixels in a unit
    place: Vector2
    velocity: Vector2
    spin: float  # degrees, over its life
    growth: float  # its last size, as a multiple of its first
    life: float
    age: float = 0


class Effects:
    """Particles and screen shake. Places and sizes are in whatever unit `draw` is given."""

    def __init__(self) -> None:
        self._random = random.Random(0)
        self._sparks: list[_Particle] = []
        self._rings: list[_Particle] = []
        self._streaks: list[_Particle] = []
        self._thrown: list[_Thrown] = []
        self._shaking = 0.0

    def burst(self, place: Sequence[float], colour: Colour, count: int = 14, speed: float = 10) -> None:
        for _ in range(count):
            velocity = Vector2(speed * self._random.uniform(0.35, 1), 0).rotate(self._random.uniform(0, 360))
            self._sparks.append(_Particle(Vector2(place), velocity, colour, self._random.uniform(0.35, 0.75)))
        del self._sparks[:-MOST_SPARKS]

    def ring(self, place: Sequence[float], colour: Colour, radius: float = 2) -> None:
        self._rings.append(_Particle(Vector2(place), Vector2(radius, 0), colour, 0.45))

    def streak(self, start: Sequence[float], end: Sequence[float], colour: Colour) -> None:
        self._streaks.append(_Particle(Vector2(start), Vector2(end) - start, colour, 0.35))

    def flash(self, picture: Callable[[int], Surface], place: Sequence[float], life: float, growth: float = 1) -> None:
        """Show a picture that stays where it is, and fades."""
        self._thrown.append(_Thrown(picture, Vector2(place), Vector2(), 0, growth, life))

    def fling(self, picture: Callable[[int], Surface], place: Sequence[float], velocity: Vector2) -> None:
        """Throw a picture in an arc, spinning and growing as if it flew out of the screen."""
        self._thrown.append(_Thrown(picture, Vector2(place), velocity, -900 if velocity.x > 0 else 900, 2.2, 1.0))

    def shake(self, strength: float) -> None:
        self._shaking = max(self._shaking, strength)

    def offset(self) -> tuple[float, float]:
        return self._shaking * self._random.uniform(-1, 1), self._shaking * self._random.uniform(-1, 1)

    def update(self, seconds: float) -> None:
        self._shaking = max(0, self._shaking - 1.4 * seconds)
        for spark in self._sparks:
            spark.place += spark.reach * seconds
            spark.reach *= 1 - _DRAG * seconds
        for thrown in self._thrown:
            thrown.place += thrown.velocity * seconds
            thrown.velocity.y += _GRAVITY * seconds * bool(thrown.spin)
            thrown.age += seconds / thrown.life
        self._thrown = [thrown for thrown in self._thrown if thrown.age < 1]
        for particles in (self._sparks, self._rings, self._streaks):
            for particle in particles:
                particle.age += seconds / particle.life
            particles[:] = [particle for particle in particles if particle.age < 1]

    def draw(self, canvas: Canvas, origin: Sequence[float], unit: float) -> None:
        surface, background = canvas.surface, canvas.theme.background
        for streak in self._streaks:
            tail, head = (origin + (streak.place + streak.reach * share) * unit for share in (streak.age**2, 1))
            side = streak.reach.normalize().rotate(90) * unit * 0.42 * (1 - streak.age)
            pygame.draw.polygon(surface, streak.colour, [tail, head + side, head - side])
        for ring in self._rings:
            radius = ring.reach.x * unit * (1 - (1 - ring.age) ** 3)
            width = max(1, round(unit * 0.2 * (1 - ring.age)))
            colour = mix(ring.colour, background, 0.6 * ring.age)  # any darker would show as a black line on scenery
            pygame.draw.circle(surface, colour, origin + ring.place * unit, radius, width)
        for spark in self._sparks:
            radius = 1 + int(unit * 0.16 * (1 - spark.age))
            x, y = spark.place
            surface.blit(disc(radius, spark.colour), (origin[0] + x * unit - radius, origin[1] + y * unit - radius))
        for thrown in self._thrown:
            size = 1 + (thrown.growth - 1) * (1 - (1 - thrown.age) ** 2)
            picture = pygame.transform.rotozoom(thrown.picture(round(unit)), thrown.spin * thrown.age, size)
            picture.set_alpha(round(255 * min(1, 3 * (1 - thrown.age))))
            surface.blit(picture, picture.get_rect(center=origin + thrown.place * unit))
