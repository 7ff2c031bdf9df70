"""Outlines to carve a maze inside."""
