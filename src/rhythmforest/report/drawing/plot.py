"""A plot: its two axes, and the marks placed by their values on them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rhythmforest.report.drawing.names import Box, Dot, names_for
from rhythmforest.report.drawing.shapes import (
    WHITE,
    Label,
    Lines,
    Named,
    Point,
    Shape,
    Style,
    marker,
)

_MARGIN, _LEAST_LOG_MARGIN = 0.05, 0.21


class Axis:
    """A numeric axis that covers `values`. An axis that starts at 0 has no margin there."""

    def __init__(
        self,
        values: Iterable[float | None],
        label: str = "",
        *,
        log: bool = False,
        years: bool = False,
    ) -> None:
        self.label, self.log, self.years = label, log, years
        given = [value for value in values if value is not None and (value > 0 or not log)]
        self._whole = years or (all(value % 1 == 0 for value in given) and max([0, *given]) > 1)
        low, high = self._scaled(min(given, default=1)), self._scaled(max(given, default=1))
        margin = max(_MARGIN * (high - low), _LEAST_LOG_MARGIN * log) or 1
        self.low, self.high = low - margin * (low != 0 or log), high + margin

    def _scaled(self, value: float) -> float:
        return math.log10(value) if self.log else value

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (self._scaled(value) - self.low) / (self.high - self.low)

    def widen(self, span: float) -> None:
        """Make the axis cover `span` in all, about the same middle."""
        extra = (span - (self.high - self.low)) / 2
        self.low, self.high = self.low - extra, self.high + extra

    def ticks(self, most: int) -> list[float]:
        """Round values, at most `most` of them."""
        if self.log:
            powers = range(math.floor(self.low), math.ceil(self.high) + 1)
            for factors in ((1, 2, 5), (1, 3), (1,)):
                values = [factor * 10.0**power for power in powers for factor in factors]
                values = [value for value in values if 0 <= self.share(value) <= 1]
                if len(values) <= most:
                    break
            return values[:: math.ceil(len(values) / most) or 1]
        least = max((self.high - self.low) / most, self._whole)
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
        first, last = math.ceil(self.low / step), math.floor(self.high / step)
        return [step * count for count in range(first, last + 1)]


@dataclass(frozen=True)
class RowAxis:
    """A vertical axis of labelled rows. Row i lies at y = i, counted from the top."""

    labels: Sequence[str]

    def share(self, value: float) -> float:
        """How far up the axis a row lies, from 0 to 1."""
        return 1 - (value + 0.5) / len(self.labels)


@dataclass
class Plot:
    """A frame on a canvas, in which marks are placed by their values on two axes."""

    shapes: list[Shape]
    x: Axis
    y: Axis | RowAxis
    frame: Box
    _dots: list[Dot] = field(default_factory=list)

    def place(self, x: float, y: float) -> Point:
        """The point of the canvas that stands for these values."""
        left, top, right, bottom = self.frame
        return left + self.x.share(x) * (right - left), bottom - self.y.share(y) * (bottom - top)

    def line(self, points: Iterable[Point], style: Style, width: float = 1.5) -> None:
        """Draw a line through these values."""
        placed = [self.place(*point) for point in points]
        self.shapes.append(Lines([placed], style.colour, width=width, dashed=style.dashed))

    def curve(self, points: Sequence[Point], style: Style) -> None:
        """Draw a line through these values, with a small marker at each."""
        self.line(points, style)
        for point in points:
            self.dot(*point, style, size=2.5)

    def area(self, points: Iterable[Point], colour: str, opacity: float = 1) -> None:
        """Fill the polygon whose corners are these values."""
        placed = [self.place(*point) for point in points]
        self.shapes.append(Lines([placed], fill=colour, opacity=opacity))

    def vertical(self, x: float, style: Style, label: str = "") -> None:
        """Draw a line from top to bottom at `x`, with a label beside it."""
        (left, top, right, bottom), across = self.frame, self.x.share(x)
        at = left + across * (right - left)
        self.shapes.append(Lines([[(at, top), (at, bottom)]], style.colour, dashed=style.dashed))
        if label:
            shift, align = (5, 0) if across < 0.5 else (-5, 1)
            self.shapes.append(Label(at + shift, top + 7, label, style.colour, align=align))

    def dot(
        self,
        x: float,
        y: float,
        style: Style,
        title: str = "",
        link: str = "",
        *,
        hollow: bool = False,
        size: float = 3.5,
        opacity: float = 0.85,
    ) -> None:
        """Draw a marker, which may show a `title` under the pointer and `link` to a page."""
        place = self.place(x, y)
        shape = marker(*place, style, size + hollow / 2, opacity)
        self.shapes.append(Named(shape, title, link) if title else shape)
        if hollow:
            self.shapes.append(marker(*place, Style(WHITE, style.marker), size - 0.7))
        self._dots.append(Dot(place, title, link))

    def name_dots(self) -> None:
        """Write the dots' titles beside them, wherever there is room."""
        self.shapes += names_for(self._dots, self.frame)
