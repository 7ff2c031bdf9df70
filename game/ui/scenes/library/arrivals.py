"""Moved to `import_preview`."""

from game.ui.scenes.library.import_preview import Foreign, Opened, dropped, pasted

__all__ = ["Foreign", "Opened", "dropped", "pasted"]
