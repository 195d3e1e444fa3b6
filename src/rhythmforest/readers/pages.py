"""Printed pages: telling running heads and page numbers from the text between them."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from rhythmforest.readers.document import Omissions

_NUMBER = (
    r"[-–—\[(|·•~ ]*+(?:(?:p[áa]g(?:ina|e)?|p)\.? *)?{}(?: *(?:/|de|of) *\d{{1,4}})?[-–—\])|·•~ ]*"
)
_PAGE_NUMBER = re.compile(_NUMBER.format(r"\d{1,4}"), re.I)
_ROMAN_PAGE_NUMBER = re.compile(_NUMBER.format("(?=[lxvi])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})"), re.I)
_NUMBER_AT_AN_END = re.compile(r"^\d{1,4}(?= )|(?<= )\d{1,4}$")
_LIKE_PROSE = re.compile(r"^[-–—«“\"]|[-.,;:!?…»”\"]$")
_MARGIN_LINES = 3
_NEARBY = (-2, -1, 1, 2)  # Left and right pages often differ.


@dataclass(eq=False)
class Line:
    """A printed line: how far down the page it is, and the size of its type, in the same unit."""

    text: str
    depth: float
    size: float = 1.0
    marked: bool = False  # The file itself says that it is no part of the text.


Page = list[Line]


def read_paged_text(text: str, omissions: Omissions) -> str:
    """Plain text with form feeds between its pages, as tools that convert a PDF write it."""
    pages = [
        [Line(line, depth) for depth, line in enumerate(page.split("\n")) if line.strip()]
        for page in text.split("\f")
    ]
    kept = without_margins(pages, omissions, fixed_places=False)
    return "\n".join(line.text for page in kept for line in page)


def without_margins(pages: list[Page], omissions: Omissions, fixed_places: bool) -> list[Page]:
    """The pages without their running heads and numbers.

    With `fixed_places`, a line is also a running head if most lines at its height are, which finds
    the head of a chapter too short to repeat it.
    """
    spacing = _line_spacing(pages)
    tops = [sorted(page, key=lambda line: line.depth) for page in pages]
    bottoms = [page[::-1] for page in tops]
    margins = _margin(tops, spacing, fixed_places) | _margin(bottoms, spacing, fixed_places)
    for line in margins:
        text = line.text.strip()
        is_number = _PAGE_NUMBER.fullmatch(text) or _ROMAN_PAGE_NUMBER.fullmatch(text)
        omissions.add("page numbers" if is_number else "running heads", text)
    return [[line for line in page if line not in margins] for page in pages]


def _margin(pages: list[Page], spacing: float, fixed_places: bool) -> set[Line]:
    """The lines in one margin, given each page's lines from that edge inwards."""
    apart = {line for page in pages for line in _set_apart(page, spacing)}
    signs = [
        {sign for line in page[:_MARGIN_LINES] for sign in _signs(line, number, line in apart)}
        for number, page in enumerate(pages)
    ]
    found = set()
    for number, page in enumerate(pages):
        nearby = [signs[number + step] for step in _NEARBY if 0 <= number + step < len(pages)]
        for line in page[:_MARGIN_LINES]:
            text = line.text.strip()
            repeats = any(_signs(line, number, line in apart) & others for others in nearby)
            is_roman = line in apart and _ROMAN_PAGE_NUMBER.fullmatch(text)
            if not (line.marked or repeats or is_roman or _PAGE_NUMBER.fullmatch(text)):
                break
            found.add(line)
    if fixed_places:
        heads = Counter(round(line.depth) for line in found)
        lines = Counter(round(line.depth) for page in pages for line in page)
        places = {depth for depth, n in heads.items() if n >= 3 and 2 * n > lines[depth]}
        found |= {
            line
            for line in apart
            if round(line.depth) in places and not _LIKE_PROSE.search(line.text.strip())
        }
    return found


def _signs(line: Line, page_number: int, apart: bool) -> set[str | int]:
    """What a running head shares with its neighbours: its words, or a number in step."""
    text = " ".join(line.text.split())
    like_prose = _LIKE_PROSE.search(text) and not (apart and text.isupper())
    if not apart and (like_prose or len(text) > 50 or text[0].islower()):
        return set()
    if like_prose and text[0] in "-–—":
        return set()
    numbers = _NUMBER_AT_AN_END.findall(text) if apart else []
    return {re.sub(r"\d+", "", text).strip().casefold(), *(int(n) - page_number for n in numbers)}


def _set_apart(page: Page, spacing: float) -> Page:
    """The first few lines, if a gap parts them from the rest."""
    gaps = [abs(a.depth - b.depth) for a, b in pairwise(page[: _MARGIN_LINES + 1])]
    wide = [index for index, gap in enumerate(gaps) if gap > 1.4 * spacing]
    return page[: wide[-1] + 1] if wide else page if len(page) == 1 else []


def _line_spacing(pages: list[Page]) -> float:
    steps = [
        min(below.depth - line.depth, 2.4 * line.size)
        for page in pages
        for line, below in pairwise(page)
        if below.depth > line.depth
    ]
    return median(steps) if steps else 0.0
