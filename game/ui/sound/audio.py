"""The game's sound, made a millisecond a frame while it runs. With no device it all does nothing."""

from contextlib import suppress
from time import perf_counter

import pygame

from game.ui.sound.arrangement import Arrangement
from game.ui.sound.cues import Cue
from game.ui.sound.decks import Decks
from game.ui.sound.sampler import Sampler
from game.ui.sound.songs import SONGS
from game.ui.sound.synth import Device

RATE = 48_000
BUFFER = 512  # frames: about 11 ms from a key to its sound
MUSIC_CHANNELS = 4  # two pairs, so that one song can fade while the next begins
EFFECT_CHANNELS = 16
FRAME_BUDGET = 0.001
CLOSING_STEPS = 12


class Audio:
    def __init__(self) -> None:
        self._wanted: Arrangement | None = None
        self._music_volume = self._effects_volume = 1.0
        self._sampler: Sampler | None = None
        self._channels: list[pygame.mixer.Channel] = []
        if not (device := _open_device()):
            return
        pygame.mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
        channels = self._channels = [pygame.mixer.Channel(i) for i in range(pygame.mixer.get_num_channels())]
        self._current = Decks((channels[0], channels[1]), device)
        self._fading = Decks((channels[2], channels[3]), device)
        self._sampler = Sampler(channels[MUSIC_CHANNELS:], device)

    def play(self, cue: Cue, pitch: int = 0) -> None:
        """`pitch` is steps up a scale, from 0 to 7."""
        if self._sampler and self._effects_volume:
            self._sampler.play(cue, pitch, self._effects_volume)

    def music(self, world: int | None, urgent: bool = False) -> None:
        """Say what should be playing: 0 is the menu, and None is silence. Saying it again changes nothing."""
        self._wanted = None if world is None else Arrangement(SONGS[world], urgent)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        self._music_volume, self._effects_volume = (max(0.0, min(1.0, volume)) for volume in (music, effects))

    def update(self) -> None:
        """Call once a frame."""
        if not self._sampler:
            return
        deadline = perf_counter() + FRAME_BUDGET
        self._steer_music()
        while self._sampler.work_on_awaited() or self._current.work() or self._sampler.work_ahead():
            if perf_counter() >= deadline:
                break

    def close(self) -> None:
        """Fade out whatever is sounding, which takes a tenth of a second or so, and give the device back."""
        if self._sampler and pygame.mixer.get_init():
            busy = [(channel, channel.get_volume()) for channel in self._channels if channel.get_busy()]
            for step in reversed(range(CLOSING_STEPS if busy else 0)):
                for channel, volume in busy:
                    channel.set_volume(volume * max(0, step - 1) / CLOSING_STEPS)
                pygame.time.wait(1000 * BUFFER // RATE + 1)
            pygame.mixer.quit()
        self._sampler = None

    def _steer_music(self) -> None:
        wanted = self._wanted if self._music_volume else None
        playing = self._current.arrangement
        is_changing = playing != wanted and not self._fading.arrangement
        if is_changing:
            self._current, self._fading = self._fading, self._current
        self._fading.glide_to(0)
        volume = min(self._music_volume, 1 - self._fading.volume)  # two songs together are no louder than one
        if is_changing and wanted:
            # Urgency changes the pace of a song, but does not send it back to its beginning.
            same_song = playing is not None and playing.song is wanted.song
            self._current.start(wanted, self._fading.bar_sounding if same_song else 0, volume)
        self._current.glide_to(volume if self._current.arrangement == wanted else 0)


def _open_device() -> Device | None:
    """Take the device's own rate, unless it is a studio's: a bar at that rate would take a frame to copy.

    For the same reason SDL is left to spread stereo over any further speakers.
    """
    if not pygame.mixer.get_init():
        with suppress(pygame.error):
            pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
            if (offered := pygame.mixer.get_init()) and offered[0] > RATE:
                pygame.mixer.quit()
                pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
    granted = pygame.mixer.get_init()
    return Device(granted[0], granted[2]) if granted else None
