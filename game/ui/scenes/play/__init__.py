"""The play scene and its parts, in any mode, and the replay viewer."""
