"""The window's events."""

import os

import pygame
from pygame.event import Event


def waiting_events() -> list[Event]:
    try:
        return pygame.event.get()
    except SystemError as error:
        # pygame fails on a dropped file whose name is not UTF-8, but its error still holds the name.
        if not isinstance(error.__cause__, UnicodeDecodeError):
            raise
        return [Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))]
