"""Puts a recipe's things and foes into a carved maze."""
