"""Reading order, on a page whose columns are stored row by row."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

_NARROWEST_GUTTER = 0.8  # times the size of the type
_FEWEST_WORDS = 3  # in a usual line. Narrower columns are a table's, or labels, or line numbers.


class Word(NamedTuple):
    """`indices` has each character's index on the page."""

    text: str
    indices: list[int]
    left: float
    right: float


Row = list[Word]


def in_reading_order(rows: list[Row], size: float) -> list[Row]:
    """The rows, cut at the gutters between columns, with each column's lines together."""
    for gutter in _possible_gutters(rows, size):
        ordered: list[Row] = []
        changed = False
        for crosses, group in groupby(rows, lambda row: _crosses(row, gutter, size)):  # noqa: B023
            band = list(group)
            sides = None if crosses else _two_columns(band, gutter, fewest=min(3, len(rows)))
            changed |= bool(sides)
            for side in sides or ():
                ordered += in_reading_order(side, size)
            ordered += [] if sides else band
        if changed:
            return ordered
    return rows


def _possible_gutters(rows: list[Row], size: float) -> Iterator[float]:
    """The places just left of where several rows start, or start again after a wide space."""
    starts = Counter(round(row[0].left) for row in rows)
    starts.update(
        round(word.left)
        for row in rows
        for before, word in pairwise(row)
        if word.left - before.right >= _NARROWEST_GUTTER * size
    )
    margin = min(starts) + 5 * size
    yield from sorted(left - 1.0 for left, count in starts.items() if count > 1 and left > margin)


def _crosses(row: Row, gutter: float, size: float) -> bool:
    edge = gutter + 1 - _NARROWEST_GUTTER * size
    return any(word.left < gutter and word.right > edge for word in row)


def _two_columns(band: list[Row], gutter: float, fewest: int) -> tuple[list[Row], list[Row]] | None:
    """The lines on each side of the gutter, if the band goes back and forth between them."""
    left: list[Row] = []
    right: list[Row] = []
    turns, was_left = 0, False
    for row in band:
        for is_left, words in groupby(row, lambda word: word.left < gutter):
            (left if is_left else right).append(list(words))
            turns += was_left and not is_left
            was_left = is_left
    if (
        turns < max(2, fewest)
        or min(median(map(len, side)) for side in (left, right)) < _FEWEST_WORDS
    ):
        return None
    return left, right
