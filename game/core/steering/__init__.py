"""Turns a player's key presses into commands."""
