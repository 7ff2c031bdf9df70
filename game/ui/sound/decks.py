"""Playing endless music that is made a bar at a time.

Two channels take turns, one with the even bars and one with the odd. Each sound is two bars long and rings
out to silence, so there is no seam between bars, and music that a stalled game stops feeding just dies away.
"""

import numpy as np
from pygame.mixer import Channel, Sound

from game.ui.sound.arrangement import Arrangement
from game.ui.sound.synth import Device
from game.ui.sound.work import Work

GLIDE = 3 / 128  # the most that the volume moves in a frame: a leap would click


class Decks:
    def __init__(self, channels: tuple[Channel, Channel], device: Device) -> None:
        self.channels, self.device = channels, device
        self.arrangement: Arrangement | None = None
        self.bar = 0  # the next to be handed to the mixer
        self.volume = 0.0
        self._making: Work[Sound] | None = None
        self._made: Sound | None = None
        self._turn = 0

    @property
    def bar_sounding(self) -> int:
        return max(0, self.bar - 1 - sum(channel.get_queue() is not None for channel in self.channels))

    def start(self, arrangement: Arrangement, bar: int, volume: float) -> None:
        self.arrangement, self.bar, self.volume = arrangement, bar, volume
        self._making, self._made = self._make(arrangement), None

    def glide_to(self, volume: float) -> None:
        """Move a frame's worth towards a volume. Reaching silence ends the music."""
        self.volume += max(-GLIDE, min(GLIDE, volume - self.volume))
        for channel in self.channels:
            channel.set_volume(self.volume)
        if self.arrangement and not volume and not (self.volume and self._is_sounding()):
            self.arrangement = self._making = self._made = None
            self.volume = 0.0
            for channel in self.channels * 2:  # stopping a channel starts what is queued on it
                channel.stop()

    def work(self) -> bool:
        """Do a little towards the next bar, if there is anything to do."""
        if self._making:
            try:
                next(self._making)
            except StopIteration as done:
                self._making, self._made = None, done.value
            return True
        if self.arrangement and self._made and self._hand_over(self._made, self.arrangement):
            self.bar += 1
            self._making, self._made = self._make(self.arrangement), None
            return True
        return False

    def _make(self, arrangement: Arrangement) -> Work[Sound]:
        samples = yield from arrangement.render(self.bar, self.device)
        return Sound(buffer=samples.data)

    def _hand_over(self, sound: Sound, arrangement: Arrangement) -> bool:
        channel, other = self.channels[self._turn], self.channels[1 - self._turn]
        if not self._is_sounding():
            silent_bar = np.zeros((arrangement.bar_frames(self.device), self.device.channels), np.int16)
            rest = Sound(buffer=silent_bar.data)
            channel.play(sound)
            other.play(rest)
        elif channel.get_busy() and not channel.get_queue():
            channel.queue(sound)
        else:
            return False  # too early, or so late that both must run out and start again in step
        self._turn = 1 - self._turn
        return True

    def _is_sounding(self) -> bool:
        return any(channel.get_busy() for channel in self.channels)
