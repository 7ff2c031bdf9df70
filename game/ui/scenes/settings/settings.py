"""The settings screen."""

from collections.abc import Mapping
from typing import TypeVar

from game.storage.settings import BY_WORLD, LOUDEST
from game.ui.app import App
from game.ui.look.theme import theme_names
from game.ui.scenes.settings.keys import KeysScreen
from game.ui.shell.dialog import ListScreen
from game.ui.widgets.rows import ON_OFF, Button, Choice, Row

T = TypeVar("T")
_VOLUMES = {level: f"{level / LOUDEST:.0%}" for level in range(LOUDEST + 1)}


def _setting(app: App, label: str, name: str, options: Mapping[T, str], about: str = "") -> Row:
    return Choice(
        label, options, lambda: getattr(app.settings, name), lambda value: app.change_setting(name, value), about
    )


def movement_row(app: App) -> Row:
    about = "A tap runs to the next junction, or takes one step and repeats while held."
    return _setting(app, "Movement", "single_steps", {False: "Corridor run", True: "Single steps"}, about)


def ghost_row(app: App) -> Row:
    about = "Your rival in time trial. The solver comes out once you have won the level."
    return _setting(app, "Ghost", "ghost", {"best": "Your best", "solver": "The solver", "off": "Off"}, about)


class SettingsScreen(ListScreen):
    def __init__(self, app: App) -> None:
        themes = {name: name.replace("-", " ").capitalize() for name in (BY_WORLD, *theme_names())}
        speeds = {False: "Normal", True: "Slower"}
        rows = [
            movement_row(app),
            Button("Keys", lambda: app.push(KeysScreen(app)), "Change…"),
            _setting(app, "Music", "music", _VOLUMES),
            _setting(app, "Effects", "effects", _VOLUMES),
            _setting(app, "Mute", "muted", ON_OFF),
            _setting(app, "Theme", "theme", themes, "By world, each world has its own colours."),
            _setting(app, "Full screen", "full_screen", ON_OFF),
            _setting(app, "Trail", "trail", ON_OFF),
            ghost_row(app),
            _setting(app, "Reduced motion", "reduced_motion", ON_OFF, "No shaking, flashes, fades or moving backdrop."),
            _setting(app, "Game speed", "slow", speeds, "Runs at the slower speed are marked as assisted."),
        ]
        super().__init__(app, "Settings", "", rows)
