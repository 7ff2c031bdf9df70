"""From a seed to walls: the weights, and the three algorithms that find their spanning tree."""
