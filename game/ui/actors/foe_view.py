"""Draws and sounds a foe of any kind, from its row of `FOE_LOOKS`: its mood, its next steps, and a heartbeat."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

import pygame
from pygame import Surface, Vector2

from game.core.model.foes import FoeKind
from game.core.model.rules import pursuit
from game.core.model.state import State
from game.core.model.tiles import DIRECTIONS, Kind, Point, ahead, manhattan
from game.core.run.closeness import CLOSE, NEAR_MISS, foe_path, tiles_within
from game.core.run.run import Run
from game.ui.actors.power import is_running_out
from game.ui.board.board import Board
from game.ui.look import sprites
from game.ui.look.effects import Effects
from game.ui.look.sprites import FOE_LOOKS, Mood
from game.ui.look.theme import Theme
from game.ui.sound.cues import Cue

_FAR = 90  # tiles; beyond it a foe is off screen, and each step looked at floods a large maze
_EARSHOT = 18  # tiles
_WAKING_TICKS = 10
_SLOWEST_BEAT, _FASTEST_BEAT = 1.0, 0.36  # seconds
_DREAD_A_SECOND = 2.5
_POUNCE = 12  # tiles a second
_TRACKS = 10
_LEAN = 0.4  # tiles, from each other foe on its tile
_TIE_BREAK = Vector2(0.05, 0.02)  # the way in which two foes at one place part
_QUIET_SECONDS = 1.5  # before it repeats a cry, since a minotaur is stuck and freed many times a second
_BUTT_SECONDS = 0.6  # between two blows of a fuming foe on the wall
_CHASING = (Mood.WAKING, Mood.HUNTING, Mood.CLOSE)


class FoeView:
    """Draws the foe with this index in `Maze.foes`, while it is in play."""

    def __init__(
        self, run: Run, index: int, state: State, clock: float, effects: Effects, play: Callable[[Cue], None]
    ) -> None:
        self._index, self.foe = index, run.maze.foes[index]
        self._run, self._clock, self._effects, self._play = run, clock, effects, play
        self._look = FOE_LOOKS[self.foe.kind]
        self._facing, self._had_a_close_call = "D", False
        self._seconds, self._played_at = 0.0, dict[Cue, float]()
        self._observe(state)
        self.place, self.mood = Vector2(self.way[0]), self._mood()
        self.dread = self._nearness()  # from 0 to 1
        self._since_beat = _SLOWEST_BEAT

    def is_in_play(self, state: State) -> bool:
        return state.foes.tiles[self._index] is not None

    @property
    def throb(self) -> float:
        """Return the heartbeat's strength: 1 at each beat, then fading."""
        return max(0, 1 - 3 * self._since_beat)

    def update(self, seconds: float, state: State, clock: float, theme: Theme, is_nearest: bool) -> None:
        """Follow the run. Only the nearest foe sounds the heartbeat, since three at once would be noise."""
        ticks, self._clock = clock - self._clock, clock
        self._seconds += seconds
        if state is not self._state:
            self._observe(state)
        self._walk(ticks, seconds)
        self._change_mood(theme)
        change = _DREAD_A_SECOND * seconds
        self.dread = min(max(self._nearness(), self.dread - change), self.dread + change)
        self._since_beat += seconds
        is_due = self._since_beat >= _SLOWEST_BEAT + (_FASTEST_BEAT - _SLOWEST_BEAT) * self.dread
        if ticks and self.dread and is_due:
            self._since_beat = 0
            if is_nearest:
                self._play(Cue.HEARTBEAT)

    def footprints(self) -> Iterator[tuple[Point, str, float]]:
        """Yield the tile, direction and strength of each next step or, after a capture, of the steps that made it."""
        most, power = self._look.footprints, self._state.foes.power
        count = min(2, power // self.foe.pace) if power else most
        tiles = self._tracks() if self._has_pounced else self.way[: count + 1]
        for index, (tile, onward) in enumerate(pairwise(tiles)):
            if manhattan(tile, onward) == 1 and onward != self._state.at:
                strength = (index + 2) / len(tiles) if self._has_pounced else 1 - 0.7 * index / most
                yield onward, _direction(tile, onward), strength / 2 if power else strength

    def draw_ground(self, board: Board, theme: Theme) -> None:
        """Draw the floor on which it gives chase, and its post, if it has them."""
        colour = sprites.foe_colour(self.foe.kind, theme)
        board.draw_area(self.reach, theme.bad if self.mood in _CHASING else colour, 0.22)
        if self.post:
            board.put(sprites.post(board.figure_size, colour), self.post)

    def aside(self, pack: Sequence["FoeView"]) -> Vector2:
        """Return the offset that moves this foe out of the others' way, so that foes on one tile all show."""
        lean = Vector2()
        for other in pack:
            apart = self.place - other.place + _TIE_BREAK * (self._index - other._index)
            if 0 < apart.length() < 1:
                lean += apart.normalize() * _LEAN * (1 - apart.length())
        return lean

    def draw(self, board: Board, theme: Theme, lively: bool, aside: Vector2) -> None:
        size = round(board.figure_size * (1.5 if self._has_pounced else 1.1))
        shift, tilt = self._gait() if lively else (Vector2(), 0)
        # It flashes twice a second as the power runs out; with reduced motion it stays pale.
        is_dark = lively and self.mood is Mood.RECOVERING and (self._state.foes.power - 1) // 4 % 2 == 0
        picture = sprites.foe(self.foe.kind, size, theme, Mood.FRIGHTENED if is_dark else self.mood, self._facing)
        board.put(_tilted(picture, tilt), self.place + shift + aside)
        maze, tile = self._run.maze, self.way[0]
        if tile == self.post or maze.gem_bits.get(tile, 0) & ~self._state.gems:  # it would hide what it stands on
            glyph = maze.things.get(tile, Kind.EXIT.value)
            board.put(sprites.thing(glyph, round(0.65 * size), theme), self.place + Vector2(-0.55, 0.45))

    def _gait(self) -> tuple[Vector2, int]:
        """Return how far its picture is from its place, and by how many degrees it leans."""
        look, stride = self._look, min(0.5, self.place.distance_to(self.way[0]))
        if self.mood is Mood.STUMPED and look.fumes:
            return Vector2(DIRECTIONS[self._facing]) * 0.3 * (self._seconds / _BUTT_SECONDS % 1) ** 3, 0
        shiver = 0.05 * math.sin(45 * self._seconds) * bool(self._state.foes.power)
        height = look.hop * stride + look.hover * math.sin(3 * self._seconds)
        lean = round(2 * math.sin(math.pi * (self.place.x + self.place.y))) / 2  # in few steps, for the cache
        return Vector2(shiver, -height), round(look.rock * lean)

    @property
    def _has_pounced(self) -> bool:
        return self.way[0] == self._state.at

    def _observe(self, state: State) -> None:
        """Ask the rules what it will do in this state."""
        maze, look, tile = self._run.maze, self._look, state.foes.tiles[self._index] or state.at
        apart = manhattan(tile, state.at)
        steps = look.heard if apart <= look.heard else look.footprints if apart <= _FAR else 1
        self._state, self.way = state, foe_path(maze, state, self._index, steps)
        self._steps = len(self.way) - 1 if self.way[-1] == state.at else look.heard
        chase = pursuit(maze, state, self.foe.kind)
        self.post = chase.target if chase.target != state.at else None
        has_reach = look.reach and not state.foes.power
        self.reach = tiles_within(chase.terrain, tile, look.reach) if has_reach else frozenset()
        if len(self.way) > 1:
            self._facing = _direction(*self.way[:2])
        elif look.fumes and not state.foes.power:
            self._facing = min("LRUD", key=lambda way: manhattan(ahead(tile, way), state.at))

    def _walk(self, ticks: float, seconds: float) -> None:
        """Glide so as to enter a tile just as the rules put it there, so it is always drawn on its own tile."""
        state, pace = self._state, self.foe.pace
        until_its_step = state.tick - state.tick % pace + pace - 0.5 - self._clock
        goal = self.way[:2][-1] if until_its_step < pace / 2 and not state.ending else self.way[0]
        behind = max(1, 2 * self.place.distance_to(self.way[0]))
        if self._run.turn_based:  # the clock may stop at any tick, so it only leans, the more as its step nears
            leaning = Vector2(self.way[0]).lerp(self.way[:2][-1], 0.25 * (state.tick % pace) / pace)
            self.place = self.place.move_towards(leaning, behind * _POUNCE * seconds)
        else:
            self.place = self.place.move_towards(goal, _POUNCE * seconds if state.ending else behind**2 * ticks / pace)

    def _mood(self) -> Mood:
        state = self._state
        if self._has_pounced:
            return Mood.CLOSE
        if not self._clock:
            return Mood.ASLEEP
        if state.foes.power:
            return Mood.RECOVERING if is_running_out(state.foes.power) else Mood.FRIGHTENED
        if self.reach and state.at not in self.reach:
            return Mood.WATCHING
        if len(self.way) == 1 or state.won:
            return Mood.STUMPED
        return Mood.CLOSE if self._steps <= CLOSE else Mood.WAKING if self._clock < _WAKING_TICKS else Mood.HUNTING

    def _change_mood(self, theme: Theme) -> None:
        was, self.mood, state = self.mood, self._mood(), self._state
        is_heard = was is Mood.ASLEEP or manhattan(self.way[0], state.at) <= _EARSHOT
        if was not in _CHASING and self.mood in _CHASING and is_heard and self._play_unless_recent(self._look.alert):
            self._effects.ring(self.way[0], sprites.foe_colour(self.foe.kind, theme), 4 if was is Mood.ASLEEP else 2)
        elif self.mood is Mood.STUMPED and was is not Mood.STUMPED and is_heard and not state.ending:
            self._play_unless_recent(self._look.stuck)
        if self._had_a_close_call and self._steps > CLOSE and not state.ending and not state.foes.power:
            self._play(Cue.NEAR_MISS)
            self._effects.ring(state.at, theme.runner, 1.8)
        self._had_a_close_call = self._steps <= (CLOSE if self._had_a_close_call else NEAR_MISS)

    def _play_unless_recent(self, cue: Cue) -> bool:
        """Play a cue unless it has just been played, and return whether it was."""
        if is_fresh := self._seconds - self._played_at.get(cue, -math.inf) >= _QUIET_SECONDS:
            self._played_at[cue] = self._seconds
            self._play(cue)
        return is_fresh

    def _nearness(self) -> float:
        return 0 if self.mood is Mood.ASLEEP or self._state.won else 1 - self._steps / self._look.heard

    def _tracks(self) -> list[Point]:
        lately = self._run.states[-_TRACKS * self.foe.pace :]
        return [tile for tile, _ in groupby(state.foes.tiles[self._index] for state in lately) if tile]


def draw_next_steps(foes: Sequence[FoeView], board: Board, theme: Theme) -> None:
    """Draw every foe's next steps. Those that share a tile are drawn smaller, side by side."""
    by_tile: dict[Point, list[tuple[FoeKind, str, float]]] = defaultdict(list)
    for foe in foes:
        for tile, direction, strength in foe.footprints():
            by_tile[tile].append((foe.foe.kind, direction, strength))
    faintest = 0 if theme.glow else 0.7  # a theme with no glow is for those who need contrast
    for tile, prints in by_tile.items():
        size = round(board.figure_size * (0.8 if len(prints) == 1 else 0.58))
        across = Vector2(DIRECTIONS[prints[0][1]]).rotate(90) * 0.9 / len(prints) ** 0.8
        for lane, (kind, direction, strength) in enumerate(prints):
            picture = sprites.footprint(kind, size, theme, direction, round(max(faintest, strength), 1))
            board.put(picture, across * (lane - (len(prints) - 1) / 2) + tile)


@lru_cache(128)
def _tilted(picture: Surface, degrees: int) -> Surface:
    return pygame.transform.rotozoom(picture, degrees, 1) if degrees else picture


def _direction(tile: Point, onward: Point) -> str:
    return next(way for way in DIRECTIONS if ahead(tile, way) == onward)
