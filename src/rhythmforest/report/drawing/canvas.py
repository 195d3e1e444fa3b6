"""The canvas on which a figure is drawn, with its legends and the axes of its plots."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from markupsafe import Markup

from rhythmforest.report.drawing.names import Box
from rhythmforest.report.drawing.plot import Axis, Plot, RowAxis
from rhythmforest.report.drawing.shapes import (
    GREY,
    INK,
    LINE,
    SIZE,
    TINT,
    Label,
    Lines,
    Named,
    Shape,
    Style,
    box,
    marker,
    shortened,
    width_of,
    wrapped,
)
from rhythmforest.report.markup import render
from rhythmforest.report.wording import Wording
from rhythmforest.tables import Row

WIDE, NARROW = 680, 350
_LEAST_PLOT, _GAP, _TICK_SIZE = 210, 14, 11
_Pen = tuple[str, float, float]  # colour, size and alignment
_TITLE, _NOTE, _CENTRED = (INK, SIZE + 1, 0), (GREY, SIZE, 0), (GREY, SIZE, 0.5)
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


class Canvas:
    """A figure being drawn. It has a fixed width, and grows downwards.

    `data` holds its points, for the CSV. `tree_source` writes its first tree as "tex" or "dot".
    """

    def __init__(self, wording: Wording, width: float = WIDE) -> None:
        self.wording, self.width, self.narrow = wording, width, width < WIDE
        self.height = 0.0
        self.shapes: list[Shape] = []
        self.data: Sequence[Row] = ()
        self.tree_source: Callable[[str], str] = lambda _: ""
        self._column, self._row_top = 0, 0.0

    def to_svg(self, root: str = "") -> str:
        """The figure as SVG. `root` leads from where it will stand to the report's folder."""
        shapes = [shape if isinstance(shape, Named) else Named(shape, "") for shape in self.shapes]
        runs = groupby(shapes, lambda named: isinstance(named.shape, Lines) and named.shape.pen)
        size = {"width": round(self.width), "height": round(self.height)}
        return Markup(_NOT_XML.sub(" ", render("figure.svg", runs=runs, root=root, **size)))

    def legend(self, styles: Mapping[str, Style]) -> None:
        """Draw a key: each label beside its style's marker."""
        x = 0.0
        for label, style in styles.items():
            name = shortened(label, self.width - 30)
            if x and x + 20 + width_of(name) > self.width:
                x, self.height = 0, self.height + LINE + 2
            y = self.height + LINE / 2
            if style.dashed:
                self.shapes.append(Lines([[(x, y), (x + 14, y)]], style.colour, "", 1.5, True))
            else:
                self.shapes.append(marker(x + 7, y, style, 4))
            self.shapes.append(Label(x + 17, y, name))
            x += 34 + width_of(name)
        self._column, self.height = 0, self.height + LINE + 8

    def plot(
        self,
        x: Axis,
        y: Axis | RowAxis,
        height: float = 220,
        title: str = "",
        columns: int = 1,
        *,
        same_scale: bool = False,
    ) -> Plot:
        """Draw axes, and return their plot. Up to `columns` plots share a row, if they fit."""
        columns = max(1, min(columns, int(self.width // _LEAST_PLOT)))
        column = self._column if self._column < columns else 0
        if not column:
            self._row_top = self.height + _GAP * bool(self._column)
        self._column = column + 1
        room = (self.width + _GAP) / columns - _GAP
        edge = column * (room + _GAP)
        top = self._write(title, edge, self._row_top, room, _TITLE) + 3
        right = edge + room - 4
        if isinstance(y, RowAxis):
            left, bottom = self._rows(y, edge, top, right)
        else:
            top = self._write(y.label, edge, top, room) + 5
            left, bottom = self._y_axis(y, edge, top, right, height, x if same_scale else None)
        return self._framed(x, y, (left, top, right, bottom), edge)

    def panels(self, axes: Sequence[Axis], rows: RowAxis, title: str = "") -> list[Plot]:
        """A plot for each axis. They share the rows' labels, unless the canvas is narrow."""
        if self.narrow:
            return [self.plot(x, rows, title=title) for x in axes]
        top = self._write(title, 0, self.height, self.width, _TITLE) + 3
        start, bottom = self._rows(rows, 0, top, self.width - 4)
        pitch = (self.width - 4 - start + 2 * _GAP) / len(axes)
        lefts = [start + number * pitch for number in range(len(axes))]
        return [
            self._framed(x, rows, (left, top, left + pitch - 2 * _GAP, bottom), left - _GAP)
            for x, left in zip(axes, lefts, strict=True)
        ]

    def _framed(self, x: Axis, y: Axis | RowAxis, frame: Box, edge: float) -> Plot:
        """Draw the horizontal axis, whose labels may reach left to `edge`, and return the plot."""
        left, _, right, bottom = frame
        self._x_axis(x, edge, left, right, bottom)
        start = left if width_of(x.label) < right - left else edge
        end = self._write(x.label, start, bottom + 22, right + 4 - start, _CENTRED)
        self.height = max(self.height, end + 2)
        return Plot(self.shapes, x, y, frame)

    def _write(self, text: str, left: float, top: float, room: float, pen: _Pen = _NOTE) -> float:
        """Draw wrapped text, and return its bottom."""
        colour, size, align = pen
        for line in wrapped(text, room, size):
            x, y = left + align * room, top + LINE / 2
            self.shapes.append(Label(x, y, line, colour, size, align))
            top += LINE
        return top

    def _rows(self, rows: RowAxis, left: float, top: float, right: float) -> tuple[float, float]:
        """Draw the rows' labels and stripes, and return the plot's left and bottom."""
        labels = [wrapped(label, 0.42 * (right - left)) for label in rows.labels]
        pitch = 12 + LINE * max(map(len, labels))
        for index, lines in enumerate(labels):
            y = top + index * pitch
            if not index % 2:
                self.shapes.append(Lines([box(left, y, right, y + pitch)], fill=TINT))
            first = y + (pitch - LINE * (len(lines) - 1)) / 2
            self.shapes += [Label(left + 3, first + LINE * n, line) for n, line in enumerate(lines)]
        widest = max((width_of(line) for lines in labels for line in lines), default=0)
        return left + widest + 12, top + pitch * len(labels)

    def _y_axis(
        self, y: Axis, edge: float, top: float, right: float, height: float, same: Axis | None
    ) -> tuple[float, float]:
        """Draw the axis, on the scale of `same` if given. Return the plot's left and bottom."""
        most = max(3, round(height / 40))
        widest = max((width_of(self._tick(y, tick)) for tick in y.ticks(most)), default=0)
        left, bottom = edge + max(widest, 20) + 8, top + height
        if same:
            per_pixel = max((same.high - same.low) / (right - left), (y.high - y.low) / height)
            same.widen(per_pixel * (right - left))
            y.widen(per_pixel * height)
        lines = [[(left, top), (left, bottom)]]
        for tick in y.ticks(most):
            at = bottom - y.share(tick) * height
            lines.append([(left - 4, at), (left, at)])
            self.shapes.append(Label(left - 6, at, self._tick(y, tick), GREY, _TICK_SIZE, 1))
        self.shapes.append(Lines(lines, GREY, width=0.8))
        return left, bottom

    def _x_axis(self, x: Axis, edge: float, left: float, right: float, bottom: float) -> None:
        widest = max((width_of(self._tick(x, tick)) for tick in x.ticks(6)), default=0)
        lines = [[(left, bottom), (right, bottom)]]
        for tick in x.ticks(max(3, min(9, int((right - left) / (widest + 16))))):
            at, label = left + x.share(tick) * (right - left), self._tick(x, tick)
            half = width_of(label, _TICK_SIZE) / 2
            lines.append([(at, bottom), (at, bottom + 4)])
            middle = min(max(at, edge + half), right + 4 - half)
            self.shapes.append(Label(middle, bottom + 12, label, GREY, _TICK_SIZE, 0.5))
        self.shapes.append(Lines(lines, GREY, width=0.8))

    def _tick(self, axis: Axis, value: float) -> str:
        return self.wording.year(value) if axis.years else self.wording.plain(value)
