"""Finding the best route: A*, its heuristic, the beam search for chases, and the solver that picks among them."""
