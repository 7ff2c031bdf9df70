"""A run under way, its pause and its results, in any mode."""
