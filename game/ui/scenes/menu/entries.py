"""What the main menu offers. A new screen is one line in one of these tables."""

from typing import NamedTuple

from game.core.i18n import phrase
from game.core.modes.registry import ARCADE_MODES
from game.ui.look import emblems
from game.ui.shell.destinations import Arcade, Destination, Draw, Race, Screen


class Entry(NamedTuple):
    """One item of the main menu, which opens a screen or a group of further items."""

    leads_to: "Destination | list[Entry]"
    emblem: emblems.Emblem
    label: str
    about: str = ""  # a group lists what it holds instead


CREATE = [
    Entry(Draw(16, 8), emblems.pencil, phrase("Draw a level"), phrase("The solver checks it as you go")),
    Entry(Screen.MY_LEVELS, emblems.shelf, phrase("My levels"), phrase("Yours to play, edit and share")),
    Entry(Screen.BOOK, emblems.book, phrase("Make a book"), phrase("Mazes to print for a class")),
]
MORE = [
    Entry(CREATE, emblems.pencil, phrase("Create")),
    Entry(Screen.RECORDS, emblems.rosette, phrase("Records"), phrase("Best times and high scores")),
    Entry(Screen.SETTINGS, emblems.cog, phrase("Settings"), phrase("Keys, sound and accessibility")),
    Entry(Screen.WARDROBE, emblems.runner, phrase("Runners"), phrase("Shapes and trails to win")),
    Entry(Screen.QUIT, emblems.power, phrase("Quit")),
]
_CONTINUE = Entry(Screen.CONTINUE, emblems.resume, phrase("Continue"))


def first_page(can_continue: bool) -> list[Entry]:
    """Return the first page's entries. It has the first arcade mode, and the others are under More."""
    featured, *others = (
        Entry(Arcade(info), getattr(emblems, info.emblem), info.title, info.about) for info in ARCADE_MODES
    )
    arcade = [
        Entry(Race(), emblems.pair, phrase("Two players"), phrase("Race a friend, or the computer")),
        *others,
        Entry(Screen.FREE_PLAY, emblems.die, phrase("Free play"), phrase("Any size, any seed, any rules")),
    ]
    return [_CONTINUE] * can_continue + [
        Entry(Screen.CAMPAIGN, emblems.journey, phrase("Play"), phrase("Ten worlds of mazes")),
        Entry(Screen.TIME_TRIAL, emblems.stopwatch, phrase("Time trial"), phrase("Race your ghost")),
        featured,
        Entry(Screen.DAILY, emblems.sun, phrase("Daily maze"), phrase("The same for everyone today")),
        Entry(Screen.SHOWCASE, emblems.search, phrase("Auto-solve"), phrase("Watch A*, Prim and Kruskal")),
        Entry([Entry(arcade, emblems.joystick, phrase("Arcade")), *MORE], emblems.dots, phrase("More")),
    ]
