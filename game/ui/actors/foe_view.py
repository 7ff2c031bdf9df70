"""Draws and sounds a foe of any kind: its mood, its next steps, and a heartbeat as it nears."""

from collections.abc import Callable
from itertools import groupby, pairwise

from pygame import Vector2

from game.core.model.state import State
from game.core.model.tiles import DIRECTIONS, Point, ahead, manhattan
from game.core.run.closeness import CLOSE, NEAR_MISS, foe_path
from game.core.run.run import Run
from game.ui.board.board import Board
from game.ui.look import sprites
from game.ui.look.effects import Effects
from game.ui.look.sprites import Mood
from game.ui.look.theme import Theme
from game.ui.sound.cues import Cue

PAWS = 6
HEARD = 18  # in a foe's steps from the runner
_FAR = 90  # tiles; beyond it a foe is off screen, and each step looked at floods a large maze
_WAKING_TICKS = 10
_SLOWEST_BEAT, _FASTEST_BEAT = 1.0, 0.36  # seconds
_DREAD_A_SECOND = 2.5
_POUNCE = 12  # tiles a second
_TRACKS = 10


class FoeView:
    """Draws the foe with this index in `Maze.foes`, while it is in play."""

    def __init__(
        self, run: Run, index: int, state: State, clock: float, effects: Effects, play: Callable[[Cue], None]
    ) -> None:
        self._index, self.foe = index, run.maze.foes[index]
        self._run, self._clock, self._effects, self._play = run, clock, effects, play
        self._facing, self._had_a_close_call = "D", False
        self._look(state)
        self.place, self.mood = Vector2(self.way[0]), self._mood()
        self.dread = self._nearness()  # from 0 to 1
        self._since_beat = _SLOWEST_BEAT

    def is_in_play(self, state: State) -> bool:
        return state.foes.tiles[self._index] is not None

    @property
    def throb(self) -> float:
        """Return the heartbeat's strength: 1 at each beat, then fading."""
        return max(0, 1 - 3 * self._since_beat)

    def update(self, seconds: float, state: State, clock: float, theme: Theme) -> None:
        ticks, self._clock = clock - self._clock, clock
        if state is not self._state:
            self._look(state)
        self._walk(ticks, seconds)
        self._change_mood(theme)
        change = _DREAD_A_SECOND * seconds
        self.dread = min(max(self._nearness(), self.dread - change), self.dread + change)
        self._since_beat += seconds
        if ticks and self.dread and self._since_beat >= _SLOWEST_BEAT + (_FASTEST_BEAT - _SLOWEST_BEAT) * self.dread:
            self._since_beat = 0
            self._play(Cue.HEARTBEAT)

    def draw_paws(self, board: Board, theme: Theme) -> None:
        """Draw paw prints where it will step or, after a capture, along the way it came."""
        tiles = self._tracks() if self._has_pounced else self.way[: PAWS + 1]
        for index, (tile, onward) in enumerate(pairwise(tiles)):
            if manhattan(tile, onward) == 1 and onward != self._state.at:
                strength = (index + 2) / len(tiles) if self._has_pounced else 1 - 0.75 * index / PAWS
                paw = sprites.paw(round(0.8 * board.figure_size), theme, _direction(tile, onward))
                board.put(sprites.faded(paw, round(strength, 1)), onward)

    def draw(self, board: Board, theme: Theme, lively: bool) -> None:
        stride = self.place.distance_to(self.way[0]) if lively else 0  # it hops from tile to tile
        size = round(board.figure_size * (1.5 if self._has_pounced else 1.1))
        board.put(
            sprites.foe(self.foe.kind, size, theme, self.mood, self._facing),
            (self.place.x, self.place.y - 0.25 * stride),
        )

    @property
    def _has_pounced(self) -> bool:
        return self.way[0] == self._state.at

    def _look(self, state: State) -> None:
        apart = manhattan(state.foes.tiles[self._index] or state.at, state.at)
        steps = HEARD if apart <= HEARD else PAWS if apart <= _FAR else 1
        self._state, self.way = state, foe_path(self._run.maze, state, self._index, steps)
        self._steps = len(self.way) - 1 if self.way[-1] == state.at else HEARD
        if len(self.way) > 1:
            self._facing = _direction(*self.way[:2])

    def _walk(self, ticks: float, seconds: float) -> None:
        """Glide so as to enter a tile just as the rules put it there, so it is always drawn on its own tile."""
        state, pace = self._state, self.foe.pace
        until_its_step = state.tick - state.tick % pace + pace - 0.5 - self._clock
        goal = self.way[:2][-1] if until_its_step < pace / 2 and not state.ending else self.way[0]
        behind = max(1, 2 * self.place.distance_to(self.way[0]))
        self.place = self.place.move_towards(goal, _POUNCE * seconds if state.ending else behind**2 * ticks / pace)

    def _mood(self) -> Mood:
        if self._has_pounced:
            return Mood.CLOSE
        if not self._clock:
            return Mood.ASLEEP
        if len(self.way) == 1 or self._state.won:
            return Mood.STUMPED
        return Mood.CLOSE if self._steps <= CLOSE else Mood.WAKING if self._clock < _WAKING_TICKS else Mood.HUNTING

    def _change_mood(self, theme: Theme) -> None:
        was, self.mood = self.mood, self._mood()
        if was in (Mood.ASLEEP, Mood.STUMPED) and self.mood not in (Mood.ASLEEP, Mood.STUMPED):
            self._play(Cue.HUNTER_WAKES)
            self._effects.ring(self.way[0], theme.hunter, 4)
        elif self.mood is Mood.STUMPED and was is not Mood.STUMPED and not self._state.ending:
            self._play(Cue.HUNTER_STUMPED)
        if self._had_a_close_call and self._steps > CLOSE and not self._state.ending:
            self._play(Cue.NEAR_MISS)
            self._effects.ring(self._state.at, theme.runner, 1.8)
        self._had_a_close_call = self._steps <= (CLOSE if self._had_a_close_call else NEAR_MISS)

    def _nearness(self) -> float:
        return 0 if self.mood is Mood.ASLEEP or self._state.won else 1 - self._steps / HEARD

    def _tracks(self) -> list[Point]:
        lately = self._run.states[-_TRACKS * self.foe.pace :]
        return [tile for tile, _ in groupby(state.foes.tiles[self._index] for state in lately) if tile]


def _direction(tile: Point, onward: Point) -> str:
    return next(way for way in DIRECTIONS if ahead(tile, way) == onward)
