"""Where the built program starts."""

import ctypes
import os
import sys

from game.cli import main

PARENT_PROCESS = -1

# mazedash.exe has no console of its own. Called by that full name in a terminal, it borrows the terminal's.
if sys.platform == "win32" and ctypes.windll.kernel32.AttachConsole(PARENT_PROCESS):
    terminal = open("CONOUT$", "w", encoding="utf-8", buffering=1)  # noqa: SIM115, PTH123
    sys.stdout, sys.stderr = sys.stdout or terminal, sys.stderr or terminal
# A file manager that the game opens must load the system's libraries, not the game's.
if sys.platform == "linux":
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

sys.exit(main())
