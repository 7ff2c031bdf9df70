"""The system's clipboard, which a machine may lack."""

import pygame

from game.core.i18n import tr
from game.core.model.errors import MazeError


def copy(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        raise MazeError(tr("The clipboard cannot be written ({error}).", error=error)) from error


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError) as error:
        raise MazeError(tr("The clipboard cannot be read ({error}).", error=error)) from error
