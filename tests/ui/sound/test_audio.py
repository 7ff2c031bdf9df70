"""The real mixer, and a simulated one whose output can be measured frame by frame."""

import os
import threading
import time

import numpy as np
import pygame
import pytest

from game.ui.sound import audio as audio_module
from game.ui.sound import sampler
from game.ui.sound.arrangement import Arrangement
from game.ui.sound.audio import Audio, device_answers
from game.ui.sound.cues import Cue
from game.ui.sound.effects import render_effect
from game.ui.sound.song_player import DUCKING, MAX_VOLUME_STEP
from game.ui.sound.songs import SONGS
from game.ui.sound.synth import FULL_SCALE, Device

DEVICE = Device(12_000, 2)
FRAME = DEVICE.rate // 60


class SimulatedChannel:
    def __init__(self):
        self.left, self.queued, self.volume = np.zeros(0), None, 1.0

    def play(self, sound):
        self.left, self.queued = pygame.sndarray.array(sound)[:, 0] / FULL_SCALE, None

    def queue(self, sound):
        self.queued = pygame.sndarray.array(sound)[:, 0] / FULL_SCALE

    def stop(self):
        self.left, self.queued = np.zeros(0) if self.queued is None else self.queued, None

    def get_queue(self):
        return None if self.queued is None else True

    def get_busy(self):
        return self.left.size > 0

    def get_volume(self):
        return self.volume

    def set_volume(self, volume):
        self.volume = volume

    def take(self, count):
        if self.left.size <= count and self.queued is not None:
            self.left, self.queued = np.concatenate([self.left, self.queued]), None
        taken, self.left = self.left[:count], self.left[count:]
        return taken * self.volume


class Studio:
    """An `Audio` on simulated channels and a simulated clock, with all that it has played."""

    def __init__(self, monkeypatch):
        pygame.mixer.init(DEVICE.rate, -16, DEVICE.channels, allowedchanges=0)
        self.now, self.channels, self.frames = 0.0, [], []
        monkeypatch.setattr(pygame.mixer, "Channel", self.new_channel)
        monkeypatch.setattr(pygame.time, "wait", lambda _: self.stall(1))
        monkeypatch.setattr(sampler, "perf_counter", self.clock)
        self.audio = Audio()
        self.audio.update()

    def new_channel(self, _):
        self.channels.append(SimulatedChannel())
        return self.channels[-1]

    def clock(self):
        self.now += 0.0001
        return self.now

    def stall(self, frames):
        for _ in range(frames):
            mix = np.zeros(FRAME)
            for channel in self.channels:
                taken = channel.take(FRAME)
                mix[: taken.size] += taken
            self.frames.append(mix)
            self.now = len(self.frames) / 60
        return np.concatenate(self.frames[-frames:])

    def run(self, frames, each=lambda: None):
        for _ in range(frames):
            each()
            self.audio.update()
            self.stall(1)
        return np.concatenate(self.frames[-frames:])


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def studio(monkeypatch):
    return Studio(monkeypatch)


def as_written(arrangement, bars, urgency=0):
    size = arrangement.bar_frames(DEVICE)
    mix = np.zeros((len(bars) + 1) * size)
    for place, bar in enumerate(bars):
        song, chase = (samples[:, 0] / FULL_SCALE for samples in arrangement.render(bar, DEVICE))
        mix[place * size : (place + 2) * size] += (1 - DUCKING * urgency) * song + urgency * chase
    return np.trim_zeros(mix[:-size], "f")


def assert_opens_with(recording, expected):
    assert np.allclose(np.trim_zeros(recording, "f")[: expected.size], expected)


def test_with_no_device_everything_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio = Audio()
    audio.set_volumes(1, 1)
    audio.music(1, urgent=True)
    for cue in Cue:
        audio.play(cue)
        audio.update()
    audio.close()
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("device", [Device(22050, 1), Device(44100, 2), Device(96000, 6)])
def test_the_real_mixer_gets_a_bar_of_the_right_length(device):
    pygame.mixer.init(device.rate, -16, device.channels, allowedchanges=0)
    audio = Audio()
    audio.set_volumes(0.25, 1)
    audio.music(1)
    for _ in range(5000):
        audio.update()
        if pygame.mixer.get_busy():
            break
    channels = map(pygame.mixer.Channel, range(audio_module.MUSIC_CHANNELS))
    busy = [channel for channel in channels if channel.get_busy()]
    assert [channel.get_volume() for channel in busy] == [0.25, 0, 0.25, 0]
    longest = max(channel.get_sound().get_length() for channel in busy)
    assert longest == pytest.approx(2 * Arrangement(SONGS[1]).bar_seconds, abs=0.001)
    audio.close()
    audio.update()
    audio.play(Cue.WIN)
    audio.close()
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize(("native", "used"), [(22_050, 22_050), (44_100, 44_100), (192_000, 48_000)])
def test_a_device_keeps_its_own_rate_unless_that_is_very_high(monkeypatch, native, used):
    real_init = pygame.mixer.init

    def init(rate, *rest, allowedchanges):
        real_init(native if allowedchanges else rate, *rest, allowedchanges=0)

    monkeypatch.setattr(pygame.mixer, "init", init)
    Audio().update()
    assert pygame.mixer.get_init() == (used, -16, 2)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_other_threads_run_while_a_device_is_slow_to_answer(monkeypatch, tmp_path):
    """SDL's disk driver waits on a named pipe until it has a reader."""
    os.mkfifo(pipe := tmp_path / "pipe")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(pipe))
    answers = []
    asking = threading.Thread(target=lambda: answers.append(device_answers()), daemon=True)
    asking.start()
    time.sleep(0.1)
    assert not answers
    pipe.read_bytes()
    asking.join()
    assert answers == [True]
    assert pygame.mixer.get_init() is None


