"""Marks placed by their values on two axes."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product

from rhythmforest.report.drawing.axes import Axis, Rows
from rhythmforest.report.drawing.shapes import (
    GREY,
    INK,
    Lines,
    Named,
    Point,
    Shape,
    Style,
    Text,
    box,
    marker,
    shortened,
    width_of,
)

_DOT, _NAME_SIZE, _MOST_NAMES = 4, 11, 50
_DIRECTIONS = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1))
_Box = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass
class Plot:
    shapes: list[Shape]
    x: Axis
    y: Axis | Rows
    frame: _Box
    _dots: list[tuple[Point, str, str]] = field(default_factory=list)  # place, title, link

    def place(self, x: float, y: float) -> Point:
        left, top, right, bottom = self.frame
        return left + self.x.share(x) * (right - left), bottom - self.y.share(y) * (bottom - top)

    def line(self, points: Iterable[Point], style: Style, width: float = 1.5) -> None:
        placed = [self.place(*point) for point in points]
        self.shapes.append(Lines([placed], style.colour, width=width, dashed=style.dashed))

    def area(self, points: Iterable[Point], colour: str, opacity: float = 1) -> None:
        placed = [self.place(*point) for point in points]
        self.shapes.append(Lines([placed], fill=colour, opacity=opacity))

    def bar(self, x0: float, x1: float, y0: float, y1: float, colour: str) -> None:
        self.area(box(x0, y0, x1, y1), colour)

    def vertical(self, x: float, style: Style, label: str = "") -> None:
        (left, top, right, bottom), across = self.frame, self.x.share(x)
        at = left + across * (right - left)
        self.shapes.append(Lines([[(at, top), (at, bottom)]], style.colour, dashed=style.dashed))
        if label:
            shift, align = (5, 0) if across < 0.5 else (-5, 1)
            self.shapes.append(Text(at + shift, top + 7, label, style.colour, align=align))

    def horizontal(self, y: float, style: Style) -> None:
        left, top, right, bottom = self.frame
        at = bottom - self.y.share(y) * (bottom - top)
        self.shapes.append(Lines([[(left, at), (right, at)]], style.colour, dashed=style.dashed))

    def text(self, x: float, y: float, text: str, colour: str = INK, align: float = 0) -> None:
        self.shapes.append(Text(*self.place(x, y), text, colour, align=align))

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
        self._dots.append((place, title, link))

    def name_dots(self) -> None:
        """Write the titles, each at the end of a line that crosses no other dot or name."""
        places = [place for place, _, _ in self._dots]
        middle = [sum(values) / len(places) for values in zip(*places, strict=True)]
        named = sorted(self._dots, key=lambda dot: math.dist(dot[0], middle))
        # Central dots have least room, and choose first. In a crowd only outliers are named.
        named = named if len(named) <= _MOST_NAMES else named[-_MOST_NAMES // 4 :]
        taken = [(x - 6, y - 6, x + 6, y + 6) for x, y in places]
        names: list[_Box] = []
        for place, title, link in (dot for dot in named if dot[1]):
            others = [other for other in places if _DOT < math.dist(place, other) < 80]
            for name, end, room in _rooms(place, title):
                if not _within(room, self.frame) or _meets(room, taken):
                    continue
                start = _towards(place, end, _DOT)
                (left, right), (top, bottom) = map(sorted, zip(start, end, strict=True))
                line = left, top, right, bottom
                if not (_meets(line, names) or any(_grazes(start, end, dot) for dot in others)):
                    label = Text(room[0] + 1, (room[1] + room[3]) / 2, name, size=_NAME_SIZE)
                    self.shapes.append(Lines([[start, end]], GREY, width=0.6))
                    self.shapes.append(Named(label, title, link))
                    names.append(room)
                    taken += [room, line]
                    break


def _rooms(dot: Point, title: str) -> Iterator[tuple[str, Point, _Box]]:
    """Ways to name a dot, the best first: the name, the end of its line, and its box."""
    *given, last = title.split(" ")
    initials = "".join(f"{word[0]}. " for word in given if word.istitle()) + last
    for words, reaches in ((title, (9, 17, 27, 39)), (initials, (9, 17, 27, 39, 54, 72))):
        name = shortened(words, 150, _NAME_SIZE)
        width, height = width_of(name, _NAME_SIZE) + 2, _NAME_SIZE + 2
        for reach, (dx, dy) in product(reaches, _DIRECTIONS):
            x, y = _towards(dot, (dot[0] + dx, dot[1] + dy), reach)
            left, top = x + (dx - 1) * width / 2, y + (dy - 1) * height / 2
            yield name, (x, y), (left, top, left + width, top + height)


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / math.dist(start, end)
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _grazes(start: Point, end: Point, dot: Point) -> bool:
    along = min(math.dist(start, dot), math.dist(start, end))
    return math.dist(_towards(start, end, along), dot) < _DOT + 1


def _meets(a: _Box, boxes: Iterable[_Box]) -> bool:
    left, top, right, bottom = a
    return any(left < b[2] and b[0] < right and top < b[3] and b[1] < bottom for b in boxes)


def _within(a: _Box, b: _Box) -> bool:
    return b[0] <= a[0] and b[1] <= a[1] and a[2] <= b[2] and a[3] <= b[3]
