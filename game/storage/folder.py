"""Where the player's data lives."""

import os
import re
import sys
from itertools import count
from pathlib import Path

from game.core.i18n import tr
from game.core.model.errors import MazeError


def data_folder() -> Path:
    """Return the data folder. pygame is not asked, since commands with no window must not import it."""
    if chosen := os.environ.get("MAZEDASH_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's own raises for an unknown user)
    if sys.platform == "win32":
        base = os.environ.get("APPDATA") or Path.home()
    elif sys.platform == "darwin":
        base = Path.home() / "Library" / "Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return Path(base) / "mazedash"


def unused_path(subfolder: str, name: str, suffix: str) -> Path:
    """Return a free path in the data folder. Only the name's letters and digits reach the file system."""
    folder = data_folder() / subfolder
    stem = "-".join(re.findall(r"\w+", name.lower()))[:40].rstrip("-") or "maze"
    # The number also keeps clear of the names that Windows reserves, such as "con".
    paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return next(path for path in paths if not path.exists())
    except OSError as error:
        raise MazeError(tr("cannot write in {folder}: {cause}", folder=folder, cause=error.strerror)) from None


def show_folder(path: Path) -> Path:
    """Open a folder in the system's file manager, making it if need be. Return where it really is."""
    try:
        path.mkdir(parents=True, exist_ok=True)
        # The Microsoft Store's Python writes to a private AppData, which Explorer knows only by its real path.
        path = path.resolve()
        if sys.platform == "win32":
            os.startfile(path)
        else:
            import subprocess  # the first frame does not wait for it

            opener = "open" if sys.platform == "darwin" else "xdg-open"
            # Not waited for, as it may last as long as the file manager does.
            subprocess.Popen([opener, path], stdout=subprocess.DEVNULL, start_new_session=True)
    except OSError:
        raise MazeError(tr("Cannot show the folder {folder}", folder=path)) from None
    return path
