"""Where the player's data lives."""

import os
import sys
from pathlib import Path


def data_folder() -> Path:
    """pygame could tell us, but the commands that need no window must not import it."""
    if chosen := os.environ.get("MAZEDASH_HOME"):
        return Path(chosen).expanduser()
    if sys.platform == "win32":
        base = os.environ.get("APPDATA") or Path.home()
    elif sys.platform == "darwin":
        base = Path.home() / "Library" / "Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return Path(base) / "mazedash"
