"""The settings screen."""

from collections.abc import Mapping
from typing import TypeVar

from pygame import FRect

from game.ui.app import App
from game.ui.canvas import Canvas, Size
from game.ui.scenes.dialog import MenuScene
from game.ui.scenes.keys import KeysScreen
from game.ui.theme import BY_WORLD, theme_names
from game.ui.widgets import ON_OFF, Button, Choice, Row

T = TypeVar("T")
_VOLUMES = {level: f"{10 * level}%" for level in range(11)}


def _setting(app: App, label: str, name: str, options: Mapping[T, str], about: str = "") -> Row:
    return Choice(
        label, options, lambda: getattr(app.settings, name), lambda value: app.change_setting(name, value), about
    )


def movement_row(app: App) -> Row:
    about = "A tap runs to the next junction, or takes a single step and repeats while held."
    return _setting(app, "Movement", "single_steps", {False: "Corridor run", True: "Single steps"}, about)


def ghost_row(app: App) -> Row:
    about = "Who races you in time trial. The solver comes out once you have finished the level."
    return _setting(app, "Ghost", "ghost", {"best": "Your best", "solver": "The solver", "off": "Off"}, about)


class SettingsScreen(MenuScene):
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
        super().__init__(app, rows)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading("Settings")
        panel = canvas.column(620)
        canvas.panel(panel, radius=18)
        self.menu.draw(canvas, FRect(panel.left + 24, panel.top + 24, panel.width - 48, panel.height - 100))
        about = FRect(panel.left + 40, panel.bottom - 66, panel.width - 80, 48)
        canvas.paragraph(self.menu.focused.about, about, Size.SMALL, centred=True)
