"""Themes and artwork, read as the package `game.assets`."""
