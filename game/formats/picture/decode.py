"""Decodes picture files into RGB images."""

import io
import warnings
from collections.abc import Iterator
from importlib.util import find_spec
from subprocess import TimeoutExpired

import numpy as np
from PIL import Image, ImageOps

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats.picture import MAX_PIXELS, MAX_PIXELS_A_SIDE, is_pdf, is_svg
from game.formats.picture.renderer import rendered
from game.formats.picture.svg import draw_svg

_KINDS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
_MOST_PAGES = 10


def decoded(data: bytes) -> Image.Image:
    """Return a picture upright, in RGB and with a page behind what is transparent; or the first page of a PDF."""
    if is_pdf(data):
        return next(pdf_pages(data))
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd metadata, and of sizes that are within our limit
            image = draw_svg(data) if is_svg(data) else _decode_raster(data)
    except MazeError:
        raise
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise MazeError(tr("the picture is cut short or damaged")) from None
    if image.mode.startswith("I"):  # 16 bits, which `convert` would clip
        image = image.point(lambda grey: grey / 256)
    if not image.has_transparency_data:
        rgb = image if image.mode == "RGB" else image.convert("RGB")
        rgb.format = image.format  # the reader trusts the pixels of a JPEG less
        return rgb
    image = image if image.mode == "RGBA" else image.convert("RGBA")
    page = Image.new("RGB", image.size, _page_colour(image))
    page.paste(image, mask=image)
    return page


def pdf_pages(data: bytes) -> Iterator[Image.Image]:
    """Yield the first few pages of a PDF, and at least one."""
    if not find_spec("pypdfium2"):
        raise MazeError(tr('opening a PDF needs the extra "pdf": in the game\'s folder, run pip install ".[pdf]"'))
    for page in range(_MOST_PAGES):
        try:
            bitmap = rendered(data, page)
        except TimeoutExpired:
            raise MazeError(tr("the PDF takes too long to draw; save its maze as a PNG")) from None
        if bitmap == b"end" and page:
            return
        if bitmap == b"password":
            raise MazeError(tr("the PDF is locked with a password"))
        if bitmap in (b"", b"end", b"damaged"):
            raise MazeError(tr("the PDF is cut short or damaged"))
        yield Image.open(io.BytesIO(bitmap), formats=["TGA"]).convert("RGB")


def _decode_raster(data: bytes) -> Image.Image:
    too_large = tr(
        "the picture is past the limit of {most:,} pixels, {side:,} a side", most=MAX_PIXELS, side=MAX_PIXELS_A_SIDE
    )
    try:
        header = Image.open(io.BytesIO(data), formats=_KINDS)
    except Image.DecompressionBombError:
        raise MazeError(too_large) from None
    if header.width * header.height > MAX_PIXELS or max(header.size) > MAX_PIXELS_A_SIDE:
        raise MazeError(too_large)
    header.verify()  # a PNG's checksums; the file must be opened afresh after it
    image = Image.open(io.BytesIO(data), formats=_KINDS)
    image.load()
    image.getexif()
    image.info.pop("exif", None)  # or `exif_transpose` would write every tag back, and fail on an odd one
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _page_colour(image: Image.Image) -> str:
    """Return white, unless the maze is drawn so light that it was meant for a dark page."""
    sample = np.asarray(image.resize((397, 397), Image.Resampling.NEAREST))[100:300, 100:300]
    is_paint = sample[..., 3] > 64
    return "black" if 0 < is_paint.mean() < 0.7 and np.median(sample[is_paint][:, :3].min(1)) > 200 else "white"
