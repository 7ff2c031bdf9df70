"""Two players: choosing a match, racing, and the results."""
