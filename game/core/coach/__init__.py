"""Explains where a winning run lost its time."""
