"""The settings screen."""

from game.core.i18n import phrase, tr
from game.storage.languages import languages
from game.storage.save.settings import BY_WORLD, MAX_VOLUME, SLOWER_SPEED, SLOWEST_SPEED, TEXT_SIZES
from game.ui.look.theme import theme_names, theme_title
from game.ui.scenes.settings.keys import KeysScreen, PadScreen
from game.ui.shell.dialog import ListScreen
from game.ui.shell.scene import Shell
from game.ui.shell.setting_rows import ghost_row, movement_row, setting_row
from game.ui.widgets.rows import ON_OFF, Button, Choice

_VOLUMES = {level: f"{level / MAX_VOLUME:.0%}" for level in range(MAX_VOLUME + 1)}
_TEXT_SIZES = {size: f"{size}%" for size in TEXT_SIZES}
_SPEEDS = {1: phrase("Normal"), SLOWER_SPEED: phrase("Slower"), SLOWEST_SPEED: phrase("Slowest")}


class SettingsScreen(ListScreen):
    """A list with a row for each setting."""

    def __init__(self, shell: Shell) -> None:
        self._language = shell.settings.language
        themes = {BY_WORLD: phrase("By world"), **{name: theme_title(name) for name in theme_names()}}
        about_motion = tr("No shaking, flashes, fades or moving backdrop.")
        about_speed = tr("Runs at a slower speed are marked as assisted.")
        about_turns = tr("The world moves only when you do. Assisted, and not in timed modes.")
        rows = [
            setting_row(shell, tr("Language"), "language", {"": phrase("As the system"), **languages()}),
            setting_row(shell, tr("Text size"), "text_size", _TEXT_SIZES),
            movement_row(shell),
            Choice(tr("Game speed"), _SPEEDS, lambda: shell.settings.speed, self._set_speed, about_speed),
            setting_row(shell, tr("Turn-based"), "turn_based", ON_OFF, about_turns),
            Button(tr("Keyboard"), lambda: shell.stack.push(KeysScreen(shell)), tr("Change…")),
            Button(tr("Pad buttons"), lambda: shell.stack.push(PadScreen(shell)), tr("Change…")),
            setting_row(shell, tr("Music"), "music", _VOLUMES),
            setting_row(shell, tr("Effects"), "effects", _VOLUMES),
            setting_row(shell, tr("Mute"), "muted", ON_OFF),
            setting_row(shell, tr("Theme"), "theme", themes, tr("By world, each world has its own colours.")),
            setting_row(shell, tr("Full screen"), "full_screen", ON_OFF),
            setting_row(shell, tr("Trail"), "trail", ON_OFF),
            ghost_row(shell),
            setting_row(shell, tr("Reduced motion"), "reduced_motion", ON_OFF, about_motion),
        ]
        super().__init__(shell, tr("Settings"), "", rows)

    def update(self, seconds: float) -> None:
        if self.settings.language != self._language:
            self.stack.replace(self, SettingsScreen(self.shell))

    def _set_speed(self, speed: float) -> None:
        self.shell.change_setting("slow", speed < 1)
        self.shell.change_setting("slowest", speed == SLOWEST_SPEED)
