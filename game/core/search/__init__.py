"""One A*, and the estimate that it derives from the rules."""
