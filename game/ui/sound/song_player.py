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
MAX_VOLUME_STEP = 3 / 128  # the most that a volume moves in a frame: a leap would click
DUCKING = 0.45  # the share of its volume that the song gives up to the chase


class SongPlayer:
    """Renders a song's bars ahead of need, and feeds them to the mixer."""

    def __init__(self, channels: list[Channel], device: Device) -> None:
        self._channels, self._device = channels, device
        self._channel_pairs = [channels[:2], channels[2:]]  # each is a channel for the song and one for its chase
        self.arrangement: Arrangement | None = None
        self.volume = self._urgency = 0.0
        self._bar = 0  # the next to be handed to the mixer
        self._render_job: Job[list[Samples]] | None = None
        self._rendered: list[Samples] = []

    def start(self, arrangement: Arrangement, volume: float) -> None:
        self.arrangement, self._bar, self.volume = arrangement, 0, volume
        self._render_next_bar(arrangement)

    def glide_to(self, volume: float, urgency: float = 0) -> None:
        """Move the volume and urgency one frame's step towards these values. Reaching silence ends the music."""
        self.volume += max(-MAX_VOLUME_STEP, min(MAX_VOLUME_STEP, volume - self.volume))
        self._urgency += max(-MAX_VOLUME_STEP, min(MAX_VOLUME_STEP, urgency - self._urgency))
        for song, chase in self._channel_pairs:
            song.set_volume(self.volume * (1 - DUCKING * self._urgency))
            chase.set_volume(self.volume * self._urgency)
        if self.arrangement and not volume and not (self.volume and self._is_sounding()):
            self.arrangement = self._render_job = None
            self.volume = 0.0
            for channel in self._channels * 2:  # stopping a channel starts what is queued on it
                channel.stop()

    def feed(self) -> None:
        """Give the mixer the next bar, if it is rendered and due."""
        if self._render_job and self.arrangement:
            self._render_job.poll(0)
            if self._rendered and self._queue_bar():
                self._bar += 1
                self._channel_pairs.reverse()
                self._render_next_bar(self.arrangement)

    def _render_next_bar(self, arrangement: Arrangement) -> None:
        self._rendered = []
        self._render_job = Job(partial(arrangement.render, self._bar, self._device), self._rendered.extend)

    def _queue_bar(self) -> bool:
        now, later = self._channel_pairs
        if not self._is_sounding():
            silent_bar = np.zeros_like(self._rendered[0][: len(self._rendered[0]) // 2])
            sounds = [Sound(buffer=samples.data) for samples in (*self._rendered, silent_bar, silent_bar)]
            for channel, sound in zip(now + later, sounds, strict=True):
                channel.play(sound)
        elif all(channel.get_busy() and not channel.get_queue() for channel in now):
            for channel, samples in zip(now, self._rendered, strict=True):
                channel.queue(Sound(buffer=samples.data))
        else:
            return False  # too early, or so late that all must run out and start again in step
        return True

    def _is_sounding(self) -> bool:
        return any(channel.get_busy() for channel in self._channels)
