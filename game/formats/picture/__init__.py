"""Pictures of square-grid mazes: from bytes to shades, to the maze in them, to its grid and its marks."""
