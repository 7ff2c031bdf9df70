"""Plays endless music that is made a bar at a time, on a thread.

Two channels take turns, one with the even bars and one with the odd. Each sound is two bars long and rings
out to silence, so there is no seam between bars, and music that a stalled game stops feeding just dies away.
A second pair plays the song's chase in step with the first, so that a change of urgency is heard at once.
"""

from functools import partial

import numpy as np
from pygame.mixer import Channel, Sound

from game.ui.jobs import Job
from game.ui.sound.arrangement import Arrangement
from game.ui.sound.synth import Device, Samples

CHANNELS = 4
GLIDE = 3 / 128  # the most that a volume moves in a frame: a leap would click
DUCKING = 0.45  # the share of its volume that the song gives up to the chase


class SongPlayer:
    def __init__(self, channels: list[Channel], device: Device) -> None:
        self._channels, self._device = channels, device
        self._turns = [channels[:2], channels[2:]]  # each is a channel for the song and one for its chase
        self.arrangement: Arrangement | None = None
        self.volume = self._urgency = 0.0
        self._bar = 0  # the next to be handed to the mixer
        self._making: Job[list[Samples]] | None = None
        self._made: list[Samples] = []

    def start(self, arrangement: Arrangement, volume: float) -> None:
        self.arrangement, self._bar, self.volume = arrangement, 0, volume
        self._make(arrangement)

    def glide_to(self, volume: float, urgency: float = 0) -> None:
        """Move a frame's worth towards these. Reaching silence ends the music."""
        self.volume += max(-GLIDE, min(GLIDE, volume - self.volume))
        self._urgency += max(-GLIDE, min(GLIDE, urgency - self._urgency))
        for song, chase in self._turns:
            song.set_volume(self.volume * (1 - DUCKING * self._urgency))
            chase.set_volume(self.volume * self._urgency)
        if self.arrangement and not volume and not (self.volume and self._is_sounding()):
            self.arrangement = self._making = None
            self.volume = 0.0
            for channel in self._channels * 2:  # stopping a channel starts what is queued on it
                channel.stop()

    def feed(self) -> None:
        """Hand the mixer the next bar, if it is made and its time has come."""
        if self._making and self.arrangement:
            self._making.poll(0)
            if self._made and self._hand_over():
                self._bar += 1
                self._turns.reverse()
                self._make(self.arrangement)

    def _make(self, arrangement: Arrangement) -> None:
        self._made = []
        self._making = Job(partial(arrangement.render, self._bar, self._device), self._made.extend)

    def _hand_over(self) -> bool:
        now, later = self._turns
        if not self._is_sounding():
            silent_bar = np.zeros_like(self._made[0][: len(self._made[0]) // 2])
            sounds = [Sound(buffer=samples.data) for samples in (*self._made, silent_bar, silent_bar)]
            for channel, sound in zip(now + later, sounds, strict=True):
                channel.play(sound)
        elif all(channel.get_busy() and not channel.get_queue() for channel in now):
            for channel, samples in zip(now, self._made, strict=True):
                channel.queue(Sound(buffer=samples.data))
        else:
            return False  # too early, or so late that all must run out and start again in step
        return True

    def _is_sounding(self) -> bool:
        return any(channel.get_busy() for channel in self._channels)
