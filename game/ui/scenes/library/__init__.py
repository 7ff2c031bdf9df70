"""The player's own levels, packs and opened files, and puzzle books."""
