"""A shape from a picture, which is dark inside."""

import numpy as np
from PIL import Image

from game.core.generate.shapes.masks import MAX_MASK_SIDE, Mask, mask_of
from game.core.model.errors import MazeError
from game.formats.picture import is_picture
from game.formats.picture.decode import decoded

_LEAST_CONTRAST = 32


def read_shape(data: bytes, width: int, height: int) -> Mask:
    """Return the dark part of a picture, stretched to this many cells. Dark is below its middle shade."""
    if not is_picture(data):
        raise MazeError("a shape's file must be a picture")
    size = min(width, MAX_MASK_SIDE), min(height, MAX_MASK_SIDE)
    shades = np.asarray(decoded(data).convert("L").resize(size, Image.Resampling.BOX))
    darkest, lightest = int(shades.min()), int(shades.max())
    inside = shades < ((darkest + lightest) / 2 if lightest - darkest >= _LEAST_CONTRAST else 128)
    if not inside.any():
        raise MazeError(f"the shape is empty: at {width}x{height} cells, no part of the picture is dark")
    return mask_of(inside)