def test_music_asked_for_every_frame_plays_as_written(studio):
    recording = studio.run(700, lambda: studio.audio.music(5))
    assert_opens_with(recording, as_written(Arrangement(SONGS[5]), range(5)))


def test_a_short_stall_is_not_heard(studio):
    studio.audio.music(5)
    recording = np.concatenate([studio.run(100), studio.stall(120), studio.run(480)])
    assert_opens_with(recording, as_written(Arrangement(SONGS[5]), range(5)))


def test_in_a_long_stall_the_music_dies_away_and_afterwards_goes_on_in_step(studio):
    studio.audio.music(5)
    studio.run(100)
    assert abs(np.trim_zeros(studio.stall(600), "b")[-50:]).max() < 0.001
    assert_opens_with(studio.run(500), as_written(Arrangement(SONGS[5]), range(3, 6)))


@pytest.mark.parametrize("urgency", [0.4, 1])
def test_urgency_mixes_in_the_chase_by_degrees_within_a_second(studio, urgency):
    studio.audio.music(5)
    studio.run(200)
    studio.audio.music(5, urgency)
    studio.run(50)
    expected = as_written(Arrangement(SONGS[5]), range(3), urgency)[-DEVICE.rate :]
    recording = studio.run(360)
    starts = np.flatnonzero(np.isclose(recording[: -expected.size], expected[0]))
    assert any(np.allclose(recording[start : start + expected.size], expected) for start in starts)


@pytest.mark.parametrize("stop", [lambda audio: audio.music(None), lambda audio: audio.set_volumes(0, 1)])
def test_music_stops_by_fading(studio, stop):
    studio.audio.music(1)
    studio.run(100)
    playing = next(channel for channel in studio.channels if channel.get_busy())
    stop(studio.audio)
    volumes = []
    studio.run(60, lambda: volumes.append(playing.volume * playing.get_busy()))
    assert volumes[0] == 1
    assert np.abs(np.diff(volumes)).max() <= MAX_VOLUME_STEP + 1e-9
    assert not studio.run(300).any()


def test_closing_fades_out(studio):
    studio.audio.music(1)
    studio.run(100)
    studio.audio.close()
    assert abs(studio.frames[-10]).max() > 0.02 > abs(studio.frames[-3]).max()
    assert not studio.frames[-1].any()


def test_flicking_between_worlds_ends_on_the_last(studio):
    for world in [0, 1, None, 2, 3, 2, 4]:
        studio.audio.music(world)
        studio.run(9)
    studio.run(120)
    sounding = [channel for channel in studio.channels if channel.get_busy()]
    assert [channel.volume for channel in sounding] == [1, 0, 1, 0]
    assert {channel.queued.size for channel in sounding} == {2 * Arrangement(SONGS[4]).bar_frames(DEVICE)}


@pytest.mark.parametrize(("pitch", "heard_at"), [(3, 3), (99, 7), (-1, 0)])
def test_an_effect_asked_for_twice_plays_once_at_its_volume(studio, pitch, heard_at):
    studio.audio.set_volumes(1, 0.5)
    studio.audio.play(Cue.GEM, pitch)
    studio.audio.play(Cue.GEM, pitch)
    expected = np.trim_zeros(render_effect(Cue.GEM, heard_at, DEVICE)[:, 0] / FULL_SCALE / 2)
    assert_opens_with(studio.run(90), expected)


def test_every_effect_at_once_over_changing_music_does_not_clip(studio):
    studio.run(100)

    def everything():
        studio.audio.music(len(studio.frames) // 70 % len(SONGS), urgent=True)
        for cue in Cue:
            studio.audio.play(cue, len(studio.frames) % 8)

    assert 0.3 < abs(studio.run(400, everything)).max() < 1


def test_gems_in_a_row_leave_room_for_the_fanfare(studio):
    studio.run(100)
    for pitch in range(8):
        studio.audio.play(Cue.GEM, pitch)
        studio.run(8)
    studio.audio.play(Cue.WIN)
    assert min(channel.volume for channel in studio.channels if channel.get_busy()) > 0.5
