"""The window and all that is seen, heard and pressed in it."""

import game.formats.quiet_pygame  # noqa: F401  (before any module here imports pygame)
