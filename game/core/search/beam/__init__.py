"""The search for levels with foes, which expands all the states of a tick at once in numpy."""
