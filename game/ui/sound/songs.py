"""The music as written: for the menu and each world, eight bars of verse and eight of chorus.

A melody has eight places to a bar, and a pattern sixteen. In both, `-` holds a note and `.` rests.
A bass pattern plays the chord's Root, Fifth or Octave, an arpeggio counts the chord's notes from the lowest,
and a drum is struck firmly at `X` and lightly at `x`.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.ui.sound import voices
from game.ui.sound.synth import Voice

# The bass note, then four above it, placed so that each moves little from one chord to the next.
CHORDS = {
    "C": "C3 G3 C4 E4 G4",
    "Cmaj7": "C3 G3 B3 E4 G4",
    "Dm": "D3 A3 D4 F4 A4",
    "Dm7": "D3 A3 C4 F4 A4",
    "E": "E2 G#3 B3 E4 G#4",
    "Em": "E2 G3 B3 E4 G4",
    "Em7": "E2 G3 B3 D4 G4",
    "F": "F2 A3 C4 F4 A4",
    "Fmaj7": "F2 A3 C4 E4 A4",
    "G": "G2 G3 B3 D4 G4",
    "Gsus": "G2 G3 C4 D4 G4",
    "G/F": "F2 G3 B3 D4 G4",
    "Am": "A2 A3 C4 E4 A4",
    "Am7": "A2 G3 C4 E4 A4",
}


class Drum(NamedTuple):
    voice: Voice
    name: str
    level: float
    pan: float = 0.0


KICK = Drum(voices.THUMP, "A1", 0.1)
SNARE = Drum(voices.BRUSH, "A6", 0.05, -0.1)
HAT = Drum(voices.SHAKER, "A8", 0.022, 0.3)
WOOD = Drum(voices.BLOCK, "A5", 0.032, -0.35)
TOM = Drum(voices.TOM, "E3", 0.06, 0.25)


@dataclass(frozen=True)
class Song:
    tempo: int  # beats a minute
    chords: str
    melody: str
    leads: tuple[Voice, Voice]  # take turns with the melody
    bass: tuple[Voice, str]
    arpeggio: tuple[Voice, str]
    drums: dict[Drum, str]
    swing: float = 0.0  # how late every second quaver falls, as a share of one


MENU = Song(
    tempo=84,
    chords="Fmaj7 Em7 Dm7 Cmaj7 Fmaj7 Em7 Dm7 G  Am7 Em7 Fmaj7 C Dm7 Am7 Gsus G",
    melody="""
        A4 - C5 - E5 - - D5 | B4 - - - G4 - - .  | F4 - A4 - C5 - - D5 | G4 - - - - - . . |
        A4 - C5 - E5 - - G5 | D5 - - - B4 - G4 - | A4 - - C5 F5 - E5 - | D5 - - - - - . . |
        E5 - - G5 A5 - G5 - | E5 - D5 - B4 - - . | C5 - - E5 A5 - G5 - | E5 - - - - - . . |
        F5 - - E5 D5 - C5 - | E5 - - - A4 - C5 - | D5 - - - C5 - - -   | B4 - - - - - . .
    """,
    leads=(voices.PIANO, voices.FLUTE),
    bass=(voices.ROUND_BASS, "R-----..R-..F--."),
    arpeggio=(voices.PLUCK, "..1.2.3...2.4.3."),
    drums={KICK: "X.......x.x.....", SNARE: "....x.......x...", HAT: "..x...x...x...x."},
    swing=0.12,
)
NEON_NIGHT = Song(
    tempo=108,
    chords="Am F C G Am F C G  F G Em Am Dm7 F Gsus G",
    melody="""
        E5 - - A4 - - C5 D5 | C5 - - A4 - - . .  | E5 - - G4 - - C5 E5 | D5 - - - - - . .  |
        E5 - - A4 - - C5 E5 | A5 - - G5 - - F5 - | E5 - - C5 - - E5 -  | D5 - - - B4 - . . |
        A5 - - - G5 - F5 -  | G5 - - D5 - - . .  | G5 - - - E5 - D5 -  | E5 - - C5 - - . . |
        F5 - - - E5 - D5 -  | C5 - - A4 - - C5 - | D5 - - - - - C5 -   | B4 - - - - - . .
    """,
    leads=(voices.LEAD, voices.PIANO),
    bass=(voices.TIGHT_BASS, "R-R-R-R-R-R-O-R-"),
    arpeggio=(voices.PLUCK, "1.2.3.4.3.2.3.4."),
    drums={KICK: "X.......X.x.....", SNARE: "....X.......X...", HAT: "x.X.x.X.x.X.x.X."},
)
MARSH_GARDEN = Song(
    tempo=96,
    chords="Dm7 G Dm7 G F C Am7 G  F G Em7 Am7 F C G Am7",
    melody="""
        D5 . F5 A5 . F5 D5 . | B4 . D5 . G4 - . .   | D5 . F5 A5 . C6 A5 . | B5 - G5 . D5 - . . |
        A5 . A5 G5 F5 . C5 . | E5 . G5 . E5 D5 C5 . | A4 . C5 E5 . G5 E5 . | D5 - - - . . . .   |
        C5 - . A4 C5 . F5 .  | D5 - . B4 D5 . G5 .  | E5 . G5 . B5 . G5 E5 | A5 - - . E5 - . .  |
        F5 . A5 . F5 E5 C5 . | E5 . G5 . E5 D5 C5 . | B4 . D5 . G5 . D5 B4 | A4 - - - . . C5 .
    """,
    leads=(voices.MARIMBA, voices.FLUTE),
    bass=(voices.ROUND_BASS, "R---..F-O--.F-.."),
    arpeggio=(voices.MARIMBA, "..2...3...2.1.3."),
    drums={KICK: "X.......x.......", WOOD: "....X.....x...X.", HAT: "X.x.X.x.X.x.X.x."},
    swing=0.28,
)
ICE = Song(
    tempo=76,
    chords="Fmaj7 G/F Fmaj7 G/F Am7 Em7 Fmaj7 Gsus  Cmaj7 Em7 Am7 G Dm7 Am7 Em7 G",
    melody="""
        E5 - - - A5 - C6 - | B5 - - - - - G5 -   | A5 - - - E5 - C5 - | D5 - - - - - . . |
        E5 - - - A5 - C6 - | D6 - - - B5 - G5 -  | A5 - - - - - E5 -  | G5 - - - - - . . |
        G5 - - E5 - - B5 - | G5 - - - - - . .    | E5 - - C5 - - G5 - | D5 - - - - - . . |
        F5 - - A5 - - C6 - | C6 - - B5 A5 - E5 - | G5 - - - E5 - - -  | D5 - - - - - . .
    """,
    leads=(voices.BELL, voices.PIANO),
    bass=(voices.ROUND_BASS, "R---------R----."),
    arpeggio=(voices.CHIME, "1.3.4.2.3.4.2.3."),
    drums={KICK: "x.........x.....", HAT: "....x..x....x..."},
)
EMBER = Song(
    tempo=116,
    chords="Am G F E Am G F E  Dm Am Dm Am F Dm E E",
    melody="""
        A4 - . A4 C5 B4 A4 - | B4 - . B4 D5 C5 B4 - | A4 - C5 - F5 - E5 D5 | E5 - - - B4 - . . |
        E5 - . E5 A5 G5 E5 - | D5 - . D5 G5 F5 D5 - | C5 - D5 C5 A4 - C5 A4 | G#4 - - - - - . . |
        D5 - - F5 A5 - F5 -  | E5 - - C5 A4 - . .   | D5 - - F5 A5 - G5 F5 | E5 - - - - - . .  |
        F5 - - E5 C5 - A4 -  | D5 - - E5 F5 - D5 -  | E5 - F5 E5 B4 - D5 - | B4 - - - G#4 - . .
    """,
    leads=(voices.GUITAR, voices.REED),
    bass=(voices.TIGHT_BASS, "R----.R----.F-O-"),
    arpeggio=(voices.GUITAR, "1.2.3.1.2.3.4.3."),
    drums={
        KICK: "X.....X.....x...",
        TOM: "....x.....X...xx",
        WOOD: "..x.....x.......",
        HAT: "X.x.x.X.x.x.X.x.",
    },
)
FINALE = Song(
    tempo=126,
    chords="F G Em Am F G C C  Dm7 Em7 F G Am F Gsus G",
    melody="""
        A4 - C5 F5 - E5 F5 - | G5 - - D5 - - B4 -  | G4 - B4 E5 - D5 E5 - | A5 - - E5 - - C5 - |
        A4 - C5 F5 - G5 A5 - | B5 - - G5 - - D5 -  | C6 - - G5 - E5 G5 -  | E5 - - - - - . .   |
        F5 - F5 - E5 D5 - .  | G5 - G5 - E5 D5 - . | A5 - A5 - G5 F5 - A5 | B5 - - - G5 - . .  |
        C6 - - B5 - - A5 -   | A5 - - G5 - - F5 -  | G5 - - - D5 - C5 -   | D5 - - - - - . .
    """,
    leads=(voices.REED, voices.LEAD),
    bass=(voices.TIGHT_BASS, "R-O-R-O-R-O-F-O-"),
    arpeggio=(voices.PLUCK, "1.34.23.1.34.23."),
    drums={KICK: "X...X...X...X...", SNARE: "....X.......X..x", HAT: "..X..xX...X..xX."},
)

SONGS = (MENU, NEON_NIGHT, MARSH_GARDEN, ICE, EMBER, FINALE)  # by world
