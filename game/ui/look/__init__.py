"""Colours, type, sprites and sparks: what every screen is drawn with."""
