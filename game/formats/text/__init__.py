"""Readers for mazes that other programs and people wrote as text; `reader.py` chooses among them."""
