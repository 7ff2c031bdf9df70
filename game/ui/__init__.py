"""The window and all that is seen, heard and pressed in it."""
