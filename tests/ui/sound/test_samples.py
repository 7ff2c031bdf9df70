"""Clicks, clipping and tuning, measured on the samples."""

import numpy as np
import pytest

from game.core.level import LAST_WORLD
from game.ui.sound.arrangement import SECTION_BARS, SECTIONS, Arrangement
from game.ui.sound.cues import Cue
from game.ui.sound.effects import SCALE, render_effect
from game.ui.sound.sampler import HEADROOM
from game.ui.sound.song_player import DUCKING
from game.ui.sound.songs import CHORDS, SONGS
from game.ui.sound.synth import FULL_SCALE, LAST_FADE, Device, Note, Voice, midi_key, render

DEVICES = [Device(8000, 1), Device(22050, 1), Device(44100, 2), Device(48000, 6), Device(96000, 2)]
STUDIO = Device(96000, 1)
WORLDS = range(len(SONGS))
CLICK = 0.0005


def heard(samples):
    return samples / FULL_SCALE


def played(arrangement, bars, device, urgency):
    size = arrangement.bar_frames(device)
    mix = np.zeros(((len(bars) + 1) * size, device.channels))
    for place, bar in enumerate(bars):
        song, chase = map(heard, arrangement.render(bar, device))
        mix[place * size : (place + 2) * size] += (1 - DUCKING * urgency) * song + urgency * chase
    return mix


def loudest_click(samples):
    """At 96 kHz no instrument comes near the top of the spectrum, but a jump in the wave reaches it."""
    return np.abs(np.diff(np.pad(samples[:, 0], 8), 8)).max() / 2**8


def strongest_hertz(samples, rate):
    return np.abs(np.fft.rfft(samples[:, 0], 4 * rate)).argmax() / 4


def assert_begins_and_ends_in_silence(samples, device):
    assert not samples[0].any()
    assert np.abs(samples[-round(LAST_FADE * device.rate) :]).max() < 0.003


def test_the_click_meter_hears_a_sound_cut_short():
    samples = heard(render_effect(Cue.STEP, 0, STUDIO))
    assert loudest_click(samples[: np.abs(samples).argmax()]) > 5 * CLICK


@pytest.mark.parametrize("cue", Cue)
def test_no_effect_clicks(cue):
    for pitch in 0, len(SCALE) - 1:
        assert loudest_click(heard(render_effect(cue, pitch, STUDIO))) < CLICK


@pytest.mark.parametrize("device", DEVICES)
def test_effects_suit_the_device_and_leave_room_for_another(device):
    for cue in Cue:
        samples = heard(render_effect(cue, 0, device))
        assert samples.shape[1] == device.channels
        assert 0.01 < np.abs(samples).max() < HEADROOM * 0.55
        assert abs(samples.mean()) < 0.002
        assert_begins_and_ends_in_silence(samples, device)


@pytest.mark.parametrize("device", DEVICES)
def test_a_note_has_its_pitch_and_length_at_any_rate(device):
    samples = heard(render([Note(Voice(decay=9), midi_key("A4"), 0.1, 0.5, 0.5)], device.rate, 0, device))
    assert strongest_hertz(samples, device.rate) == pytest.approx(440, abs=0.5)
    sounding = np.flatnonzero(samples[:, 0]) / device.rate
    assert (sounding[0], sounding[-1]) == pytest.approx((0.1, 0.68), abs=0.002)


def test_gems_rise_in_pitch():
    device = Device(22050, 1)
    openings = [heard(render_effect(Cue.GEM, pitch, device))[:1100] for pitch in range(len(SCALE))]
    hertz = np.array([strongest_hertz(opening, device.rate) for opening in openings])
    assert (hertz[1:] / hertz[:-1] > 1.1).all()


def test_a_step_is_by_far_the_softest_effect_and_ends_before_the_next():
    device = DEVICES[2]
    energy = {cue: np.square(heard(render_effect(cue, 0, device))).sum() for cue in Cue}
    assert 3 * energy.pop(Cue.STEP) < min(energy.values())
    assert len(render_effect(Cue.STEP, 0, device)) < device.rate / 8


@pytest.mark.parametrize("world", WORLDS)
def test_music_does_not_click_within_a_bar_or_where_it_loops(world):
    assert loudest_click(played(Arrangement(SONGS[world]), [15, 16], STUDIO, 0.5)) < CLICK


@pytest.mark.parametrize("urgent", [False, True])
@pytest.mark.parametrize("world", WORLDS)
def test_a_whole_song_leaves_the_effects_their_room(world, urgent, monkeypatch):
    if not urgent:
        monkeypatch.setattr(Arrangement, "chase", lambda *_: [])  # it would not be heard
    device = Device(8000, 2)
    bars = range(16 if urgent else SECTION_BARS * len(SECTIONS))
    mix = played(Arrangement(SONGS[world]), bars, device, urgent)
    assert np.abs(mix).max() < 1 - HEADROOM
    assert mix.std() > 0.025


@pytest.mark.parametrize("device", DEVICES)
def test_a_bar_suits_the_device_and_rings_out(device):
    for song in SONGS:
        arrangement = Arrangement(song)
        samples = heard(arrangement.render(8, device)[0])
        assert samples.shape == (2 * arrangement.bar_frames(device), device.channels)
        assert 0.1 < np.abs(samples).max() < 1 - HEADROOM
        assert_begins_and_ends_in_silence(samples, device)


@pytest.mark.parametrize("world", WORLDS)
def test_every_bar_is_full_and_opens_on_a_note_of_its_chord(world):
    song = SONGS[world]
    assert {len(pattern) for pattern in [song.bass[1], song.arpeggio[1], *song.drums.values()]} == {16}
    for chord, bar in zip(song.chords.split(), song.melody.split("|"), strict=True):
        assert len(bar.split()) == 8
        assert midi_key(bar.split()[0]) % 12 in {midi_key(name) % 12 for name in CHORDS[chord].split()}


def test_every_world_has_a_song_of_its_own():
    assert len({song.melody for song in SONGS}) == len(SONGS) == LAST_WORLD + 1
