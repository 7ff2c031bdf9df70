"""Turns a word into a shape, in block letters. What a word gives must never change."""

from game.core.generate.shapes.masks import mask_cells, stretched
from game.core.generate.weights import Cells
from game.core.i18n import phrase, tr
from game.core.model.errors import MazeError

MAX_LETTERS = 16
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "

# Strokes meet side to side and never only at a corner, so that each letter is one piece.
_FONT = """
### ###. ### ###. ### ### #### #.# ### ..# #.## #.. ##### ##..# ### ### ###. #### ### ### #.# #.# #...# #.# #.# ###
#.# #.#. #.. #.## #.. #.. #... #.# .#. ..# ###. #.. #.#.# ###.# #.# #.# #.#. #..# #.. .#. #.# #.# #.#.# ### #.# .##
### #### #.. #..# ##. ##. #.## ### .#. ..# ##.. #.. #.#.# #.#.# #.# ### #.#. #### ### .#. #.# #.# #.#.# .#. ### ##.
#.# #..# #.. #.## #.. #.. #..# #.# .#. #.# ###. #.. #...# #.### #.# #.. ###. #.#. ..# .#. #.# ### #.#.# ### .#. #..
#.# #### ### ###. ### #.. #### #.# ### ### #.## ### #...# #..## ### #.. ..## #.## ### .#. ### .#. ##### #.# .#. ###

### ##. ### ### #.# ### ### ### ### ### .
#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# .
#.# .#. ### .## ### ### ### ..# ### ### .
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .
### ### ### ### ..# ### ### ..# ### ### .
"""
_GLYPHS = [rows for band in _FONT.strip().split("\n\n") for rows in zip(*map(str.split, band.split("\n")), strict=True)]


def check_word(word: str) -> None:
    if not word.strip() or len(word) > MAX_LETTERS or not set(word) <= set(LETTERS.lower()):
        message = phrase("a word has 1 to {most} letters from a to z, digits or spaces, not {word}")
        raise MazeError(tr(message, most=MAX_LETTERS, word=repr(word)[:40]))


def word_cells(word: str, width: int, height: int) -> Cells:
    glyphs = [_GLYPHS[LETTERS.index(letter)] for letter in word.upper()]
    cells = mask_cells(tuple(map(".".join, zip(*glyphs, strict=True))))
    rows, columns = cells.shape
    if width < columns or height < rows:
        raise MazeError(tr("this word needs at least {width}x{height} cells", width=columns, height=rows))
    return stretched(cells, width, height)
