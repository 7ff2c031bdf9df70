"""Constants that level files and share codes have in common."""

LAST_WORLD = 10
NEW_KEYS = ("ice", "gates", "chargers", "hunter")  # of a recipe, in the order that share codes hold them
