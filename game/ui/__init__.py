"""The window and all that is seen, heard and pressed in it."""

import os

# Before any module here imports pygame, which would print a banner into a command's result.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
