"""A maze on screen, and a run through it."""
