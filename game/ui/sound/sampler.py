"""Playing effects: each is made once, ahead of need, and together they never overload the mixer."""

from collections import deque
from time import perf_counter
from typing import NamedTuple, TypeAlias

import numpy as np
from pygame.mixer import Channel, Sound

from game.ui.sound.cues import Cue
from game.ui.sound.effects import SCALE, effect
from game.ui.sound.synth import FULL_SCALE, Device
from game.ui.sound.work import Work

Pitched: TypeAlias = tuple[Cue, int]

HEADROOM = 0.6  # of full scale, for all effects together; the music has the rest
SLICE = 0.05  # seconds over which a peak is taken, and by which the mixer may lag behind the clock
SHORTEST_REPEAT = 0.045  # any sooner, as when the autopilot is sped up, and a cue would buzz
LONGEST_WAIT = 0.25  # an effect that is made later than this no longer belongs to its cause


class Clip(NamedTuple):
    sound: Sound
    peaks: list[float]  # for each slice, the loudest sample from there to the end


class Playing(NamedTuple):
    clip: Clip
    since: float
    volume: float

    def peak_to_come(self, now: float) -> float:
        peaks = self.clip.peaks
        return self.volume * peaks[min(len(peaks) - 1, max(0, int((now - self.since) / SLICE) - 1))]


class Sampler:
    def __init__(self, channels: list[Channel], device: Device) -> None:
        self._channels, self._device = channels, device
        self._clips: dict[Pitched, Clip] = {}
        self._making: dict[Pitched, Work[None]] = {}
        self._awaited: dict[Pitched, tuple[float, float]] = {}  # when each was asked for, and how loud
        self._playing: dict[int, Playing] = {}
        self._last_asked: dict[Pitched, float] = {}
        self._ahead = deque((cue, 0) for cue in Cue)
        self._ahead += ((cue, pitch) for cue in (Cue.GEM, Cue.MEDAL) for pitch in range(1, len(SCALE)))

    def play(self, cue: Cue, pitch: int, volume: float) -> None:
        pitched, now = (cue, max(0, min(len(SCALE) - 1, pitch))), perf_counter()
        if now - self._last_asked.get(pitched, -np.inf) < SHORTEST_REPEAT:
            return
        self._last_asked[pitched] = now
        if pitched in self._clips:
            self._start(self._clips[pitched], volume)
        else:
            self._awaited[pitched] = now, volume

    def work_on_awaited(self) -> bool:
        """Do a little towards an effect that was played before it was made, if there is one."""
        pitched = next(iter(self._awaited), None)
        if pitched and self._advance(pitched):
            asked, volume = self._awaited.pop(pitched)
            if perf_counter() - asked < LONGEST_WAIT:
                self._start(self._clips[pitched], volume)
        return pitched is not None

    def work_ahead(self) -> bool:
        """Do a little towards the effects that the game will need, if any are left."""
        if self._ahead and self._advance(self._ahead[0]):
            self._ahead.popleft()
        return bool(self._ahead)

    def _advance(self, pitched: Pitched) -> bool:
        """Whether the clip is ready, after one more step of making it."""
        next(self._making.setdefault(pitched, self._make(pitched)), None)
        return pitched in self._clips

    def _make(self, pitched: Pitched) -> Work[None]:
        samples = yield from effect(*pitched, self._device)
        size = round(SLICE * self._device.rate)
        peaks = [np.abs(samples[first : first + size]).max() for first in range(0, len(samples), size)]
        to_come = np.maximum.accumulate(peaks[::-1])[::-1] / FULL_SCALE
        yield
        self._clips[pitched] = Clip(Sound(buffer=samples.data), to_come.tolist())

    def _start(self, clip: Clip, volume: float) -> None:
        """Cutting a sound short would click, so in a crowd it is the newcomer that is quieter or left out."""
        now = perf_counter()
        self._playing = {i: playing for i, playing in self._playing.items() if self._channels[i].get_busy()}
        room = HEADROOM - sum(playing.peak_to_come(now) for playing in self._playing.values())
        free = next((i for i in range(len(self._channels)) if i not in self._playing), None)
        if free is not None and room > 0:
            volume = min(volume, room / clip.peaks[0])
            self._channels[free].set_volume(volume)
            self._channels[free].play(clip.sound)
            self._playing[free] = Playing(clip, now, volume)
