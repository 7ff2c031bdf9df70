"""Draws an SVG. pygame silently skips style sheets, `use` and most colours, so those are resolved first."""

import io
import re
from subprocess import TimeoutExpired
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image, ImageColor

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats.picture.renderer import rendered

MAX_SVG_BYTES = 16 * 2**20
MAX_SVG_SHAPES = 100_000
_AMPLE_SIDE, _LONGEST_SIDE = 1600, 6000  # pixels
_GROUPS = {"svg", "g", "a", "use", "switch"}
_SHAPES = {"path", "line", "rect", "polyline", "polygon", "circle", "ellipse"}
_UNDRAWABLE = {"image", "foreignObject", "symbol", "svg", "mask", "vector-effect"}
_PROPERTY = re.compile(  # those that change where the walls are
    r"(fill|stroke)(-width|-opacity|-linecap|-linejoin|-dasharray|-rule)?|opacity|display|visibility|color"
    r"|background(-color)?|transform|mask|vector-effect"
)
_UNITS = {"": 1, "px": 1, "pt": 4 / 3, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def draw_svg(data: bytes) -> Image.Image:
    """Return the drawing as an image, or refuse it if it needs something that pygame cannot draw."""
    if len(data) > MAX_SVG_BYTES or data.count(b"<") + data.count(b"=") > 6 * MAX_SVG_SHAPES:
        raise _cannot_draw(tr("it is too large"))
    if b"<!ENTITY" in data:  # which can swell a hundredfold
        raise _cannot_draw("ENTITY")
    try:
        root = ElementTree.fromstring(data.strip())
        left, top, width, height = view = _view_box(root)
        side = max(width, height)
        # Whole pixels to half a unit keep the edges of lines crisp.
        scale = 2 * (_AMPLE_SIDE // (2 * side)) or min(2 if side < _AMPLE_SIDE else 1, _LONGEST_SIDE / side)
        size = max(1, round(width * scale)), max(1, round(height * scale))
        page = Element("svg", width=str(size[0]), height=str(size[1]))
        frame = ElementTree.SubElement(page, "g", transform=f"scale({scale:f}) translate({-left:f} {-top:f})")
        frame.extend(_Simplifier(root, view).shapes_on_background())
        return Image.open(io.BytesIO(rendered(ElementTree.tostring(page))), formats=["TGA"]).convert("RGBA")
    except (TimeoutExpired, RecursionError):
        raise _cannot_draw(tr("it is too large")) from None


def _cannot_draw(cause: str) -> MazeError:
    return MazeError(tr("the SVG cannot be drawn ({cause}); save it as a PNG", cause=cause))


def _view_box(root: Element) -> list[float]:
    """Return the left, top, width and height, in the drawing's own units."""
    view = [float(number) for number in root.get("viewBox", "").replace(",", " ").split()]
    sides = [re.fullmatch(r"([\d.]+) ?([a-z]*)", root.get(side, "").strip()) for side in ("width", "height")]
    view = view or [0, 0, *(float(side[1]) * _UNITS.get(side[2], 0) for side in sides if side)]
    if len(view) != 4 or not all(1e-3 < side < 1e7 for side in view[2:]):
        raise _cannot_draw(tr("it states no size"))
    return view


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _declarations(style: str) -> dict[str, str]:
    pairs = (part.partition(":") for part in style.replace("!important", "").split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs if _PROPERTY.fullmatch(name.strip())}


class _Simplifier:
    """Copies an SVG's shapes, with style sheets, `use`, colours and percentages worked out."""

    def __init__(self, root: Element, view: list[float]) -> None:
        self.root, self.view, self.shapes, self.characters = root, view, 0, 0
        self.by_id = {element.get("id"): element for element in root.iter()}
        self.rules: dict[str, dict[str, str]] = {}
        sheet = " ".join(element.text or "" for element in root.iter() if _tag(element) == "style")
        if len(sheet) > MAX_SVG_BYTES // 16:
            raise _cannot_draw(tr("it is too large"))
        for rule in re.sub(r"(?s)/\*.*?(\*/|$)", "", sheet).split("}")[:-1]:
            selectors, _, body = rule.partition("{")
            style = _declarations(body)
            for selector in map(str.strip, selectors.split(",")):
                if re.fullmatch(r"\*|\w*([.#][\w-]+)?", selector):
                    self.rules.setdefault(selector, {}).update(style)
                elif re.search("fill|stroke|display", " ".join(style)) and ":hover" not in selector:
                    raise _cannot_draw(selector[:40].partition("\n")[0])

    def shapes_on_background(self) -> list[Element]:
        style = self._computed_style(self.root)
        box = dict(zip(("x", "y", "width", "height"), map(str, self.view), strict=True))
        colour = style.get("background-color") or style.get("background", "none")
        return [Element("rect", box, fill=_hex_colour(colour)), *self._plain_copy(self.root, "black")]

    def _computed_style(self, element: Element) -> dict[str, str]:
        tag, style = _tag(element), {name: value for name, value in element.items() if "}" not in name}
        names = [*(f".{name}" for name in style.pop("class", "")[:200].split()), f"#{style.pop('id', '')}"]
        for selector in ("*", tag, *(kind + name for name in names for kind in ("", tag))):
            style |= self.rules.get(selector, {})
        inline = _declarations(style.pop("style", ""))
        return style | inline

    def _plain_copy(self, element: Element, current_colour: str) -> list[Element]:
        tag, style = _tag(element), self._computed_style(element)
        self.shapes += 1
        self.characters += sum(map(len, [*style, *style.values(), element.get("style", "")]))
        if self.shapes > MAX_SVG_SHAPES or self.characters > MAX_SVG_BYTES:
            raise _cannot_draw(tr("it is too large"))
        if element is not self.root and (lacking := _UNDRAWABLE & {tag, *style}):
            raise _cannot_draw(min(lacking))
        if tag not in _GROUPS | _SHAPES or style.get("display") == "none" or style.get("visibility") == "hidden":
            return []
        current_colour = style.get("color", current_colour)
        for name, value in style.items():
            if name in ("fill", "stroke"):
                style[name] = _hex_colour(value.replace("currentColor", current_colour))
            elif value.endswith("%"):
                whole = 1 if "opacity" in name else self.view[3 if "y" in name or name == "height" else 2]
                style[name] = f"{float(value[:-1]) * whole / 100:f}"
        children = list(element)
        if tag == "use":
            link = next((value for name, value in element.items() if name.endswith("href")), "")
            children = [self.by_id.get(link[1:], Element("image"))]
            style["transform"] = f"{style.get('transform', '')} translate({style.get('x', 0)} {style.get('y', 0)})"
        plain = Element("g" if tag in _GROUPS else tag, style)
        plain.extend([shape for child in children for shape in self._plain_copy(child, current_colour)])
        return [plain]


def _hex_colour(paint: str) -> str:
    """Return a paint as `#rrggbb`, or "none" if it is mostly transparent."""
    if paint in ("none", "transparent", ""):
        return "none"
    try:
        opacity = re.fullmatch(r"(rgb|hsl)a\((.*),([ \d.]+)\)", paint)
        colour = ImageColor.getrgb(f"{opacity[1]}({opacity[2]})" if opacity else paint)
        alpha = float(opacity[3]) if opacity else (*colour, 255)[3] / 255
    except ValueError:
        raise _cannot_draw(" ".join(paint[:40].split())) from None
    return "#" + bytes(colour[:3]).hex() if alpha > 0.4 else "none"
