"""What figures are made of: lines and text in one font."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics, ttfonts

Point = tuple[float, float]

INK, GREY, PALE, TINT, WHITE = "#1c1c1c", "#626262", "#d2d0ca", "#f6f5f1", "#ffffff"
SIZE, LINE = 12, 15  # of ordinary text
# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_CORNERS = (
    ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
    ((0, -1.3), (1.2, 0.9), (-1.2, 0.9)),
    ((0, -1.3), (1.2, 0), (0, 1.3), (-1.2, 0)),
    ((0, 1.3), (1.2, -0.9), (-1.2, -0.9)),
)


@dataclass(frozen=True)
class Style:
    """A colour and a marker: 0 is a circle, and 1 to 4 a square, triangles and a diamond."""

    colour: str = INK
    marker: int = 0
    dashed: bool = False


STYLES = tuple(Style(_COLOURS[index % 7], index % 5) for index in range(35))


class Lines(NamedTuple):
    """Polylines in one style, with round ends, so that a very short one is a dot.

    They are closed if there is a `fill`. An empty `stroke` or `fill` is not painted.
    """

    parts: Sequence[Sequence[Point]]
    stroke: str = ""
    fill: str = ""
    width: float = 1
    dashed: bool = False
    opacity: float = 1

    @property
    def pen(self) -> tuple[str, str, float, bool, float]:
        """All but the `parts`. Neighbours that have one pen are painted together."""
        return self[1:]

    @property
    def path(self) -> str:
        """The lines as SVG's path data."""
        parts = [" ".join([f"{x:.1f},{y:.1f}" for x, y in part]) for part in self.parts if part]
        return "".join([f"M{part}{'Z' if self.fill else ''}" for part in parts])


class Label(NamedTuple):
    """A line of text. `y` is its middle, and `align` is 0 (left), 0.5 (centre) or 1 (right)."""

    x: float
    y: float
    text: str
    colour: str = INK
    size: float = SIZE
    align: float = 0

    @property
    def width(self) -> float:
        """The length of the line of text."""
        return width_of(self.text, self.size)

    @property
    def start(self) -> Point:
        """Where the baseline begins."""
        return self.x - self.align * self.width, self.y + 0.35 * self.size


class Named(NamedTuple):
    """A shape that shows a title under the pointer. `link` is a path from the report's folder."""

    shape: Lines | Label
    title: str
    link: str = ""


Shape = Lines | Label | Named


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    """The corners of a rectangle."""
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def marker(x: float, y: float, style: Style, size: float, opacity: float = 1) -> Lines:
    """A style's marker about a point."""
    if not style.marker:
        return Lines([[(x, y), (x + 0.1, y)]], style.colour, width=2 * size, opacity=opacity)
    corners = [(x + size * dx, y + size * dy) for dx, dy in _CORNERS[style.marker - 1]]
    return Lines([corners], fill=style.colour, opacity=opacity)


@cache
def font() -> str:
    """Register the figures' font, which has the widths of Arial, and return its name."""
    file = Path(__file__).with_name("arimo.ttf")
    pdfmetrics.registerFont(ttfonts.TTFont("Arimo", file, asciiReadable=False))
    return "Arimo"


@lru_cache(4096)
def width_of(text: str, size: float = SIZE) -> float:
    """The width of a text in the figures' font."""
    return float(pdfmetrics.stringWidth(text, font(), size))


def shortened(text: str, room: float, size: float = SIZE) -> str:
    """The text, cut short with … if it is wider than `room`."""
    text = text[:200]
    while len(text) > 2 and width_of(text, size) > room:
        text = f"{text[:-2].rstrip()}…"
    return text


def wrapped(text: str, room: float, size: float = SIZE) -> list[str]:
    """The text broken into lines no wider than `room`."""
    return [shortened(line, room, size) for line in simpleSplit(text, font(), size, room)]
