"""Other people's mazes as text: finds the rows, and decides what their symbols mean."""
