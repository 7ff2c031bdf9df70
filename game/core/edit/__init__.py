"""A level being drawn, and the tools that draw it."""
