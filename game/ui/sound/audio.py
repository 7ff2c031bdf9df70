"""The game's sound. Until a device has answered, and if none does, it all does nothing."""

import pygame

from game.ui.jobs import Job
from game.ui.sound.arrangement import Arrangement
from game.ui.sound.cues import Cue
from game.ui.sound.device import BUFFER, RATE, device_answers, open_device
from game.ui.sound.sampler import Sampler
from game.ui.sound.song_player import CHANNELS, SongPlayer
from game.ui.sound.songs import SONGS

MUSIC_CHANNELS = 2 * CHANNELS  # so that one song can fade while the next begins
EFFECT_CHANNELS = 16
CLOSING_STEPS = 12
_LONGEST_OPENING = 30  # seconds


class Audio:
    def __init__(self) -> None:
        self._wanted: Arrangement | None = None
        self._urgency = 0.0
        self._music_volume = self._effects_volume = 1.0
        self._sampler: Sampler | None = None
        self._channels: list[pygame.mixer.Channel] = []
        self._asking = Job(device_answers, self._open)

    def play(self, cue: Cue, pitch: int = 0) -> None:
        """`pitch` is steps up a scale, from 0 to 7."""
        if self._sampler and self._effects_volume:
            self._sampler.play(cue, pitch, self._effects_volume)

    def music(self, world: int | None, urgent: float = 0) -> None:
        """Say what should be playing: 0 is the menu, and None is silence. It tightens as `urgent` goes from 0 to 1."""
        self._wanted = None if world is None else Arrangement(SONGS[world])
        self._urgency = max(0, min(1, urgent))

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        self._music_volume, self._effects_volume = (max(0.0, min(1.0, volume)) for volume in (music, effects))

    def update(self) -> None:
        """Call once a frame."""
        self._asking.poll(0)
        if self._sampler:
            self._steer_music()
            self._current.feed()

    def close(self) -> None:
        """Fade out whatever is sounding, which takes a tenth of a second or so, and give the device back."""
        self._asking.cancel()
        self._asking.poll(_LONGEST_OPENING)  # SDL must not be shut down while a thread is inside it
        if self._sampler and pygame.mixer.get_init():
            busy = [(channel, channel.get_volume()) for channel in self._channels if channel.get_busy()]
            for step in reversed(range(CLOSING_STEPS if busy else 0)):
                for channel, volume in busy:
                    channel.set_volume(volume * max(0, step - 1) / CLOSING_STEPS)
                pygame.time.wait(1000 * BUFFER // RATE + 1)
            pygame.mixer.quit()
        self._sampler = None

    def _open(self, answered: bool) -> None:
        if answered and (device := open_device()):
            pygame.mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
            channels = self._channels = [pygame.mixer.Channel(i) for i in range(pygame.mixer.get_num_channels())]
            self._current = SongPlayer(channels[:CHANNELS], device)
            self._fading = SongPlayer(channels[CHANNELS:MUSIC_CHANNELS], device)
            self._sampler = Sampler(channels[MUSIC_CHANNELS:], device)

    def _steer_music(self) -> None:
        wanted = self._wanted if self._music_volume else None
        is_changing = self._current.arrangement != wanted and not self._fading.arrangement
        if is_changing:
            self._current, self._fading = self._fading, self._current
        self._fading.glide_to(0)
        volume = min(self._music_volume, 1 - self._fading.volume)  # two songs together are no louder than one
        if is_changing and wanted:
            self._current.start(wanted, volume)
        self._current.glide_to(volume if self._current.arrangement == wanted else 0, self._urgency)
