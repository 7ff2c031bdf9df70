"""The screens. No folder here imports another: a scene names a destination, and the app opens it."""
