"""From notes to samples. Every instrument is one sine wave whose phase another modulates (FM synthesis)."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import stop_if_cancelled

Wave: TypeAlias = NDArray[np.float32]
Samples: TypeAlias = NDArray[np.int16]  # [frame, channel], as the mixer takes them

FULL_SCALE = 32767
TAU = 2 * np.pi
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
HIGHEST = 0.3  # of the rate; a shaker is lowered to this on a slow device, where it would fold back
SHRILL_HERTZ = 12_000  # a note whose overtones would pass this is played duller
VIBRATO_HERTZ = 5.2
ECHOES = 3
LAST_FADE = 0.02


class Device(NamedTuple):
    """The format of the sound device: samples a second, and channels."""

    rate: int
    channels: int


@dataclass(frozen=True)
class Voice:
    """An instrument. Times are in seconds, and a decay is the time to fall to about a third."""

    attack: float = 0.004
    decay: float = 0.3
    release: float = 0.08
    ratio: float = 1.0  # of the modulating wave to the note: whole numbers sing, others ring like metal
    brightness: float = 0.0  # the depth of modulation, in radians
    mellowing: float = 0.2  # the decay of the brightness
    slide: float = 1.0  # the note begins at this multiple of its pitch
    settling: float = 0.03  # the decay of the slide
    vibrato: float = 0.0  # as a share of the pitch
    breath: float = 0.0  # smears the note into a band of noise about this wide, as a share of its pitch
    echo: float = 0.0  # how loud each echo is, beside the one before


class Note(NamedTuple):
    """One note for one voice. Times are in seconds."""

    voice: Voice
    key: float  # 60 is middle C, and 1 a semitone
    start: float
    held: float
    level: float
    pan: float = 0.0  # from -1, left, to 1

    @property
    def length(self) -> float:
        return self.held + self.voice.release


def midi_key(name: str) -> int:
    """Return the MIDI note number of a name such as `A4` or `G#3`."""
    return SEMITONES[name[0]] + name.count("#") + 12 * (int(name[-1]) + 1)


def render(notes: Sequence[Note], frames: int, echo_gap: float, device: Device) -> Samples:
    """Mix the notes into exactly `frames` frames, which begin and end in silence."""
    stereo = np.zeros((2, frames), np.float32)
    for note in notes:
        stop_if_cancelled()
        time = np.arange(round(note.length * device.rate), dtype=np.float32) * np.float32(1 / device.rate)
        wave = _wave(note, time, device.rate)
        for echo in range(ECHOES + 1 if note.voice.echo else 1):
            first = round((note.start + echo * echo_gap) * device.rate)
            pan = 0.7 * (-1) ** echo if echo else note.pan
            _mix_into(stereo[:, first:], wave, note.level * note.voice.echo**echo, pan)
    ending = stereo[:, -round(LAST_FADE * device.rate) :]
    ending *= _smoothstep(np.linspace(1, 0, ending.shape[1], dtype=np.float32))
    return _for_device(stereo, device.channels)


def _wave(note: Note, time: Wave, rate: int) -> Wave:
    voice = note.voice
    hertz = min(440 * 2 ** ((note.key - 69) / 12), HIGHEST * rate)
    # The pitch bends by letting the wave's own clock run fast or slow.
    clock = time
    if voice.slide != 1:
        clock = clock + (voice.slide - 1) * voice.settling * (1 - np.exp(time / -voice.settling))
    if voice.vibrato:
        clock = clock + voice.vibrato / (TAU * VIBRATO_HERTZ) * np.sin(TAU * VIBRATO_HERTZ * time)
    phase = TAU * hertz * clock
    if voice.brightness:
        room = min(SHRILL_HERTZ, rate / 2) / (hertz * (1 + 3 * voice.ratio))  # for the third overtone
        phase += voice.brightness * min(1, room) ** 2 * np.exp(time / -voice.mellowing) * np.sin(voice.ratio * phase)
    wave: Wave = np.sin(phase) * np.exp(time / -voice.decay)
    if voice.breath:
        wave *= _value_noise(time * (hertz * voice.breath), note)
    wave *= _smoothstep(time / voice.attack) * _smoothstep((note.length - time) / voice.release)
    return wave


def _value_noise(place: Wave, note: Note) -> Wave:
    """Return smooth noise through a random height at each whole number. A note always gets the same noise."""
    whole = place.astype(np.intp)
    heights = np.frombuffer(Random(note.start).randbytes(int(whole[-1]) + 2), np.int8) * np.float32(1 / 128)
    line: Wave = heights.take(whole) + np.diff(heights).take(whole) * _smoothstep(place - np.floor(place))
    return line


def _smoothstep(share: Wave) -> Wave:
    """Return a curve from 0 to 1 with no corner at either end, since a corner is heard as a click."""
    share = share.clip(0, 1)
    return share * share * (3 - 2 * share)


def _mix_into(stereo: Wave, wave: Wave, level: float, pan: float) -> None:
    wave = wave[: stereo.shape[1]]
    stereo[0, : wave.size] += wave * (level * min(1, 1 - pan))
    stereo[1, : wave.size] += wave * (level * min(1, 1 + pan))


def _for_device(stereo: Wave, channels: int) -> Samples:
    """Convert to the mixer's samples. One speaker gets both sides; of more than two, the front pair plays."""
    samples = np.zeros((stereo.shape[1], channels), np.int16)
    samples[:, :2] = np.rint((stereo if channels > 1 else stereo.mean(axis=0, keepdims=True)).T * FULL_SCALE)
    return samples
