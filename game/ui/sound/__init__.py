"""Sound from numbers: a small synthesiser, and the effects and music written for it."""
