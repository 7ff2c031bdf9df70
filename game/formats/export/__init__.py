"""Mazes for other programs and for paper: text, SVG, PNG, PDF and books."""
