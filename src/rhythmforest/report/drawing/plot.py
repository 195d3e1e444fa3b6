"""Marks placed by their values on two axes."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rhythmforest.report.drawing.axes import Axis, Rows
from rhythmforest.report.drawing.names import Box, Dot, names_for
from rhythmforest.report.drawing.shapes import (
    Lines,
    Named,
    Point,
    Shape,
    Style,
    Text,
    marker,
)


@dataclass
class Plot:
    shapes: list[Shape]
    x: Axis
    y: Axis | Rows
    frame: Box
    _dots: list[Dot] = field(default_factory=list)

    def place(self, x: float, y: float) -> Point:
        left, top, right, bottom = self.frame
        return left + self.x.share(x) * (right - left), bottom - self.y.share(y) * (bottom - top)

    def line(self, points: Iterable[Point], style: Style, width: float = 1.5) -> None:
        placed = [self.place(*point) for point in points]
        self.shapes.append(Lines([placed], style.colour, width=width, dashed=style.dashed))

    def area(self, points: Iterable[Point], colour: str, opacity: float = 1) -> None:
        placed = [self.place(*point) for point in points]
        self.shapes.append(Lines([placed], fill=colour, opacity=opacity))

    def vertical(self, x: float, style: Style, label: str = "") -> None:
        (left, top, right, bottom), across = self.frame, self.x.share(x)
        at = left + across * (right - left)
        self.shapes.append(Lines([[(at, top), (at, bottom)]], style.colour, dashed=style.dashed))
        if label:
            shift, align = (5, 0) if across < 0.5 else (-5, 1)
            self.shapes.append(Text(at + shift, top + 7, label, style.colour, align=align))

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
        place = self.place(x, y)
        shape = marker(*place, style, size, hollow=hollow, opacity=1 if hollow else opacity)
        self.shapes.append(Named(shape, title, link) if title else shape)
        self._dots.append(Dot(place, title, link))

    def name_dots(self) -> None:
        """Write the dots' titles beside them, wherever there is room."""
        self.shapes += names_for(self._dots, self.frame)
