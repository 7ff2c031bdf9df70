"""The campaign, one TOML file a level, read as the package `game.levels`."""
