"""Playing effects: each is made once, ahead of need, and together they never overload the mixer."""

from functools import cache
from threading import Thread
from time import perf_counter
from typing import NamedTuple, TypeAlias

import numpy as np
from pygame.mixer import Channel, Sound

from game.ui.sound.cues import Cue
from game.ui.sound.effects import SCALE, render_effect
from game.ui.sound.synth import FULL_SCALE, Device, Samples

PitchedCue: TypeAlias = tuple[Cue, int]

HEADROOM = 0.6  # of full scale, for all effects together; the music has the rest
PEAK_WINDOW = 0.05  # seconds over which a peak is taken, and by which the mixer may lag behind the clock
SHORTEST_REPEAT = 0.045  # any sooner, as when the autopilot is sped up, and a cue would buzz
_PITCHED = (Cue.GEM, Cue.MEDAL, Cue.KNOCKOUT)


class Clip(NamedTuple):
    """The samples of one sound effect."""

    samples: Samples
    peaks: list[float]  # for each slice, the loudest sample from there to the end


class Playing(NamedTuple):
    """A clip that is sounding, with the time at which it began."""

    clip: Clip
    since: float
    volume: float

    def remaining_peak(self, now: float) -> float:
        peaks = self.clip.peaks
        return self.volume * peaks[min(len(peaks) - 1, max(0, int((now - self.since) / PEAK_WINDOW) - 1))]


@cache
def _clip(cue: Cue, pitch: int, device: Device) -> Clip:
    samples, size = render_effect(cue, pitch, device), round(PEAK_WINDOW * device.rate)
    peaks = [np.abs(samples[first : first + size]).max() for first in range(0, len(samples), size)]
    return Clip(samples, (np.maximum.accumulate(peaks[::-1])[::-1] / FULL_SCALE).tolist())


class Sampler:
    """Plays sound effects, at volumes that keep their sum from clipping."""

    def __init__(self, channels: list[Channel], device: Device) -> None:
        self._channels, self._device = channels, device
        self._playing: dict[int, Playing] = {}
        self._last_played: dict[PitchedCue, float] = {}
        usual = [(cue, pitch) for cue in Cue for pitch in range(len(SCALE) if cue in _PITCHED else 1)]
        Thread(target=lambda: [_clip(*pitched, device) for pitched in usual], daemon=True).start()

    def play(self, cue: Cue, pitch: int, volume: float) -> None:
        pitched, now = (cue, max(0, min(len(SCALE) - 1, pitch))), perf_counter()
        if now - self._last_played.get(pitched, -np.inf) >= SHORTEST_REPEAT:
            self._last_played[pitched] = now
            self._start(_clip(*pitched, self._device), volume)

    def _start(self, clip: Clip, volume: float) -> None:
        """Play a clip. Cutting another short would click, so if many are playing this one is quieter or dropped."""
        now = perf_counter()
        self._playing = {i: playing for i, playing in self._playing.items() if self._channels[i].get_busy()}
        room = HEADROOM - sum(playing.remaining_peak(now) for playing in self._playing.values())
        free = next((i for i in range(len(self._channels)) if i not in self._playing), None)
        if free is not None and room > 0:
            volume = min(volume, room / clip.peaks[0])
            self._channels[free].set_volume(volume)
            self._channels[free].play(Sound(buffer=clip.samples.data))
            self._playing[free] = Playing(clip, now, volume)
