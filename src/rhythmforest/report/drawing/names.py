"""Names for a plot's dots, each at the end of a line that keeps clear of other dots and names."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from rhythmforest.report.drawing import shapes
from rhythmforest.report.drawing.shapes import GREY, Label, Lines, Named, Point, Shape

Box = tuple[float, float, float, float]  # left, top, right, bottom
_DOT, _NAME_SIZE, _MOST_NAMES, _ATTEMPTS, _FEW = 4, 11, 50, 4, 4
_REACHES = (9, 17, 27, 39, 54, 72, 95)  # of a line from its dot
_DIRECTIONS = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1))
_SLANTS = ((2, -1), (2, 1), (1, -2), (1, 2), (-2, -1), (-2, 1), (-1, -2), (-1, 2))


class Dot(NamedTuple):
    """A dot's place on the canvas, its name, and the page that it links to."""

    place: Point
    title: str
    link: str


def names_for(dots: Sequence[Dot], frame: Box) -> list[Shape]:
    """The dots' names, with their lines. In a crowd only the outliers are named.

    Central dots have least room, so they choose first.
    """
    places = [dot.place for dot in dots]
    middle = [sum(values) / len(places) for values in zip(*places, strict=True)]
    order = sorted((dot for dot in dots if dot.title), key=lambda dot: math.dist(dot.place, middle))
    order = order if len(order) <= _MOST_NAMES else order[-_MOST_NAMES // 4 :]
    best: dict[Dot, list[Shape]] = {}
    for _ in range(_ATTEMPTS):
        named = dict(_in_turn(order, places, frame))
        best = max(best, named, key=len)
        if not 0 < len(order) - len(named) <= _FEW:
            break
        order.sort(key=named.__contains__)  # Those left without room choose first next time.
    if 0 < len(left := [dot for dot in order if dot not in best]) <= _FEW:
        best = dict(_in_turn([*best, *left], places, frame, may_cross=left))
    return [shape for own in best.values() for shape in own]


def _in_turn(
    dots: Sequence[Dot], places: Sequence[Point], frame: Box, may_cross: Sequence[Dot] = ()
) -> Iterator[tuple[Dot, list[Shape]]]:
    """Each dot that finds room, with its line and its name. Some lines `may_cross` names."""
    taken: list[Box] = []
    names: list[Box] = []
    for dot in dots:
        # The nearest dots come first, as they are the likeliest to be in the way.
        by_distance = sorted((math.dist(dot.place, other), other) for other in places)
        others = [other for distance, other in by_distance if _DOT < distance < 240]
        # A dot just before or after a name would seem to own it.
        margins = [(x - 15, y - 6, x + 15, y + 6) for x, y in others]
        for name, end, room in _rooms(dot.place, dot.title):
            if not _within(room, frame) or _meets(room, taken) or _meets(room, margins):
                continue
            start = _towards(dot.place, end, _DOT)
            (left, right), (top, bottom) = map(sorted, zip(start, end, strict=True))
            line = left, top, right, bottom
            crosses = dot not in may_cross and _meets(line, names)
            if not (crosses or any(_grazes(start, end, other) for other in others)):
                label = Label(room[0] + 1, (room[1] + room[3]) / 2, name, size=_NAME_SIZE)
                leader = Lines([[start, end]], GREY, width=0.6)
                yield dot, [leader, Named(label, dot.title, dot.link)]
                names.append(room)
                taken += [room, line]
                break


def _rooms(dot: Point, title: str) -> Iterator[tuple[str, Point, Box]]:
    """Ways to name a dot, the best first: the name, the end of its line, and its box."""
    name = shapes.shortened(title, 220, _NAME_SIZE)
    width, height = shapes.width_of(name, _NAME_SIZE) + 2, _NAME_SIZE + 2
    for reach, (dx, dy) in chain(product(_REACHES, _DIRECTIONS), product(_REACHES[2:], _SLANTS)):
        x, y = _towards(dot, (dot[0] + dx, dot[1] + dy), reach)
        left, top = x - width * ((dx < 0) + (dx <= 0)) / 2, y - height * ((dy < 0) + (dy <= 0)) / 2
        yield name, (x, y), (left, top, left + width, top + height)


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / math.dist(start, end)
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _grazes(start: Point, end: Point, dot: Point) -> bool:
    along = min(math.dist(start, dot), math.dist(start, end))
    return math.dist(_towards(start, end, along), dot) < _DOT + 1


def _meets(a: Box, boxes: Iterable[Box]) -> bool:
    left, top, right, bottom = a
    return any(left < b[2] and b[0] < right and top < b[3] and b[1] < bottom for b in boxes)


def _within(a: Box, b: Box) -> bool:
    return b[0] <= a[0] and b[1] <= a[1] and a[2] <= b[2] and a[3] <= b[3]
