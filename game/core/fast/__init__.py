"""Fast paths for large mazes of walls and floor alone. Each is tested equal to the plain way."""
