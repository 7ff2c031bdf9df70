"""Menu rows that change a setting. Some are offered in play as well as on the settings screen."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from game.core.i18n import phrase, tr
from game.ui.shell.scene import Shell
from game.ui.widgets.rows import Choice, Row

T = TypeVar("T")


def setting_row(shell: Shell, label: str, name: str, options: Mapping[T, str], about: str = "") -> Row:
    return Choice(label, options, partial(getattr, shell.settings, name), partial(shell.change_setting, name), about)


def movement_row(shell: Shell) -> Row:
    about = tr("A tap runs to the next junction, or takes one step and repeats while held.")
    options = {False: phrase("Corridor run"), True: phrase("Single steps")}
    return setting_row(shell, tr("Movement"), "single_steps", options, about)


def ghost_row(shell: Shell) -> Row:
    about = tr("Your rival in time trial. The solver comes out once you have won the level.")
    options = {"best": phrase("Your best"), "solver": phrase("The solver"), "off": phrase("Off")}
    return setting_row(shell, tr("Ghost"), "ghost", options, about)
