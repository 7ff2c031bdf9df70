"""From a song to the notes of any one bar. Parts come and go, so that minutes pass before it repeats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.ui.sound.songs import CHORDS, HAT, KICK, TOM, WOOD, Drum, Song
from game.ui.sound.synth import Device, Note, Samples, Voice, midi_key, render
from game.ui.sound.voices import PAD, PLUCK, TIGHT_BASS

SECTION_BARS = 8
# Who plays in each section, over the bass and the pad. An odd count gives verse and chorus a turn at each.
SECTIONS = (
    {"first lead", "drums"},
    {"first lead", "drums", "arpeggio"},
    {"drums", "arpeggio"},
    {"second lead"},
    {"second lead", "drums", "arpeggio"},
    {"arpeggio"},
    {"drums"},
)
BASS_INTERVALS = {"R": 0, "F": 7, "O": 12}

CHASE_BASS = TIGHT_BASS, ".RR..RR..RR..ROO"
CHASE_ARPEGGIO = PLUCK, "1343134313431343"
CHASE_DRUMS = {KICK: "x...X...x...X...", HAT: "xxXxxxXxxxXxxxXx", WOOD: "..X...X...X...X.", TOM: "..............xx"}

LEAD_LEVEL, BASS_LEVEL, ARPEGGIO_LEVEL, PAD_LEVEL = 0.09, 0.08, 0.03, 0.016
PAD_DETUNING = 0.05  # semitones each way, which makes the left and right drift against each other


@dataclass(frozen=True)
class Arrangement:
    """Chooses and renders the notes of each bar of one song."""

    song: Song

    @property
    def bar_seconds(self) -> float:
        return 4 * 60 / self.song.tempo

    def bar_frames(self, device: Device) -> int:
        return round(self.bar_seconds * device.rate)

    def render(self, bar: int, device: Device) -> list[Samples]:
        """Return the samples of a bar and of its chase part. Each is two bars long, so that its last notes ring on."""
        dotted_quaver, frames = self.bar_seconds * 3 / 16, 2 * self.bar_frames(device)
        return [render(notes, frames, dotted_quaver, device) for notes in (self.notes(bar), self.chase(bar))]

    def notes(self, bar: int) -> list[Note]:
        parts = SECTIONS[bar // SECTION_BARS % len(SECTIONS)]
        root, *chord = self._chord(bar)
        notes = [*self._pad(chord), *self._bass(root, *self.song.bass)]
        if "arpeggio" in parts:
            notes += self._arpeggio(chord, *self.song.arpeggio)
        if "drums" in parts:
            notes += self._drums(self.song.drums)
        if parts & {"first lead", "second lead"}:
            notes += self._melody(bar, second="second lead" in parts)
        return notes

    def chase(self, bar: int) -> list[Note]:
        """Return the notes of a driving part at twice the song's pace, which is mixed in as urgency rises."""
        root, *chord = self._chord(bar)
        high = [key + 12 for key in chord]
        return [*self._bass(root, *CHASE_BASS), *self._arpeggio(high, *CHASE_ARPEGGIO), *self._drums(CHASE_DRUMS)]

    def _chord(self, bar: int) -> list[int]:
        chords = self.song.chords.split()
        return [*map(midi_key, CHORDS[chords[bar % len(chords)]].split())]

    def _pad(self, chord: list[int]) -> Iterator[Note]:
        for key in chord[:3]:
            for side in -1, 1:
                yield Note(PAD, key + side * PAD_DETUNING, 0, 0.9 * self.bar_seconds, PAD_LEVEL, 0.8 * side)

    def _bass(self, root: int, voice: Voice, pattern: str) -> Iterator[Note]:
        for symbol, start, held in self._parse_pattern(pattern):
            yield Note(voice, root + BASS_INTERVALS[symbol], start, 0.8 * held, BASS_LEVEL)

    def _arpeggio(self, chord: list[int], voice: Voice, pattern: str) -> Iterator[Note]:
        for symbol, start, held in self._parse_pattern(pattern):
            place = int(symbol) - 1
            yield Note(voice, chord[place], start, held, ARPEGGIO_LEVEL, 0.3 * (place - 1.5))

    def _drums(self, drums: dict[Drum, str]) -> Iterator[Note]:
        for drum, pattern in drums.items():
            for symbol, start, _ in self._parse_pattern(pattern):
                level = drum.level * (1 if symbol == "X" else 0.55)
                yield Note(drum.voice, midi_key(drum.name), start, 2 * drum.voice.decay, level, drum.pan)

    def _melody(self, bar: int, second: bool) -> Iterator[Note]:
        bars = self.song.melody.split("|")
        for name, start, held in self._parse_pattern(bars[bar % len(bars)].split()):
            # A player leans on the first and third beats.
            accent = 1 if round(8 * start / self.bar_seconds) % 4 == 0 else 0.85
            yield Note(self.song.leads[second], midi_key(name), start, 0.85 * held, accent * LEAD_LEVEL)

    def _parse_pattern(self, steps: Sequence[str]) -> Iterator[tuple[str, float, float]]:
        """Yield each note in a bar's pattern, with its start and length in seconds."""
        for first, symbol in enumerate(steps):
            if symbol not in ("-", "."):
                stop = next((i for i in range(first + 1, len(steps)) if steps[i] != "-"), len(steps))
                start = self._seconds(first / len(steps))
                yield symbol, start, self._seconds(stop / len(steps)) - start

    def _seconds(self, share_of_bar: float) -> float:
        beats = 4 * share_of_bar
        lateness = self.song.swing * abs(beats - round(beats))
        return (beats + lateness) * self.bar_seconds / 4
