"""Simulated hands. They know a route, and press its keys by where the runner is drawn, as a person does."""

import random
from typing import NamedTuple

from game.core.model.rules import TICKS_PER_SECOND, WAIT
from game.core.run.live_run import LiveRun
from game.core.run.run import Run
from game.core.steering.corridors import Corridors, Motion, needs_a_press

FRAME = 1 / 60
REACTION = 0.25  # seconds of standing still, after which a hand presses again


class Hand(NamedTuple):
    bends: float = 0  # the share of bends at which it presses
    holds: bool = False  # it presses only to change direction, and keeps each key down until the next
    early: float = 0.1  # seconds; below zero it is late
    jitter: float = 0.03  # the standard deviation of that
    doubles: float = 0  # the share of presses that it makes twice


HABITS = {"Taps at junctions": Hand(), "Taps at bends too": Hand(bends=1), "Holds": Hand(bends=1, holds=True)}


class Cue(NamedTuple):
    index: int  # of the command in the route
    tick: float  # the place along the route at which the key goes down


class Playing:
    """One hand's attempt at a route with no waits. Its `keys` may be a window's."""

    def __init__(self, live, moves, hand, seed=0, keys=None):
        self.live, self.moves, self.hand, self.rng = live, moves, hand, random.Random(seed)
        self.keys = keys or LiveKeys(live)
        self.states = Run(live.run.maze, moves).states
        self.cues = list(self._cues())
        self.next = 0  # the cue
        self.later = []  # (time, what to do, key)
        self.down = None
        self.pressed_at = self.moved_at = live.now
        self.stalls = self.done = self.shown = 0

    def _cues(self):
        """Where the screen shows a stop, or the route turns."""
        maze, hand = self.live.run.maze, self.hand
        corridors, motion = Corridors(maze), Motion(self.states[0])
        for index, move in enumerate(self.moves):
            if hand.holds:
                wanted = move != motion.heading or (not motion.course and needs_a_press(maze, motion.state.at, move))
            else:
                wanted = move != motion.course or (motion.at_a_bend and self.rng.random() < hand.bends)
            if wanted or self.moves[index - 1].islower():
                early = self.rng.gauss(hand.early, hand.jitter)
                yield Cue(index, motion.state.tick - early * TICKS_PER_SECOND)
            motion = corridors.after(motion, move)

    @property
    def on_route(self):
        """Of the commands whose ticks are over."""
        return self.live.run.commands[: self.shown].replace(WAIT, "") == self.moves[: self.done]

    @property
    def kept_to_it(self):
        return self.live.run.won and self.live.run.commands.replace(WAIT, "") == self.moves

    def act(self):
        """Look at the screen, and move the fingers. Called once a frame."""
        live, run = self.live, self.live.run
        self.shown = shown = run.index_at(live.clock)
        done = shown - run.moves[:shown].count(WAIT)
        moving = run.moves[shown : shown + 1] not in ([], [WAIT])
        if moving or done != self.done:
            self.done, self.moved_at = done, live.now
        place = self.states[done].tick + (live.clock - run.states[shown].tick if moving else 0)
        for event in sorted(event for event in self.later if event[0] <= live.now):
            self.later = [other for other in self.later if other != event]
            (self._let_go if event[1] == "up" else self._press)(event[2])
        stood = live.now - self.moved_at
        if stood > REACTION and live.now - self.pressed_at > REACTION and done < len(self.moves):
            self.stalls += 1
            self.next = sum(cue.index <= done for cue in self.cues)
            self._press(self.moves[done])
        elif self.next < len(self.cues):
            cue = self.cues[self.next]
            # A late press for the place where the runner stands still comes, but none for a place beyond it.
            if cue.tick <= place + (stood * TICKS_PER_SECOND if cue.index <= done else 0) and (
                moving or cue.index <= done
            ):
                self.next += 1
                self._press(move := self.moves[cue.index])
                if self.rng.random() < self.hand.doubles:
                    self.later.append((live.now + self.rng.uniform(0.08, 0.14), "again", move))

    def _press(self, move):
        now, way = self.live.now, move.upper()
        for key in (way, self.down) if self.hand.holds else (way,):
            self._let_go(key)
        if move.islower():
            self.keys.down("dash")
        self.keys.down(way)
        if move.islower():
            self.keys.up("dash")
        self.down, self.pressed_at = way, now
        if not self.hand.holds:
            self.later.append((now + self.rng.uniform(0.05, 0.11), "up", way))

    def _let_go(self, key):
        self.later = [event for event in self.later if event[1:] != ("up", key)]
        if key:
            self.keys.up(key)


class LiveKeys(NamedTuple):
    live: LiveRun

    def down(self, key):
        self.live.steering.press_dash(self.live.now) if key == "dash" else self.live.press(key)

    def up(self, key):
        self.live.steering.release_dash() if key == "dash" else self.live.steering.release(key)


def attempt(maze, moves, hand, seed=0, timing=None):
    """Play until the win, or the first step off the route."""
    playing = Playing(live := LiveRun(Run(maze), timing=timing), moves, hand, seed)
    while not live.over and playing.on_route and live.now < 10 + len(moves):
        playing.act()
        live.advance(FRAME)
    return playing
